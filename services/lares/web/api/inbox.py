"""What the loops had to tell."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from lares.web.api.bodies import Body
from lares.web.hub import Hub
from lares.web.loop_desk import Desk
from lares.web.loop_rows import ItemRow, item_row
from lares_contracts.base import Done
from lares_contracts.loops import MarkInbox, ReadInbox


class Chosen(Body):
    """With no `items`, all of them."""

    items: tuple[Annotated[int, Field(ge=0, lt=2**63)], ...] | None = Field(default=None, max_length=500)


def routes(hub: Hub) -> APIRouter:
    router, desk = APIRouter(prefix="/inbox"), Desk(hub)

    @router.get("")
    async def list_items(
        unread: bool = False, most: Annotated[int, Query(ge=1, le=500)] = 100
    ) -> list[ItemRow]:
        """The latest items, the latest last. Listing marks nothing as read."""
        hub.require("loops")
        items = (await hub.bus.ask(ReadInbox(unheard=unread, most=most))).items
        texts = await desk.words(items)
        return [item_row(item, text, hub.inventory.zone) for item, text in zip(items, texts, strict=True)]

    @router.post("/read")
    async def mark_read(chosen: Chosen) -> Done:
        hub.require("loops")
        return await hub.bus.ask(MarkInbox(items=chosen.items))

    @router.post("/clear")
    async def clear(chosen: Chosen) -> Done:
        hub.require("loops")
        return await hub.bus.ask(MarkInbox(items=chosen.items, remove=True))

    return router
