"""Whether two microphones heard the same voice, and which of them heard it better."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from heapq import nlargest
from math import inf, sqrt
from statistics import fmean, quantiles

from lares_contracts.waking import FRAME_SECONDS, MOST_SKETCHED, PATTERN_BITS, Sketch

VOICE_DB = 6.0
"""Over the floor."""
SLIP_SECONDS = 0.4
"""How much more one device's audio may be delayed than another's, beyond what their wakes show."""
LOUD_DB = 12.0
"""Under a track's loudest frame."""
NEAR = 55.0
"""Someone who is in the microphone's own room mostly has more `_merit` than this."""
FEWEST_FRAMES, FEWEST_LOUD = 6, 12
SAME, UNLIKE, DIFFERENT = 0.1, -0.04, -0.2
"""Of `_likeness`, where 1 is a copy."""
ALIGNED, SHARED = 5.0, 10.0
"""Standard deviations over chance. From `SHARED` up, one voice is in both, whatever else moves the levels."""
SWING_DB = 60.0
"""One voice keeps the two levels in step. A swing of this much between them would cancel any agreement."""
TILT, RISE, FALL = 0.5, 1.0, 1.2
"""What a dB of each kind of clarity is worth against a dB of level."""


@dataclass
class Track:
    """A turn's frames at one microphone."""

    began: float = inf
    floor: float = 0
    treble_floor: float = 0
    quiet: float = 0
    word: int = 0
    """How many frames hold the wake word."""
    levels: dict[int, float] = field(default_factory=dict)
    trebles: dict[int, float] = field(default_factory=dict)
    patterns: dict[int, int] = field(default_factory=dict)

    def add(self, sketch: Sketch, now: float) -> None:
        # The network only ever delays, so the piece that came soonest tells the time best.
        self.began = min(self.began, now - (sketch.first + len(sketch.frames)) * FRAME_SECONDS)
        self.word = self.word if sketch.first else len(sketch.frames)
        self.floor, self.treble_floor, self.quiet = sketch.floor, sketch.treble_floor, sketch.quiet
        for at, frame in enumerate(sketch.frames[: MOST_SKETCHED - sketch.first], sketch.first):
            self.levels[at], self.trebles[at] = frame.level, frame.treble
            self.patterns[at] = int(frame.pattern, 16)

    def voiced(self) -> dict[int, int]:
        return {at: bits for at, bits in self.patterns.items() if self.levels[at] >= self.floor + VOICE_DB}


def align(one: Track, other: Track, slip: float) -> tuple[int, float]:
    """The shift at which the harmonics agree best (if they never do, the clock's), and how well they do."""
    mine, theirs = one.voiced(), other.voiced()
    expected, reach = round((one.began - other.began) / FRAME_SECONDS), round(slip / FRAME_SECONDS)

    def agreement(shift: int) -> float:
        unlike = [
            (bits ^ theirs[at + shift]).bit_count() for at, bits in mine.items() if at + shift in theirs
        ]
        return (len(unlike) * PATTERN_BITS - 2 * sum(unlike)) / sqrt(len(unlike) * PATTERN_BITS or 1)

    best = max(range(expected - reach, expected + reach + 1), key=agreement)
    return best if agreement(best) >= ALIGNED else expected, agreement(best)


@dataclass(frozen=True)
class Comparison:
    """With too little to go by, it is neither `same` nor `different`."""

    lead_db: float = 0
    """By how much the first microphone heard better."""
    same: bool = False
    different: bool = False
    unlike: bool = False
    """They are probably different, which is not enough without the words."""
    woke_both: bool = False
    """It is the same voice, and both tracks begin at the same point of it."""


def compare(one: Track, other: Track, slip: float) -> Comparison:
    if not one.levels or not other.levels:
        return Comparison()
    shift, agreement = align(one, other, slip)
    mine = [at for at in one.levels if at + shift in other.levels]
    if len(mine) < FEWEST_FRAMES:
        return Comparison()
    lead = _merit(one, mine) - _merit(other, [at + shift for at in mine])
    either = _loud(one) | {at - shift for at in _loud(other)}
    if len(loud := [at for at in mine if at in either]) < FEWEST_LOUD:
        return Comparison(lead)
    whole = _likeness(one, other, shift, loud)
    # If one voice woke both, a television that follows in one room is not a second person.
    word = [at for at in one.voiced() if at < one.word and 0 <= at + shift < other.word and at in mine]
    same = whole >= SAME or (len(word) >= FEWEST_LOUD and _likeness(one, other, shift, word) >= SAME)
    near = all(_merit(track, list(track.levels)) >= NEAR for track in (one, other))
    unlike = near and not same and whole < UNLIKE
    different = unlike and whole < DIFFERENT and agreement < SHARED
    in_step = abs(shift + one.word - other.word) * FRAME_SECONDS <= 2 * SLIP_SECONDS
    return Comparison(lead, same, different, unlike, woke_both=same and in_step)


def _likeness(one: Track, other: Track, shift: int, span: list[int]) -> float:
    unlike = fmean((one.patterns[at] ^ other.patterns[at + shift]).bit_count() for at in span)
    low, *_, high = quantiles((one.levels[at] - other.levels[at + shift] for at in span), n=7)
    return 1 - 2 * unlike / PATTERN_BITS - (high - low) / SWING_DB


def _loud(track: Track) -> set[int]:
    least = max(max(track.levels.values()) - LOUD_DB, track.floor + VOICE_DB)
    return {at for at, level in track.levels.items() if level >= least}


def _merit(track: Track, span: list[int]) -> float:
    """Level and clarity. Each room that a voice crosses dulls it, and blurs its starts and stops."""
    levels = [max(track.levels[at], track.floor) for at in span]
    trebles = [max(track.trebles[at], track.treble_floor) for at in span]
    rise, fall = _steepest(levels) + _steepest(trebles), _steepest(trebles[::-1])
    return _top(levels) - track.quiet + TILT * (_top(trebles) - _top(levels)) + RISE * rise + FALL * fall


def _steepest(levels: list[float]) -> float:
    return _top((after - before for before, after in zip(levels, levels[2:], strict=False)), 4)


def _top(values: Iterable[float], count: int = 6) -> float:
    return fmean(nlargest(count, values))
