"""Whether a machine is on, and waking it."""

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import suppress

from lares.home.backend import Failed
from lares_contracts.reach import Machine

KNOCK_SECONDS = 0.4
PAUSES = {"starting": 0.5, "stopping": 2}
"""OpenSSH shuts out an address that knocks more than once a second without logging in."""
QUICK_KNOCKS, REST_SECONDS = 8, 1.5
"""So after that many in a row, its last answer stands for this long."""


def magic_packet(mac: str) -> bytes:
    return b"\xff" * 6 + bytes.fromhex(mac.replace(":", "")) * 16


def _send(machine: Machine, mac: str) -> None:
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as sender:
        sender.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        sender.sendto(magic_packet(mac), (machine.wake_host, machine.wake_port))


class Power:
    """Its state is `on`, `off`, `starting` or `stopping`, and `unknown` until it has looked."""

    def __init__(self, machine: Machine, changed: Callable[[str, str], None]) -> None:
        self.machine, self.state, self._changed = machine, "unknown", changed
        self._change: asyncio.Task[None] | None = None
        self._looking: asyncio.Task[None] | None = None
        self._rested = 0.0
        """When the knocks so far will no longer count against us."""

    async def look(self) -> None:
        if not self._looking or self._looking.done():
            self._looking = asyncio.create_task(self._look())
        await asyncio.shield(self._looking)

    async def wake(self) -> None:
        if not self.machine.mac:
            raise Failed("unsupported", f"{self.machine.name} has no MAC address, so it cannot be woken.")
        try:
            await asyncio.to_thread(_send, self.machine, self.machine.mac)
        except OSError as error:
            raise Failed("unreachable", f"Cannot send to {self.machine.wake_host}: {error}.") from error
        if self.state not in ("on", "starting"):
            self.follow("starting")

    def follow(self, way: str) -> None:
        """It is `starting` or `stopping` until it has, or has had its time."""
        self.close()
        self._set(way)
        self._change = asyncio.create_task(self._follow(way))

    async def settled(self) -> None:
        while self.state in PAUSES and self._change and not self._change.done():
            await asyncio.wait([self._change])

    def close(self) -> None:
        if self._change:
            self._change.cancel()

    async def _look(self) -> None:
        if self.state == "on" and self._rested - time.monotonic() > QUICK_KNOCKS * REST_SECONDS:
            return
        if up := await self._answers(KNOCK_SECONDS):
            self._rested = max(self._rested, time.monotonic()) + REST_SECONDS
        if self.state not in PAUSES:
            self._set("on" if up else "off")

    async def _follow(self, way: str) -> None:
        up, rising = way == "stopping", way == "starting"
        with suppress(TimeoutError):
            async with asyncio.timeout(self.machine.wake_seconds):
                while (up := await self._answers(PAUSES[way])) != rising:
                    await asyncio.sleep(PAUSES[way])
                    if rising:
                        with suppress(Failed):  # A packet may be lost, or come before it is quite asleep.
                            await self.wake()
        self._set("on" if up else "off")

    async def _answers(self, seconds: float) -> bool:
        try:
            async with asyncio.timeout(seconds):
                _, writer = await asyncio.open_connection(self.machine.host, self.machine.port)
        except (OSError, UnicodeError):
            return False
        writer.close()
        return True

    def _set(self, state: str) -> None:
        before, self.state = self.state, state
        if state != before:
            self._changed(before, state)
