"""Loops a page at a time, and the rules that a sentence would make."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body, Slug
from lares.web.asking import Asker, Seat
from lares.web.callers import Calling
from lares.web.hub import Hub
from lares.web.loops.desk import Desk
from lares.web.loops.drafts import rules_of
from lares.web.loops.rows import LoopRow, loop_row
from lares_contracts.base import Sentence
from lares_contracts.loops import MOST_LOOPS, Loop, LoopOrder, Maker, WorkLoop
from lares_contracts.rules import Rule
from lares_contracts.understanding import Understand

Filter = Literal["rule", "reminder", "alarm", "timer", "paused", "ailing"]


class Search(Body):
    """Each of the `words` must be in its name, its plain words, its sentence or an entity's id."""

    words: str = Field(default="", max_length=200)
    only: Filter | None = None
    person: Slug | None = None
    """Leaves out what is personal to anyone else."""
    skip: int = Field(default=0, ge=0, le=MOST_LOOPS)
    most: int = Field(default=25, ge=1, le=100)


class Found(BaseModel):
    loops: list[LoopRow]
    total: int


class Wish(Body):
    text: Sentence
    room: Slug | None = None
    person: Slug | None = None


class Draft(BaseModel):
    """Ready for `POST /loops`."""

    rule: Rule
    maker: Maker
    said: str


def _fits(loop: Loop, text: str | None, words: str) -> bool:
    known = " ".join(filter(None, (str(loop.id), loop.rule.name, text, loop.said, *loop.rule.entities)))
    return all(word in known.casefold() for word in words.casefold().split())


def routes(hub: Hub) -> APIRouter:
    router, desk = APIRouter(prefix="/loops"), Desk(hub)

    async def matching(search: Search, asker: Maker | None) -> tuple[list[Loop], int]:
        if not search.words.strip() and search.only not in ("paused", "ailing"):
            hub.require("loops")
            order = LoopOrder.model_validate({"verb": "list", "of": search.only})
            report = await hub.bus.ask(WorkLoop(order=order, asker=asker, most=search.most, skip=search.skip))
            return list(report.loops), report.total
        loops = [
            loop
            for loop in await Desk(hub, asker).every()
            if search.only in (None, loop.kind, loop.state, "ailing" if loop.ailment else None)
        ]
        if search.words.strip():
            texts = await desk.words([loop.rule for loop in loops])
            loops = [loop for loop, text in zip(loops, texts, strict=True) if _fits(loop, text, search.words)]
        return loops[search.skip : search.skip + search.most], len(loops)

    @router.post("/search")
    async def search_loops(search: Search, caller: Calling) -> Found:
        """Some of the loops, the oldest first."""
        loops, total = await matching(search, caller.asker(search.person))
        texts, zone = await desk.words([loop.rule for loop in loops]), hub.inventory.zone
        return Found(loops=[loop_row(*each, zone) for each in zip(loops, texts, strict=True)], total=total)

    @router.post("/draft")
    async def draft_loops(wish: Wish, caller: Calling) -> list[Draft]:
        """The rules that a sentence means. Nothing is stored or done, and any other sentence is refused."""
        hub.require("intents")
        if doubt := hub.doubt_room(wish.room):
            raise Trouble(doubt, "invalid")
        await Asker(hub, caller, Seat()).check_typed(wish.text)
        settings = hub.settings.current
        person = caller.speaking_as(wish.person) or settings.sole_person
        language = settings.language_of(wish.room, person)
        meaning = await hub.bus.ask(
            Understand(text=wish.text, room=wish.room, person=person, language=language, any_language=True)
        )
        maker = Maker(room=wish.room, person=person, language=meaning.language or language)
        names = {entity.id: entity.name for entity in hub.inventory.entities}
        return [Draft(rule=rule, maker=maker, said=wish.text) for rule in rules_of(meaning, names)]

    return router
