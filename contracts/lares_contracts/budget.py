"""Paying for engines. A paid call is granted its worst case before, and settled for what it took after."""

from datetime import date
from typing import Literal

from pydantic import Field

from lares_contracts.base import Done, Event, Id, Login, Request, State, Value
from lares_contracts.engines import Stage

Tier = Literal["essential", "standard", "luxury"]
Use = Stage | Literal["search"]
_CALLERS: tuple[Login, ...] = ("agent", "stt", "tts")


class Purpose(Value):
    feature: Id = "conversation"
    tier: Tier = "essential"


class Usage(Value):
    money: float = Field(default=0, ge=0)
    tokens: int = Field(default=0, ge=0)
    characters: int = Field(default=0, ge=0)
    seconds: float = Field(default=0, ge=0)


class Call(Value):
    """One use of an engine, or one web search."""

    stage: Use
    model: str = Field(max_length=500)
    persona: Id | None = None
    purpose: Purpose = Purpose()


class Granted(Value):
    granted: bool
    spent: bool = False
    """It was refused for the rest of the day, and not just while other calls are under way."""


class Grant(Request[Granted], topic="budget/grant", by=_CALLERS, to=("budget",), expiry=2):
    """Set aside the most that a call can take. It is on disk, and counts in full, until it is settled."""

    call: Call
    most: Usage


class Settle(Request[Done], topic="budget/settle", by=_CALLERS, to=("budget",), expiry=5):
    """Say what a granted call took. It may be repeated."""

    grant: Id
    """The id of the `Grant`."""
    used: Usage | None = None
    """Unset: the engine never took the call."""


class Used(Event, topic="budget/used", by=_CALLERS, to=("budget",)):
    """A call that was free, or a cache hit. It is only counted."""

    call: Call
    used: Usage
    cached: bool = False


class Noticed(Event, topic="budget/noticed", by=("budget",), to=("dispatcher",)):
    """Sent once a day each: the spend reached the alert, or a stage dropped to its free engine."""

    about: Stage | Literal["alert"]
    spent: float


class Balance(State, topic="budget/balance", by=("budget",), to=("web",)):
    """Today's paid use, with what is set aside."""

    day: date
    spent: Usage = Usage()
    calls: int = 0
    left: float = Field(ge=0, le=100)
    """The lowest percentage that is left of any limit."""
    dropped: tuple[Stage, ...] = ()
    """The stages that have had to do without a paid engine, even for direct speech."""


class LedgerLine(Value):
    day: date
    stage: Use
    model: str
    persona: Id | None = None
    feature: Id
    paid: bool
    calls: int
    cached: int
    used: Usage


class Ledger(Value):
    balance: Balance
    lines: tuple[LedgerLine, ...]


class ReadLedger(
    Request[Ledger], topic="budget/ledger", by=("web", "routines", "owner"), to=("budget",), expiry=5
):
    """Get the use of the last days, summed by day, stage, model, persona and feature."""

    days: int = Field(default=1, ge=1, le=366)
