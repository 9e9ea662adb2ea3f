"""Sparing the nets the hours in which a room sounds the same."""

from collections import deque

from lares.runtime.pcm import Samples

FLOOR_STEPS, REPLAYED_STEPS, OPEN_STEPS = 40, 8, 13
RISE = 10 ** (4 / 10)


class Gate:
    """Open from a little before a sound rises over the background until a second after. A step is 80 ms."""

    def __init__(self) -> None:
        self._powers: deque[tuple[float, float]] = deque(maxlen=FLOOR_STEPS)
        self._held: deque[Samples] = deque(maxlen=REPLAYED_STEPS)
        self._open = 2 * OPEN_STEPS

    def admit(self, step: Samples) -> list[Samples]:
        # The slope's power shows a voice over a rumble, as the plain power does over a hiss.
        slope = step[1:] - step[:-1]
        powers = float(step @ step), float(slope @ slope)
        self._powers.append(powers)
        floors = map(min, zip(*self._powers, strict=True))
        if any(power > RISE * floor for power, floor in zip(powers, floors, strict=True)):
            self._open = max(self._open, OPEN_STEPS)
        self._held.append(step)
        if not self._open:
            return []
        self._open -= 1
        steps = list(self._held)
        self._held.clear()
        return steps
