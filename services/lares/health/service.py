"""Listens to `Heartbeat`."""

import time

from lares.runtime.roll import Roll
from lares.runtime.service import Service
from lares_contracts.health import Heartbeat


def wire(service: Service) -> None:
    roll = Roll()
    service.on(Heartbeat)(lambda beat: roll.note(beat, time.monotonic()))
