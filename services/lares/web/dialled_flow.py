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


@dataclass
class Flow:
    last: float
    credit: float = BURST_SECONDS
    stale_until: float = 0

    def judge(self, size: int, now: float) -> Literal["live", "stale", "flood"]:
        gap, self.last = now - self.last, now
        self.credit = min(BURST_SECONDS, self.credit + FASTEST * gap)
        self.credit -= max(size / 2 / MICROPHONE_RATE, CHEAPEST_SECONDS)
        if gap > STALL_SECONDS:
            self.stale_until = now + BACKLOG_SECONDS
        return "flood" if self.credit < 0 else "stale" if now < self.stale_until else "live"
