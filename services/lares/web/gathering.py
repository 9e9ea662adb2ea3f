"""A backup of a running hub: each service's snapshot, fetched over the bus."""

import asyncio
import base64
from typing import IO

from lares.runtime.archive import Manifest, manifest_of
from lares.runtime.bus import Bus
from lares.runtime.holdings import ORDER
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares.web.hub import Hub
from lares_contracts.backup import SNAPSHOTS, Holding
from lares_contracts.base import ServiceName

TRIES, PIECE_SECONDS, LOOK_SECONDS = 3, 20, 0.2


async def gather(hub: Hub, spool: IO[bytes]) -> Manifest:
    """Fill `spool` with every service's files, or raise."""
    for _ in range(TRIES):
        hub.require(*ORDER)
        people = _people(hub)
        spool.seek(0)
        spool.truncate()
        holdings = [each for name in ORDER for each in await _while_up(hub, name, spool)]
        # Otherwise it would hold the facts of someone who has been removed.
        if people <= _people(hub):
            return manifest_of(holdings)
    raise Trouble("People were being removed all the while, so no backup was made. Try again.", "busy")


def _people(hub: Hub) -> set[str]:
    return {person.id for person in hub.settings.current.people}


async def _while_up(hub: Hub, name: ServiceName, spool: IO[bytes]) -> tuple[Holding, ...]:
    """A large folder may take minutes, which a service that has died is not given."""
    fetching = asyncio.create_task(fetch(hub.bus, name, spool))
    try:
        while not (await asyncio.wait([fetching], timeout=LOOK_SECONDS))[0]:
            hub.require(name)
        return fetching.result()
    finally:
        await stop([fetching])


async def fetch(bus: Bus, name: ServiceName, spool: IO[bytes]) -> tuple[Holding, ...]:
    try:
        piece = await bus.ask(SNAPSHOTS[name]())
        holdings, offset = piece.holdings, 0
        size = sum(each.size for each in holdings)
        while (
            offset := offset + await asyncio.to_thread(spool.write, base64.b64decode(piece.base64))
        ) < size:
            if not piece.base64:
                raise Trouble("Its snapshot ended early.")
            more = SNAPSHOTS[name](snapshot=piece.snapshot, offset=offset)
            piece = await bus.ask(more, PIECE_SECONDS)
    except Trouble as trouble:
        raise Trouble(f"No backup was made, for want of the {name} service's part. {trouble}") from None
    return holdings
