"""Changes that people ask for: stored before they are answered, and undone for ten minutes after."""

import time
from dataclasses import dataclass

from lares.loops import stepping
from lares.loops.book import Book
from lares.loops.engine import Engine
from lares.loops.health import Health
from lares.loops.records import Entry, Kept, Progress, Proposal, moment
from lares.loops.voicing import Voicing
from lares.runtime.recent import Recent
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done
from lares_contracts.loops import Loop, RestoreLoops

UNDO_SECONDS = 600
Occasion = tuple[str | None, int]
"""A turn and its revision."""


@dataclass(frozen=True)
class Slot:
    """All that there is under one number."""

    entry: Entry | None = None
    proposal: Proposal | None = None


class Desk:
    def __init__(self, book: Book, engine: Engine, voicing: Voicing, health: Health) -> None:
        self._book, self._engine, self._voicing, self._health = book, engine, voicing, health
        self.silence = voicing.silence
        self._before: Recent[Occasion, tuple[float, dict[int, Slot]]] = Recent(256)

    def shown(self, kept: Kept, progress: Progress | None = None) -> Loop:
        stored = self._book.loops.get(kept.id)
        runs = stored is not None and stored.rule == kept.rule
        waits = (proposal := self._book.proposals.get(kept.id)) is not None and proposal.kept is kept
        progress = progress or (self._book.progress[kept.id] if runs else self._engine.fresh(kept))
        ringing = runs and self._voicing.rings(kept.id)
        at = stepping.wakes(kept, progress)
        return Loop(
            id=kept.id,
            kind=kept.kind,
            rule=kept.rule,
            maker=kept.maker,
            said=kept.said,
            state="unconfirmed" if waits else "paused" if kept.paused else "ringing" if ringing else "active",
            ailment=self._health.of(kept),
            made=moment(kept.made),
            next=None if at is None else moment(at),
            last=None if progress.last is None else moment(progress.last),
            firings=progress.firings,
        )

    def slot(self, number: int) -> Slot:
        return Slot(self._book.entry(number), self._book.proposals.get(number))

    async def change(self, changes: dict[int, Slot], occasion: Occasion = (None, 1)) -> None:
        before = {number: self._snapshot(number) for number in changes}
        self.apply(changes)
        if occasion[0]:
            self._before[occasion] = time.monotonic(), before | self._before.get(occasion, (0, {}))[1]
        try:
            await self._book.store.sync()
        except Trouble:
            self.apply(before)
            raise

    def apply(self, changes: dict[int, Slot]) -> None:
        for number, slot in changes.items():
            if slot.proposal is not self._book.proposals.get(number):
                self._book.propose(number, slot.proposal)
            if slot.entry != self._book.entry(number):
                self._voicing.abandon(number)
                self._book.put(number, slot.entry)

    async def restore(self, request: RestoreLoops) -> Done:
        at, before = self._before.pop((request.turn, request.revision), (0, {}))
        if before and time.monotonic() - at < UNDO_SECONDS:
            await self.change(before)
        return Done()

    def restorable(self) -> set[tuple[int, str]]:
        """The rules that an undo could bring back."""
        recent = (slots for at, slots in self._before.values() if time.monotonic() - at < UNDO_SECONDS)
        entries = (slot.entry for slots in recent for slot in slots.values() if slot.entry)
        return {(kept.id, kept.digest) for kept, _ in entries}

    def _snapshot(self, number: int) -> Slot:
        slot = self.slot(number)
        if not slot.entry:
            return slot
        kept, progress = slot.entry
        if self._voicing.rings(number):
            return Slot((kept, progress.but(snoozed=self._engine.clock.now())), slot.proposal)
        return Slot(
            None if progress.spent and not (progress.climb or progress.snoozed) else slot.entry, slot.proposal
        )
