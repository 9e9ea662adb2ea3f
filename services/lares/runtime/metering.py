"""How a service pays for a call.

async with metered(bus, call, most=Usage(money=0.02), free=engine.free) as meter:
    ...
    meter.used = Usage(money=0.003)
"""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from lares.runtime.bus import Bus
from lares.runtime.trouble import Trouble
from lares_contracts.budget import Call, Grant, Settle, Usage, Used

log = logging.getLogger(__name__)

GRANT_SECONDS = 1
_SETTLE_PAUSES = (1, 2, 5, 15, 30, 60)


class Unaffordable(Trouble):
    """The budget refused a call, or could not be asked."""

    def __init__(self, message: str, spent: bool = False) -> None:
        super().__init__(message)
        self.spent = spent


@dataclass
class Meter:
    used: Usage | None
    """The worst case, until the caller knows better. None: the engine never took the call."""


@asynccontextmanager
async def metered(bus: Bus, call: Call, most: Usage, free: bool) -> AsyncIterator[Meter]:
    meter = Meter(Usage() if free else most)
    grant = None if free else await _granted(bus, Grant(call=call, most=most))
    try:
        yield meter
    finally:
        if grant:
            bus.spawn(_settle(bus, Settle(grant=grant, used=meter.used)))
        elif meter.used:
            bus.tell(Used(call=call, used=meter.used.model_copy(update={"money": 0})))


async def _granted(bus: Bus, grant: Grant) -> str:
    try:
        answer = await bus.ask(grant, GRANT_SECONDS)
    except (Trouble, asyncio.CancelledError) as error:
        # It may have been granted all the same.
        bus.spawn(_settle(bus, Settle(grant=grant.id)))
        if isinstance(error, Trouble):
            raise Unaffordable(f"No paid call is made without the budget. {error}") from error
        raise
    if not answer.granted:
        raise Unaffordable("Today's budget does not allow it.", answer.spent)
    return grant.id


async def _settle(bus: Bus, settle: Settle) -> None:
    for pause in _SETTLE_PAUSES:
        try:
            await bus.ask(settle)
        except Trouble:
            await asyncio.sleep(pause)
        else:
            return
    log.warning("The budget could not be told what a call took, so it counts as the most that it could have.")
