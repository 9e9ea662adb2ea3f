"""The areas of Home Assistant's devices. The inventory has entities alone, and no voice satellites."""

import asyncio
import math
import time

from lares.home.acting import Acting
from lares.home.assistant.connection import visiting
from lares.runtime.service import Service
from lares_contracts.lending import DeviceRoom, FindDevice
from lares_contracts.revealing import RevealHomeAssistant

FRESH_SECONDS = 10
WAIT_SECONDS = 0.5
"""For a new list. After this the last one serves."""


class DeviceRooms:
    def __init__(self, service: Service, acting: Acting) -> None:
        self._service, self._acting = service, acting
        self._rooms: dict[str, str | None] = {}
        self._listing: asyncio.Task[None] | None = None
        self._asked = -math.inf

    async def find(self, request: FindDevice) -> DeviceRoom:
        assistant = self._acting.assistant
        # Only with a token that is known to work, since failed logins get an address banned.
        live = assistant and assistant.mirror.live
        if live and time.monotonic() - self._asked > FRESH_SECONDS:
            self._asked, self._listing = time.monotonic(), self._service.spawn(self._list())
        if self._listing:
            await asyncio.wait([self._listing], timeout=WAIT_SECONDS if self._rooms else 3 * WAIT_SECONDS)
        return DeviceRoom(room=self._rooms.get(request.device))

    async def _list(self) -> None:
        login = await self._service.ask(RevealHomeAssistant())
        async with visiting(login.url or "", login.token or "") as socket:
            devices = await socket.ask("config/device_registry/list")
        areas = {one["id"]: one.get("area_id") for one in devices}
        self._rooms = {
            one["id"]: one.get("area_id") or areas.get(one.get("parent_device_id")) for one in devices
        }
