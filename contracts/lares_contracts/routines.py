"""Routines: what the house does of its own accord, and how an owner steers it."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue, StringConstraints

from lares_contracts.base import Id, Language, Moment, Request, Sentence, State, Value
from lares_contracts.house import Outcome
from lares_contracts.rules import Seconds, Words
from lares_contracts.turns import Surface

RoutineName = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$", max_length=40)]


class Lack(Value):
    """Something without which a routine, or a part of it, does not run."""

    setting: str | None = None
    why: str
    """In English, with what to do."""


class Suggestion(Value):
    id: str
    name: str
    room: Id | None = None


class RoutineView(Value):
    name: RoutineName
    about: str
    own: bool = False
    """The owner wrote it."""
    enabled: bool
    unasked: bool = True
    """It speaks or acts by itself while it is enabled."""
    running: bool = False
    snoozed_until: Moment | None = None
    last_run: Moment | None = None
    lacks: tuple[Lack, ...] = ()
    trouble: str | None = None
    """Why its file did not load, or its last run failed."""
    cues: tuple[str, ...] = ()
    """What else it can be asked for, besides `start`."""
    settings: dict[str, JsonValue] = Field(default_factory=dict)
    form: dict[str, JsonValue] = Field(default_factory=dict)
    """The JSON schema of its settings."""
    suggestions: dict[str, tuple[Suggestion, ...]] = Field(default_factory=dict)
    """For each setting that names entities, those that would fit. Keyed by the field's name, however deep."""


class RoutineViews(Value):
    routines: tuple[RoutineView, ...]


class ListRoutines(
    Request[RoutineViews], topic="routines/list", by=("web",), to=("routines",), expiry=5, secret=True
):
    """Get every routine as it stands."""


class SetRoutine(
    Request[RoutineView], topic="routines/set", by=("web",), to=("routines",), expiry=5, secret=True
):
    """Change a routine, wholly or not at all. It is on disk and in force before the answer is sent."""

    name: RoutineName
    enabled: bool | None = None
    snooze: Seconds | None = None
    """0 ends a snooze."""
    resident: Id | None = None
    """Who asks, if they lack the owner's rights."""
    settings: dict[str, JsonValue] = Field(default_factory=dict, max_length=100)
    """Only these change. Null gives one its default."""


class Cue(Value):
    """Why a run began."""

    name: Id = "start"
    words: Words | None = Field(default=None, repr=False)
    """What it is about: a debate's subject."""
    personas: tuple[Id, ...] = Field(default=(), max_length=5)
    """Who began it."""
    room: Id | None = None
    person: Id | None = None
    language: Language | None = None
    surface: Surface | None = None
    """Unset: nobody asked."""
    quick: bool = False
    """A try-out: no wait lasts more than a second."""


class Line(Value):
    """One thing that a run said or did."""

    at: Moment
    text: str | None = Field(default=None, repr=False)
    persona: Id | None = None
    rooms: dict[Id, str] = Field(default_factory=dict)
    """Its fate in each. Empty: it was only written."""
    outcome: Outcome | None = None


class RunView(Value):
    id: Id
    routine: RoutineName
    state: Literal["working", "asking", "waiting", "done", "stopped", "failed"]
    lines: tuple[Line, ...] = ()
    seen: int = 0
    """How many lines there have been."""
    until: Moment | None = None
    """For `waiting`: when it goes on at the latest."""
    trouble: str | None = None


class StartRun(
    Request[RunView], topic="routines/start", by=("web",), to=("routines",), expiry=5, secret=True
):
    """Run a routine now, even if it is not enabled. One that lacks something is `invalid`, and says what."""

    name: RoutineName
    cue: Cue = Cue(surface="text")
    resident: Id | None = None
    """Who asks, if they lack the owner's rights."""


class FollowRun(
    Request[RunView], topic="routines/follow", by=("web",), to=("routines",), expiry=30, secret=True
):
    """Get a run's lines after `seen`, as soon as there is news, or after 20 seconds. Only its starter may."""

    run: Id
    person: Id | None = None
    seen: int = Field(default=0, ge=0)
    answer: Sentence | None = Field(default=None, repr=False)
    """To the question that it is asking."""
    stop: bool = False


class Calling(Value):
    """How one routine is asked for."""

    name: RoutineName
    heeded: bool = True
    """While it is not, only the cues that hold one of its names are listened for."""
    names: dict[Language, tuple[str, ...]] = Field(default_factory=dict)
    cues: dict[Language, dict[Id, tuple[str, ...]]] = Field(default_factory=dict)
    """For each cue, templates of words, (a|b) and [a]. `{words}` stands for anything."""


class Callings(State, topic="routines/callings", by=("routines",), to=("intents", "dispatcher")):
    """The words for every routine."""

    routines: tuple[Calling, ...] = ()
