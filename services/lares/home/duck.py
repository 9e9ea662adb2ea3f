"""The state machine of ducking: who wants quiet, and one player's volume from lowered to given back.

A player says only what its volume is: late, rounded, and never who set it. So each report is matched against
what we asked for, and the real volume is read just once, before anything is asked.
"""

from dataclasses import dataclass, field

SAME = 0.004
ROUNDING = 0.07
"""A player with 15 steps may land this far from what was asked."""
LIFT = 0.006
"""Added for a player that rounds down, and so falls a step short of a volume that it reported itself."""
FADE_SECONDS, STILL_SECONDS = 0.5, 1.5
"""How long a volume must stay before it is taken for ours, rounded; and for someone else's."""
RETRY_SECONDS, PATIENCE_SECONDS = 5, 30
MOST_TRIES = 20
MOST_LEASES = 1000


class Leases:
    def __init__(self) -> None:
        self._ends: dict[tuple[str, str], float] = {}

    def take(self, room: str, lease: str, seconds: float, now: float) -> None:
        if (room, lease) in self._ends or len(self._ends) < MOST_LEASES:
            self._ends[room, lease] = now + seconds

    def rooms(self, now: float) -> set[str]:
        self._ends = {key: end for key, end in self._ends.items() if end > now}
        return {room for room, _ in self._ends}


@dataclass
class Duck:
    """Tell it what happened, call `next` often, and drop it once it is `over`."""

    real: float
    """Where the volume belongs."""
    low: float
    level: float | None
    """The player's last report."""
    lowered: bool = False
    asked: list[float] = field(default_factory=list)
    """Sent, and not yet reported."""
    asked_at: float = 0

    def __post_init__(self) -> None:
        self.shown = self.real
        """What the rest of Lares is told. Unlike `real`, it never runs ahead of the player."""
        self._yielded = self._stray = self._due = self._ordered = self._lifted = False
        self._moved_at, self._tries = self.asked_at, 0

    @property
    def over(self) -> bool:
        return not (self.lowered or self.asked or self._stray or self._yielded) and self._home

    def saw(self, level: float, now: float, stepped: bool = False) -> None:
        """`stepped`: Lares has just had the player go up or down by a step of its own."""
        before, self.level = self.level, level
        if level == before:
            return
        fading, self._moved_at, self._stray = now - self._moved_at < FADE_SECONDS, now, False
        if stepped and before is not None and abs(before - self.shown) > SAME:
            self._order(min(1, max(0, round(self.real + level - before, 4))))
            self._due = True
        elif self._meet(level, SAME):
            return
        elif self.asked and level <= max(self.real, self.shown) + ROUNDING:
            self._stray = True  # Rounded, fading or set by hand: that shows once it is still.
        elif self._yielded or not fading or abs(level - self._goal) > ROUNDING:
            self._adopt(level)

    def told(self, level: float, now: float) -> None:
        """Lares has just set the volume."""
        self._order(level)
        if self.level is not None and abs(level - self.level) <= 2 * SAME and not self.asked:
            self._adopt(self.level)  # No report will come.
        else:
            self._ask(level, now)

    def next(self, share: float | None, now: float) -> float | None:
        """The volume to set, if any. `share` is None unless quiet is wanted."""
        if self.level is None:
            return None
        still = now - self._moved_at
        if self._stray and still >= FADE_SECONDS:
            self._stray = not self._meet(self.level, ROUNDING) and abs(self.level - self.real) > ROUNDING
        if self._stray and still < STILL_SECONDS:
            return None
        if self._stray:
            self._adopt(self.level)
        if now - self.asked_at > PATIENCE_SECONDS:
            self.asked.clear()
        self._yielded &= share is not None
        if share is not None and not self._yielded:
            if self.lowered:
                return None
            self.low, self.lowered, self._tries = round(self.real * share, 4), True, 0
            self._ordered = self._lifted = False
            return self._ask(self.low, now)
        if self.lowered or self._due:
            self.lowered = self._due = False
            return self._ask(self.real, now)
        waited = now - self.asked_at >= RETRY_SECONDS if self.asked else still >= FADE_SECONDS
        return self._insist(self.level, now) if waited and not self._home else None

    def _insist(self, level: float, now: float) -> float | None:
        close = abs(level - self.real) <= ROUNDING
        if self._tries >= MOST_TRIES or (close and self._lifted and not self.asked):
            self._adopt(level)
            return None
        self._tries, self._lifted = self._tries + 1, close
        return min(1, self._ask(self.real, now) + (LIFT if close and level < self.real else 0))

    def _meet(self, level: float, within: float) -> bool:
        """Strike off the request that a report answers, with those before it."""
        if not (met := [at for at, one in enumerate(self.asked) if abs(level - one) <= within]):
            return False
        del self.asked[: met[0] + 1]
        if self._ordered and not self.asked:
            self._adopt(level)
        return True

    @property
    def _goal(self) -> float:
        return self.low if self.lowered else self.real

    @property
    def _home(self) -> bool:
        return self.level is not None and abs(self.level - self.real) <= SAME

    def _ask(self, level: float, now: float) -> float:
        self.asked, self.asked_at = [*self.asked[-MOST_TRIES:], level], now
        return level

    def _order(self, level: float) -> None:
        self.real, self.lowered = level, False
        self._yielded = self._ordered = True

    def _adopt(self, level: float) -> None:
        """Someone wants it so, and it is left alone until the room has finished."""
        self.real = self.shown = level
        self._yielded, self._tries = True, 0
        self.lowered = self._stray = self._ordered = self._lifted = False
