"""The workers' heartbeats, read and ended on the broker itself, as its owner."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager

from lares.runtime.bus import Bus
from lares.runtime.service import account
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares_contracts.health import Heartbeat
from lares_contracts.scaling import Scaled, is_worker

CONNECT_SECONDS, RETAINED_SECONDS = 10, 0.3


@asynccontextmanager
async def _connected(bus: Bus) -> AsyncIterator[None]:
    running = asyncio.create_task(bus.run())
    try:
        await asyncio.wait_for(bus.connected.wait(), CONNECT_SECONDS)
        yield
        await asyncio.wait_for(bus.flush(), CONNECT_SECONDS)
    except TimeoutError:
        raise Trouble("The broker does not answer. See `lares status`.") from None
    finally:
        await stop([running])


async def present() -> list[Heartbeat]:
    bus, beats = Bus(account("owner")), dict[str, Heartbeat]()
    bus.on(Heartbeat)(lambda beat: beats.update({beat.instance: beat}))
    async with _connected(bus):
        await asyncio.sleep(RETAINED_SECONDS)
    return [beat for name, beat in sorted(beats.items()) if is_worker(name) and beat.status != "down"]


async def dismiss(seats: Mapping[str, Scaled]) -> None:
    """Mosquitto sends no will for a login that it drops, and whoever waits for an answer must be told."""
    bus = Bus(account("owner"))
    async with _connected(bus):
        for instance, service in seats.items():
            bus.tell(Heartbeat(service=service, instance=instance, status="down"))
