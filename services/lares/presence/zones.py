"""What the sensors of one room add up to."""

import math
from dataclasses import dataclass, field
from typing import Literal

NEVER = -math.inf
OFF_DELAY = 60
"""A radar loses a still body for a moment, and a voice shows as much as a movement does."""
STUCK = {False: 2 * 3600, True: 14 * 3600}
"""Seconds on without a break after which a sensor is not believed: an infrared one, and a radar."""

State = Literal["occupied", "vacant", "unknown"]


@dataclass
class Zone:
    radars: frozenset[str] = frozenset()
    on: dict[str, float] = field(default_factory=dict)
    """The sensors that see someone, and since when."""
    off: set[str] = field(default_factory=set)
    """Those that answer, and see nobody."""
    filled: float = NEVER
    stirred: float = NEVER
    """When something last began to show someone."""
    sensed: float = NEVER
    """The same, but for voices."""
    quiet: float = NEVER
    """When something last ceased to."""
    state: State = "unknown"
    since: float | None = None

    def report(self, sensor: str, on: bool | None, at: float) -> None:
        if on and sensor not in self.on:
            self._stir(at)
            self.on[sensor], self.sensed = at, max(self.sensed, at)
        elif not on and sensor in self.on:
            self.quiet = at if sensor in self._believed(at) else self.quiet
            del self.on[sensor]
        self.off = self.off | {sensor} if on is False else self.off - {sensor}

    def hear(self, now: float) -> None:
        self._stir(now)
        self.quiet = now

    def lit(self, now: float) -> bool:
        """Whether a sensor sees someone at this moment."""
        return bool(self.on and self._believed(now))

    def held(self, now: float) -> float:
        """Since when a radar has seen someone without a break. Infinity, if none does."""
        return min((self.on[one] for one in self._believed(now) if one in self.radars), default=math.inf)

    def stuck(self, now: float) -> list[str]:
        return sorted(self.on.keys() - self._believed(now))

    def settle(self, now: float) -> None:
        state: State = "unknown"
        if self._occupied(now):
            state = "occupied"
        elif self.radars and self.radars <= self.off:
            state = "vacant"
        if state != self.state:
            self.state, self.since = (
                state,
                self.filled if state == "occupied" and self.filled > NEVER else now,
            )

    def _occupied(self, now: float) -> bool:
        return now - self.quiet < OFF_DELAY or self.lit(now)

    def _stir(self, at: float) -> None:
        if not self._occupied(at):
            self.filled = at
        self.stirred = max(self.stirred, at)

    def _believed(self, now: float) -> list[str]:
        return [one for one, since in self.on.items() if now - since < STUCK[one in self.radars]]
