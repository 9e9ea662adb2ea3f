"""The round of the services: scoring them, ordering repairs, and alerting."""

import asyncio
import time

from lares.runtime.alerts import Alerts
from lares.runtime.playbook import REVIEW_SECONDS, Playbook
from lares.runtime.roll import Roll
from lares.runtime.scoring import assess
from lares.runtime.service import Service
from lares_contracts.base import SERVICES
from lares_contracts.health import Heartbeat

WATCHED = tuple(name for name in SERVICES if name != "health")
"""`web` looks after this one."""


class Reviewing:
    def __init__(self, service: Service) -> None:
        self._service, self._roll, self._playbook = service, Roll(), Playbook()
        self._alerts = Alerts(service, {"broker", *WATCHED})
        self._lost: float | None = None

    def note(self, beat: Heartbeat) -> None:
        self._roll.note(beat, time.monotonic())

    def follow_the_broker(self, connected: bool) -> None:
        self._roll.clear()
        if connected and self._lost is not None:
            away = time.monotonic() - self._lost
            self._service.record.spend("reconnect", f"The broker was away for {away:.0f} s.")
        self._lost = None if connected else time.monotonic()

    async def run(self) -> None:
        service, told = self._service, None
        while True:
            await asyncio.sleep(REVIEW_SECONDS)
            if not service.connected.is_set():
                continue
            now = time.monotonic()
            beats = (beat for name in WATCHED for beat in self._roll.beats(name, now))
            for order in self._playbook.orders(beats, now):
                service.tell(order)
            if (health := assess(self._roll, service.revision, now)) != told:
                service.tell(told := health)
            self._alerts.review(health, now)
