"""Moves each loop on when its entities change or its time comes, and hands what it owes to be done."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from lares.loops import stepping
from lares.loops.book import Book
from lares.loops.causes import MOST_LAPS, Causes, Chain
from lares.loops.conditions import watches
from lares.loops.records import Firing, Kept, Progress
from lares.loops.stepping import Scene, Step
from lares.loops.store import LAZILY
from lares.runtime.clock import Clock
from lares.runtime.lookout import Lookout
from lares.runtime.schedule import next_due, replan
from lares.runtime.service import Service
from lares_contracts.house import Inventory, Reading
from lares_contracts.rules import Daily, Sun
from lares_contracts.watching import Feed

PUNCTUAL_SECONDS, BASELINE_SECONDS = 30, 1


class Engine:
    owe: Callable[[Firing, Chain], None]
    runaway: Callable[[Kept], None]
    spent: Callable[[int], None]

    def __init__(self, service: Service, book: Book) -> None:
        self._service, self._book, self._place = service, book, book.place
        self.causes = Causes()
        self.clock = Clock(book.store.facts.clock, self._wake, self._jumped)
        self.lookout = Lookout(service, self._changed, self._surveyed)
        self._stored = dict(book.progress)
        self._stale: set[int] = set()
        """Loops that have to see all their entities before they can go on."""
        self._watching: dict[int, Kept] = {}
        book.listeners.append(self._adopt)

    async def run(self) -> None:
        for kept in self._book.here():
            self._adopt(None, kept)
        self._replan()
        self._service.spawn(self.lookout.run())
        await self._service.connected.wait()
        await self.clock.run()

    def fresh(self, kept: Kept, old: Progress | None = None) -> Progress:
        """How a loop starts, or starts again."""
        now, old = self.clock.now(), old or Progress()
        waits = not self.clock.dated and isinstance(kept.rule.trigger, Daily | Sun)
        due = None if waits else next_due(kept.rule.trigger, now, self._place)
        return Progress(due=due, last=old.last, firings=old.firings, skips=old.skips)

    async def primed(self, loops: list[Kept]) -> None:
        """Wait for their baselines, so that a change which follows an answer is news."""
        with suppress(TimeoutError):
            async with asyncio.timeout(BASELINE_SECONDS):
                if any(kept.id in self._stale for kept in loops):
                    await self.lookout.idle.wait()

    def take_feed(self, feed: Feed) -> None:
        moved = feed.house != self._book.store.facts.house
        self._book.store.learn(house=feed.house)
        if moved:
            for kept in [kept for kept in self._book.loops.values() if kept.house]:
                self._rewatch(kept.id, None)
        self.lookout.take_feed(feed)
        if moved:
            for kept in list(self._book.loops.values()):
                for listener in self._book.listeners:
                    listener(kept, kept)
            self._replan()

    def take_inventory(self, inventory: Inventory) -> None:
        self._book.store.learn(zone=inventory.time_zone, location=inventory.location)
        if self._book.place != self._place:
            self._place = self._book.place
            self._replan()

    def advance(self, kept: Kept, progress: Progress, within: float = 0) -> None:
        self._book.advance(kept.id, progress, within)
        self.clock.set(kept.id, stepping.wakes(kept, progress))
        if progress.spent:
            self.spent(kept.id)

    def _adopt(self, before: Kept | None, kept: Kept | None) -> None:
        if not (either := kept or before):
            return
        number, runs = either.id, kept if kept and not kept.paused and self._book.is_here(kept) else None
        self._rewatch(number, runs)
        self._stale.discard(number)
        self.clock.set(number, stepping.wakes(runs, self._book.progress[number]) if runs else None)
        if runs and runs.watched:
            self._watching[number] = runs
            self._stale.add(number)
            self._refresh(runs)

    def _rewatch(self, number: int, kept: Kept | None) -> None:
        before = self._watching.pop(number, None)
        self.lookout.watch(number, before.watched if before else (), watches(kept.rule) if kept else {})

    def _refresh(self, kept: Kept) -> None:
        if self.lookout.covers(kept.watched):
            self._stale.discard(kept.id)
            readings = [self.lookout.latest[one] for one in kept.watched if one in self.lookout.latest]
            scene = self._scene()
            self._take(kept, stepping.on_change(kept, self._book.progress[kept.id], readings, scene), scene)

    def _surveyed(self, entities: set[str]) -> None:
        concerned = {number for one in entities for number in self.lookout.watchers.get(one, ())}
        for number in sorted(concerned | self._stale):
            if kept := self._watching.get(number):
                self._refresh(kept)

    def _changed(self, reading: Reading) -> None:
        scene = self._scene()
        chain, weight = self.causes.behind(reading, scene.now)
        for number in list(self.lookout.watchers[reading.entity_id]):
            if number in self._stale or not (kept := self._watching.get(number)):
                continue
            step = stepping.on_change(kept, self._book.progress[number], [reading], scene)
            if step[1] and chain.get(number, 0) >= MOST_LAPS:
                self.runaway(kept)
            else:
                self._take(kept, step, scene, {**chain, number: chain.get(number, 0) + weight})

    def _wake(self, number: int) -> None:
        kept, scene = self._book.loops[number], self._scene()
        if kept.watched and not self.lookout.covers(kept.watched):
            self._stale.add(number)  # The survey sets its clock again.
        else:
            self._take(kept, stepping.on_time(kept, self._book.progress[number], scene), scene)

    def _take(self, kept: Kept, step: Step, scene: Scene, chain: Chain | None = None) -> None:
        (progress, owed), old = step, self._book.progress[kept.id]
        if progress is old:
            self.clock.set(kept.id, stepping.wakes(kept, progress))
            return
        for each in owed:
            late = scene.now - each.at > PUNCTUAL_SECONDS
            firing = Firing(kept=kept, deeds=each.deeds, at=each.at, late=late, readings=each.readings)
            self.owe(firing, chain or {kept.id: 1})
        # What a survey could work out again is written when something else is.
        was, now = old.memory, progress.memory
        same = (was.since, len(was.fits), len(was.values)) == (now.since, len(now.fits), len(now.values))
        idle = same and not owed and (old.climb, old.spent) == (progress.climb, progress.spent)
        if owed and scene.dated and abs(scene.now - self._book.store.facts.clock) > 3600:
            self._book.store.learn(clock=scene.now)
        self.advance(kept, progress, LAZILY if idle else 0)

    def _jumped(self, seconds: float) -> None:
        for kept in self._book.loops.values() if seconds else ():
            progress = self._book.progress[kept.id]
            if (moved := stepping.shifted(kept, progress, self._stored.get(kept.id), seconds)) != progress:
                self._book.advance(kept.id, moved)
        self._replan()

    def _replan(self) -> None:
        now, dated = self.clock.now(), self.clock.dated
        waiting = "The clock has not been set, so loops with a time of day wait. Check this machine's time."
        self._service.note(self, None if dated else waiting)
        if dated:
            self._book.store.learn(clock=now)
        for kept in self._book.here():
            progress = self._book.progress[kept.id]
            if dated and not progress.spent and not kept.paused:
                due = replan(kept.rule.trigger, progress.due, progress.last, now, self._place)
                if due != progress.due:
                    self._book.advance(kept.id, progress := progress.but(due=due))
            self.clock.set(kept.id, stepping.wakes(kept, progress))

    def _scene(self) -> Scene:
        return Scene(self.clock.now(), self.lookout.known, self._place, self.clock.dated)
