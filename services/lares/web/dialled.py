"""Satellites that dial the hub: which are connected, and one connection for each."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from lares.runtime import ailments, devices
from lares.runtime.dialling import PATH, REPLACED
from lares.runtime.trouble import Trouble
from lares.web.dialled_device import DialledDevice, Dropped
from lares.web.hub import Hub
from lares_contracts.hearing import Link, WebLinks
from lares_contracts.settings import CurrentSettings
from lares_contracts.speech import Speech

log = logging.getLogger(__name__)

CLOSE_SECONDS = 1


class Dialled:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._devices: dict[str, DialledDevice] = {}
        self._causes: dict[str, str] = {}
        self._links: WebLinks | None = None
        devices.attach(hub.bus, self._devices)
        ailments.watch(hub.bus.checks, lambda: self._links.devices if self._links else {})
        hub.bus.on(CurrentSettings)(lambda _: self._follow_settings())
        self._follow_settings()

    def routes(self) -> APIRouter:
        router = APIRouter()
        router.add_api_websocket_route(PATH, self._serve)
        return router

    def owns(self, device: str) -> bool:
        return self._hub.settings.current.satellite(device) is not None

    async def play(self, device: str, pieces: AsyncIterator[Speech]) -> None:
        """Returns once the say has been heard."""
        if device not in self._devices:
            raise Trouble(f"The satellite {device} is not connected, so a reply was lost.")
        await self._devices[device].play(pieces)

    async def _serve(self, socket: WebSocket) -> None:
        if not (satellite := self._hub.settings.current.satellite(socket.scope["lares.caller"].satellite)):
            return await socket.close()
        name, device = satellite.id, DialledDevice(self._hub.bus, satellite, socket)
        cause = "its token was ended"
        try:
            await socket.accept()
            await device.greet()
            if stale := self._devices.get(name):
                stale.drop(Dropped("another machine connected with the same token", REPLACED))
            self._devices[name] = device
            log.info("The satellite %s has connected.", name)
            self._publish()
            await device.run()
        except* Dropped as group:
            why = group.exceptions[0]
            assert isinstance(why, Dropped)
            cause = str(why)
            with suppress(OSError, RuntimeError, WebSocketDisconnect):
                async with asyncio.timeout(CLOSE_SECONDS):
                    await socket.close(why.code, cause)
        except* (WebSocketDisconnect, OSError):
            cause = "it hung up"
        finally:
            device.gone()
            if self._devices.get(name, device) is device:
                self._devices.pop(name, None)
                if (before := self._links and self._links.devices.get(name)) and before.detail != cause:
                    log.warning("The satellite %s is not connected: %s.", name, cause)
                self._causes[name] = cause
                self._publish()

    def _follow_settings(self) -> None:
        settings = self._hub.settings.current
        self._hub.tokens.unpair_removed()
        self._causes = {name: cause for name, cause in self._causes.items() if settings.satellite(name)}
        for name, device in self._devices.items():
            device.satellite = settings.satellite(name) or device.satellite
        self._publish()

    def _publish(self) -> None:
        links = WebLinks(
            devices={
                each.id: Link(connected=True)
                if each.id in self._devices
                else Link(connected=False, detail=self._causes.get(each.id, "it has not dialled yet"))
                for each in self._hub.settings.current.satellites
                if each.speaker.via == "web"
            }
        )
        if links != self._links:
            self._links = links
            self._hub.bus.tell(links)
