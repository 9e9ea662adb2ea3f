"""Who is where, and who could overhear."""

from typing import Literal

from pydantic import Field

from lares_contracts.base import Done, Event, Id, Request, Sentence, State, Value
from lares_contracts.features import Privacy
from lares_contracts.fields import Section
from lares_contracts.house import EntityId


class PresenceSettings(Section):
    shared: bool = False
    """Residents may hear each other's personal items. Never their intimate ones."""


class SensorRules(Value):
    """What the owner has said about one presence sensor."""

    id: EntityId


class Place(Value):
    home: bool | None = None
    room: Id | None = None
    """Unset below a confidence of 20."""
    confidence: int = Field(default=0, ge=0, le=100)


class Whereabouts(State, topic="presence/whereabouts", by=("presence",), to=("dispatcher",), expiry=75):
    """Where each person is thought to be."""

    people: dict[Id, Place] = Field(default_factory=dict)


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
