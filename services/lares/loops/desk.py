"""Changes that people ask for: stored before they are answered, and undone for ten minutes after."""

import time
from dataclasses import dataclass

from lares.loops import promises, stepping
from lares.loops.book import Book
from lares.loops.engine import Engine
from lares.loops.health import Health
from lares.loops.ledger import Ledger
from lares.loops.records import Climb, Entry, Kept, Progress, Proposal
from lares.loops.voicing import Voicing
from lares.runtime.clock import moment
from lares.runtime.recent import Recent
from lares.runtime.schedule import next_due
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done
from lares_contracts.loops import Loop, RestoreLoops
from lares_contracts.rules import Daily, Once, Sun

UNDO_SECONDS = 600
Occasion = tuple[str | None, int]
"""A turn and its revision."""


@dataclass(frozen=True)
class Slot:
    """All that there is under one number."""

    entry: Entry | None = None
    proposal: Proposal | None = None


class Desk:
    def __init__(self, book: Book, engine: Engine, ledger: Ledger, voicing: Voicing, health: Health) -> None:
        self._book, self._engine, self._voicing, self._health = book, engine, voicing, health
        self._ledger, self.silence = ledger, voicing.silence
        self._before: Recent[Occasion, tuple[float, dict[int, Slot]]] = Recent(256)

    def shown(self, kept: Kept, progress: Progress | None = None) -> Loop:
        stored = self._book.loops.get(kept.id)
        runs = stored is not None and stored.rule == kept.rule
        waits = (proposal := self._book.proposals.get(kept.id)) is not None and proposal.kept is kept
        progress = progress or (self._book.progress[kept.id] if runs else self._engine.fresh(kept))
        ringing = runs and self._voicing.rings(kept.id)
        at, rule = stepping.wakes(kept, progress), kept.rule
        while at and isinstance(rule.trigger, Daily | Sun) and (end := stepping.skipped(progress, at)):
            at = next_due(rule.trigger, end - 0.5, self._book.place)
        if runs and at and kept.reverses and isinstance(rule.trigger, Once) and not rule.trigger.at:
            rule = rule.model_copy(update={"trigger": Once(at=moment(at), after=rule.trigger.after)})
        return Loop(
            id=kept.id,
            kind=kept.kind,
            rule=rule,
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

    async def change(self, changes: dict[int, Slot], occasion: Occasion = (None, 1)) -> tuple[Loop, ...]:
        """Gives the one-shots that were made to switch back what these loops had switched."""
        asked, changes = changes, self.completed(changes)
        heirs = [number for number in changes if number not in asked and number not in self._book.loops]
        before = {number: self._snapshot(number) for number in changes}
        self.apply(changes)
        if occasion[0]:
            self._before[occasion] = time.monotonic(), before | self._before.get(occasion, (0, {}))[1]
        try:
            await self._book.store.sync()
        except Trouble:
            self.apply(before)
            raise
        return tuple(self.shown(self._book.loops[number]) for number in heirs if number in self._book.loops)

    def completed(self, changes: dict[int, Slot]) -> dict[int, Slot]:
        """With the ways back that they would drop, and without the reversals that they replace."""
        more: dict[int, Slot] = {}
        for number, slot in changes.items():
            if (old := self._book.entry(number)) and slot.entry != old:
                climbs = slot.entry and slot.entry[1].climb
                more |= self._heirs(old[0], None if climbs else old[1].climb, self._ledger.of(number))
            elif not old and slot.entry and slot.entry[0].reverses:
                more |= self._outlived(slot.entry[0])
        return more | changes

    def reversals(self) -> list[Kept]:
        return [
            kept for kept in self._book.here() if kept.reverses and not self._book.progress[kept.id].spent
        ]

    def runaway(self, kept: Kept) -> None:
        progress = self._book.progress[kept.id]
        self._book.advance(kept.id, progress.but(climb=None))
        self._health.runaway(kept)
        self.apply(self._heirs(kept, progress.climb, set()))

    def _heirs(self, kept: Kept, climb: Climb | None, firings: set[int]) -> dict[int, Slot]:
        owed = promises.owed(
            kept, climb, map(self._ledger.open.__getitem__, firings), self._engine.clock.now()
        )
        numbered = ((self._book.new_number(), heir, progress) for heir, progress in owed)
        return {number: Slot((heir.but(id=number), progress)) for number, heir, progress in numbered}

    def _outlived(self, new: Kept) -> dict[int, Slot]:
        slots = {}
        for old in self.reversals():
            if old.id < new.id and (rule := promises.outlived(old.rule, new.rule)) != old.rule:
                warrant = old.warrant or ((old.id, old.digest) if old.guarded else None)
                left = (old.but(rule=rule, warrant=warrant), self._book.progress[old.id]) if rule else None
                slots[old.id] = Slot(left)
        return slots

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
