"""Whether what a satellite sends is live, late, or more than any microphone makes."""

from dataclasses import dataclass
from typing import Literal

from lares.runtime.dialling import MICROPHONE_RATE, SILENT_SECONDS

STALL_SECONDS = 2.5
BACKLOG_SECONDS = 0.5
"""How long what was held up in a stall takes to come through."""
FASTEST, BURST_SECONDS = 1.5, SILENT_SECONDS + 5
CHEAPEST_SECONDS = 0.01
"""What a message counts as, however small."""
WAKING_BYTES = MICROPHONE_RATE
"""What the start of a turn counts as: half a second."""
FLOODING = "it sent faster than a microphone does"


@dataclass
class Flow:
    last: float
    credit: float = BURST_SECONDS
    stale_until: float = 0

    def judge(self, size: int, now: float) -> Literal["live", "stale", "flood"]:
        gap, self.last = now - self.last, now
        self.credit = min(BURST_SECONDS, self.credit + FASTEST * gap)
        cost = max(size / 2 / MICROPHONE_RATE, CHEAPEST_SECONDS)
        if cost > self.credit:
            return "flood"
        self.credit -= cost
        if gap > STALL_SECONDS:
            self.stale_until = now + BACKLOG_SECONDS
        return "stale" if now < self.stale_until else "live"
