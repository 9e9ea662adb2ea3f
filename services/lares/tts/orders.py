"""What an engine other than Piper is asked to say, and what that costs."""

from dataclasses import dataclass

from lares.tts.stock import Key
from lares_contracts.base import Language
from lares_contracts.budget import Usage
from lares_contracts.engines import Engine
from lares_contracts.personas import Voices, Voicing

USUAL_MODELS = {"elevenlabs": "eleven_flash_v2_5", "speech": "tts-1"}
PERFORMERS = ("eleven_v3", "eleven_v4")
"""ElevenLabs's other models read audio tags aloud."""
GUESSED_PRICES = {"elevenlabs": 300}
GUESSED_PRICE = 100
ELEVENLABS_SPEEDS = 0.7, 1.2


@dataclass(frozen=True)
class Order:
    engine: Engine
    model: str
    voice: str | None
    text: str
    language: Language
    speed: float | None
    stability: float | None

    @property
    def key(self) -> Key:
        place = self.engine.kind, self.engine.url
        return *place, self.model, self.voice, self.language, self.speed, self.stability, self.text

    @property
    def usage(self) -> Usage:
        price = self.engine.price or GUESSED_PRICES.get(self.engine.kind, GUESSED_PRICE)
        return Usage(characters=len(self.text), money=len(self.text) * price / 1e6)


def order(
    engine: Engine,
    voices: Voices,
    voicing: Voicing,
    text: str,
    performed: str | None = None,
    first: bool = True,
) -> Order:
    model, delivery = engine.model or USUAL_MODELS[engine.kind], voicing.delivery
    performer = engine.kind == "elevenlabs" and model.startswith(PERFORMERS)
    if performer if engine.tags is None else engine.tags:
        # A hiccup before every clause would be too much.
        text = " ".join([*(f"[{tag}]" for tag in delivery.tags if first), performed or text])
    speed = None if delivery.pace == 1 else delivery.pace
    stability = None
    match engine.kind:
        case "elevenlabs":
            voice, stability = voices.elevenlabs, delivery.stability
            if performer:  # These have no speed, and three steps of stability.
                speed, stability = None, stability and round(2 * stability) / 2
            speed = speed and min(max(speed, ELEVENLABS_SPEEDS[0]), ELEVENLABS_SPEEDS[1])
        case "home_assistant":
            voice, speed = voices.home_assistant, None
        case _:
            voice = voices.server
    return Order(engine, model, voice or engine.voice, text, voicing.language, speed, stability)
