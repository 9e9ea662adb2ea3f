"""Watching the bus. Only the owner may."""

import time
from typing import Annotated

from fastapi import APIRouter, Query

from lares.web.hub import Hub
from lares.web.tracing.tail import BusTail, Passed
from lares_contracts.turns import Began, Ended


def routes(hub: Hub) -> APIRouter:
    router, tail = APIRouter(), BusTail()
    hub.bus.observe(lambda packet: tail.observe(packet, time.monotonic()))
    hub.bus.on(Began)(tail.screen)
    hub.bus.on(Ended)(tail.screen)

    @router.get("/bus")
    async def read_bus(after: Annotated[int, Query(ge=0)] = 0) -> Passed:
        """Messages without their words or people. The last 500 are kept, until 15 seconds after a call."""
        return tail.since(after, time.monotonic())

    return router
