"""A small composer. A style gives the key and the genre, and a seed the tune."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from lares.runtime.data import packaged
from lares.runtime.folding import fold
from lares_contracts.music import SECONDS, PieceKind

KEYS = ("C", "D♭", "D", "E♭", "E", "F", "F♯", "G", "A♭", "A", "B♭", "B")
LEAD, BACKING, BASS, DRUMS = 0, 1, 2, 9
"""MIDI channels."""
RING_SECONDS = 1.5
"""Left for the last chord."""
OCTAVE = 7
"""In steps of the scale, which is what the composer counts in, so that every note is in key."""
LOWEST, HIGHEST = 0, 9
LEVEL = 13
"""To which every instrument is brought. Loudness goes by the square of the velocity."""


class Note(NamedTuple):
    at: float
    lasts: float
    channel: int
    pitch: int
    velocity: int


@dataclass(frozen=True)
class Score:
    about: str
    pitch_classes: frozenset[int]
    programs: dict[int, int]
    notes: tuple[Note, ...]
    """Timed in seconds."""
    seconds: float


@cache
def _book() -> Any:
    return packaged(__package__, "genres.yaml")


def genres(style: str) -> list[str]:
    """Those with the most words in it. A style with no known word keeps to one."""
    words = re.findall(r"[a-z]+", fold(style))
    hits = {
        name: sum(word.startswith(tuple(genre["words"])) for word in words)
        for name, genre in _book()["genres"].items()
    }
    best = [name for name, count in hits.items() if count and count == max(hits.values())]
    return best or [Random(style).choice(list(hits))]


def write(style: str, kind: PieceKind, seed: int) -> Score:
    book, random = _book(), Random(f"{style} {kind} {seed}")
    genre = book["genres"][random.choice(genres(style))]
    tonic, mode = Random(style).randrange(12), Random(style).choice(genre["modes"])
    scale, tempo = book["modes"][mode]["scale"], random.randint(*genre["tempo"])
    chords = random.choice(book["modes"][mode]["progressions"])
    lead = {"chime": random.choice(book["bells"]), "wake": "glockenspiel"}.get(kind) or random.choice(
        genre["leads"]
    )
    band = {LEAD: lead, BACKING: genre["backing"], BASS: genre["low"]}
    home = 55 + (tonic - 55) % 12
    if kind == "wake":
        # Above a voice's pitch, so that it is not taken for the start of the command.
        home, tempo, band = 84 + tonic, 300, {LEAD: lead}
        first, second = sorted(random.sample((0, 2, 4, 7), 2))
        steps = [Note(0, 0.4, LEAD, first, 90), Note(0.4, 0.6, LEAD, second, 100)]
    elif kind == "chime":
        home, tempo, band = home + 12, random.randint(96, 116), {LEAD: lead, BACKING: "harp"}
        steps = [*_phrase(random, chords[:1], 0), *_ending(4, band)]
    elif kind == "stinger":
        tempo = max(tempo, 110)
        run = random.choice(((0, 2, 4), (4, 5, 6), (4, 2, 4, 6), (2, 4, 5, 6), (9, 8, 6), (4, 4, 8)))
        steps = [*(Note(at / 2, 0.4, LEAD, step, 100) for at, step in enumerate(run))]
        steps += _ending(len(run) / 2, band)
    else:
        steps = list(_theme(random, genre, chords, band, tempo))

    def played(note: Note) -> Note:
        late = 1 / 6 if genre.get("swing") and kind == "theme" and note.at % 1 == 0.5 else 0
        octave, step = divmod(note.pitch, OCTAVE)
        pitch = note.pitch if note.channel == DRUMS else home + 12 * octave + scale[step]
        at, lasts = (note.at + late) * 60 / tempo, (note.lasts - late) * 60 / tempo
        level = book["instruments"][band[note.channel]]["level"] if note.channel in band else LEVEL
        velocity = round(note.velocity * (LEVEL / level) ** 0.5) + random.randint(-5, 5)
        return Note(at, lasts, note.channel, pitch, min(velocity, 127))

    notes = tuple(sorted(map(played, steps)))
    pace = "" if kind == "wake" else f", {tempo} bpm"
    return Score(
        about=f"{KEYS[tonic]} {mode}{pace}: {', '.join(dict.fromkeys(band.values()))}",
        pitch_classes=frozenset((tonic + each) % 12 for each in scale),
        programs={channel: book["instruments"][name]["program"] for channel, name in band.items()},
        notes=notes,
        seconds=min(SECONDS[kind], notes[-1].at + RING_SECONDS + 0.5),
    )


def _theme(random: Random, genre: Any, chords: list[int], band: dict[int, str], tempo: int) -> Iterator[Note]:
    """A phrase, and if there is time, the same again with another ending."""
    call = list(_phrase(random, chords, 0))
    bars = 8 if 32 * 60 / tempo + RING_SECONDS <= SECONDS["theme"] else 4
    yield from call
    if bars == 8:
        yield from (note._replace(at=note.at + 16) for note in call if note.at < 8)
        yield from _phrase(random, chords[2:], 24)
    for bar in range(bars):
        yield from _accompaniment(genre, chords[bar % 4], 4 * bar)
    yield from _ending(4 * bars, band)


def _phrase(random: Random, chords: list[int], start: float) -> Iterator[Note]:
    """Notes of the chord on the strong beats, and steps between. The fourth bar draws breath."""
    rhythms, step = random.sample(_book()["rhythms"], 2), random.choice((2, 4, 7))
    for bar, chord in enumerate(chords):
        way = -1 if step > 5 else 1
        for at, until in pairwise([*([0, 1, 2] if bar == 3 else rhythms[bar % 2]), 4]):
            step = min(max(step + way * random.choice((1, 1, 1, -1, 2)), LOWEST), HIGHEST)
            if at % 2 == 0 or until - at > 1:
                tones = (each for each in range(LOWEST, HIGHEST + 1) if (each - chord) % OCTAVE in (0, 2, 4))
                step = min((abs(each - step), -way * each, each) for each in tones)[2]
            yield Note(start + 4 * bar + at, 0.92 * (until - at), LEAD, step, 88 if at % 2 else 98)


def _accompaniment(genre: Any, chord: int, start: float) -> Iterator[Note]:
    # Every chord lies within one octave, so that the voices move little.
    tones = sorted(
        (chord + each + 4) % OCTAVE - 4 for each in (0, 2, 4, 6)[: 4 if genre.get("sevenths") else 3]
    )
    for count, (at, until) in enumerate(pairwise([*genre["strikes"], 4])):
        for step in [tones[(0, 1, 2, 1)[count % 4]]] if genre.get("broken") else tones:
            yield Note(start + at, (until - at) * (0.6 if at % 1 else 0.9), BACKING, step, 58)
    for (at, step), (until, _) in pairwise([*genre["bass"], (4, 0)]):
        yield Note(start + at, 0.85 * (until - at), BASS, (chord + step) % OCTAVE - 2 * OCTAVE, 76)
    for key, beats in genre.get("drums", {}).items():
        yield from (Note(start + at, 0.3, DRUMS, key, 48) for at in beats)


def _ending(at: float, band: dict[int, str]) -> Iterator[Note]:
    yield Note(at, 2, LEAD, OCTAVE, 100)
    yield from (Note(at, 2, BACKING, step, 62) for step in (-3, 0, 2))
    if BASS in band:
        yield Note(at, 2, BASS, -2 * OCTAVE, 78)
