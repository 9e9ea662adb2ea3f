"""From text to a loudspeaker.

One utterance, a "say": the dispatcher sends numbered clauses to `Synthesize`, `Speech` flows to the speaker,
which reports `Playing`; after `Voiced` or `Hushed` it reports `Played`.
"""

from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints

from lares_contracts.base import Audio, Done, Event, Id, Language, Request, Sentence, State, Value
from lares_contracts.budget import Purpose, Tier
from lares_contracts.features import Priority, Privacy, policy
from lares_contracts.music import Sound
from lares_contracts.personas import VariantName, Voicing
from lares_contracts.presence import Doubt

Via = Literal["satellites", "web"]
LONGEST_SAY, LONGEST_PROMPT, LONGEST_QUOTE = 2000, 8000, 4000
Prompt = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_PROMPT)]
Quoted = Annotated[str, StringConstraints(max_length=LONGEST_QUOTE)]


class Speaker(Value):
    """Somewhere that audio can be played, and the service that reaches it."""

    via: Via
    device: Id


Fate = Literal["played", "interrupted", "expired", "repeated", "withheld", "failed"]


class Said(Value):
    rooms: dict[Id, Fate]
    why: Doubt | Literal["do_not_disturb", "quiet_hours"] | None = None
    """Why it was withheld."""
    phoned: bool = False
    """It went to the person's phone instead."""


class Saying(Value):
    text: str = Field(default="", max_length=LONGEST_SAY)
    """Empty: only what the persona words is said."""
    language: Language | None = None
    """That of `text`. Unset: the house's."""
    prompt: Prompt | None = None
    """Has the persona word it. `text` is then for when there is no LLM, no budget or no honest answer."""
    sound: Sound | None = None
    """Played in place of `text`, which then only names it."""
    persona: Id | None = None
    """Unset: whoever would answer in that room when it plays."""
    feature: Id = "announcement"
    """Its policy fills in `priority`, `privacy` and `tier`."""
    tier: Tier | None = None
    """Unset: `essential` for an alert or emergency."""
    person: Id | None = None
    """Whom it is for. It is said where they are, if that is known."""
    privacy: Privacy | None = None
    """Above `ambient`, it is said only where nobody but `person` can hear."""
    room: Id | None = None
    """Unset: every room that can speak."""
    volume: int | None = Field(default=None, ge=1, le=100)
    """In place of the room's."""
    priority: Priority | None = None
    """A higher one cuts in, and the lower resumes after it."""
    key: Id | None = None
    """Dropped as `repeated` while another with this key waits or plays in the room."""
    quoted: Quoted | None = Field(default=None, repr=False)
    """An outsider's words, for `prompt` to sum up. They are shown only to a model with no tools."""
    variant: VariantName = "standard"
    most_words: int | None = Field(default=None, ge=3, le=400)
    """For what the persona words."""
    freely: bool = False
    """`prompt` asks for a turn in a conversation, and not for the wording of an announcement."""
    seat: int = Field(default=0, ge=0, le=100)
    """Which of the room's speakers, counted round."""
    among: tuple[Id, ...] = Field(default=(), max_length=20)
    """Who else takes part, and so may hear and answer what `person` asked for."""
    run: Id | None = None
    """The routine's run that it is a line of. A room that the run holds is open to it."""


class Say(
    Saying,
    Request[Said],
    topic="dispatcher/say",
    by=("web", "loops", "health", "owner"),
    to=("dispatcher",),
    expiry=120,
):
    """Speak when the room is free. What has not begun by the deadline expires."""

    text: Sentence

    @property
    def confidential(self) -> bool:
        return (
            self.secret
            or bool(self.quoted)
            or (self.privacy or policy(self.feature, ()).privacy) != "ambient"
        )


class Recite(
    Request[Done], topic="dispatcher/recite", by=("satellites", "web"), to=("dispatcher",), expiry=120
):
    """Speak text to the asker's own speaker, which is in no room. Answers once it has been played."""

    text: Sentence
    persona: Id | None = None
    language: Language | None = None
    to: Speaker


class Withdrawn(Event, topic="loops/withdrawn", by=("loops",), to=("dispatcher",)):
    """What was to be said under this key no longer holds."""

    key: Id


class Dismissed(Event, topic="dispatcher/dismissed", by=("dispatcher",), to=("loops", "routines")):
    """Someone said "stop"."""

    turn: Id
    room: Id | None = None
    ringing: bool = False
    """It was meant for a timer or an alarm."""
    answered: bool = False
    """It was the answer to a routine's question."""
    snooze: float | None = None
    """It was "snooze", to a routine that rings, for so many seconds. 0: they did not say."""


class Synthesized(Value):
    seconds: float
    cached: bool
    engine: Id | None = None
    """Unset: Piper."""


class Synthesize(Request[Synthesized], topic="tts/synthesize", by=("dispatcher",), to=("tts",), expiry=15):
    """Stream one clause to a speaker. Answers when the last of it is sent."""

    turn: Id | None = None
    say: Id
    seq: int
    text: Sentence
    performed: Sentence | None = None
    """The same with its audio tags, if it has any."""
    sound: Sound | None = None
    """Played in place of the text."""
    voicing: Voicing = Voicing()
    purpose: Purpose = Purpose()
    private: bool = False
    """It must not leave the house, nor be cached."""
    to: Speaker
    volume: int = Field(default=100, ge=0, le=100)
    caption: str | None = None
    """On the first clause: as much of the whole text as is known, for devices that show it."""

    def repeated(self) -> Self:
        """By Piper, since an engine may have been paid for it already."""
        return self.model_copy(update={"private": True})


class Rehearsal(State, topic="dispatcher/rehearsal", by=("dispatcher",), to=("tts",)):
    """Stock clauses to synthesise ahead. No other speech is ever written to disk."""

    voicing: Voicing = Voicing()
    clauses: tuple[str, ...]


class Cued(Event, topic="dispatcher/cued", by=("dispatcher",), to=("tts", "agent")):
    """This persona is likely to speak in a moment, so its voice and its model should be ready."""

    voicing: Voicing


class Dubbed(Value):
    url: str


class Dub(Request[Dubbed], topic="home/dub", by=("tts",), to=("home",), expiry=5, secret=True):
    """Have Home Assistant speak a clause, and get the short-lived address of its audio."""

    engine: str
    text: Sentence
    language: Language
    voice: str | None = None


class Speech(Audio, topic="speech/{via}/{device}", by=("tts",), to=("satellites", "web", "wake")):
    """A piece of a clause."""

    via: Via
    device: Id
    say: Id
    seq: int
    take: Id | None = None
    """A clause that is asked for again is a new take, whose pieces may be cut elsewhere."""
    part: int
    last: bool
    rate: int = Field(ge=8000, le=192_000)
    caption: str | None = None


class Voiced(Event, topic="dispatcher/voiced", by=("dispatcher",), to=("satellites", "web")):
    """Every clause of a say has been synthesised."""

    turn: Id | None = None
    say: Id
    to: Speaker
    clauses: int


class Hushed(Event, topic="dispatcher/hushed", by=("dispatcher",), to=("satellites", "web", "tts")):
    """A say was stopped: play no more of it."""

    turn: Id | None = None
    say: Id
    to: Speaker


class Playing(Event, topic="speaker/playing", by=("satellites", "web"), to=("dispatcher",)):
    """The first audio of a say has left the hub."""

    say: Id


class Played(Event, topic="speaker/played", by=("satellites", "web"), to=("dispatcher",)):
    """The speaker has fallen silent. A later one for the same say corrects it."""

    say: Id
    clauses: int
    """How many were heard to their end."""
