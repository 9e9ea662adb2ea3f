"""Readings on their way to one watcher: at once, in order, numbered, and with any gap owned up to."""

import asyncio
from collections.abc import Callable

from lares.runtime.bus import Bus
from lares_contracts.base import Event, new_id
from lares_contracts.house import Reading

MOST_AT_ONCE = 200
"""Readings in one message."""


class Relay:
    def __init__(self, bus: Bus, batch: Callable[..., Event], begin: Callable[[str], None]) -> None:
        """`batch` takes `epoch`, `seq` and `readings`. `begin` tells the watcher of a new epoch."""
        self._bus, self._batch, self._begin = bus, batch, begin
        self._epoch, self._seq = new_id(), 0
        self._unsent: list[Reading] = []
        self._broken = False

    def add(self, reading: Reading) -> None:
        self._unsent.append(reading)
        if len(self._unsent) >= MOST_AT_ONCE:
            self.flush()
        elif len(self._unsent) == 1:
            asyncio.get_running_loop().call_soon(self.flush)

    def interrupt(self) -> None:
        # Put off, since a house is in its new shape only once the caller has finished.
        if not self._broken:
            self._broken = True
            asyncio.get_running_loop().call_soon(self.flush)

    def flush(self) -> tuple[str, int]:
        """Send what waits. Returns the epoch, and the number of its last batch."""
        if self._unsent:
            self._seq += 1
            readings, self._unsent = tuple(self._unsent), []
            self._bus.tell(self._batch(epoch=self._epoch, seq=self._seq, readings=readings))
        if self._broken:
            self._epoch, self._seq, self._broken = new_id(), 0, False
            self._begin(self._epoch)
        return self._epoch, self._seq
