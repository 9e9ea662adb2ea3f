"""What people have told Lares about how to treat them, and what they have confided to it."""

from typing import Literal

from pydantic import Field

from lares_contracts.base import Done, Event, Id, Request, Value

Verbosity = Literal["brief", "normal", "detailed"]
LONGEST_CONFIDENCE = 2000


class Preferences(Value):
    """The entries of a profile that change how Lares talks."""

    nickname: str | None = None
    pronunciation: str | None = None
    """Their name, spelt as it sounds."""
    verbosity: Verbosity = "normal"
    off_limits: tuple[str, ...] = Field(default=(), repr=False)


class Preferring(Value):
    people: dict[Id, Preferences] = Field(default_factory=dict)


class Preferred(
    Preferring, Event, topic="memory/preferred", by=("memory",), to=("dispatcher", "agent"), secret=True
):
    """Everyone's preferences, when any has changed, and when `memory` connects."""


class ReadPreferences(
    Request[Preferring],
    topic="memory/preferences",
    by=("dispatcher", "agent", "routines"),
    to=("memory",),
    expiry=3,
    secret=True,
):
    """Get the same, on connecting."""


class Confidence(Value):
    text: str | None = Field(default=None, repr=False)


class Confide(
    Request[Done], topic="memory/confide", by=("routines",), to=("memory",), expiry=30, secret=True
):
    """Keep one text for exactly these people, in place of the last. It is no fact, and is never recalled."""

    people: tuple[Id, ...] = Field(min_length=1, max_length=2)
    text: str = Field(min_length=1, max_length=LONGEST_CONFIDENCE, repr=False)


class ReadConfidence(
    Request[Confidence], topic="memory/confidence", by=("routines",), to=("memory",), expiry=3, secret=True
):
    """Get what is kept for exactly these people."""

    people: tuple[Id, ...] = Field(min_length=1, max_length=2)


class EraseConfidences(
    Request[Done], topic="memory/erase-confidences", by=("routines",), to=("memory",), expiry=30, secret=True
):
    """Erase all that this person has a part in."""

    person: Id
