"""Keeps the services that speak told of how each person likes to be spoken to."""

import re

from lares.memory.store import Store
from lares.runtime.folding import fold
from lares.runtime.profile import value_of
from lares.runtime.service import Service
from lares_contracts.confiding import Preferences, Preferred, Preferring, ReadPreferences, Verbosity

MOST_TOPICS, LONGEST = 12, 60
_ENTRIES = (
    ("identity", "nickname"),
    ("identity", "pronunciation"),
    ("communication", "verbosity"),
    ("privacy", "off_limits"),
)
_CURRENT = "\"group\" = ? AND key = ? AND state != 'superseded'"
_LISTED = re.compile(r"[,;]|\b(?:and|or|nor|y|o|ni|i)\b")
_VERBOSITIES: dict[Verbosity, re.Pattern[str]] = {
    "brief": re.compile(r"\b(brief|short|concis|terse|breu|breve|cort[ao]|curt)"),
    "detailed": re.compile(r"\b(detail|long|verbose|detall|larg|llarg|extens)"),
}


def preferences(entries: dict[str, str]) -> Preferences:
    """They may have been typed, so each is read with some give."""
    wanted, topics = fold(entries.get("verbosity", "")), _LISTED.split(entries.get("off_limits", ""))
    return Preferences(
        nickname=entries.get("nickname", "")[:LONGEST] or None,
        pronunciation=entries.get("pronunciation", "")[:LONGEST] or None,
        verbosity=next((name for name, words in _VERBOSITIES.items() if words.search(wanted)), "normal"),
        off_limits=tuple(topic.strip()[:LONGEST] for topic in topics if topic.strip())[:MOST_TOPICS],
    )


class Preferrer:
    def __init__(self, service: Service, store: Store) -> None:
        self._service, self._store, self._told = service, store, Preferring()
        service.answers(ReadPreferences)(self._answer)
        service.on_connection(lambda connected: self.tell(always=True) if connected else None)

    def tell(self, always: bool = False) -> None:
        if (now := self._read()) != self._told or always:
            self._told = now
            self._service.tell(Preferred(people=now.people))

    async def _answer(self, _: ReadPreferences) -> Preferring:
        return self._told

    def _read(self) -> Preferring:
        found: dict[str, dict[str, str]] = {}
        for group, key in _ENTRIES:
            for fact in self._store.select(_CURRENT, group, key, index="facts_keyed"):
                if fact.owner:
                    found.setdefault(fact.owner, {})[key] = value_of(fact)
        return Preferring(people={person: preferences(entries) for person, entries in found.items()})
