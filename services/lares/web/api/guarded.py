"""What is guarded, and why."""

from fastapi import APIRouter

from lares.web.hub import Hub
from lares_contracts.guard_review import ReviewGuard, Suspect


def routes(hub: Hub) -> APIRouter:
    router = APIRouter()

    @router.get("/guarded")
    async def list_guarded() -> list[Suspect]:
        """The entities that a `guard` of `auto` guards, whatever their rule in `/entities` is now."""
        hub.require("home")
        return list((await hub.bus.ask(ReviewGuard())).suspects)

    return router
