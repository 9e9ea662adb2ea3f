"""Passing on to `presence` the watch-only inventory, and each change in it."""

from collections.abc import Iterable

from lares.home.acting import Acting
from lares.home.assistant.registry import name_of
from lares.home.backend import ANYTHING, OUT_OF_REACH, Mirror
from lares.home.relay import Relay
from lares.runtime.bus import Bus
from lares.runtime.trouble import Trouble
from lares_contracts.house import Reading, domain
from lares_contracts.sensing import ReadSensors, Sensed, Sensor, Sensors, SensorStates


def _shown(reading: Reading, mirror: Mirror) -> Reading:
    """Where someone is when they are out is none of Lares's business. Some trackers name a room instead."""
    state = reading.state
    if domain(reading.entity_id) in ("person", "device_tracker") and state not in ("home", "not_home"):
        zones = (name_of(one) for entity, one in mirror.readings.items() if domain(entity) == "zone")
        state = "not_home" if state in zones else state
    return Reading(entity_id=reading.entity_id, state=state, changed=reading.changed)


class Sensing:
    def __init__(self, bus: Bus, acting: Acting) -> None:
        self._bus, self._acting = bus, acting
        self._sensors: tuple[Sensor, ...] = ()
        self._watched: set[str] = set()
        self._relay = Relay(bus, Sensed, self._begin)

    async def read(self, request: ReadSensors) -> SensorStates:
        epoch, seq = self._relay.flush()
        if (house := self._acting.house) is None or not house.mirror.reaches(ANYTHING):
            raise Trouble(OUT_OF_REACH)
        unseen = () if (request.epoch, request.seq) == (epoch, seq) else sorted(self._watched)
        readings = tuple(_shown(house.mirror.reading(entity), house.mirror) for entity in unseen)
        return SensorStates(epoch=epoch, seq=seq, readings=readings)

    def changed(self, entity: str, before: Reading | None, after: Reading | None) -> None:
        if entity not in self._watched or (house := self._acting.house) is None:
            return
        mirror = house.mirror
        # A house that has been replaced may still stir.
        current = mirror.reaches(entity) and mirror.readings.get(entity) is after
        if current and (before and before.state) != (after and after.state):
            self._relay.add(_shown(mirror.reading(entity), mirror))

    def restocked(self, entities: Iterable[str]) -> None:
        if self._acting.house and self._acting.house.mirror.sensors != self._sensors:
            self.interrupted()

    def interrupted(self) -> None:
        self._relay.interrupt()

    def _begin(self, epoch: str) -> None:
        if house := self._acting.house:
            self._sensors = house.mirror.sensors
            self._watched = {sensor.id for sensor in self._sensors if sensor.kind != "notifications"}
            live = house.mirror.reaches(ANYTHING)
            self._bus.tell(Sensors(epoch=epoch, live=live, sensors=self._sensors))
