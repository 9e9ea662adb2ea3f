"""Storing a file's facts in pages, and then their links, once each has its id."""

from pydantic import BaseModel

from lares.runtime.trouble import Trouble
from lares.web.fact_desk import EVERYONE, KEPT, FactDesk, refusal
from lares.web.fact_file import Row
from lares_contracts.facts import PAGE, StoreFacts


class ImportedFacts(BaseModel):
    """`known` were there already. `notes` say what was left out, or is likely a slip."""

    added: int = 0
    known: int = 0
    notes: list[str] = []


async def store(desk: FactDesk, rows: dict[int, Row]) -> ImportedFacts:
    """`rows` are by their place in the file."""
    done, places, stored = ImportedFacts(), list(rows), {}
    try:
        for start in range(0, len(places), PAGE):
            page = places[start : start + PAGE]
            facts = tuple(rows[place].fact for place in page)
            reports = (await desk.ask(StoreFacts(facts=facts, verbatim=True))).reports
            for place, report in zip(page, reports, strict=True):
                if report.outcome not in KEPT:
                    raise Trouble(f"Line {rows[place].line}: {refusal(report)}", "invalid")
                stored[place] = report.facts[0]
            added = sum(report.outcome != "merged" for report in reports)
            done.added, done.known = done.added + added, done.known + len(page) - added
        for place, row in rows.items():
            fact = stored[place]
            links = {stored[link].id for link in row.links if link in stored} - {fact.id}
            if links - {*fact.links}:
                await desk.edit(EVERYONE, fact, {"links": sorted({*fact.links, *links})})
    except Trouble as trouble:
        so_far = f" {done.added} were added before that: import it again for the rest." if done.added else ""
        raise Trouble(f"{trouble}{so_far}", trouble.code) from None
    return done
