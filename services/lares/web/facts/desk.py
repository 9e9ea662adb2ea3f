"""Asking `memory` for the API: in pages."""

from collections.abc import AsyncIterator, Mapping, Sequence

from lares.runtime.trouble import Trouble
from lares.web.hub import Hub
from lares_contracts.base import Request, ResultT
from lares_contracts.facts import PAGE, EditFact, ForgetFacts, ListFacts, Reader, StoreFacts
from lares_contracts.memory import Fact, MemoryReport, NewFact

EVERYONE = Reader(everyone=True)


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
            hint = (
                "" if reader.everyone or reader.person else " For a personal one, say whose it is (--person)."
            )
            raise Trouble(f"There is no fact {number}{whom}.{hint}", "unknown")
        return page.facts[0]

    async def store(self, facts: Sequence[NewFact]) -> tuple[MemoryReport, ...]:
        return (await self.ask(StoreFacts(facts=tuple(facts)))).reports

    async def edit(self, reader: Reader, fact: Fact, changes: Mapping[str, object]) -> Fact:
        to = NewFact.model_validate({**fact.model_dump(include=set(NewFact.model_fields)), **changes})
        return await self.ask(EditFact(reader=reader, fact=fact.id, to=to))

    async def forget(self, reader: Reader, numbers: Sequence[int] | None) -> int:
        """How many went. With None, all that the reader owns."""
        if numbers is None:
            return (await self.ask(ForgetFacts(reader=reader, facts=None))).total
        pages = (tuple(numbers[at : at + PAGE]) for at in range(0, len(numbers), PAGE))
        return sum([(await self.ask(ForgetFacts(reader=reader, facts=page))).total for page in pages])

    async def forget_everything(self) -> int:
        """By owner where it can, since each request has the files rewritten."""
        owners = [fact.owner async for fact in self.every(EVERYONE)]
        for owner in {*owners, *(person.id for person in self._hub.settings.current.people)} - {None}:
            await self.forget(Reader(person=owner), None)
        # Listed afresh each time, since a fact takes what it superseded with it.
        while rest := (await self.ask(ListFacts(reader=EVERYONE, inactive=True))).facts:
            await self.forget(EVERYONE, [fact.id for fact in rest])
        return len(owners)
