"""Kitchen timers."""

from typing import Literal

from pydantic import Field

from lares_contracts.base import Id, Request, State, Value

LONGEST_TIMER = 100 * 3600


class TimerOrder(Value):
    kind: Literal["timer"] = "timer"
    verb: Literal["start", "cancel", "cancel_all", "pause", "resume", "extend", "status"]
    seconds: int = Field(default=0, ge=-LONGEST_TIMER, le=LONGEST_TIMER)
    """For `start`, the length. For `extend`, the change."""
    name: str | None = Field(default=None, max_length=100)
    """What to call it, or which is meant: its name or its room's."""
    length: int | None = None
    """Which is meant: "the five minute timer"."""


class Timer(Value):
    id: Id
    room: Id | None = None
    name: str | None = None
    length: int
    left: int
    state: Literal["running", "paused", "ringing"]


class TimerReport(Value):
    outcome: Literal["done", "none", "ambiguous", "full", "inaudible"]
    """`inaudible`: it was not started, since there is no satellite to ring on."""
    timers: tuple[Timer, ...] = ()
    """Those concerned, as they now stand."""


class WorkTimer(Request[TimerReport], topic="loops/timer", by=("dispatcher",), to=("loops",), expiry=5):
    """Start, change or look at timers. The change is on disk before the answer is sent."""

    turn: Id
    revision: int = 1
    room: Id | None = None
    order: TimerOrder


class Ticking(Value):
    id: Id
    room: Id | None = None
    name: str | None = None
    length: int
    due: float | None = None
    """Seconds since 1970. Unset while it is paused."""
    held: float | None = None
    """What is left of one that is paused."""


class Timers(State, topic="loops/timers", by=("loops",), to=("satellites",)):
    """Every timer, for devices that show them."""

    timers: tuple[Ticking, ...] = ()


class Rung(Value):
    taken: bool
    """A device rings until someone silences it there, which it does not report. The hub stays quiet."""


class RingTimer(Request[Rung], topic="satellites/ring", by=("loops",), to=("satellites",), expiry=2):
    """Have a device in the room ring a timer with its own bell, if one can."""

    id: Id
    room: Id
    key: str
    """The same when it is asked again, so that it rings once."""
