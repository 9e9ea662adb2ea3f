"""Facts. Their words travel in bodies alone, since a URL is logged."""

import asyncio
import pathlib
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, Path, Query, Request
from pydantic import BaseModel, Field

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import BINARY, Body, Slug
from lares.web.callers import Calling
from lares.web.facts import file as fact_file
from lares.web.facts import importing as fact_import
from lares.web.facts.desk import FactDesk
from lares.web.facts.fields import expiry, placed
from lares.web.facts.importing import ImportedFacts
from lares.web.hub import Hub
from lares_contracts.base import Sentence, now
from lares_contracts.facts import PAGE, Facts, Hearsay, ListFacts, ListWhispers, Reader
from lares_contracts.memory import Fact, MemoryReport, NewFact, Scope, Text

Number = Annotated[int, Field(ge=1, lt=2**63)]
InPath = Annotated[int, Path(ge=1, lt=2**63)]
MOST_NAMED = 10


class Page(Facts):
    """`reader` is the person who was taken to ask. With `more`, ask again `after` the last id."""

    reader: str | None


class Search(Body):
    text: Sentence
    groups: tuple[Slug, ...] = Field(default=(), max_length=50)
    inactive: bool = False
    most: int = Field(default=10, ge=1, le=PAGE)


class Fields(Body):
    """`expires` is a span such as `3d`, a date or a time."""

    scope: Scope | None = None
    group: Slug = "general"
    key: Slug | None = None
    pinned: bool = False
    expires: str | None = None
    links: tuple[Number, ...] = Field(default=(), max_length=50)


class Addition(Fields):
    text: Text


class FactChange(Fields):
    """What is left out stays as it is. A `state` of `active` restores it."""

    text: Text = "unchanged"
    state: Literal["active", "archived"] = "active"


class Chosen(Body):
    """Either some `facts`, or with `all`, all that the person owns, with their whispers and messages."""

    facts: tuple[Number, ...] = Field(default=(), max_length=PAGE)
    all: bool = False


class Forgotten(BaseModel):
    forgotten: int


