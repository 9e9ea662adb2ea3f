"""Whether an utterance is an enrolled person's. A wrong name costs far more than none."""

from collections.abc import Mapping

import numpy as np

from lares.runtime.pcm import Samples
from lares.stt.voice_encoder import Utterance, unit
from lares.stt.voice_rooms import CONDITIONS
from lares_contracts.voiceprints import Identified

SHORTEST = 1.0
"""Seconds of speech."""
NOISIEST = 7.0
"""Decibels of `Utterance.clarity`."""
LONGEST_ECHO = 0.8
"""Beyond this, a match is as often wrong as right."""
MARGIN = 0.05
"""Over the runner-up."""
ONE_VOICE = 0.62
"""The least that two parts of one person's utterance have in common."""
PART_SLACK = 0.12
"""How far under the bar a part of the utterance may fall."""


def echo(utterance: Utterance, voiceprint: Samples) -> float:
    """The seconds of reverberation in the simulated room where the print is most like the utterance."""
    return CONDITIONS[int((voiceprint @ utterance.vector).argmax())][1] or 0


def bar(utterance: Utterance, voiceprint: Samples) -> float:
    """Noise makes all voices more alike, and so does the averaging of a longer utterance.

    So does enrolling in a room that rings. Such a print shows itself: adding a room hardly moves it.
    """
    blur = voiceprint[0] @ voiceprint[1:].mean(axis=0)
    length = np.interp(utterance.seconds, (1, 1.6, 2, 4, 8), (0.01, 0, 0, 0.035, 0.06))
    noise = np.interp(utterance.clarity, (8, 20), (0.035, 0))
    # A simulated room is only a guess at the real one, and a likeness to it proves less.
    return float(0.385 + blur / 2 + length + noise + (0.03 if echo(utterance, voiceprint) else 0))


def parts(utterance: Utterance) -> list[tuple[Samples, Samples]]:
    """Each way to cut it in two. The window at the cut is left out, since it overlaps both sides."""
    windows = utterance.windows
    return [
        (unit(windows[:cut].mean(axis=0)), unit(windows[cut + 1 :].mean(axis=0)))
        for cut in range(1, len(windows) - 1)
    ]


def has_two_voices(utterance: Utterance) -> bool:
    return any(before @ after < ONE_VOICE for before, after in parts(utterance))


def likeness(voiceprint: Samples, vector: Samples) -> float:
    return float((voiceprint @ vector).max())


def identify(utterance: Utterance | None, prints: Mapping[str, Samples]) -> Identified:
    if not prints:
        return Identified(why="nobody_enrolled")
    if utterance is None or utterance.seconds < SHORTEST:
        return Identified(why="too_short")
    if utterance.clarity < NOISIEST:
        return Identified(why="too_noisy")
    vector = utterance.vector
    (best, person), *rest = sorted(((likeness(v, vector), name) for name, v in prints.items()), reverse=True)
    needed = bar(utterance, prints[person])
    if has_two_voices(utterance):
        return Identified(why="two_voices")
    if echo(utterance, prints[person]) > LONGEST_ECHO:
        return Identified(why="too_noisy")
    if best < needed:
        return Identified(why="no_match")
    if rest and best - rest[0][0] < MARGIN:
        return Identified(why="too_close")
    if any(
        likeness(prints[person], part) < needed - PART_SLACK for pair in parts(utterance) for part in pair
    ):
        return Identified(why="two_voices")
    return Identified(person=person)
