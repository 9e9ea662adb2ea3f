"""What is wrong with each loop. A fault is filed once, and not again until it has been mended."""

import asyncio
import time
from collections.abc import Sequence

from lares.loops.book import Book
from lares.loops.guards import needs_sun
from lares.loops.inbox import Tray
from lares.loops.records import Firing, Kept
from lares.runtime.lookout import Lookout
from lares_contracts.base import now
from lares_contracts.house import Outcome, Reading
from lares_contracts.loops import Ailment, Item

BLIP_SECONDS = 60
RESTART_SECONDS = 300
"""For Home Assistant to come back, and then for its devices to."""
LOOK_SECONDS, MOST_NAMED = 5, 5


class Health:
    def __init__(self, book: Book, lookout: Lookout, tray: Tray) -> None:
        self._book, self._lookout, self._tray = book, lookout, tray
        self._deadlines: dict[str, float] = {}

    def of(self, kept: Kept) -> Ailment | None:
        progress, lookout = self._book.progress.get(kept.id), self._lookout
        if progress and progress.ailment:
            return progress.ailment
        if needs_sun(kept.rule) and self._book.store.facts.location is None:
            return "no_sun"
        if kept.paused or not progress:
            return None
        if not lookout.missing.isdisjoint(kept.watched):
            return "missing"
        return "unavailable" if any(self._is_out(one) for one in kept.watched) else None

    def ail(
        self, firing: Firing, ailment: Ailment, outcomes: Sequence[Outcome] = (), file: bool = True
    ) -> None:
        progress = self._book.progress.get(firing.kept.id)
        if progress and progress.ailment == ailment:
            return
        if progress:
            self._book.advance(firing.kept.id, progress.but(ailment=ailment))
        if file:
            self._tray.file(firing.told("ailing", ailment=ailment, outcomes=outcomes, count=1))

    def mend(self, number: int, *ailments: Ailment) -> None:
        if (progress := self._book.progress.get(number)) and progress.ailment in ailments:
            self._book.advance(number, progress.but(ailment=None))

    def runaway(self, kept: Kept) -> None:
        self._book.put(kept.id, (kept.but(paused=True), self._book.progress[kept.id]))
        self.ail(Firing(kept=kept, deeds=(), at=0), "runaway")

    async def run(self) -> None:
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            self._look(time.monotonic())

    def _is_out(self, entity: str) -> bool:
        reading = self._lookout.latest.get(entity)
        if reading and reading.state == "unavailable" and self._lookout.current.is_set():
            rules = (self._book.loops[number].rule for number in self._lookout.watchers.get(entity, ()))
            return not all(any(reading.state in each.states for each in rule.conditions) for rule in rules)
        gone = reading is None or entity in self._lookout.missing
        return gone or not self._lookout.current.is_set()

    def _look(self, clock: float) -> None:
        lookout, store = self._lookout, self._book.store
        out = [one for one in lookout.watchers if self._is_out(one)]
        patience = BLIP_SECONDS if lookout.current.is_set() else RESTART_SECONDS
        self._deadlines = {one: self._deadlines.get(one, clock + patience) for one in out}
        reported = set(store.facts.reported).intersection(out)
        new = [one for one in out if one not in reported]
        if any(self._deadlines[one] <= clock for one in new):
            # With those that went just after, since a failed hub's devices do not all go at once.
            new = [one for one in new if self._deadlines[one] <= clock + BLIP_SECONDS * 0.75]
            reported.update(new)
            self._report(new)
        store.learn(reported=tuple(sorted(reported)))

    def _report(self, entities: list[str]) -> None:
        watchers = {one: [self._book.loops[each] for each in self._lookout.watchers[one]] for one in entities}
        loops = {kept.id: kept for each in watchers.values() for kept in each}
        alone = next(iter(loops.values())) if len(loops) == 1 else None
        named = [one for one in entities if alone or not all(kept.private for kept in watchers[one])]
        item = Item(
            at=now(),
            about="ailing",
            ailment="missing" if self._lookout.missing.issuperset(entities) else "unavailable",
            readings=tuple(Reading(entity_id=one, state="unavailable") for one in named[:MOST_NAMED]),
            count=len(entities),
        )
        if alone:
            facts = {"ailment": item.ailment, "readings": item.readings, "count": item.count}
            item = Firing(kept=alone, deeds=(), at=0).told("ailing", **facts)
        self._tray.file(item)
