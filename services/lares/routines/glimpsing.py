"""Following something that changes, and waiting until it stands a certain way."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from lares.routines.timing import Timing

T = TypeVar("T")
MOST_UNREAD = 500
"""Beyond these, a routine that is busy elsewhere misses the oldest."""


class Glimpses(Generic[T]):
    """How something has stood, in order, for one reader."""

    def __init__(self) -> None:
        self.last: T | None = None
        self._unread: deque[T] = deque(maxlen=MOST_UNREAD)
        self._news = asyncio.Event()

    def put(self, glimpse: T) -> None:
        if glimpse != self.last:
            self.last = glimpse
            self._unread.append(glimpse)
            self._news.set()

    async def next(self) -> T:
        while not self._unread:
            self._news.clear()
            await self._news.wait()
        return self._unread.popleft()

    async def until(self, test: Callable[[T], object], held: float, clock: Timing) -> T:
        """The first that passes the test and goes on passing it for `held` seconds."""
        while True:
            while not test(glimpse := await self.next()):
                pass
            if not held:
                return glimpse
            async with clock.within(held) as limit:
                while test(later := await self.next()):
                    glimpse = later
            if limit.expired:
                return glimpse
