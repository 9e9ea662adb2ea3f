"""Carries out firings. Each is on disk before it runs, and what is left of it is finished after a crash."""

import asyncio
from collections.abc import Callable
from functools import partial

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
        self._unsure_before = engine.clock.now() if book.store.was_behind else 0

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
        if not tickets:
            # A crash may have come between a refusal and its report.
            refused = (each for each in firing.outcomes if any(one.grade == "FAILED" for one in each.results))
            self._assess(firing, dict(enumerate(refused)))
            self.voicing.take(firing)
            return
        task = self._ledger.spawn(firing.kept.id, self._act(firing, tickets, chain))
        for ticket in tickets.values():
            task.add_done_callback(partial(lambda held, _: held.release(), ticket))

    async def _act(self, firing: Firing, tickets: dict[int, Ticket], chain: Chain) -> None:
        await self._book.store.try_sync()
        await self._service.connected.wait()
        done = await asyncio.gather(
            *(self._do(firing, index, each, chain) for index, each in tickets.items())
        )
        self._assess(
            firing, {index: outcome for index, (outcome, tried) in zip(tickets, done, strict=True) if tried}
        )
        outcomes = (*firing.outcomes, *(outcome for outcome, _ in done))
        self.voicing.take(self._ledger.amend(firing.id, outcomes=outcomes))

    async def _do(self, firing: Firing, index: int, ticket: Ticket, chain: Chain) -> tuple[Outcome, bool]:
        """What came of it, and whether it was tried."""
        action = firing.deeds[index]
        assert isinstance(action, Do)

        def record(outcome: Outcome, about: str | None = None) -> Outcome:
            ticket.release()
            self._ledger.finish(firing.id, index)
            self._ledger.amend(firing.id, outcomes=(*self._ledger.open[firing.id].outcomes, outcome))
            unanswered = not repeatable(action) and any(one.cause == "timeout" for one in outcome.results)
            if about or unanswered:
                self._tray.file(
                    firing.but(late=firing.late or bool(about)).told(about or "unsure", actions=[action])
                )
            return outcome

        if index in firing.begun or (firing.at < self._unsure_before and not repeatable(action)):
            return record(graded(action, "UNCONFIRMED", "timeout")), False
        await ticket.first.wait()
        late = self._engine.clock.now() - firing.at > LATE_SECONDS
        if (late and not stops(action)) or not self._book.is_here(firing.kept):
            return record(graded(action, "FAILED", "cancelled"), "missed"), False
        beginning = partial(self._ledger.begin, firing.id, index)
        return await self.doer.do(firing, index, ticket, chain, beginning, record), True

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
