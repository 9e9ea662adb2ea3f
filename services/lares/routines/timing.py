"""The routines' only clock. Every wait is an entry on one heap, and schedules outlast a restart."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, time, tzinfo
from itertools import count

from lares.routines.notes import Notes
from lares.routines.run import Run
from lares.runtime.clock import EARLIEST, Clock
from lares.runtime.schedule import Place, next_due
from lares.runtime.service import Service
from lares_contracts.rules import DAY, Daily, Day

QUICK_SECONDS = 0.5
"""The longest wait of a try-out."""
GRACE_SECONDS, LAST_LOOK_SECONDS = 600, 10
RUNG_SECONDS = 3600
"""For how long after a rung began a restart still takes its ladder up again."""
SCHEDULES = "clock:"
"""The start of the keys of its notes."""


def time_of(given: str | time) -> time:
    return given if isinstance(given, time) else time.fromisoformat(given.zfill(5))


def between(at: time, start: str | time, end: str | time) -> bool:
    """From `start` to just before `end`, over midnight if need be. The same time twice is all day."""
    start, end = time_of(start), time_of(end)
    return start <= at < end if start < end else at >= start or at < end


@dataclass
class Limit:
    expired: bool = False


class Alarms:
    """Made once. When the wall clock is set, a wait for a length of time keeps its length."""

    def __init__(self, service: Service) -> None:
        self.zone: tzinfo = UTC
        self.begun: dict[tuple[str, str], float] = {}
        """The last occurrence of each schedule that this process has given out."""
        self.climbing: dict[tuple[str, str], tuple[Run, object]] = {}
        """The ladders whose caller has a rung."""
        self._numbers = count()
        self._set: dict[int, tuple[float, bool, Callable[[], object]]] = {}
        self._clock = Clock(0, self._ring, self._jumped)
        service.spawn(self._clock.run())

    def now(self) -> float:
        return self._clock.now()

    def call(self, at: float, ring: Callable[[], object], *, relative: bool = False) -> Callable[[], None]:
        """Returns the way to call it off."""
        number = next(self._numbers)
        self._set[number] = at, relative, ring
        self._clock.set(number, at)

        def cancel() -> None:
            self._set.pop(number, None)
            self._clock.set(number, None)

        return cancel

    async def wait(self, at: float, *, relative: bool = False) -> None:
        rung = asyncio.Event()
        cancel = self.call(at, rung.set, relative=relative)
        try:
            await rung.wait()
        finally:
            cancel()

    def _ring(self, number: int) -> None:
        self._set.pop(number)[2]()

    def _jumped(self, seconds: float) -> None:
        for number, (at, relative, ring) in self._set.items():
            if relative:
                self._set[number] = at + seconds, relative, ring
                self._clock.set(number, at + seconds)


class Timing:
    """`house.clock`."""

    def __init__(self, alarms: Alarms, run: Run, notes: Notes) -> None:
        self._alarms, self._run, self._notes, self._quick = alarms, run, notes, run.cue.quick
        self._limits: list[Limit] = []

    def now(self) -> datetime:
        """In the house's zone."""
        return self._local(self._alarms.now())

    def between(self, start: str | time, end: str | time) -> bool:
        return between(self.now().time(), start, end)

    async def sleep(self, seconds: float) -> None:
        await self._wait(self._alarms.now() + seconds, relative=True)

    async def until(self, at: datetime) -> None:
        await self._wait((at if at.tzinfo else at.replace(tzinfo=self._alarms.zone)).timestamp())

    @asynccontextmanager
    async def within(self, seconds: float | None) -> AsyncIterator[Limit]:
        """End the block quietly when the time is up, and say so in `expired`. None: no limit."""
        limit = Limit()
        if seconds is None:
            yield limit
            return
        at, loop = self._alarms.now() + seconds, asyncio.get_running_loop()
        timeout = asyncio.timeout(None)

        def expire() -> None:
            if not limit.expired:
                limit.expired = True
                timeout.reschedule(loop.time() - 1)

        async def hurry() -> None:
            while not limit.expired:
                await asyncio.sleep(QUICK_SECONDS)
                if self._run.doing == "waiting":
                    expire()

        self._limits.append(limit)
        cancel = self._alarms.call(at, expire, relative=True)
        hurrying = asyncio.create_task(hurry()) if self._quick else None
        try:
            with self._run.being("waiting", self._local(at)):
                async with timeout:
                    yield limit
            limit.expired = timeout.expired()
        except TimeoutError:
            if not timeout.expired():
                raise
        finally:
            cancel()
            if hurrying:
                hurrying.cancel()
            self._limits = [each for each in self._limits if each is not limit]

    def daily(
        self, at: str | time, days: Iterable[Day] = (), grace: float = GRACE_SECONDS, key: str = ""
    ) -> AsyncIterator[datetime]:
        """Each occurrence once. One that a crash cut short or missed is given within `grace` seconds.

        `key` tells apart two of a routine's schedules that have the same time.
        """
        trigger = Daily(times=(time_of(at),), days=tuple(days))

        def following(last: float, now: float) -> float:
            # After a clock that was far ahead has been put right, its last occurrence means nothing.
            after = max(last, now - grace) if last < now + DAY else now
            due = next_due(trigger, after, Place(self._alarms.zone))
            assert due is not None
            return due

        return self._occurrences(f"daily:{trigger.times[0]}:{','.join(trigger.days)}:{key}", following, grace)

    def every(self, seconds: float, key: str = "") -> AsyncIterator[datetime]:
        """First when `seconds` have passed. Those missed while the hub was off make one."""
        if seconds < 1:
            raise ValueError("every() takes a second or more")

        def following(last: float, now: float) -> float:
            return min(last, now) + seconds * max(1, (now - last) // seconds)

        return self._occurrences(f"every:{seconds}:{key}", following, seconds)

    async def planned(
        self,
        key: str,
        plan: Callable[[], Awaitable[datetime | None]],
        again: float,
        news: Callable[[], Awaitable[object]] | None = None,
        grace: float = GRACE_SECONDS,
    ) -> AsyncIterator[datetime]:
        """Each time that `plan` gives as the next, once. One that an outage hid is given within `grace`.

        `plan` is asked every `again` seconds, whenever `news` returns, and a last time just before it is due.
        """
        key = f"{SCHEDULES}planned:{key}"
        due: float | None = self._notes.get(key)
        while True:
            if due is None or due - self._alarms.now() > LAST_LOOK_SECONDS / 2:
                found = await plan()
                if due != (due := found.timestamp() if found else None):
                    self._notes.put(key, due)
            if due is None or (left := due - self._alarms.now()) > 2 * LAST_LOOK_SECONDS:
                async with self.within(again if due is None else min(again, left - LAST_LOOK_SECONDS)):
                    await (news() if news else asyncio.Event().wait())
                continue
            await self._wait(due)
            if self._alarms.now() - due <= grace:
                yield self._local(due)
            self._notes.drop(key)
            due = None

    async def ladder(self, key: str, delays: Sequence[float]) -> AsyncIterator[int]:
        """Give 0, 1, ... after each delay. After a restart it goes on where it was, or with the next rung."""
        key, climbing = f"{SCHEDULES}ladder:{key}", self._alarms.climbing
        mine, me = (self._run.routine, key), object()
        # A `break` closes a generator only a moment later, so its note may still be there.
        afresh = self._quick or climbing.pop(mine, (None, None))[0] is self._run
        first, due = (0, None) if afresh else self._notes.get(key, (0, None))
        for rung in range(first, len(delays)):
            due = due or self._alarms.now() + delays[rung]
            self._notes.put(key, (rung, due), due - self._alarms.now() + GRACE_SECONDS)
            try:
                await self._wait(due, relative=True)
            except asyncio.CancelledError:
                if self._run.ending or any(limit.expired for limit in self._limits):
                    self._notes.drop(key)
                raise
            due = None
            self._notes.put(key, (rung + 1, None), RUNG_SECONDS)
            climbing[mine] = self._run, me
            try:
                yield rung
            finally:
                if climbing.get(mine, (None, None))[1] is me and (self._run.ending or not self._run.replaced):
                    del climbing[mine]
                    self._notes.drop(key)

    async def _occurrences(
        self, name: str, following: Callable[[float, float], float], grace: float
    ) -> AsyncIterator[datetime]:
        key, begun = f"{SCHEDULES}{name}", self._alarms.begun
        mine = self._run.routine, key
        last = max(self._notes.get(key) or self._alarms.now(), begun.get(mine, 0))
        while True:
            self._notes.put(key, last, grace + 30 * DAY)
            await self._wait(due := following(last, self._alarms.now()))
            if not self._quick:
                begun[mine] = due
            if due >= EARLIEST and self._alarms.now() - due <= max(grace, 5):
                yield self._local(due)
            last = due

    async def _wait(self, at: float, *, relative: bool = False) -> None:
        with self._run.being("waiting", self._local(at)):
            if self._quick:
                await asyncio.sleep(min(QUICK_SECONDS, at - self._alarms.now()))
            else:
                await self._alarms.wait(at, relative=relative)

    def _local(self, seconds: float) -> datetime:
        return datetime.fromtimestamp(seconds, self._alarms.zone)