def routes(hub: Hub) -> APIRouter:
    router, desk, importing = APIRouter(prefix="/memory"), FactDesk(hub), asyncio.Lock()

    async def who(caller: Calling, person: Slug | None = None, everyone: bool = False) -> Reader:
        return caller.reader(hub.settings.current, person, everyone)

    reading = Depends(who)

    def taken_for(reader: Reader) -> str | None:
        return None if reader.everyone else reader.person or hub.settings.current.sole_person

    async def page(request: ListFacts) -> Page:
        return Page(**dict(await desk.ask(request)), reader=taken_for(request.reader))

    async def checked(fields: Fields, reader: Reader) -> dict[str, Any]:
        for link in fields.links:
            await desk.one(reader, link)
        given = fields.model_dump(exclude_unset=True, exclude={"scope"})
        if "expires" in given:
            given["expires"] = expiry(fields.expires, now(), hub.inventory.zone)
        return given

    @router.get("")
    async def list_facts(
        group: Annotated[list[Slug] | None, Query(max_length=50)] = None,
        inactive: bool = False,
        after: Annotated[int, Query(ge=0, lt=2**63)] = 0,
        most: Annotated[int, Query(ge=1, le=PAGE)] = PAGE,
        newest: bool = False,
        reader: Reader = reading,
    ) -> Page:
        """In order of id, or the `newest` first. `inactive` adds the archived and the superseded."""
        groups = tuple(group or ())
        return await page(
            ListFacts(reader=reader, groups=groups, inactive=inactive, after=after, most=most, newest=newest)
        )

    @router.post("/search")
    async def search_facts(search: Search, reader: Reader = reading) -> Page:
        """The best first."""
        return await page(ListFacts(reader=reader, search=search.text, **search.model_dump(exclude={"text"})))

    @router.post("", status_code=201)
    async def add_fact(new: Addition, reader: Reader = reading) -> MemoryReport:
        """It is the person's own if one is named, and otherwise the household's."""
        whose = placed(hub.settings.current, reader.person, new.scope)
        return (await desk.store([NewFact(**await checked(new, reader) | whose)]))[0]

    @router.post("/forget")
    async def forget_facts(chosen: Chosen, reader: Reader = reading) -> Forgotten:
        if chosen.all == bool(chosen.facts):
            raise Trouble("Give either `facts` or `all`.", "invalid")
        if chosen.all and reader.everyone:
            return Forgotten(forgotten=await desk.forget_everything())
        if chosen.all and not taken_for(reader):
            raise Trouble("Say whose facts to forget (--person).", "invalid")
        if chosen.all:
            return Forgotten(forgotten=await desk.forget(Reader(person=taken_for(reader)), None))
        return Forgotten(forgotten=await desk.forget(reader, chosen.facts))

    @router.post("/import", openapi_extra={"requestBody": BINARY})
    async def import_facts(
        request: Request,
        caller: Calling,
        file: Annotated[str, Query(min_length=1, max_length=500)] = "the file",
        reader: Reader = reading,
    ) -> ImportedFacts:
        """Add a file's facts, if all of it is sound. Those that name no owner are the person's."""
        hub.require("memory")
        settings, content = hub.settings.current, await request.body()
        async with importing:
            read = await asyncio.to_thread(
                fact_file.parse, pathlib.Path(file), content, settings, reader.person
            )
            live = {
                at: row
                for at, row in enumerate(read.rows)
                if not row.fact.expires or row.fact.expires > now()
            }
            rows = {at: row for at, row in live.items() if caller.may_store(row.fact)}
            done = await fact_import.store(desk, rows)
        if read.ignored:
            keys = ", ".join(ascii(key[:40]) for key in sorted(read.ignored)[:MOST_NAMED])
            done.notes.append(f"Ignored keys that no fact has: {keys}.")
        if expired := len(read.rows) - len(live):
            done.notes.append(f"Left out {expired} that have expired.")
        if left_out := len(live) - len(rows):
            done.notes.append(f"Left out {left_out} that this token may not add, such as other people's.")
        if strangers := {row.fact.owner or "" for row in rows.values()} - {
            "",
            *(p.id for p in settings.people),
        }:
            names = ", ".join(sorted(strangers)[:MOST_NAMED])
            done.notes.append(f"Some belong to people who have not been added: {names}. See `lares people`.")
        return done

    async def hearsay(reader: Reader, clear: bool) -> Hearsay:
        if not (person := taken_for(reader)):
            raise Trouble("Say whose whispers you mean (--person).", "invalid")
        return await desk.ask(ListWhispers(person=person, clear=clear))

    @router.get("/whispers")
    async def list_whispers(reader: Reader = reading) -> Hearsay:
        """What is kept of one person's talk with the personas."""
        return await hearsay(reader, clear=False)

    @router.delete("/whispers")
    async def clear_whispers(reader: Reader = reading) -> Forgotten:
        gone = await hearsay(reader, clear=True)
        return Forgotten(forgotten=len(gone.whispers) + len(gone.uncurated))

    @router.get("/{number}")
    async def show_fact(number: InPath, reader: Reader = reading) -> Fact:
        return await desk.one(reader, number)

    @router.patch("/{number}")
    async def edit_fact(number: InPath, change: FactChange, reader: Reader = reading) -> Fact:
        fact, changes = await desk.one(reader, number), await checked(change, reader)
        if change.scope not in (None, fact.scope):
            changes |= placed(hub.settings.current, fact.owner or reader.person, change.scope)
        return await desk.edit(reader, fact, changes)

    @router.delete("/{number}")
    async def forget_fact(number: InPath, reader: Reader = reading) -> Forgotten:
        await desk.one(reader, number)
        return Forgotten(forgotten=await desk.forget(reader, [number]))

    return router
