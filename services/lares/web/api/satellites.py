"""The devices that listen and speak."""

import asyncio
import time
from itertools import count

from fastapi import APIRouter

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body, Slug
from lares.web.hub import Hub
from lares_contracts.fields import SatelliteAddress
from lares_contracts.settings import Satellite

FIRST_CONTACT_SECONDS = 3


class NewSatellite(Body):
    url: SatelliteAddress
    room: Slug
    id: Slug | None = None


class SatelliteStatus(Satellite):
    connected: bool
    detail: str


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/satellites")

    def status(satellite: Satellite) -> SatelliteStatus:
        link = hub.links.devices.get(satellite.id)
        connected = bool(link and link.connected)
        detail = (
            "connected."
            if connected
            else f"not connected ({link.detail if link else 'no answer yet'}). Trying on."
        )
        detail = " ".join(filter(None, (detail, hub.doubt_room(satellite.room))))
        return SatelliteStatus(**dict(satellite), connected=connected, detail=detail)

    def store(satellites: list[Satellite]) -> None:
        hub.change("satellites", [satellite.model_dump() for satellite in satellites])

    @router.get("")
    async def list_satellites() -> list[SatelliteStatus]:
        return [status(satellite) for satellite in hub.settings.current.satellites]

    @router.post("", status_code=201)
    async def add_satellite(new: NewSatellite) -> SatelliteStatus:
        """An address that is known already moves to the new room."""
        others = [satellite for satellite in hub.settings.current.satellites if satellite.url != new.url]
        taken = {satellite.id for satellite in others}
        if new.id in taken:
            raise Trouble(f"Another satellite is named {new.id}.", "invalid")
        names = (new.room if number == 1 else f"{new.room[:90]}_{number}" for number in count(1))
        added = Satellite(
            id=new.id or next(name for name in names if name not in taken), url=new.url, room=new.room
        )
        store([*others, added])
        deadline = time.monotonic() + FIRST_CONTACT_SECONDS
        while added.id not in hub.links.devices and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        return status(added)

    @router.delete("/{name}")
    async def remove_satellite(name: str) -> list[SatelliteStatus]:
        """Answers with those that remain."""
        rest = [satellite for satellite in hub.settings.current.satellites if satellite.id != name]
        if len(rest) == len(hub.settings.current.satellites):
            raise Trouble(f"There is no satellite {name}. See `lares satellites list`.", "unknown")
        store(rest)
        return await list_satellites()

    return router
