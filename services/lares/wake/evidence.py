"""What one microphone can say about who spoke to it, for the dispatcher to compare with the others."""

from collections import deque
from collections.abc import Iterator
from math import inf

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lares.runtime.pcm import Samples
from lares.wake.silero import FRAME
from lares_contracts.hearing import RATE
from lares_contracts.waking import MOST_SKETCHED, PATTERN_BITS, Frame, Sketch

PAST_FRAMES, WORD_FRAMES = 125, 36
SKETCH_FRAMES = 3
BREAK_SECONDS = 0.5
"""A turn that begins after this long without audio is a device's own, and the past is no part of it."""
SAMPLE_SECONDS, QUIETS = 30, 720
"""Six hours of a stream."""
MUTED_DB = -45
"""Under the smallest step of 16 bits: a switch, and not a quiet room."""
NOISIEST_DB = 25
"""A floor that has risen by more than this is taken for a change of gain."""
WINDOW = np.hanning(2 * FRAME).astype(np.float32)
LOW, TREBLE, HIGH = (hertz * len(WINDOW) // RATE for hertz in (150, 2000, 6000))
NEIGHBOURS = 15
"""Bins that span a little more than the gap between two harmonics."""


def measure(audio: Samples) -> list[Frame]:
    """A frame for each but the first, as each is seen together with the one before it."""
    power = np.abs(np.fft.rfft(sliding_window_view(audio, len(WINDOW))[::FRAME] * WINDOW)) ** 2 + 1e-9
    levels, trebles = (10 * np.log10(power[:, low:HIGH].sum(axis=1)) for low in (LOW, TREBLE))
    side = NEIGHBOURS // 2
    around = sliding_window_view(np.log(power[:, LOW - side : LOW + PATTERN_BITS + side]), NEIGHBOURS, axis=1)
    patterns = np.packbits(around[..., side] > around.mean(axis=2), axis=1)
    return [
        Frame(level=round(float(level), 1), treble=round(float(treble), 1), pattern=bits.tobytes().hex())
        for level, treble, bits in zip(levels, trebles, patterns, strict=True)
    ]


def _floors(frames: list[Frame], percent: int) -> tuple[float, float]:
    level, treble = np.percentile([(frame.level, frame.treble) for frame in frames], percent, axis=0)
    return round(float(level), 1), round(float(treble), 1)


class Gauge:
    """Outside a turn it keeps the last seconds, and now and then notes how quiet the room is."""

    def __init__(self) -> None:
        self._past: deque[Samples] = deque(maxlen=PAST_FRAMES)
        self._turn: str | None = None
        self._frames: list[Frame] = []
        self._waiting = 0
        self._heard_at = self._sampled_at = -inf
        self._background: tuple[float, float] | None = None
        """Measured just before this turn, which a device that wakes itself does not allow."""
        self._quiets: deque[float] = deque(maxlen=QUIETS)

    def feed(self, frame: Samples, now: float, turn: str | None) -> Iterator[Sketch]:
        if now - self._heard_at > (BREAK_SECONDS if turn != self._turn else SAMPLE_SECONDS):
            self._past.clear()
        self._heard_at = now
        self._past.append(frame)
        if turn != self._turn:
            yield from self._begin(turn)
        elif turn and len(self._frames) + SKETCH_FRAMES <= MOST_SKETCHED:
            self._waiting += 1
            if self._waiting >= SKETCH_FRAMES and len(self._past) > SKETCH_FRAMES:
                yield self._sketch(turn, measure(np.concatenate(list(self._past)[-SKETCH_FRAMES - 1 :])))
        elif now - self._sampled_at > SAMPLE_SECONDS and len(self._past) > WORD_FRAMES:
            self._sampled_at = now
            self._note_quiet(measure(np.concatenate(list(self._past)[-WORD_FRAMES:])))

    def _note_quiet(self, frames: list[Frame]) -> None:
        if frames and (floor := _floors(frames, 10)[0]) > MUTED_DB:
            self._quiets.append(floor)

    def _begin(self, turn: str | None) -> Iterator[Sketch]:
        self._note_quiet(self._frames)
        self._turn, self._frames, self._waiting, self._background = turn, [], 0, None
        if turn and len(self._past) > WORD_FRAMES:
            frames = measure(np.concatenate(self._past))
            self._background = _floors(frames, 25)
            yield self._sketch(turn, frames[-WORD_FRAMES:])

    def _sketch(self, turn: str, frames: list[Frame]) -> Sketch:
        first, self._waiting = len(self._frames), 0
        self._frames += frames
        floor, treble = self._background or _floors(self._frames, 10)
        quiet = max(min([floor, *self._quiets]), floor - NOISIEST_DB)
        return Sketch(
            turn=turn, first=first, frames=tuple(frames), floor=floor, treble_floor=treble, quiet=quiet
        )
