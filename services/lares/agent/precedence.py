"""Live turns go before announcements and judgments, since a local server answers one request at a time."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from lares.agent.model import Model

T = TypeVar("T")
MOST_DISPLACED = 3
"""Each start may be paid for."""


class Displaced(Exception):
    """A live turn took the endpoint."""


class Precedence:
    def __init__(self) -> None:
        self._live = 0
        self._idle = asyncio.Event()
        self._idle.set()
        self._behind: dict[asyncio.Task[Any], str] = {}

    @contextmanager
    def live(self, model: Model) -> Iterator[None]:
        for task, endpoint in self._behind.items():
            if endpoint == model.endpoint:
                task.cancel()
        self._live += 1
        self._idle.clear()
        try:
            yield
        finally:
            self._live -= 1
            if not self._live:
                self._idle.set()

    async def idle(self) -> None:
        while self._live:
            await self._idle.wait()

    async def giving_way(self, model: Model, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        """Only while no live turn needs the endpoint. Else `Displaced`."""
        for _ in range(MOST_DISPLACED):
            await self.idle()
            with suppress(Displaced):
                return await self.behind(model, work())
        raise Displaced("live turns kept the model busy")

    async def in_the_end(self, model: Model, work: Callable[[], Coroutine[Any, Any, T]], until: float) -> T:
        """Behind live turns until that time on the event loop's clock, and then beside them."""
        for _ in range(MOST_DISPLACED - 1):
            with suppress(TimeoutError):
                async with asyncio.timeout_at(until):
                    await self.idle()
            if asyncio.get_running_loop().time() >= until:
                break
            with suppress(Displaced):
                return await self.behind(model, work())
        return await work()

    async def behind(self, model: Model, work: Coroutine[Any, Any, T]) -> T:
        task = asyncio.create_task(work)
        self._behind[task] = model.endpoint
        try:
            await asyncio.wait([task])
        finally:
            task.cancel()
            del self._behind[task]
        if task.cancelled():
            raise Displaced
        return task.result()
