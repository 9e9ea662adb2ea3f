"""Carries out firings. Each is on disk before it runs, and what is left of it is finished after a crash."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from lares.loops.book import Book
from lares.loops.causes import Chain
from lares.loops.deeds import LATE_SECONDS, repeatable, reports, stops
from lares.loops.doing import Doer, went_wrong
from lares.loops.engine import PUNCTUAL_SECONDS, Engine
from lares.loops.health import Health
from lares.loops.inbox import Tray
from lares.loops.lanes import Ticket
from lares.loops.ledger import Ledger
from lares.loops.records import Firing
from lares.loops.voicing import Voicing
from lares.runtime.acts import graded
from lares.runtime.service import Service
from lares_contracts.house import Do, Outcome

MOST_OPEN = 500
"""Unfinished firings of one loop."""


class Runner:
    fired: Callable[[Firing], None]

    def __init__(
        self, service: Service, book: Book, engine: Engine, ledger: Ledger, tray: Tray, health: Health
    ) -> None:
        self._service, self._book, self._engine, self._ledger = service, book, engine, ledger
        self._tray, self._health = tray, health
        self.doer = Doer(service, engine)
        self.voicing = Voicing(service, book, engine, ledger, tray, health, self.start)
        self._lanes: dict[str, list[Ticket]] = {}

    def resume(self) -> None:
        now = self._engine.clock.now()
        for firing in list(self._ledger.open.values()):
            self._run(self._ledger.amend(firing.id, late=now - firing.at > PUNCTUAL_SECONDS), {})

    def owe(self, firing: Firing, chain: Chain) -> None:
        self.start(firing, chain)
        self.fired(firing)

    def start(self, firing: Firing, chain: Chain) -> None:
        actions = tuple(deed for deed in firing.deeds if isinstance(deed, Do))
        words = tuple(deed for deed in firing.deeds if not isinstance(deed, Do))
        if actions and len(self._ledger.of(firing.kept.id)) >= MOST_OPEN:
            unsent = [graded(each, "FAILED", "unreachable", "Too many firings wait.") for each in actions]
            self._health.ail(firing, "failing", unsent)
            return
        # Words wait for the actions only if they are to say what came of them.
        for deeds in filter(None, [actions + words] if reports(words) else [actions, words]):
            self._run(self._ledger.add(firing.but(deeds=deeds)), chain)

    def _run(self, firing: Firing, chain: Chain) -> None:
        tickets = {
            index: Ticket(self._lanes, deed.entities)
            for index, deed in enumerate(firing.deeds)
            if isinstance(deed, Do) and index not in firing.done
        }
        if tickets:
            task = self._ledger.spawn(firing.kept.id, self._act(firing, tickets, chain))
            task.add_done_callback(lambda _: [ticket.release() for ticket in tickets.values()])
        else:
            self.voicing.take(firing)

    async def _act(self, firing: Firing, tickets: dict[int, Ticket], chain: Chain) -> None:
        await self._book.store.try_sync()
        await self._service.connected.wait()
        late = self._engine.clock.now() - firing.at > LATE_SECONDS
        work: dict[int, Coroutine[Any, Any, Outcome]] = {}
        left: dict[str, list[Outcome]] = {}
        for index, ticket in tickets.items():
            action = firing.deeds[index]
            assert isinstance(action, Do)
            if index in firing.begun:
                left.setdefault("unsure", []).append(graded(action, "UNCONFIRMED", "timeout"))
            elif (late and not stops(action)) or not self._book.is_here(firing.kept):
                left.setdefault("missed", []).append(graded(action, "FAILED", "cancelled"))
            else:
                work[index] = self._do(firing, index, ticket, chain)
                continue
            ticket.release()
            self._ledger.finish(firing.id, index)
        for about, skipped in left.items():
            self._tray.file(firing.told(about, outcomes=skipped))
        outcomes = dict(zip(work, await asyncio.gather(*work.values()), strict=True))
        self._assess(firing, outcomes)
        earlier = (*firing.outcomes, *(each for skipped in left.values() for each in skipped))
        self.voicing.take(self._ledger.amend(firing.id, outcomes=(*earlier, *outcomes.values())))

    async def _do(self, firing: Firing, index: int, ticket: Ticket, chain: Chain) -> Outcome:
        def sent(outcome: Outcome) -> None:
            self._ledger.finish(firing.id, index)
            self._ledger.amend(firing.id, outcomes=(*self._ledger.open[firing.id].outcomes, outcome))
            action = firing.deeds[index]
            unanswered = any(one.cause == "timeout" for one in outcome.results)
            if unanswered and isinstance(action, Do) and not repeatable(action):
                self._tray.file(firing.told("unsure", outcomes=[outcome]))

        return await self.doer.do(
            firing, index, ticket, chain, lambda: self._ledger.begin(firing.id, index), sent
        )

    def _assess(self, firing: Firing, outcomes: dict[int, Outcome]) -> None:
        faults = [
            one
            for index, outcome in outcomes.items()
            for one in outcome.results
            if went_wrong(one)
            and (one.grade == "FAILED" or not self.doer.overtaken(firing, index, one.entity_id))
        ]
        if faults:
            guarded = any(one.cause == "guarded" for one in faults)
            told = reports(firing.deeds)
            self._health.ail(firing, "guarded" if guarded else "failing", [*outcomes.values()], file=not told)
        elif outcomes:
            self._health.mend(firing.kept.id, "failing", "guarded")
