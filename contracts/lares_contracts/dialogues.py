"""A routine's side of a conversation: its lines, its questions, and what people ask of it.

A turn that starts a run (`Steer`) or answers it (`Respond`) waits on it. The run's next lines (`Speak`) are
that turn's reply, until one is a question or the run has `Yielded`.
"""

from datetime import time as Clock
from typing import Annotated, Literal

from pydantic import Field

from lares_contracts.base import Done, Event, Id, Language, Moment, Request, Sentence, Value
from lares_contracts.routines import Cue, Lack, RoutineName
from lares_contracts.rules import Seconds, Words
from lares_contracts.speech import Said, Saying
from lares_contracts.turns import Route

Expected = Literal["yes_no", "number", "duration", "time", "text"]
LONGEST_WAIT = 3600
Lease = Annotated[float, Field(ge=0, le=LONGEST_WAIT)]


class Parsed(Value):
    """What an answer holds. "Yes, ten minutes" has a `yes`, a `number` and `seconds`."""

    yes: bool | None = None
    number: float | None = None
    seconds: float | None = None
    time: Clock | None = None
    either_half: bool = False
    """`time` may as well be twelve hours later: "at seven"."""
    stopped: bool = False
    """It is "stop" or "never mind"."""
    bare: bool = False
    """It is what was expected, and no more."""


class ReadAnswer(
    Request[Parsed],
    topic="intents/answer",
    by=("dispatcher", "routines"),
    to=("intents",),
    expiry=5,
    secret=True,
):
    """Read a sentence as the answer to a question. It has no effects."""

    text: Sentence = Field(repr=False)
    expects: Expected
    language: Language


class Question(Value):
    expects: Expected
    seconds: Lease
    """For how long after it has been put it can be answered."""


class Spoken(Value):
    said: Said = Said(rooms={})
    text: str | None = Field(default=None, repr=False)
    """As it was worded. Unset: it came to no words."""
    persona: Id | None = None
    replied: bool = False
    """It is part of a turn's reply, which may still be playing."""
    stopped: bool = False


class Speak(
    Saying,
    Request[Spoken],
    topic="dispatcher/speak",
    by=("routines",),
    to=("dispatcher",),
    expiry=120,
    secret=True,
):
    """Say a line of a run, as the reply to a turn that waits on the run, or else as a `Say`."""

    run: Id
    cue: Cue = Cue()
    """Who asked for the run, and where."""
    question: Question | None = None
    aloud: bool = True
    """False: it is only worded."""
    night: bool = False
    """The owner has set the routine for a time in quiet hours. It counts as the feature's `night`."""


class Retract(
    Request[Done], topic="dispatcher/retract", by=("routines",), to=("dispatcher",), expiry=45, secret=True
):
    """Withdraw a line, and its question. Whoever has begun to answer it is heard out first."""

    line: Id
    """The id of its `Speak`."""


class Yielded(Event, topic="routines/yielded", by=("routines",), to=("dispatcher",), secret=True):
    """A run has no more to say for now."""

    run: Id
    failed: bool = False


class Hold(
    Request[Done], topic="dispatcher/hold", by=("routines",), to=("dispatcher",), expiry=5, secret=True
):
    """Keep all below `alert` but this run's lines from being said in a room, for so long. 0 lets it go."""

    run: Id
    room: Id
    seconds: Lease
    ringing: bool = False
    """It is an alarm, so "snooze" and "I'm up" there are meant for it, and come as `Dismissed`."""


class Response(Value):
    """A sentence that answers a routine's question."""

    kind: Literal["response"] = "response"
    parsed: Parsed = Parsed()


class Respond(
    Request[Done], topic="routines/respond", by=("dispatcher",), to=("routines",), expiry=3, secret=True
):
    """Hand a run its answer. A question that nothing waits on any more is `unknown`."""

    line: Id
    text: str = Field(repr=False)
    parsed: Parsed
    person: Id | None = None
    room: Id | None = None


class RoutineOrder(Value):
    """What a person asks of a routine. `list` asks which are on, or whether the one that it names is."""

    kind: Literal["routine"] = "routine"
    do: Literal["enable", "disable", "snooze", "resume", "start", "stop", "list"]
    routine: RoutineName | None = None
    cue: Id = "start"
    words: Words | None = Field(default=None, repr=False)
    seconds: Seconds | None = None
    """For `snooze`. Unset: until tomorrow morning."""


class Steered(Value):
    outcome: Literal["done", "already", "lacking", "unknown", "off", "idle", "theirs"] = "done"
    """`already`: it was so before. `idle`: it has no such cue. `theirs`: it wakes someone else."""
    lacks: tuple[Lack, ...] = ()
    enabled: tuple[RoutineName, ...] = ()
    """For `list`: those that act by themselves."""
    snoozed: tuple[RoutineName, ...] = ()
    until: Moment | None = None


class Steer(
    Request[Steered], topic="routines/steer", by=("dispatcher",), to=("routines",), expiry=5, secret=True
):
    """Carry out a person's order. The dispatcher has made sure that they may give it."""

    order: RoutineOrder
    cue: Cue
    run: Id
    """What a run that is started is known as in `Speak`."""


class Replied(Event, topic="dispatcher/replied", by=("dispatcher",), to=("routines",), secret=True):
    """An ordinary spoken turn was answered in full. It was not private, and it asked nothing."""

    room: Id
    person: Id | None = None
    persona: Id
    language: Language
    heard: str = Field(repr=False)
    reply: str = Field(repr=False)
    by: Route
    """`command` or `agent`, or `none` if nothing could answer."""
    smooth: bool = True
    """Nothing failed, was refused or was misunderstood, and it was no "stop"."""
