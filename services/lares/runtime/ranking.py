"""The ranked fallback: which of a stage's engines are worth trying now."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from lares.runtime.service import Service
from lares_contracts.engines import Engine, Engines
from lares_contracts.reach import Awoke

CONNECT_SECONDS = 1
PROBE_SECONDS = 3
FIRST_REST, LONGEST_REST = 15, 600


@dataclass
class _Outage:
    rest: float
    recovery: asyncio.Task[None]
    probed: bool


class Ranking:
    def __init__(self, service: Service) -> None:
        self.engines: tuple[Engine, ...] = ()
        self._service = service
        self._outages: dict[str, _Outage] = {}
        service.on(Awoke)(self._try_again)

    def replace(self, engines: Engines) -> None:
        for engine in self.engines:
            self.worked(engine)
        self.engines = engines.ranked

    def ranked(self, first: str | None = None) -> list[Engine]:
        """All that may serve, dead or alive. `first` names one to put ahead, which may be reserved."""
        usable = (engine for engine in self.engines if engine.id == first or not engine.reserved)
        return sorted(usable, key=lambda engine: engine.id != first)

    def alive(self, engine: Engine) -> bool:
        outage = self._outages.get(engine.id)
        return not outage or outage.recovery.done()

    def failed(self, engine: Engine, cause: str, unreachable: str | None = None, rest: float = 0) -> None:
        """Skip it from now on.

        If no connection could be made to the address `unreachable`, that lasts until a probe makes one.
        Otherwise only a real call can tell, so it lasts for `rest`, or for twice as long as the last time.
        """
        if not self.alive(engine):
            return
        before = self._outages.get(engine.id)
        rest = rest or min(2 * before.rest if before else FIRST_REST, LONGEST_REST)
        waiting = self._probe(engine, unreachable) if unreachable else asyncio.sleep(rest)
        self._outages[engine.id] = _Outage(rest, self._service.spawn(waiting), bool(unreachable))
        self._service.note((self, engine.id), f"The {engine.stage} engine {engine.id} has failed: {cause}")

    def worked(self, engine: Engine) -> None:
        if outage := self._outages.pop(engine.id, None):
            outage.recovery.cancel()
            self._service.note((self, engine.id), None)

    def _try_again(self, _: Awoke) -> None:
        """Any of them may be on that machine, under another name. A probe finds out by itself."""
        for engine in self.engines:
            if (outage := self._outages.get(engine.id)) and not outage.probed:
                self.worked(engine)

    async def _probe(self, engine: Engine, url: str) -> None:
        address = urlsplit(url)
        port = address.port or (443 if address.scheme == "https" else 80)
        while True:
            await asyncio.sleep(PROBE_SECONDS)
            with suppress(OSError):
                async with asyncio.timeout(CONNECT_SECONDS):
                    _, writer = await asyncio.open_connection(address.hostname, port)
                writer.close()
                self._service.note((self, engine.id), None)
                return
