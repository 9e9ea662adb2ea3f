"""What the words say of turns that overlap in time, where the sound left a doubt or was wrong."""

from collections.abc import Collection

from rapidfuzz import fuzz
from rapidfuzz.utils import default_process

from lares.dispatcher.endpoint import Take
from lares_contracts.understanding import Assent, Decline, Dismiss

SAME, ALIKE = 90, 60
FEWEST_WORDS = 2
"""A lone word is too easily made of another room's murmur."""


def repeats(take: Take, other: Take) -> bool:
    """Whether they are one sentence, of which a microphone may have missed an end."""
    short, long = sorted((_words(take), _words(other)), key=len)
    part = len(short.split()) >= FEWEST_WORDS and f" {short} " in f" {long} "
    return part or fuzz.ratio(short, long) >= SAME


def stands_alone(take: Take, others: Collection[Take], unlike: bool) -> bool:
    """Whether it is a second person's. `unlike`: the sound suggests so.

    Without that it must be a clear command, which a television or a voice through a wall does not give.
    """
    words, steps = _words(take), take.understanding.steps
    command = take.trusted and any(not isinstance(step, Assent | Decline | Dismiss) for step in steps)
    alike = any(
        (steps and steps == other.understanding.steps) or fuzz.partial_ratio(words, _words(other)) >= ALIKE
        for other in others
    )
    # A room between two speakers hears a blend that is unlike either.
    second = unlike and len(others) == 1
    return (command or second) and len(words.split()) >= FEWEST_WORDS and not alike


def _words(take: Take) -> str:
    return " ".join(default_process(take.transcript.text).split())
