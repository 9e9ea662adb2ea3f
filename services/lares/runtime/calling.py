"""One bounded, metered call to an engine that hears or speaks, and how it can fail."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from lares.runtime.bus import Bus
from lares.runtime.metering import metered
from lares_contracts.budget import Call, Usage

LEAST_SECONDS = 2
"""With less time than this left, no further engine is tried."""


@dataclass
class Failure(Exception):
    cause: str
    unreachable: str | None = None
    rest: float = 0
    """These two are as for `Ranking.failed`."""
    taken: bool = False
    """The engine may charge for it all the same."""
    particular: bool = False
    """It may well work with another voice."""


@asynccontextmanager
async def calling(bus: Bus, call: Call, usage: Usage, free: bool, until: float) -> AsyncIterator[None]:
    """The price is known beforehand. `until` is on the event loop's clock."""
    async with metered(bus, call, usage, free) as meter:
        meter.used = usage
        try:
            async with asyncio.timeout_at(until):
                yield
        except TimeoutError as error:
            raise Failure("it was too slow.", taken=True) from error
        except Failure as failure:
            meter.used = usage if failure.taken else None
            raise
