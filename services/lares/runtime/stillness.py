"""A still room's audio crosses the bus in fewer, longer pieces. Any sound sends it on at once."""

import math

from lares_contracts.hearing import RATE

STILL_BYTES = 3 * 2 * RATE
"""Three seconds: longer than any pause inside a sentence."""
MOST_HELD_BYTES = 2 * RATE // 4
SPREAD = 10 ** (4 / 20)
"""Between the loudest piece and the quietest."""


def _level(pcm: bytes) -> float:
    samples = memoryview(pcm)[: len(pcm) & ~1].cast("h")[::2]
    return 1 + math.hypot(*samples) / math.sqrt(len(samples) or 1)


class Stillness:
    def __init__(self) -> None:
        self._held, self._lasted = b"", 0
        self._quietest, self._loudest = math.inf, 0.0

    def gather(self, pcm: bytes, urgent: bool) -> bytes | None:
        """What to send now, if anything."""
        level = _level(pcm)
        self._quietest, self._loudest = min(self._quietest, level), max(self._loudest, level)
        self._lasted += len(pcm)
        if urgent or self._loudest > SPREAD * self._quietest:
            self._quietest, self._loudest, self._lasted = level, level, 0
        self._held += pcm
        if self._lasted > STILL_BYTES and len(self._held) < MOST_HELD_BYTES:
            return None
        held, self._held = self._held, b""
        return held
