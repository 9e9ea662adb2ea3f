"""The list of recent turns."""

from typing import Annotated

from fastapi import APIRouter, Query

from lares.web.api.bodies import Slug
from lares.web.callers import Calling
from lares.web.hub import Hub
from lares.web.tracing.reading import ListedTurn, Whose


def routes(hub: Hub) -> APIRouter:
    router = APIRouter()

    @router.get("/traces")
    async def list_traces(
        caller: Calling,
        person: Slug | None = None,
        whose: Whose = "everyone",
        most: Annotated[int, Query(ge=1, le=100)] = 25,
        before: Annotated[int | None, Query(ge=1, lt=2**63)] = None,
    ) -> list[ListedTurn]:
        """The latest turns, or those `before` a number. What is personal shows only to that `person`."""
        reader = caller.speaking_as(person) or hub.settings.current.sole_person
        return hub.traces.recent(reader, "own" if caller.person else whose, most, before)

    return router
