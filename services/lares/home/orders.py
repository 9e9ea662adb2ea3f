"""What is asked of the house, and on whose word."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from lares.home.backend import Backend, Failed, Step
from lares_contracts.base import AnyRequest
from lares_contracts.house import Act, Do, Outcome
from lares_contracts.turns import Context

Key = tuple[str, int]
"""A turn and its revision."""
Proof = Literal["pin", "login", "approval", "warrant", "yes", "trust"]
"""`yes` is anyone's, and so passes no guard. `trust`: a machine's owner asked for what they trust."""


@dataclass(frozen=True)
class Firing:
    loop: int
    """0 for a routine."""
    warranted: Callable[[Step, Backend], Awaitable[bool]] | None = None
    """Whether a guarded step, as the rule has it, was confirmed."""
    routine: str | None = None


@dataclass(frozen=True)
class Order:
    key: Key
    permit: Callable[[], Awaitable[Context]] | None
    """Raises `Failed` unless the turn may have an effect now. None: a turn is being taken back."""
    asker: Context | None = None
    """Whose privacy rights apply, where not those of the turn itself."""
    proof: Proof | None = None
    """How its steps were confirmed. With any but `yes`, they pass the guard."""
    patience: float = 0
    """Seconds that the asker will wait for output."""
    nudge: Mapping[str, float] = field(default_factory=dict)
    recalled: bool = False
    """Its data is how things stood earlier, and not the asker's own words."""
    firing: Firing | None = None
    """A loop's or a routine's, and no turn's. Nobody is there to confirm it, or to undo it."""
    settled: Callable[[Outcome], None] | None = None
    """Is given the final grades of slow devices, in place of a `Settled`."""

    @property
    def proven(self) -> bool:
        return self.proof not in (None, "yes")

    @property
    def routine(self) -> str | None:
        return self.firing.routine if self.firing else None


def in_time(request: AnyRequest, maker: Context) -> Callable[[], Awaitable[Context]]:
    """The permit of what has no turn."""

    async def permit() -> Context:
        if request.seconds_left() <= 0:
            raise Failed("cancelled", "Nobody waits for the answer any more.")
        return maker

    return permit


def patience(request: AnyRequest) -> float:
    return request.seconds_left() - 1


def steps_of(action: Act | Do) -> list[Step]:
    return [Step(action.service, entity, action.data) for entity in dict.fromkeys(action.entities)]


def alike(steps: Iterable[Step]) -> list[list[Step]]:
    """Steps in batches of one service and data, each of which makes one outcome."""
    batches: dict[str, list[Step]] = {}
    for step in steps:
        batches.setdefault(repr((step.service, step.data)), []).append(step)
    return list(batches.values())
