"""Who is calling the API, which routes are open to them, and whom they may speak for."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Annotated

from fastapi import Depends, HTTPException
from starlette.requests import HTTPConnection
from starlette.routing import compile_path

from lares.runtime.trouble import Trouble
from lares_contracts.facts import Reader
from lares_contracts.loops import Maker
from lares_contracts.memory import NewFact
from lares_contracts.settings import Person, Settings

OF_THE_API = ("/api/", "/v1/")
OF_STRANGERS = (
    "GET /login",
    "POST /login",
    "POST /logout",
    "GET /welcome",
    "POST /welcome",
    "GET /front/{file}",
    "POST /api/sessions",
)
OF_SATELLITES = ("SOCKET /v1/satellite",)
"""Closed to everyone else, the owner too."""
OF_MCP_CLIENTS = ("POST /v1/mcp", "GET /v1/mcp", "DELETE /v1/mcp")
"""Open to the owner too, who has no more rights there."""
OF_GUESTS = ("SOCKET /v1/realtime", "GET /api/me", "POST /api/ask")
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
    "POST /api/people/{name}/notifications",
)
"""Any other route is closed to a person's token. Each of these keeps to that person's own."""
OF_LOGINS = (
    "PUT /api/me/password",
    "GET /api/me/sessions",
    "DELETE /api/me/sessions/{session}",
    "GET /api/talk",
    "POST /api/talk/aftermath",
)
OF_RESIDENTS_LOGINS = (
    "GET /api/personas",
    "GET /api/house",
    "GET /api/rooms",
    "GET /api/traces",
    "GET /api/approvals",
    "POST /api/approvals/{challenge}",
    "DELETE /api/approvals/{challenge}",
    "GET /api/inbox",
    "POST /api/inbox/read",
    "POST /api/inbox/clear",
    "GET /api/loops",
    "POST /api/loops",
    "POST /api/loops/check",
    "POST /api/loops/search",
    "POST /api/loops/draft",
    "GET /api/loops/{number:int}",
    "PUT /api/loops/{number:int}",
    "DELETE /api/loops/{number:int}",
    "GET /api/loops/{number:int}/yaml",
    "PUT /api/loops/{number:int}/yaml",
    "POST /api/loops/{number:int}/pause",
    "POST /api/loops/{number:int}/resume",
    "GET /api/routines",
    "GET /api/routines/{name}",
    "POST /api/routines/{name}/snooze",
    "POST /api/routines/{name}/runs",
    "GET /api/runs/{run}",
    "POST /api/runs/{run}",
    "DELETE /api/runs/{run}",
)
"""What a password opens beyond what a token does."""
_compiled = cache(compile_path)


def listed(routes: Iterable[str], method: str, path: str) -> bool:
    """A WebSocket's method is `SOCKET`."""
    return any(
        method == verb and _compiled(shape)[0].fullmatch(path) for verb, shape in map(str.split, routes)
    )


@dataclass(frozen=True)
class Caller:
    person: Person | None = None
    """With neither this nor `satellite`: the owner's rights."""
    satellite: str | None = None
    """The device whose token this is."""
    login: Person | None = None
    """Whose password opened the `session`. An owner's leaves `person` unset."""
    session: str = ""
    mcp: bool = False

    @property
    def guest(self) -> bool:
        return self.person is not None and self.person.role == "guest"

    @property
    def rights(self) -> tuple[str | None, bool, str | None]:
        return self.person.id if self.person else None, self.guest, self.satellite

    def may_call(self, method: str, path: str) -> bool:
        """The panel's pages are open to every person, since they reach the house only through the API."""
        if self.mcp:
            return f"{method} {path}" in OF_MCP_CLIENTS
        if self.satellite or f"{method} {path}" in OF_SATELLITES:
            return bool(self.satellite) and f"{method} {path}" in OF_SATELLITES
        routes: tuple[str, ...] = OF_GUESTS if self.guest else OF_RESIDENTS
        if self.login:
            routes += OF_LOGINS if self.guest else (*OF_LOGINS, *OF_RESIDENTS_LOGINS)
        return not self.person or not path.startswith(OF_THE_API) or listed(routes, method, path)

    def asker(self, named: str | None = None) -> Maker | None:
        """Others' reminders and private loops are hidden from them. With None, nothing is."""
        return Maker(person=person) if (person := self.speaking_as(named)) else None

    def may_change(self, maker: Maker) -> bool:
        return not self.person or maker.person == self.person.id

    def barred(self, settings: Settings) -> set[str]:
        """The entities that are someone else's."""
        person = self.person
        return (
            {each.id for each in settings.rules if each.owner not in (None, person.id)} if person else set()
        )

    def refusal(self) -> str:
        if self.mcp:
            return "This token is for an MCP client, and opens only /v1/mcp."
        if self.satellite:
            return f"This token is the satellite {self.satellite}'s, and may only connect it."
        if not self.person:
            return "That takes a satellite's own token."
        rights = "only ask" if self.guest else "not do that: it takes the owner's rights"
        return f"This {'login' if self.login else 'token'} is {self.person.id}'s, and may {rights}."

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


MCP_CLIENT = Caller(Person(id="mcp-client", name="An MCP client", role="guest"), mcp=True)
"""A model is at the other end, so it is a guest: it can confirm nothing, and is told nothing private."""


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
