"""Confirming a guarded action.

`home` refuses it with a challenge, which is bound to that exact action and can be used once. The challenge is
met by the PIN, by a logged-in person's yes, or by an approval.
"""

from typing import Literal

from pydantic import Field, JsonValue

from lares_contracts.base import Event, Id, Moment, Request, State, Value
from lares_contracts.house import Action, EntityIds, Needs, Outcome
from lares_contracts.rules import Rule

CHALLENGE_SECONDS = 120


class Challenge(Value):
    id: Id
    turn: Id
    surface: str
    """Where it was asked: `relayed` and `voice` may have been anyone."""
    room: Id | None = None
    entities: EntityIds
    service: Action
    data: dict[str, JsonValue] = Field(default_factory=dict)
    expires: Moment
    needs: Needs = "proof"
    tainted: bool = False
    """A model chose it after reading an outsider's text."""
    rule: Rule | None = None
    """Set: meeting it does nothing now, and lets this rule do so whenever it fires."""


class Challenges(State, topic="home/challenges", by=("home",), to=("dispatcher", "web", "loops")):
    """What waits to be confirmed."""

    waiting: tuple[Challenge, ...] = ()
    locked_until: Moment | None = None
    """No PIN is accepted before this."""


class Verdict(Value):
    verdict: Literal["accepted", "denied", "wrong", "locked_out", "lapsed"]
    """After `wrong` there is another try. `lapsed`: expired, used or never issued."""
    outcomes: tuple[Outcome, ...] = ()
    warranted: tuple[int, ...] = ()
    """The loops that may now run."""


class Confirm(
    Request[Verdict], topic="home/confirm", by=("dispatcher",), to=("home",), expiry=10, secret=True
):
    """Meet or drop challenges. With no PIN, the turn's context must hold a yes that will do for each."""

    turn: Id
    revision: int = 1
    challenges: tuple[Id, ...] = Field(min_length=1, max_length=50)
    pin: str | None = Field(default=None, repr=False, max_length=100)
    deny: bool = False


class Decided(Event, topic="home/decided", by=("home",), to=("dispatcher",)):
    """A challenge was approved or denied, away from the room that asked."""

    turn: Id
    challenge: Id
    verdict: Verdict


class Approve(Request[Verdict], topic="home/approve", by=("web",), to=("home",), expiry=10):
    """A logged-in person's answer to a challenge. The room that asked is told by a `Settled`."""

    challenge: Id
    deny: bool = False
