"""What `wake` has reported of each spoken turn, and of each device."""

import asyncio
import logging
import math
import time
from contextlib import suppress

from lares.dispatcher.endpoint import Endpoint, Take
from lares.runtime.recent import Recent
from lares.runtime.service import Service
from lares_contracts.hearing import Deafened, Paused, Resumed, Stirred

log = logging.getLogger(__name__)

DEAF_SECONDS = {"echo": 86_400, "closed": 3600}
"""Either may have been a mistake, but an echo is the likelier to be in the hardware."""


class Hearing:
    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint, self.news = endpoint, asyncio.Event()
        self.device: str | None = None
        self.pcm = self.near_pcm = b""
        self.near = 0
        """The last revision that was plainly the speaker's, and which `near_pcm` holds."""
        self.near_take: Take | None = None
        self.level_db: float | None = None
        self.reading: asyncio.Task[Take] | None = None
        self.kept: asyncio.Task[bool] | None = None
        self.over = False

    @property
    def lost(self) -> bool:
        return bool(self.kept and self.kept.done() and not self.kept.result())

    async def wait(self, until: float) -> None:
        """For news, which the caller clears before it looks."""
        with suppress(TimeoutError):
            async with asyncio.timeout(None if math.isinf(until) else until - time.monotonic()):
                await self.news.wait()

    def end(self) -> None:
        self.pcm, self.near_pcm, self.over = b"", b"", True
        self.news.set()
        if self.reading:
            self.reading.cancel()


class Hearings:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._hearings: Recent[str, Hearing] = Recent(256)
        self._deaf_until: Recent[str, float] = Recent(256)

    def of(self, turn: str) -> Hearing:
        """Made by whichever of a turn's messages comes first, since they travel on different topics."""
        if turn not in self._hearings:
            self._hearings[turn] = Hearing(Endpoint(self._service.settings.turn, True, time.monotonic()))
        return self._hearings[turn]

    def on(self, device: str, turn: str) -> Hearing:
        hearing = self.of(turn)
        hearing.device = device
        hearing.endpoint.duplex = self._deaf_until.get(device, 0) <= time.monotonic()
        return hearing

    def resumed(self, resumed: Resumed) -> None:
        hearing = self.of(resumed.turn)
        hearing.endpoint.resumed(resumed.revision)
        hearing.news.set()

    def stirred(self, stirred: Stirred) -> None:
        self.of(stirred.turn).endpoint.stirred(time.monotonic() + stirred.ms / 1000)

    def paused(self, paused: Paused) -> None:
        hearing, since = self.of(paused.turn), time.monotonic() - paused.quiet_ms / 1000
        if not hearing.over and hearing.endpoint.paused(paused.revision, since, paused.cut_off):
            hearing.pcm, hearing.level_db = paused.pcm, paused.level_db
            if not paused.faint:
                hearing.near, hearing.near_pcm, hearing.near_take = paused.revision, paused.pcm, None
            hearing.news.set()

    def deafened(self, deafened: Deafened) -> None:
        if self._deaf_until.get(deafened.device, 0) <= time.monotonic():
            why = "hears its own voice" if deafened.cause == "echo" else "closes its microphone to speak"
            log.info("%s %s, so its turns will wait for the full pause.", deafened.device, why)
        self._deaf_until[deafened.device] = time.monotonic() + DEAF_SECONDS[deafened.cause]
        for hearing in self._hearings.values():
            if hearing.device == deafened.device:
                hearing.endpoint.duplex = False
                hearing.news.set()
