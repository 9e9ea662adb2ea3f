"""Keeping the tracker in step with `home`: its changes in order, and a fresh reading after any gap."""

from collections.abc import Callable, Iterable
from time import time

from lares.presence.tracking import Tracker
from lares.runtime.bus import Bus
from lares.runtime.trouble import Trouble
from lares_contracts.house import Reading
from lares_contracts.sensing import ReadSensors, Sensed, Sensors


class Lookout:
    def __init__(self, bus: Bus, tracker: Tracker, news: Callable[[], None]) -> None:
        self._bus, self._tracker, self._news = bus, tracker, news
        self.listed: Sensors | None = None
        self._seq: int | None = None
        """That of the last change taken. None: there is a gap."""
        self._latest = 0
        """The highest that has come, taken or not."""

    @property
    def behind(self) -> bool:
        return self._seq is None and bool(self.listed and self.listed.live)

    def take_sensors(self, listed: Sensors) -> None:
        if not self.listed or listed.epoch != self.listed.epoch:
            self.listed, self._latest = listed, 0
            self.lose_touch()

    def take_sensed(self, sensed: Sensed) -> None:
        if not self.listed or sensed.epoch != self.listed.epoch:
            return
        self._latest = max(self._latest, sensed.seq)
        if self._seq is None or sensed.seq > self._seq + 1:
            self.lose_touch()
        elif sensed.seq > self._seq:
            self._seq = sensed.seq
            self._take(sensed.readings, past=False)

    def lose_touch(self) -> None:
        self._seq = None
        if self._tracker.live:
            self._tracker.go_blind(time())
        self._news()

    async def catch_up(self, seconds: float) -> None:
        """Make sure that nothing was missed. Silence alone cannot tell a still house from a dead `home`."""
        if not (listed := self.listed) or not listed.live:
            return
        whole = self._seq is None
        try:
            asked = ReadSensors(epoch=None if whole else listed.epoch, seq=self._seq or 0)
            found = await self._bus.ask(asked, seconds)
        except Trouble:
            found = None
        if listed is not self.listed:
            return
        if found is None or found.epoch != listed.epoch:
            if self._seq is not None:
                self.lose_touch()
        elif self._seq is None:
            if whole and found.seq >= self._latest:
                self._seq = found.seq
                self._take(found.readings, past=True)
                self._tracker.live = True
        elif found.seq > self._seq:
            self._seq = found.seq
            self._take(found.readings, past=True)

    def _take(self, readings: Iterable[Reading], *, past: bool) -> None:
        now = time()
        for one in readings:
            self._tracker.report(
                one.entity_id, one.state, now, one.changed.timestamp() if past and one.changed else None
            )
        self._news()
