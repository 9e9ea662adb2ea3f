"""Keeping a connection to each configured satellite."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator

from lares.runtime import ailments
from lares.runtime.devices import Device
from lares.runtime.importing import imported
from lares.runtime.service import Service
from lares.runtime.tasks import innermost, stop
from lares.runtime.trouble import Trouble
from lares.satellites.countdowns import Countdowns
from lares.satellites.streams import Streams
from lares.satellites.wyoming_device import WyomingDevice
from lares.satellites.wyoming_wire import Wire
from lares_contracts.hearing import Link, Links
from lares_contracts.revealing import RevealSatellites
from lares_contracts.settings import Satellite
from lares_contracts.speech import Speech

log = logging.getLogger(__name__)

LONGEST_RETRY = 5


def _cause(error: BaseException) -> str:
    error = innermost(error)
    if isinstance(error, TimeoutError):
        return "it does not answer"
    if isinstance(error, EOFError):
        return "it hung up"
    if isinstance(error, OSError) and error.errno:
        return (os.strerror(error.errno) if error.errno > 0 else str(error.strerror)).lower()
    return str(error) if isinstance(error, OSError | ValueError | Trouble) else "it sent a malformed event"


class Fleet:
    def __init__(self, bus: Service, streams: Streams) -> None:
        self.devices: dict[str, Device] = {}
        self._bus, self._streams, self._countdowns = bus, streams, Countdowns(bus)
        self._dialling: dict[Satellite, asyncio.Task[None]] = {}
        self._links: dict[str, Link] = {}
        ailments.watch(bus.checks, lambda: self._links)

    async def keep(self, satellites: tuple[Satellite, ...]) -> None:
        """Those that have not changed stay connected."""
        gone = self._dialling.keys() - set(satellites)
        await stop(self._dialling[old] for old in gone)
        self._dialling = {kept: task for kept, task in self._dialling.items() if not task.done()}
        for new in set(satellites) - self._dialling.keys():
            self._dialling[new] = self._bus.spawn(self._dial(new))
        self._bus.tell(Links(devices=self._links))

    async def play(self, device: str, pieces: AsyncIterator[Speech]) -> None:
        if device not in self.devices:
            raise Trouble(f"The satellite {device} is not connected, so a reply was lost.")
        await self.devices[device].play(pieces)

    async def _dial(self, satellite: Satellite) -> None:
        pause = 0.25
        serve = self._serve_esphome if satellite.protocol == "esphome" else self._serve_wyoming
        try:
            while True:
                try:
                    await serve(satellite)
                except Exception as error:
                    log.debug("Lost %s.", satellite.id, exc_info=True)
                    pause = 0.5 if satellite.id in self.devices else min(2 * pause, LONGEST_RETRY)
                    self.devices.pop(satellite.id, None)
                    self._note(satellite, Link(connected=False, detail=_cause(error)))
                await asyncio.sleep(pause)
        finally:
            self.devices.pop(satellite.id, None)
            self._links.pop(satellite.id, None)

    async def _key(self, satellite: Satellite) -> str | None:
        """The settings hold only its stamp. They may be behind, so the address must match as well."""
        if not satellite.key:
            return None
        for each in (await self._bus.ask(RevealSatellites(), 5)).satellites:
            if (each.id, each.url) == (satellite.id, satellite.url):
                return each.key
        raise ConnectionError("its settings are changing")

    async def _serve_esphome(self, satellite: Satellite) -> None:
        # The library is large, and takes a second to load.
        await imported("lares.satellites.esphome_device")
        from lares.satellites import esphome_device, esphome_link

        async with esphome_link.dial(satellite, await self._key(satellite)) as client:

            def note(link: Link) -> None:
                if link.connected:
                    self.devices[satellite.id] = device
                self._note(satellite, link)

            build = await esphome_link.inspect(client)
            device = esphome_device.EsphomeDevice(self._bus, satellite, self._streams, client, build, note)
            try:
                await device.take_over()
                if device.rings:
                    self._countdowns.join(satellite, device.show_timer)
                await asyncio.Future()
            finally:
                self._countdowns.leave(satellite)
                device.gone()

    async def _serve_wyoming(self, satellite: Satellite) -> None:
        wire = await Wire.dial(satellite.url)
        device = WyomingDevice(self._bus, satellite, wire)

        def connected() -> None:
            self.devices[satellite.id] = device
            self._note(satellite, Link(connected=True))

        try:
            await device.run(connected)
        finally:
            wire.close()
            device.gone()

    def _note(self, satellite: Satellite, link: Link) -> None:
        if self._links.get(satellite.id) == link:
            return
        self._links[satellite.id] = link
        self._bus.tell(Links(devices=self._links))
        if link.connected and link.detail:
            log.warning("%s is connected, but %s.", satellite.id, link.detail)
        elif link.connected:
            log.info("Connected to %s at %s.", satellite.id, satellite.url)
        else:
            log.warning("No connection to %s at %s: %s. Trying on.", satellite.id, satellite.url, link.detail)
