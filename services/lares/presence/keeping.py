"""Keeping the tracker's layout current, and what it believes published."""

import asyncio
from time import monotonic, time

from lares.presence import views
from lares.presence.feed import Lookout
from lares.presence.gate import may_hear
from lares.presence.habits import Habits
from lares.presence.layout import Layout
from lares.presence.tracking import Tracker
from lares.runtime.controls import Controls
from lares.runtime.service import Report, Service
from lares.runtime.tasks import until_set
from lares_contracts.house import Inventory
from lares_contracts.presence import Earshot, MayHear, Overview, ReadPresence, Spoke, Whereabouts
from lares_contracts.sensing import Sensors

RENEW_SECONDS = 30
"""Well inside the expiry of `Whereabouts`."""
CHECK_SECONDS = 0.8
"""For `home` to answer before the gate does."""
RETRY_SECONDS = 1
SAVE_SECONDS = 6 * 3600
"""Habits change slowly, and an SD card wears."""


class Keeping:
    def __init__(self, service: Service) -> None:
        self._service, self._controls = service, Controls(service)
        self._file, self._inventory = service.folder / "habits.json", Inventory()
        self._tracker = Tracker(Layout(service.settings, self._inventory), Habits.load(self._file))
        self._news = asyncio.Event()
        self.lookout = Lookout(service, self._tracker, self._news.set)

    def take_inventory(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self.arrange()

    def take_sensors(self, listed: Sensors) -> None:
        self.lookout.take_sensors(listed)
        self.arrange()

    def take_settings(self, _: object) -> None:
        if self._tracker.habits.keep_only([person.id for person in self._service.settings.people]):
            self._tracker.habits.save(self._file)
        self.arrange()

    def arrange(self) -> None:
        found = self.lookout.listed.sensors if self.lookout.listed else ()
        self._tracker.arrange(Layout(self._service.settings, self._inventory, found), time())
        self._news.set()

    def hear(self, spoke: Spoke) -> None:
        self._tracker.hear(spoke.room, spoke.person, time())
        self._news.set()

    async def may_hear(self, asked: MayHear) -> Earshot:
        if self._tracker.layout.sensed:
            await self.lookout.catch_up(CHECK_SECONDS)
        return may_hear(self._tracker, asked, time())

    async def read(self, _: ReadPresence) -> Overview:
        await self.lookout.catch_up(CHECK_SECONDS)
        self._tracker.advance(now := time())
        return views.overview(self._tracker, now)

    async def save(self) -> None:
        self._tracker.habits.save(self._file)

    async def run(self, _: None, report: Report) -> None:
        report("ready", None)
        told: Whereabouts | None = None
        renew, save = 0.0, monotonic() + SAVE_SECONDS
        while True:
            self._news.clear()
            if renewing := monotonic() >= renew:
                renew = monotonic() + RENEW_SECONDS
            if self.lookout.behind or (renewing and self._tracker.layout.sensed):
                await self.lookout.catch_up(2 * CHECK_SECONDS)
            self._tracker.advance(now := time())
            if (known := views.whereabouts(self._tracker, now)) != told or renewing:
                self._service.tell(told := known)
            self._controls.declare(dict.fromkeys(views.controls(self._tracker, known)))
            for subject, text in views.notes(self._tracker, now).items():
                self._service.note(subject, text)
            if monotonic() >= save:
                save = monotonic() + SAVE_SECONDS
                await self.save()
            wait = (
                RETRY_SECONDS
                if self.lookout.behind
                else min(renew - monotonic(), self._tracker.due(now) - now)
            )
            await until_set(self._news, wait)
