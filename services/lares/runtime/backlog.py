"""A queue that is bounded by the size of what it holds, as well as by the count."""

import asyncio
from collections.abc import Sized
from typing import Protocol, TypeVar

MOST_BYTES = 32_000_000
SMALL = 16_000
"""Up to this size only the count holds, so that a few large messages crowd out no turn."""


class Carrier(Protocol):
    @property
    def payload(self) -> Sized: ...


T = TypeVar("T", bound=Carrier)


class Backlog(asyncio.Queue[T]):
    _bytes = 0

    def put_nowait(self, item: T) -> None:
        if self._bytes >= MOST_BYTES and len(item.payload) > SMALL:
            raise asyncio.QueueFull
        super().put_nowait(item)

    def _put(self, item: T) -> None:
        self._bytes += len(item.payload)
        super()._put(item)

    def _get(self) -> T:
        item = super()._get()
        self._bytes -= len(item.payload)
        return item
