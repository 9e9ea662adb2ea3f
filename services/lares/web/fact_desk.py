"""Asking `memory` for the API: in pages, and with its refusals as errors."""

from collections.abc import AsyncIterator, Mapping, Sequence

from lares.runtime.trouble import Trouble
from lares.web.hub import Hub
from lares_contracts.base import Request, ResultT
from lares_contracts.facts import PAGE, EditFact, ForgetFacts, ListFacts, Reader, StoreFacts
from lares_contracts.memory import MOST_FACTS, Fact, MemoryReport, NewFact

EVERYONE = Reader(everyone=True)
KEPT = ("stored", "merged", "replaced")
REFUSALS = {
    "secret": "It may hold the PIN, so it was not kept.",
    "full": f"The memory holds {MOST_FACTS:,} facts, which is its limit. Forget some first.",
    "who": "A fact that is not the household's needs a person.",
    "no_partner": "A couple's fact needs a partner. See `lares people set --partner`.",
    "not_yours": "That fact is someone else's.",
}


def refusal(report: MemoryReport) -> str:
    return REFUSALS.get(report.outcome, f"The memory would not keep it ({report.outcome}).")


class FactDesk:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    async def ask(self, request: Request[ResultT]) -> ResultT:
        self._hub.require("memory")
        return await self._hub.bus.ask(request)

    async def every(self, reader: Reader, groups: Sequence[str] = ()) -> AsyncIterator[Fact]:
        """With the archived and the superseded."""
        after, more = 0, True
        while more:
            page = await self.ask(ListFacts(reader=reader, groups=tuple(groups), inactive=True, after=after))
            for fact in page.facts:
                after = fact.id
                yield fact
            more = page.more

    async def one(self, reader: Reader, number: int) -> Fact:
        """One that the reader may not read is not there."""
        page = await self.ask(ListFacts(reader=reader, inactive=True, after=number - 1, most=1))
        if not page.facts or page.facts[0].id != number:
            whom = "" if reader.everyone else f" for {reader.person or 'an unknown speaker'} to read"
            hint = "" if reader.everyone or reader.person else " A personal one takes --person."
            raise Trouble(f"There is no fact {number}{whom}.{hint}", "unknown")
        return page.facts[0]

    async def store(self, facts: Sequence[NewFact]) -> tuple[MemoryReport, ...]:
        reports = (await self.ask(StoreFacts(facts=tuple(facts)))).reports
        if refused := next((report for report in reports if report.outcome not in KEPT), None):
            raise Trouble(refusal(refused), "invalid")
        return reports

    async def edit(self, reader: Reader, fact: Fact, changes: Mapping[str, object]) -> Fact:
        to = NewFact.model_validate({**fact.model_dump(include=set(NewFact.model_fields)), **changes})
        return await self.ask(EditFact(reader=reader, fact=fact.id, to=to))

    async def forget(self, reader: Reader, numbers: Sequence[int] | None) -> int:
        """How many went. With None, all that the reader owns."""
        pages = (
            [None] if numbers is None else [numbers[at : at + PAGE] for at in range(0, len(numbers), PAGE)]
        )
        total = 0
        for page in pages:
            report = await self.ask(ForgetFacts(reader=reader, facts=None if page is None else tuple(page)))
            if report.outcome in REFUSALS:
                raise Trouble(refusal(report), "invalid")
            total += report.total
        return total
