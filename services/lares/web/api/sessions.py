"""Logging in and out, and one's own password."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, HTTPException, Path, Request
from pydantic import BaseModel, Field

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body
from lares.web.api.logins import NewPassword, Password
from lares.web.arrival import Arrival
from lares.web.callers import Caller, Calling
from lares.web.hub import Hub
from lares_contracts.base import Done
from lares_contracts.settings import Person

WRONG = "That name and password do not match."


class Credentials(Body):
    name: str = Field(max_length=100)
    password: Password


class PasswordChange(NewPassword):
    current: Password


class Opened(BaseModel):
    token: str


class Session(BaseModel):
    """`current` marks the one that asks."""

    id: str
    device: str
    address: str
    began: datetime
    used: datetime
    current: bool


def _person(caller: Caller) -> Person:
    if not caller.login:
        raise Trouble("This is a token, which has no password and no sessions.", "invalid")
    return caller.login


def routes(hub: Hub) -> APIRouter:
    router = APIRouter()

    @router.post("/sessions", status_code=201, openapi_extra={"security": [{}]})
    async def log_in(given: Credentials, request: Request) -> Opened:
        """The one route that takes no token. It gives one that lasts as long as the session."""
        arrival = Arrival(request.scope)
        if not (person := await hub.entry.person(given.name, given.password, arrival.address)):
            raise HTTPException(401, WRONG)
        return Opened(token=hub.logins.open(person, arrival.device, arrival.address))

    @router.get("/me/sessions")
    async def list_sessions(caller: Calling) -> list[Session]:
        """The one used last comes first."""
        zone = hub.inventory.zone
        return [
            Session.model_validate(
                dict(row)
                | {name: datetime.fromtimestamp(int(row[name]), zone) for name in ("began", "used")}
                | {"current": row["id"] == caller.session}
            )
            for row in hub.logins.sessions(_person(caller).id)
        ]

    @router.delete("/me/sessions/{session}")
    async def end_session(session: Annotated[str, Path(max_length=100)], caller: Calling) -> Done:
        """`current` names the one that asks."""
        hub.logins.end(_person(caller).id, caller.session if session == "current" else session)
        return Done()

    @router.put("/me/password")
    async def change_password(change: PasswordChange, caller: Calling, request: Request) -> Done:
        """Every session of theirs ends, this one too."""
        person = _person(caller)
        if not await hub.entry.confirms(person, change.current):
            raise Trouble("That is not your current password.", "invalid")
        hashed = await hub.entry.hashed(change.password)
        if not hub.entry.bearer(request.scope["lares.token"]):
            raise Trouble("Your session ended meanwhile, so nothing was changed.", "cancelled")
        hub.logins.give(person.id, hashed)
        return Done()

    return router
