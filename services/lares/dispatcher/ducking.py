"""A lease on a room's quiet, which lapses by itself if the dispatcher dies."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from lares.runtime.bus import Bus
from lares_contracts.base import new_id
from lares_contracts.media import Ducked

LEASE_SECONDS, RENEW_SECONDS = 12, 5
LINGER_SECONDS = 0.7
"""So that the music does not surge between a question and its answer."""


@contextmanager
def ducked(bus: Bus, room: str) -> Iterator[None]:
    lease = new_id()

    async def renew() -> None:
        while True:
            bus.tell(Ducked(room=room, lease=lease, seconds=LEASE_SECONDS))
            await asyncio.sleep(RENEW_SECONDS)

    renewing = bus.spawn(renew())
    try:
        yield
    finally:
        renewing.cancel()
        bus.tell(Ducked(room=room, lease=lease, seconds=LINGER_SECONDS))
