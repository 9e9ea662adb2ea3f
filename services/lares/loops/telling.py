"""Has the dispatcher announce an item, or ring."""

import asyncio
import logging
import time
from contextlib import suppress

from lares.loops.inbox import Tray
from lares.loops.records import Firing
from lares.runtime.clock import moment
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.loops import Announce, Announced, Describe, Item
from lares_contracts.speech import Withdrawn
from lares_contracts.timers import RingTimer

log = logging.getLogger(__name__)

AT_ONCE, RINGS_AT_ONCE = 32, 24
REMIND_SECONDS, TELL_SECONDS, FIRST_PAUSE, LONGEST_PAUSE = 600, 60, 2.0, 60
RING_SECONDS, BETWEEN_RINGS = 15 * 60, 4


class Teller:
    def __init__(self, service: Service, tray: Tray) -> None:
        self._service, self._tray = service, tray
        self._slots, self._ring_slots = asyncio.Semaphore(AT_ONCE), asyncio.Semaphore(RINGS_AT_ONCE)

    async def announce(self, number: int, key: str) -> None:
        """What is not played stays unheard in the inbox."""
        started, pause = time.monotonic(), FIRST_PAUSE
        while (item := self._tray.items.get(number)) and not item.heard:
            reminder, said = item.about == "reminder", Announced(rooms={})
            try:
                async with self._slots:
                    said = await self._say(item, key)
            except Trouble as trouble:
                log.debug("Could not announce: %s", trouble)
                if trouble.code in ("unknown", "invalid"):
                    return
            except TimeoutError:
                self._tray.amend(number, again=True)
            fates = set(said.rooms.values())
            if ("played" in fates and not said.away) or said.phoned:
                self._tray.amend(number, heard=True)
            if fates & {"played", "interrupted"} or said.phoned or (fates and not reminder):
                return
            if time.monotonic() + pause > started + (REMIND_SECONDS if reminder else TELL_SECONDS):
                return
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    async def ring(self, firing: Firing) -> None:
        """Until cancelled. Counted from now, so that one which fell due while Lares was off is heard."""
        until = time.monotonic() + RING_SECONDS
        try:
            while time.monotonic() < until:
                if await self._handed_over(firing):
                    return
                with suppress(Trouble, TimeoutError):
                    async with self._ring_slots:
                        await self._say(firing.told("ringing"), firing.key, 30)
                await asyncio.sleep(BETWEEN_RINGS)
        except asyncio.CancelledError:
            self._service.tell(Withdrawn(key=firing.key))
            raise
        self._tray.file(firing.told("ringing", due=moment(firing.at)))

    async def _handed_over(self, firing: Firing) -> bool:
        kept, satellites = firing.kept, self._service.settings.satellites
        rooms = {each.room for each in satellites if each.protocol == "esphome"}
        if kept.kind == "timer" and (room := kept.maker.room) and room in rooms:
            with suppress(Trouble):
                return (await self._service.ask(RingTimer(id=str(kept.id), room=room, key=firing.key))).taken
        return False

    async def _say(self, item: Item, key: str, seconds: float | None = None) -> Announced:
        """Raises TimeoutError if it may have been said."""
        # A dispatcher that is down shows here in seconds, and to an announcement only after minutes.
        await self._service.ask(Describe(), timeout=2)
        try:
            return await self._service.ask(Announce(item=item, key=key), seconds)
        except Trouble as trouble:
            if trouble.code == "timeout":
                raise TimeoutError from trouble
            raise
        except asyncio.CancelledError:
            if item.about != "ringing":
                self._service.tell(Withdrawn(key=key))
            raise
