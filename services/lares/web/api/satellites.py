"""The devices that listen and speak."""

import asyncio
import base64
import time
from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import APIRouter
from pydantic import BaseModel, Field

from lares.runtime import ailments
from lares.runtime.slugs import numbered
from lares.runtime.trouble import Trouble
from lares.web import stranded
from lares.web.api.bodies import Body, Slug
from lares.web.hub import Hub
from lares_contracts.fields import Key, SatelliteAddress
from lares_contracts.settings import Satellite
from lares_contracts.speech import Recite

FIRST_CONTACT_SECONDS, TEST_SECONDS = 8, 30


class NewSatellite(Body):
    url: SatelliteAddress
    room: Slug
    id: Slug | None = None
    key: Key | None = Field(default=None, repr=False)


class SatelliteChange(Body):
    """What is left out stays. A `key` of null removes it."""

    url: SatelliteAddress | None = None
    room: Slug | None = None
    chime: bool | None = None
    key: Key | None = Field(default=None, repr=False)


class SatelliteStatus(BaseModel):
    id: str
    url: str
    room: str
    chime: bool
    has_key: bool
    connected: bool
    detail: str
    steps: list[str]
    """What to do, in order. Empty when nothing is wrong."""


def _check(satellite: Satellite) -> None:
    if satellite.key and satellite.protocol != "esphome":
        raise Trouble("Only an ESPHome device has a key.", "invalid")
    with suppress(ValueError):
        if not satellite.key or len(base64.b64decode(satellite.key, validate=True)) == 32:
            return
    raise Trouble("An ESPHome key is 44 characters of base64, and ends in =.", "invalid")


def _dialled(url: str) -> str:
    if url.startswith("lares:"):
        raise Trouble("Such a satellite dials the hub itself. Run `lares satellites pair`.", "invalid")
    return url


def _place(url: str) -> tuple[str, str | None, int]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname, parts.port or ailments.ESPHOME_PORT


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/satellites")

    def status(satellite: Satellite, note: str | None = None) -> SatelliteStatus:
        link = hub.links.devices.get(satellite.id)
        connected, cause = bool(link and link.connected), link.detail if link else "no answer yet"
        if connected:
            detail = f"connected, but {cause}." if cause else "connected."
        else:
            detail = f"not connected ({cause}). Trying on."
        return SatelliteStatus(
            **satellite.model_dump(include={"id", "url", "room", "chime"}),
            has_key=bool(satellite.key),
            connected=connected,
            detail=" ".join(filter(None, (detail, note, hub.doubt_room(satellite.room)))),
            steps=ailments.steps(satellite, cause) if cause or not connected else [],
        )

    def find(name: str) -> Satellite:
        if satellite := hub.settings.current.satellite(name):
            return satellite
        raise Trouble(f"There is no satellite {name[:100]}. See `lares satellites list`.", "unknown")

    def store(satellites: list[Satellite]) -> None:
        hub.change("satellites", [each.model_dump() for each in satellites])

    def all_but(old: Satellite | None) -> list[Satellite]:
        return [each for each in hub.settings.current.satellites if each != old]

    async def put(old: Satellite | None, new: Satellite, note: str | None = None) -> SatelliteStatus:
        """Answers once the device has been tried."""
        _check(new)
        for other in all_but(old):
            if other.id == new.id:
                raise Trouble(f"Another satellite is named {new.id}.", "invalid")
            if _place(other.url) == _place(new.url):
                raise Trouble(f"{other.id} is at that address.", "invalid")
        satellites = [new if each == old else each for each in hub.settings.current.satellites]
        store(satellites if old else [*satellites, new])
        deadline = time.monotonic() + FIRST_CONTACT_SECONDS

        def tried() -> bool:
            # Until that service has the new settings, its link is about the old ones.
            ready = any(each.name == "satellites" and each.status != "starting" for each in hub.standings())
            return ready and new.id in hub.links.devices

        while new.speaker.via == "satellites" and not tried() and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        return status(new, note)

    @router.get("")
    async def list_satellites() -> list[SatelliteStatus]:
        return [status(satellite) for satellite in hub.settings.current.satellites]

    @router.post("", status_code=201)
    async def add_satellite(new: NewSatellite) -> SatelliteStatus:
        """An address that is known already moves to the new room, and keeps its key."""
        place = _place(_dialled(new.url))
        old = next((each for each in hub.settings.current.satellites if _place(each.url) == place), None)
        taken = {each.id for each in all_but(old)}
        name = new.id or numbered(new.room, taken)
        given = new.model_dump(exclude_none=True) | {"id": name}
        return await put(old, Satellite.model_validate(dict(old or {}) | given))

    @router.patch("/{name}")
    async def change_satellite(name: str, change: SatelliteChange) -> SatelliteStatus:
        """A key does not follow a satellite to another host."""
        old, given, note = find(name), change.model_dump(exclude_none=True), None
        if change.url:
            _dialled(old.url)
            _dialled(change.url)
        if "key" in change.model_fields_set:
            given["key"] = change.key
        elif change.url and stranded.of_satellite(old, change.url):
            given["key"], note = None, stranded.note(["Its key"])
        return await put(old, Satellite.model_validate(dict(old) | given), note)

    @router.post("/{name}/test")
    async def test_satellite(name: str) -> SatelliteStatus:
        """Have it say its room, if it is connected, and tell what is wrong."""
        satellite = find(name)
        hub.require("satellites")
        if status(satellite).connected:
            hub.require("dispatcher", "tts")
            text = f"Lares, {satellite.room.replace('_', ' ')}."
            await hub.bus.ask(Recite(text=text, to=satellite.speaker), TEST_SECONDS)
        return status(satellite)

    @router.delete("/{name}")
    async def remove_satellite(name: str) -> list[SatelliteStatus]:
        """Answers with those that remain."""
        store(all_but(find(name)))
        return await list_satellites()

    return router
