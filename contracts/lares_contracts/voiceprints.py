"""Whose voice it is.

Enrolling: `web` has each recording measured (`MeasureVoice`, or `AwaitReading` through a satellite), has the
measures joined (`MakeVoiceprint`), keeps the print and changes `Person.voice`. Each `stt` then asks for
`ReadVoiceprints`. Whatever holds a print is secret, so it is neither retained nor traced.
"""

from typing import Annotated, Literal

from pydantic import Field

from lares_contracts.base import Audio, Id, Request, Sentence, Value

Vector = Annotated[tuple[float, ...], Field(min_length=1, max_length=1024)]
Unsure = Literal["nobody_enrolled", "too_short", "too_noisy", "two_voices", "no_match", "too_close"]
MOST_CLIPS = 20
ENOUGH_SECONDS = 10
"""Of speech, for a first enrolment."""
MEASURE_SECONDS = 150
"""The first measure waits for the model's download."""
READING_SECONDS = 45


class Identified(Value):
    person: Id | None = None
    """Unset when unsure."""
    why: Unsure | None = None


class Identify(Audio, Request[Identified], topic="stt/identify", by=("dispatcher",), to=("stt",), expiry=3):
    """Compare an utterance with the enrolled voices. It has no effects."""

    turn: Id


class TryVoice(Audio, Request[Identified], topic="stt/try-voice", by=("web",), to=("stt",), expiry=30):
    """The same outside a turn. It waits for a print that has just been made."""


class Voiceprint(Value):
    model: str = Field(max_length=100)
    """Prints of different models cannot be compared."""
    seconds: float = Field(gt=0)
    """Of the speech behind it."""
    vectors: tuple[Vector, ...] = Field(min_length=1, max_length=16, repr=False)
    """The voice as it was recorded, and then as it would sound in several rooms."""


class MeasureVoice(
    Audio,
    Request[Voiceprint],
    topic="stt/measure-voice",
    by=("web", "dispatcher"),
    to=("stt",),
    expiry=MEASURE_SECONDS,
    secret=True,
):
    """The print of one recording, or why it will not do. It has no effects."""


class MakeVoiceprint(
    Request[Voiceprint], topic="stt/make-voiceprint", by=("web",), to=("stt",), expiry=30, secret=True
):
    """Join the prints of one person's recordings, or say why not. It has no effects."""

    clips: tuple[Voiceprint, ...] = Field(min_length=1, max_length=MOST_CLIPS)
    earlier: Voiceprint | None = None
    """The print that they add to."""
    others: dict[Id, Voiceprint] = Field(default_factory=dict)


class AwaitReading(
    Request[Voiceprint],
    topic="dispatcher/await-reading",
    by=("web",),
    to=("dispatcher",),
    expiry=READING_SECONDS + MEASURE_SECONDS,
    secret=True,
):
    """Wait for this sentence to be read to a room's satellite, and measure it. The sentence does nothing."""

    room: Id
    sentence: Sentence


class Enrolment(Value):
    person: Id
    stamp: Id
    """It counts only while this is their `Person.voice`."""
    voiceprint: Voiceprint


class Enrolments(Value):
    enrolments: tuple[Enrolment, ...] = ()


class ReadVoiceprints(Request[Enrolments], topic="web/voiceprints", by=("stt",), to=("web",), secret=True):
    """Everyone's print."""
