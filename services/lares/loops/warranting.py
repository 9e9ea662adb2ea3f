"""Starts a loop when `home` has its warrant, and drops it when its challenge has gone without one."""

import asyncio
import time

from lares.loops.book import Book
from lares.loops.desk import Desk, Slot
from lares.loops.engine import Engine
from lares.loops.ledger import Ledger
from lares.loops.records import Kept
from lares.runtime.service import Service
from lares.runtime.tasks import until_set
from lares_contracts.guard import Challenges
from lares_contracts.watching import Retired, Warrants

GRACE_SECONDS = 3.0
"""Topics keep no order, so a challenge may go before its warrant comes, or come after the reply."""
SWEEP_SECONDS = 30
HEAD_START = 3.0
"""For an action that was confirmed at the last moment, so that its reversal does not overtake it."""


class Warranting:
    def __init__(self, service: Service, book: Book, engine: Engine, ledger: Ledger, desk: Desk) -> None:
        self._service, self._book, self._engine, self._ledger, self._desk = (
            service,
            book,
            engine,
            ledger,
            desk,
        )
        self.vetting: list[int] = []
        self._warrants: Warrants | None = None
        self._challenges: set[str] | None = None
        self._gone: dict[tuple[str, ...], float] = {}
        self._news = asyncio.Event()
        book.withdrawn = self._withdraw
        book.listeners.append(lambda *_: self._news.set())

    def holds(self, number: int, digest: str) -> bool:
        return self._warrants is not None and digest in self._warrants.loops.get(number, ())

    def take_warrants(self, warrants: Warrants) -> None:
        self._warrants = warrants
        self.review()

    def take_challenges(self, challenges: Challenges) -> None:
        self._challenges = {challenge.id for challenge in challenges.waiting}
        self._news.set()

    def review(self) -> None:
        for number, proposal in list(self._book.proposals.items()):
            if self.holds(number, proposal.kept.digest):
                progress = self._engine.fresh(proposal.kept, self._book.progress.get(number))
                if proposal.kept.reverses and progress.due:
                    progress = progress.but(due=max(progress.due, self._engine.clock.now() + HEAD_START))
                self._desk.apply(self._desk.completed({number: Slot((proposal.kept, progress))}))
        self._news.set()

    async def run(self) -> None:
        while True:
            await until_set(self._news, GRACE_SECONDS / 3 if self._gone else SWEEP_SECONDS)
            self._news.clear()
            if self._warrants is not None and self._service.connected.is_set():
                self._lapse()
                await self._retire(self._warrants)

    def _lapse(self) -> None:
        now, before, self._gone = time.monotonic(), self._gone, {}
        for number, proposal in list(self._book.proposals.items()):
            if self._challenges is None or self._challenges.intersection(proposal.challenges):
                continue
            if now - (since := before.get(proposal.challenges, now)) < GRACE_SECONDS:
                self._gone[proposal.challenges] = since
            else:
                self._book.propose(number, None)

    def _withdraw(self, kept: Kept) -> None:
        """So that nobody is left to confirm a rule that has gone."""
        if not self.holds(kept.id, kept.digest):
            self._service.tell(Retired(loop=kept.id, digest=kept.digest))

    async def _retire(self, warrants: Warrants) -> None:
        """Worked out from the warrants, so that a lost message or a crash leaves none behind."""
        if self._unneeded(warrants):
            await self._book.store.try_sync()
            for number, digest in self._unneeded(warrants):
                self._service.tell(Retired(loop=number, digest=digest))

    def _unneeded(self, warrants: Warrants) -> set[tuple[int, str]]:
        idle = {
            (number, digest)
            for number, digests in warrants.loops.items()
            for digest in digests
            if number not in self.vetting
            and not self._ledger.of(number)
            and not ((kept := self._book.loops.get(number)) and kept.digest == digest)
            and not ((proposal := self._book.proposals.get(number)) and proposal.kept.digest == digest)
        }
        return idle and idle - self._desk.restorable() - {kept.warrant for kept in self._book.loops.values()}
