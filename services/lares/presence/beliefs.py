"""What is believed of one person, and how that fades."""

from dataclasses import dataclass

from lares.presence.zones import NEVER
from lares_contracts.presence import Basis

WORTH: dict[Basis, int] = {
    "sole": 100,
    "voice": 95,
    "arrival": 95,
    "departure": 95,
    "beacon": 90,
    "elimination": 85,
    "tracking": 80,
    "habit": 50,
}
HOLDS, HALVED, UNKNOWN_BELOW = 15 * 60, 60 * 60, 20
HEARD_SECONDS = 3600
"""A recognised voice outweighs, for this long, a tracker that goes on saying that they are out."""


@dataclass(frozen=True)
class Fix:
    room: str
    basis: Basis
    worth: float
    at: float
    since: float
    """When they came into the room."""

    def confidence(self, now: float) -> float:
        return float(self.worth * 0.5 ** (max(0, now - self.at - HOLDS) / (HALVED - HOLDS)))


@dataclass
class Belief:
    tracked: bool | None = None
    """Whether their tracker says that they are home."""
    said: bool | None = None
    """The last that it said, before any silence."""
    arrived: float = NEVER
    left: float = NEVER
    heard: float = NEVER
    carried_to: str | None = None
    """The room in which their beacon is."""
    carried: float = NEVER
    """When that last changed."""
    fix: Fix | None = None
    named: Fix | None = None
    """The last fix that told them from anyone else: their voice, or their beacon on the move."""

    def home(self, now: float) -> bool | None:
        if self.carried_to or (self.heard > self.left and now - self.heard < HEARD_SECONDS):
            return True
        return self.tracked
