"""Who is where, and who could overhear."""

from typing import Literal

from pydantic import Field

from lares_contracts.base import Done, Event, Id, Moment, Request, Sentence, State, Value
from lares_contracts.features import Privacy
from lares_contracts.fields import Section
from lares_contracts.house import EntityId
from lares_contracts.sensing import Kind, Sensor


class PresenceSettings(Section):
    shared: bool = False
    """Residents may hear each other's personal items. Never their intimate ones."""


class SensorRules(Value):
    """What the owner has said about one presence sensor."""

    id: EntityId
    ignore: bool = False
    room: Id | None = None
    kind: Kind | None = None
    person: Id | None = None
    """Who carries this beacon."""


Basis = Literal["sole", "voice", "arrival", "departure", "beacon", "elimination", "tracking", "habit"]
LIKELY, SURE = 50, 80
FIRST_HAND = ("sole", "voice", "beacon")
"""The other bases infer a room, and in simulated homes are wrong a third of the time or more."""


class Place(Value):
    home: bool | None = None
    room: Id | None = None
    """Unset below a confidence of 20."""
    confidence: int = Field(default=0, ge=0, le=100)
    basis: Basis | None = None
    since: Moment | None = None
    """When they came into the room."""
    next: Id | None = None
    """Where they most often go from there, at this time of such a day."""


class Occupancy(Value):
    state: Literal["occupied", "vacant", "unknown"]
    """Only a radar can tell that a room is vacant."""
    since: Moment | None = None


class Whereabouts(
    State, topic="presence/whereabouts", by=("presence",), to=("dispatcher", "routines"), expiry=75
):
    """Where each person is thought to be."""

    people: dict[Id, Place] = Field(default_factory=dict)
    rooms: dict[Id, Occupancy] = Field(default_factory=dict)

    def sure_room(self, person: str | None) -> str | None:
        """Their room, if it is occupied and they are known at first hand to be in it."""
        place = self.people.get(person or "", Place())
        occupied = place.room in self.rooms and self.rooms[place.room].state == "occupied"
        return place.room if occupied and place.confidence >= SURE and place.basis in FIRST_HAND else None


class Spoke(Event, topic="dispatcher/spoke", by=("dispatcher",), to=("presence",)):
    """Someone spoke to a satellite."""

    room: Id
    person: Id | None = None
    """Set when their voice was recognised."""


Doubt = Literal["overheard", "guest", "unsure", "absent", "unwatched"]
"""Another resident could hear; a guest could; there is no telling who could; the person is not there; or
`presence` did not answer."""


class Earshot(Value):
    doubt: Doubt | None = None
    """Unset: it may be said."""
    why: str | None = None
    """In English, for the owner. Never spoken."""


class MayHear(
    Request[Earshot], topic="presence/may-hear", by=("dispatcher", "web"), to=("presence",), expiry=2
):
    """Whether something of this person's may be said aloud in this room, now."""

    room: Id
    person: Id
    privacy: Privacy
    present: bool = False
    """They have just been recognised there."""


class Notify(Request[Done], topic="home/notify", by=("dispatcher",), to=("home",), expiry=8, secret=True):
    """Send text to a person's phone."""

    person: Id
    text: Sentence = Field(repr=False)


class SensorView(Sensor):
    """With the owner's rules applied."""

    state: str
    ignored: bool = False
    carrier: Id | None = None
    """The one of `people` whom it tells of."""


class Overview(Value):
    live: bool
    """The sensors can be read."""
    people: dict[Id, Place]
    others: dict[EntityId, Place]
    """Home Assistant's persons who are not in `people`."""
    rooms: dict[Id, Occupancy]
    sensors: tuple[SensorView, ...]


class ReadPresence(Request[Overview], topic="presence/read", by=("web",), to=("presence",), expiry=3):
    """Get all that `presence` knows."""
