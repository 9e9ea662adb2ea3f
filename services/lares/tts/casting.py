"""Which Piper voices a persona would like, best first."""

from dataclasses import dataclass

from lares.tts.voice_models import NAME, USUAL
from lares_contracts.base import Language
from lares_contracts.personas import HOUSE_PERSONA, Persona
from lares_contracts.settings import Settings


@dataclass(frozen=True)
class Wish:
    name: str
    """A voice's name or path, with any `#speaker`."""
    language: Language | None
    """What it has to pronounce. Unset: its own language, whichever that is."""

    @property
    def net(self) -> str:
        net = self.name.rpartition("#")[0]
        return net if NAME.fullmatch(net) or net.endswith(".onnx") else self.name

    @property
    def speaker(self) -> str:
        return self.name[len(self.net) + 1 :]


def house(settings: Settings) -> list[Wish]:
    """The service is ready once it has one of these."""
    if settings.tts.voice:
        return [Wish(settings.tts.voice, None)]
    return [Wish(name, settings.language) for name in dict.fromkeys((USUAL[settings.language], USUAL["en"]))]


def wishes(persona: Persona | None, language: Language, settings: Settings) -> list[Wish]:
    own = [Wish(name, language) for name in persona.voices.piper.get(language, ())] if persona else []
    if language != settings.language:
        last = [Wish(name, language) for name in (USUAL[language], *(wish.name for wish in house(settings)))]
    elif settings.tts.voice and persona and persona.id == HOUSE_PERSONA:
        return house(settings)
    else:
        last = house(settings)
    return list(dict.fromkeys((*own, *last)))
