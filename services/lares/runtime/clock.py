"""One heap for every next time, on a wall clock that may be unset, and may jump."""

import asyncio
import heapq
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

from lares_contracts.base import LATEST

log = logging.getLogger(__name__)

EARLIEST = 1_735_689_600
"""2025: a clock that says less has not been set."""
DOUBT_SECONDS = 600
"""A clock that is behind the last run's is doubted this long. After that, the last run's was wrong."""
LONGEST_SLEEP, JUMP_SECONDS = 1, 2


def _elapsed() -> float:
    """Where it can, it counts time asleep, so that waking is not taken for a jump."""
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


def wall() -> float:
    return time.time()


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(min(seconds, LATEST.timestamp()), UTC)


class Clock:
    def __init__(self, last_run: float, wake: Callable[[int], None], jump: Callable[[float], None]) -> None:
        """`jump` is called with 0 when the clock comes to be trusted."""
        self._wake, self._jump, self._last_run = wake, jump, last_run
        self._heap: list[tuple[float, int]] = []
        self._times: dict[int, float] = {}
        self._sooner = asyncio.Event()
        self._started, self._offset = _elapsed(), wall() - _elapsed()
        self.dated = self._trusted(wall())

    def now(self) -> float:
        """Any jump is dealt with first, so that no time is set by the new clock and then moved."""
        now = wall()
        jump, self._offset = now - _elapsed() - self._offset, now - _elapsed()
        was, self.dated = self.dated, self._trusted(now)
        if abs(jump) > JUMP_SECONDS or self.dated != was:
            self._jump(jump if abs(jump) > JUMP_SECONDS else 0)
        return now

    def set(self, key: int, at: float | None) -> None:
        if at is None:
            self._times.pop(key, None)
        elif self._times.get(key) != at:
            self._times[key] = at
            heapq.heappush(self._heap, (at, key))
            if len(self._heap) > 2 * len(self._times) + 100:
                self._heap = sorted((at, key) for key, at in self._times.items())
            if self._heap[0] == (at, key):
                self._sooner.set()

    async def run(self) -> None:
        while True:
            now = self.now()
            if self._heap and self._heap[0][0] <= now:
                at, key = heapq.heappop(self._heap)
                if self._times.get(key) == at:
                    del self._times[key]
                    try:
                        self._wake(key)
                    except Exception:
                        log.exception("Waking %s failed", key)
                    await asyncio.sleep(0)
                continue
            self._sooner.clear()
            with suppress(TimeoutError):
                soonest = self._heap[0][0] - now if self._heap else LONGEST_SLEEP
                async with asyncio.timeout(min(LONGEST_SLEEP, soonest)):
                    await self._sooner.wait()

    def _trusted(self, now: float) -> bool:
        return now >= EARLIEST and (now >= self._last_run - 60 or _elapsed() - self._started > DOUBT_SECONDS)
