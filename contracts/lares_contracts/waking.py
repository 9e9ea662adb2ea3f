"""The wake word, and which room it was meant for."""

import re

from pydantic import Field, FiniteFloat

from lares_contracts.base import Audio, Id, Value
from lares_contracts.fields import Name, Section

FRAME_SECONDS = 0.032
PATTERN_BITS = 96
MOST_SKETCHED = 300
"""Frames of one turn."""


def word_name(word: str) -> str:
    """`hey_jarvis`, for that, for `Hey Jarvis` and for `models/hey_jarvis_v0.1.onnx`."""
    return re.sub(r"(_v[\d.]+)?(\.onnx)?$", "", word.rpartition("/")[2].casefold()).replace(" ", "_")


class WakeSettings(Section):
    word: Name = "hey_jarvis"
    """`hey_jarvis`, `alexa`, `hey_mycroft`, `hey_rhasspy`, or the path or name of an openWakeWord model."""
    threshold: float = Field(default=0.4, gt=0, lt=1)
    """For the mean of two steps in a row. Higher means fewer false wakes and more missed ones."""

    @property
    def phrase(self) -> str:
        """The word's name, also where it is given as a path such as `models/hey_jarvis_v0.1.onnx`."""
        return word_name(self.word)


class Frame(Value):
    """32 ms of a microphone. Levels are in dB."""

    level: FiniteFloat
    treble: FiniteFloat
    """The level above 2 kHz, which doors and corners take away."""
    pattern: str = Field(pattern=r"^[0-9a-f]{24}$")
    """A bit for each 16 Hz, set where the spectrum stands out: the voice's harmonics."""


class Sketch(Audio, topic="wake/sketch", by=("wake",), to=("dispatcher",)):
    """The next of how a turn begins at one microphone, for comparing rooms. It holds no samples."""

    turn: Id
    first: int = Field(ge=0, le=MOST_SKETCHED)
    """How many frames came before these. If the hub heard the wake word, they begin with it."""
    frames: tuple[Frame, ...] = Field(max_length=MOST_SKETCHED)
    floor: FiniteFloat
    """The level of the microphone's background now."""
    treble_floor: FiniteFloat
    quiet: FiniteFloat
    """The lowest that the background has been lately, which stands for the microphone's gain."""
