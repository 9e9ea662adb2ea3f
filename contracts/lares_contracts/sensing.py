"""The watch-only inventory: what tells of people. Neither voice nor a model reaches it."""

from typing import Literal

from lares_contracts.base import Event, Id, Request, State, Value
from lares_contracts.house import EntityId, Reading

Kind = Literal["motion", "radar", "beacon", "person", "tracker", "notifications"]
"""`radar` sees someone who keeps still, and `motion` may not. A `beacon` names the room that a phone or watch
is in. `notifications` holds the last one on a phone."""


class Sensor(Value):
    id: EntityId
    name: str
    kind: Kind
    room: str | None = None
    person: EntityId | None = None
    """The Home Assistant person who carries it. For a person, themselves, if anything tracks them."""


class Sensors(State, topic="home/sensors", by=("home",), to=("presence",)):
    """All that tells of people, exposed or not. A new `epoch` means that changes may have been missed."""

    epoch: Id
    live: bool
    sensors: tuple[Sensor, ...] = ()


class Sensed(Event, topic="home/sensed", by=("home",), to=("presence",)):
    """Sensors changed, in this order. It holds no notification, no coordinates and no zone's name."""

    epoch: Id
    seq: int
    """It rises by one, so a gap shows."""
    readings: tuple[Reading, ...]


class SensorStates(Value):
    epoch: Id
    seq: int
    """That of the last `Sensed` which this includes."""
    readings: tuple[Reading, ...] = ()


class ReadSensors(Request[SensorStates], topic="home/read-sensors", by=("presence",), to=("home",), expiry=2):
    """Get how the sensors stand. An asker whose `epoch` and `seq` are the latest gets no readings."""

    epoch: Id | None = None
    seq: int = 0
