"""Who the caller is."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel

from lares.web.callers import Calling
from lares.web.hub import Hub

Rights = Literal["guest", "resident", "owner"]


class Me(BaseModel):
    """`person` is unset for a token that is nobody's. `password` is true if they logged in with one."""

    person: str | None
    name: str
    rights: Rights
    time_zone: str
    demo: bool
    password: bool = False


def routes(hub: Hub) -> APIRouter:
    router = APIRouter()

    @router.get("/me")
    async def me(caller: Calling) -> Me:
        person = caller.person or caller.login
        return Me(
            person=person.id if person else None,
            name=person.name if person else "Owner",
            rights="guest" if caller.guest else "resident" if caller.person else "owner",
            time_zone=hub.inventory.time_zone,
            demo=hub.inventory.demo,
            password=caller.login is not None,
        )

    return router
