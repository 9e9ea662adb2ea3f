"""Short sounds that are no speech, and reach a speaker as speech does."""

from typing import Literal

from pydantic import Field

from lares_contracts.base import Done, Id, Request
from lares_contracts.speech import Speaker

SoundName = Literal["wake"]


class PlaySound(Request[Done], topic="tts/sound", by=("dispatcher",), to=("tts",), expiry=2):
    """Send a sound to a speaker, as the only clause of a say."""

    name: SoundName
    persona: Id | None = None
    """Whose approved piece of that kind is played, if they have one."""
    say: Id
    to: Speaker
    volume: int = Field(default=100, ge=0, le=100)
