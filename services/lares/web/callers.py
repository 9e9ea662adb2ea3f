"""Who is calling the API, which routes are open to them, and whom they may speak for."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException
from starlette.requests import HTTPConnection
from starlette.routing import compile_path

from lares.runtime.trouble import Trouble
from lares_contracts.facts import Reader
from lares_contracts.memory import NewFact
from lares_contracts.settings import Person, Settings

OF_SATELLITES = ("SOCKET /v1/satellite",)
"""Closed to everyone else, the owner too."""
OF_PEOPLE = ("SOCKET /v1/realtime",)
OF_GUESTS = ("POST /api/ask",)
OF_RESIDENTS = (
    *OF_GUESTS,
    "POST /api/ask/audio",
    "GET /api/status",
    "GET /api/personas/{name}",
    "GET /api/traces/{turn}",
    "GET /api/memory",
    "POST /api/memory",
    "POST /api/memory/search",
    "POST /api/memory/forget",
    "POST /api/memory/import",
    "GET /api/memory/whispers",
    "DELETE /api/memory/whispers",
    "GET /api/memory/{number:int}",
    "PATCH /api/memory/{number:int}",
    "DELETE /api/memory/{number:int}",
    "GET /api/people/{name}",
    "PATCH /api/people/{name}/profile",
    "GET /api/people/{name}/messages",
    "POST /api/people/{name}/messages",
)
"""Any other route is closed to a person's token. Each of these keeps to that person's own."""


@dataclass(frozen=True)
class Caller:
    person: Person | None = None
    """With neither this nor `satellite`: the owner's rights."""
    satellite: str | None = None
    """The device whose token this is."""

    @property
    def guest(self) -> bool:
        return self.person is not None and self.person.role == "guest"

    @property
    def rights(self) -> tuple[str | None, bool, str | None]:
        return self.person.id if self.person else None, self.guest, self.satellite

    def may_call(self, method: str, path: str) -> bool:
        """A WebSocket's method is `SOCKET`."""
        if self.satellite or f"{method} {path}" in OF_SATELLITES:
            return bool(self.satellite) and f"{method} {path}" in OF_SATELLITES
        routes = (route.split() for route in (*OF_PEOPLE, *(OF_GUESTS if self.guest else OF_RESIDENTS)))
        return not self.person or any(
            method == verb and compile_path(shape)[0].fullmatch(path) for verb, shape in routes
        )

    def refusal(self) -> str:
        if self.satellite:
            return f"This token is the satellite {self.satellite}'s, and may only connect it."
        if not self.person:
            return "That takes a satellite's own token."
        rights = "only ask" if self.guest else "not do that: it takes the owner's rights"
        return f"This token is {self.person.id}'s, and may {rights}."

    def may_store(self, fact: NewFact) -> bool:
        """A person's token adds their own facts, and shares them with no one but their partner."""
        person = self.person
        return not person or (fact.owner == person.id and fact.partner in (None, person.partner))

    def speaking_as(self, named: str | None) -> str | None:
        if not self.person:
            return named
        if named not in (None, self.person.id):
            raise HTTPException(403, f"This token is {self.person.id}'s, and cannot name anyone else.")
        return self.person.id

    def reader(self, settings: Settings, named: str | None, everyone: bool = False) -> Reader:
        """While nobody has been added, any id will do, as it does for a turn."""
        if everyone and self.person:
            raise HTTPException(403, f"This token is {self.person.id}'s, and cannot ask for everyone's.")
        if everyone and named:
            raise Trouble("Give either a person or `everyone`.", "invalid")
        if (person := self.speaking_as(named)) and settings.people:
            registered(settings, person)
        return Reader(person=person, everyone=everyone)


def registered(settings: Settings, name: str) -> Person:
    if person := settings.person(name):
        return person
    choices = ", ".join(person.id for person in settings.people)
    hint = f"Choose from: {choices}." if choices else "Add them with `lares people add NAME`."
    raise Trouble(f"There is no person {name}. {hint}", "unknown")


async def _caller(request: HTTPConnection) -> Caller:
    caller: Caller = request.scope["lares.caller"]
    return caller


Calling = Annotated[Caller, Depends(_caller)]
