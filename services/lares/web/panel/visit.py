"""The pages that there are, and what each is given."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, tzinfo

from lares.web.api.me import Me, Rights
from lares.web.panel.api import Api

RIGHTS: tuple[Rights, ...] = ("guest", "resident", "owner")


@dataclass(frozen=True)
class Visit:
    api: Api
    me: Me
    zone: tzinfo
    query: Mapping[str, str]

    @property
    def owner(self) -> bool:
        return self.me.rights == "owner"

    def when(self, moment: str | None) -> str:
        """A time from the API, as it reads in the house."""
        if not moment:
            return ""
        at, today = datetime.fromisoformat(moment).astimezone(self.zone), datetime.now(self.zone).date()
        day = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get((at.date() - today).days)
        year = "" if at.year == today.year else f" {at.year}"
        return f"{day or f'{at:%a} {at.day} {at:%b}{year}'} {at:%H:%M}"


Builder = Callable[[Visit], Awaitable[None]]


@dataclass(frozen=True)
class Page:
    path: str
    title: str
    icon: str | None
    """Unset: it is not in the menu."""
    order: int
    rights: Rights
    build: Builder

    def open_to(self, me: Me) -> bool:
        return RIGHTS.index(me.rights) >= RIGHTS.index(self.rights)


PAGES: dict[str, Page] = {}


def page(
    path: str, title: str, icon: str | None = None, order: int = 100, rights: Rights = "owner"
) -> Callable[[Builder], Builder]:
    def register(build: Builder) -> Builder:
        PAGES[path] = Page(path, title, icon, order, rights, build)
        return build

    return register
