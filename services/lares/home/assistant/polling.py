"""Having Home Assistant look sooner at entities whose integrations only poll."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from time import monotonic

from lares.home.backend import Failed
from lares.runtime.tasks import until_set

SOONEST = {"local_polling": 5.0, "cloud_polling": 300.0}
"""Seconds, by the integration's class. A cloud service may lock an account that asks too often."""
APART_SECONDS = 0.2
LONGEST_LOOK = 10


class Polling:
    """One look at a time, so that many watches make each other late and never make a storm."""

    def __init__(
        self, class_of: Callable[[str], Awaitable[str | None]], refresh: Callable[[str], Awaitable[None]]
    ) -> None:
        self._class_of, self._refresh = class_of, refresh
        self._paces: Mapping[str, int] = {}
        self._due: dict[str, float] = {}
        self._news = asyncio.Event()

    def pace(self, paces: Mapping[str, int]) -> None:
        kept = {entity: due for entity, due in self._due.items() if paces.get(entity) == self._paces[entity]}
        self._paces, self._due = paces, dict.fromkeys(paces, monotonic()) | kept
        self._news.set()

    async def run(self) -> None:
        while True:
            self._news.clear()
            entity = min(self._due, key=self._due.__getitem__, default="")
            if (wait := self._due.get(entity, math.inf) - monotonic()) > 0:
                await until_set(self._news, None if wait == math.inf else wait)
                continue
            pace, soonest = self._paces[entity], max(SOONEST.values())
            with suppress(Failed, TimeoutError):
                async with asyncio.timeout(LONGEST_LOOK):
                    soonest = SOONEST.get(await self._class_of(entity) or "", math.inf)
                    if soonest < math.inf:
                        await self._refresh(entity)
            if entity in self._due:
                self._due[entity] = monotonic() + max(pace, soonest)
            await asyncio.sleep(0 if soonest == math.inf else APART_SECONDS)
