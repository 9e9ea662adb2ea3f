"""Listens to `Heartbeat`. Publishes `Health`, has services mend themselves by `Ordered`, and alerts."""

import asyncio
import time

from lares.runtime import vitals
from lares.runtime.alerts import Alerts
from lares.runtime.playbook import REVIEW_SECONDS, Playbook
from lares.runtime.roll import Roll
from lares.runtime.scoring import assess
from lares.runtime.service import Service
from lares_contracts.base import SERVICES
from lares_contracts.health import Heartbeat


def wire(service: Service) -> None:
    others = [name for name in SERVICES if name != "health"]  # `web` looks after this one.
    roll, playbook, alerts = Roll(), Playbook(), Alerts(service, {"broker", *others})
    lost: float | None = None

    service.checks.add("clock", vitals.clock, vital=False)
    service.on(Heartbeat)(lambda beat: roll.note(beat, time.monotonic()))

    def follow_the_broker(connected: bool) -> None:
        nonlocal lost
        roll.clear()
        if connected and lost is not None:
            service.record.spend("reconnect", f"The broker was away for {time.monotonic() - lost:.0f} s.")
        lost = None if connected else time.monotonic()

    service.on_connection(follow_the_broker)

    async def review() -> None:
        told = None
        while True:
            await asyncio.sleep(REVIEW_SECONDS)
            if not service.connected.is_set():
                continue
            now = time.monotonic()
            for order in playbook.orders((beat for name in others for beat in roll.beats(name, now)), now):
                service.tell(order)
            if (health := assess(roll, service.revision, now)) != told:
                service.tell(told := health)
            alerts.review(health, now)

    service.spawn(review())
