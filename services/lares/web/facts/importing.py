"""Storing a file's facts in pages, and then their links and successors, once each has its id."""

import re
from collections.abc import AsyncIterator, Mapping

from pydantic import BaseModel

from lares.runtime.trouble import Trouble
from lares.web.facts.desk import EVERYONE, FactDesk
from lares.web.facts.file import MOST_LINKS, Row
from lares_contracts.facts import PAGE, ChainFacts, StoreFacts
from lares_contracts.memory import MemoryReport


class ImportedFacts(BaseModel):
    """`known` were there already. `notes` say what was left out, or is likely a slip."""

    added: int
    known: int
    notes: list[str] = []


async def store(desk: FactDesk, rows: Mapping[int, Row]) -> ImportedFacts:
    """`rows` are by their place in the file."""
    ids, added = dict[int, int](), list[int]()
    try:
        async for place, report in _copy(desk, rows):
            ids[place] = report.facts[0].id
            added += [ids[place]] * (report.outcome == "stored")
        await _link(desk, rows, ids)
        await _chain(desk, rows, ids)
    except Trouble as trouble:
        if trouble.code != "invalid":
            raise Trouble(f"{trouble} Import it again, which adds only the rest.", trouble.code) from None
        # Only `memory` can tell that a page holds the PIN, or one fact too many.
        await desk.forget(EVERYONE, added)
        raise
    return ImportedFacts(added=len(added), known=len(rows) - len(added))


async def _copy(desk: FactDesk, rows: Mapping[int, Row]) -> AsyncIterator[tuple[int, MemoryReport]]:
    places = list(rows)
    for start in range(0, len(places), PAGE):
        page = places[start : start + PAGE]
        try:
            stored = await desk.ask(StoreFacts(facts=tuple(rows[at].fact for at in page), verbatim=True))
        except Trouble as trouble:
            if not (which := re.match(r"(?:Fact (\d+)|The fact)(.*)", str(trouble))):
                raise
            raise Trouble(f"Line {rows[page[int(which[1] or 1) - 1]].line}{which[2]}", trouble.code) from None
        for pair in zip(page, stored.reports, strict=True):
            yield pair


async def _link(desk: FactDesk, rows: Mapping[int, Row], ids: Mapping[int, int]) -> None:
    """A repeat adds its links, both ways. One that neither end's owner may follow takes an edit."""
    linked = {
        place: row._replace(fact=row.fact.model_copy(update={"links": links}))
        for place, row in rows.items()
        if (links := tuple(ids[link] for link in row.links if link in ids))
    }
    made = {
        frozenset((ids[place], other))
        async for place, report in _copy(desk, linked)
        for other in report.facts[0].links
    }
    for place, row in linked.items():
        if missing := [other for other in row.fact.links if frozenset((ids[place], other)) not in made]:
            fact = await desk.one(EVERYONE, ids[place])
            links = tuple(dict.fromkeys((*fact.links, *missing)))
            if len(fact.links) < len(links) <= MOST_LINKS:
                await desk.edit(EVERYONE, fact, {"links": links})


async def _chain(desk: FactDesk, rows: Mapping[int, Row], ids: Mapping[int, int]) -> None:
    """The latest first, since rows that say the same became one fact, which keeps its first successor."""
    pairs = [
        (ids[place], ids[row.successor])
        for place, row in reversed([*rows.items()])
        if row.successor is not None and row.successor in ids
    ]
    for start in range(0, len(pairs), PAGE):
        await desk.ask(ChainFacts(successors=tuple(pairs[start : start + PAGE])))
