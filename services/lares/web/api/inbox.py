"""What the loops had to tell."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from lares.web.api.bodies import Body, Slug
from lares.web.callers import Caller, Calling
from lares.web.hub import Hub
from lares.web.loops.desk import Desk
from lares.web.loops.rows import ItemRow, item_row
from lares_contracts.base import Done
from lares_contracts.loops import MarkInbox, ReadInbox


class Chosen(Body):
    """With no `items`, all of them."""

    items: tuple[Annotated[int, Field(ge=0, lt=2**63)], ...] | None = Field(default=None, max_length=500)


def routes(hub: Hub) -> APIRouter:
    router, desk = APIRouter(prefix="/inbox"), Desk(hub)

    async def mark(caller: Caller, chosen: Chosen, remove: bool) -> Done:
        """A resident marks what they can see, and removes only their own."""
        hub.require("loops")
        items = chosen.items
        if caller.person:
            seen = (await hub.bus.ask(ReadInbox(asker=caller.asker(), most=500))).items
            theirs = (item.id for item in seen if not remove or caller.may_change(item.maker))
            items = tuple(number for number in theirs if chosen.items is None or number in chosen.items)
        return await hub.bus.ask(MarkInbox(items=items, remove=remove))

    @router.get("")
    async def list_items(
        caller: Calling,
        person: Slug | None = None,
        unread: bool = False,
        most: Annotated[int, Query(ge=1, le=500)] = 100,
    ) -> list[ItemRow]:
        """The latest items, the latest last. `person` leaves out what is personal to anyone else."""
        hub.require("loops")
        items = (await hub.bus.ask(ReadInbox(asker=caller.asker(person), unheard=unread, most=most))).items
        texts = await desk.words(items)
        return [item_row(item, text, hub.inventory.zone) for item, text in zip(items, texts, strict=True)]

    @router.post("/read")
    async def mark_read(chosen: Chosen, caller: Calling) -> Done:
        return await mark(caller, chosen, remove=False)

    @router.post("/clear")
    async def clear(chosen: Chosen, caller: Calling) -> Done:
        return await mark(caller, chosen, remove=True)

    return router
