"""Listens to `Heartbeat`. Publishes `Health`, has services mend themselves by `Ordered`, and alerts."""

from lares.health.reviewing import Reviewing
from lares.runtime import vitals
from lares.runtime.service import Service
from lares_contracts.health import Heartbeat


def wire(service: Service) -> None:
    reviewing = Reviewing(service)
    service.on(Heartbeat)(reviewing.note)
    service.on_connection(reviewing.follow_the_broker)
    service.checks.add("clock", vitals.clock, vital=False)
    service.spawn(reviewing.run())
