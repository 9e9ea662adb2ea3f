"""Which group shows each setting, and which settings a search finds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from lares.web.panel import browsing, forms
from lares_contracts.settings import LISTS

FIRST = "general"


@dataclass(frozen=True)
class Group:
    id: str
    title: str
    icon: str = "tune"
    about: str = ""
    keys: list[str] = field(default_factory=list)

    def matches(self, sought: str) -> bool:
        return browsing.matches(sought, self.title, self.about)


def grouped(keys: Iterable[str], named: Mapping[str, Mapping[str, Any]]) -> dict[str, Group]:
    """A section that no group holds gets a group of its own."""
    groups = {name: Group(name, each["title"], each["icon"], each["about"]) for name, each in named.items()}
    holders = {held: name for name, each in named.items() for held in each["holds"]}
    order = {held: place for place, held in enumerate(holders)}

    def held_as(key: str) -> str:
        return key if key in holders else key.rpartition(".")[0]

    for key in sorted(keys, key=lambda key: order.get(held_as(key), len(order))):
        name = holders.get(held_as(key)) or held_as(key) or FIRST
        groups.setdefault(name, Group(name, forms.title(name))).keys.append(key)
    return groups


GROUPS = grouped((key for key in forms.SETTINGS if key not in LISTS), forms.WORDS["groups"])


def group_of(key: str) -> Group | None:
    return next((group for group in GROUPS.values() if key in group.keys), None)


def matches(sought: str) -> list[str]:
    """Those whose names match come first."""
    found = []
    for group in GROUPS.values():
        for key in group.keys:
            schema = forms.described(key)
            if browsing.matches(sought, key, schema["title"], schema["description"], group.title):
                found.append((not browsing.matches(sought, schema["title"]), key))
    return [key for _, key in sorted(found, key=lambda each: each[0])]
