"""The cast: who the personas are, and how each sounds. `web` reads their files."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, StringConstraints, model_validator

from lares_contracts.base import Done, Id, Language, Request, State, Value

HOUSE_PERSONA = "lares"
MOST_PERSONAS = 50
Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300)]
Setting = Annotated[int, Field(ge=0, le=100)]
Dial = Literal["humour", "honesty", "directness"]
DIALS: tuple[Dial, ...] = get_args(Dial)
VariantName = Literal["standard", "verbose", "bedtime", "therapy"]
Lines = Annotated[tuple[Line, ...], Field(max_length=20)]


class Dials(Value):
    humour: Setting = 70
    honesty: Setting = 90
    """Bluntness. It is never a licence to lie."""
    directness: Setting = 60


class Delivery(Value):
    """How a voice sounds at some time of day."""

    pace: float = Field(default=1, ge=0.5, le=2)
    """Above 1 is quicker."""
    variation: float = Field(default=1, ge=0, le=2)
    """For Piper: above 1 is livelier, and then slurred."""
    stability: float | None = Field(default=None, ge=0, le=1)
    """For ElevenLabs."""
    tags: tuple[Word, ...] = Field(default=(), max_length=4)
    """Audio tags, with no brackets, for engines that perform them."""


class Block(Delivery):
    """A part of the day, which lasts until the next one starts."""

    starts: int = Field(ge=0, le=23)
    prompt: Line | None = None


class Voices(Value):
    piper: dict[Language, Annotated[tuple[Line, ...], Field(max_length=4)]] = Field(default_factory=dict)
    """For each language, the voice that is wanted, then those to fall back on."""
    elevenlabs: Line | None = None
    server: Line | None = None
    """Its name on an OpenAI-style speech server."""
    home_assistant: Line | None = None


class Variant(Value):
    prompt: Annotated[str, StringConstraints(strip_whitespace=True, max_length=800)] = ""
    """Added to the persona's own."""
    model: Line | None = None


class Phrases(Value):
    """What a persona says with no LLM. One of each list is picked."""

    greeting: Lines = ()
    confirmed: Lines = ()
    """Each holds `{outcome}`, the sentence that Lares makes from the grades. Used when all are CONFIRMED."""
    failed: Lines = ()
    """The same, for when any is MISMATCH or FAILED."""
    okay: Lines = ()
    not_understood: Lines = ()
    unreachable: Lines = ()

    @model_validator(mode="after")
    def _tell_the_outcome(self) -> Self:
        for line in (*self.confirmed, *self.failed):
            if line.count("{outcome}") != 1:
                raise ValueError(f"{line!r} should hold {{outcome}} once, so that what happened is said")
        for line in self.failed:
            if not line.startswith("{outcome}"):
                raise ValueError(f"{line!r} should start with {{outcome}}, so that bad news comes first")
        return self


class Persona(Value):
    id: Id
    name: Word
    about: Line | None = None
    aliases: tuple[Word, ...] = Field(default=(), max_length=20)
    topics: tuple[Word, ...] = Field(default=(), max_length=100)
    wake_word: Word | None = None
    language: Language | None = None
    """Set: it always answers in this."""
    prompt: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]
    model: Line | None = None
    """The id of the LLM engine to try first, or another model of the first engine's."""
    dials: Dials = Dials()
    voices: Voices = Voices()
    phrases: dict[Language, Phrases] = Field(default_factory=dict)
    music: Line | None = None
    variants: dict[VariantName, Variant] = Field(default_factory=dict)
    blocks: tuple[Block, ...] = Field(default=(), max_length=24)

    def block(self, hour: int) -> Block:
        return min(self.blocks, key=lambda block: (hour - block.starts) % 24, default=Block(starts=0))

    def variant(self, name: VariantName) -> Variant:
        return self.variants.get(name) or self.variants.get("standard") or Variant()


class Cast(
    State,
    topic="personas",
    by=("web",),
    to=("dispatcher", "intents", "agent", "tts", "stt", "wake", "satellites", "routines"),
):
    """Every persona whose file is sound, with the owner's dials applied. The house's own is always there."""

    personas: tuple[Persona, ...] = Field(default=(), max_length=MOST_PERSONAS)

    def get(self, name: str | None) -> Persona | None:
        return next((persona for persona in self.personas if persona.id == name), None)

    @property
    def house(self) -> Persona:
        """A bare one until `web` has read the files, so that commands are answered meanwhile."""
        return self.get(HOUSE_PERSONA) or Persona(id=HOUSE_PERSONA, name="Lares", prompt="You are Lares.")


class Voicing(Value):
    """Who speaks a clause, and how."""

    persona: Id = HOUSE_PERSONA
    language: Language = "en"
    delivery: Delivery = Delivery()


class Manner(Value):
    """All that shapes a persona's words in one turn."""

    persona: Id = HOUSE_PERSONA
    language: Language = "en"
    variant: VariantName = "standard"


class TurnDial(Request[Done], topic="web/dial", by=("dispatcher",), to=("web",), expiry=5):
    """Store a dial's new setting."""

    turn: Id
    persona: Id
    dial: Dial
    value: Setting
