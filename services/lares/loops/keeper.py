"""Keeps the timers on disk, and rings each when it is due."""

import asyncio
import logging
import sqlite3
import time
from dataclasses import astuple
from pathlib import Path

from lares.loops.timers import Changes, Countdown, obey
from lares.runtime.data import packaged
from lares.runtime.recent import Recent
from lares.runtime.service import Service
from lares.runtime.storage import open_database
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done
from lares_contracts.loops import RestoreLoops
from lares_contracts.speech import Dismissed, Say, Withdrawn
from lares_contracts.timers import TimerReport, WorkTimer

log = logging.getLogger(__name__)

RING_SECONDS = 15 * 60
BETWEEN_RINGS = 4
LONGEST_SLEEP = 5
"""The wall clock can jump, as when a machine with no clock of its own first learns the time."""


class Keeper:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._database = open_database(service.folder / "loops.db", Path(__file__).with_name("migrations"))
        self._database.execute("PRAGMA synchronous=FULL")
        self._timers = {row["id"]: Countdown(**row) for row in self._database.execute("SELECT * FROM timers")}
        self._alarms = {timer.id: service.spawn(self._ring(timer)) for timer in self._timers.values()}
        self._before: Recent[tuple[str, int], Changes] = Recent(64)

    async def work(self, request: WorkTimer) -> TimerReport:
        if request.order.verb == "start" and not self._service.settings.satellites:
            return TimerReport(outcome="inaudible")
        report, changes = obey(request.order, request.room, self._timers.values(), time.time())
        key, before = (request.turn, request.revision), {name: self._timers.get(name) for name in changes}
        self._apply(changes)
        self._before[key] = before | self._before.get(key, {})
        return report

    async def restore(self, request: RestoreLoops) -> Done:
        self._apply(self._before.pop((request.turn, request.revision), {}))
        return Done()

    def dismiss(self, dismissed: Dismissed) -> None:
        ringing = [timer for timer in self._timers.values() if timer.rings(time.time())]
        heard = [
            timer for timer in ringing if not dismissed.room or self._room_of(timer) in (None, dismissed.room)
        ]
        self._apply(dict.fromkeys(timer.id for timer in heard))

    def _apply(self, changes: Changes) -> None:
        try:
            with self._database as database:
                for name, timer in changes.items():
                    database.execute("DELETE FROM timers WHERE id = ?", (name,))
                    if timer:
                        database.execute("INSERT INTO timers VALUES (?, ?, ?, ?, ?, ?)", astuple(timer))
        except sqlite3.Error as error:
            raise Trouble(f"Cannot store a timer: {error}. Nothing was changed.") from error
        for name, timer in changes.items():
            if self._timers.pop(name, None):
                self._alarms.pop(name).cancel()
                self._service.tell(Withdrawn(key=name))
            if timer:
                self._timers[name], self._alarms[name] = timer, self._service.spawn(self._ring(timer))

    def _room_of(self, timer: Countdown) -> str | None:
        """A timer whose room has no satellite rings everywhere."""
        return (
            timer.room if any(one.room == timer.room for one in self._service.settings.satellites) else None
        )

    async def _ring(self, timer: Countdown) -> None:
        if timer.due is None:
            return
        while (left := timer.left(time.time())) > 0:  # noqa: ASYNC110
            await asyncio.sleep(min(left, LONGEST_SLEEP))
        # Counted from now, so that one which fell due while Lares was off is still heard.
        until = time.monotonic() + RING_SECONDS
        while time.monotonic() < until:
            words = packaged(__package__, f"{self._service.settings.language}.yaml")
            text = words["ringing_named" if timer.name else "ringing"].format(name=timer.name)
            say = Say(text=text, room=self._room_of(timer), priority="alert", key=timer.id)
            try:
                await self._service.ask(say, timeout=30)
            except Trouble as trouble:
                log.debug("A timer could not ring: %s", trouble)
            await asyncio.sleep(BETWEEN_RINGS)
        self._apply({timer.id: None})
