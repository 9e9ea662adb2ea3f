"""What a sentence means, as far as grammar can tell."""

from typing import Annotated, Literal

from pydantic import Field

from lares_contracts.base import Id, Language, Request, Sentence, Value
from lares_contracts.dialogues import Response, RoutineOrder
from lares_contracts.house import Do, EntityId, EntityIds
from lares_contracts.loops import LoopOrder
from lares_contracts.memory import MemoryOrder, Mood
from lares_contracts.personas import Dial
from lares_contracts.rules import Rule
from lares_contracts.timers import TimerOrder


class Look(Value):
    """A question about how things stand."""

    kind: Literal["look"] = "look"
    entities: EntityIds
    about: Literal["state", "temperature", "humidity", "weather", "items", "events"] = "state"
    day: int | None = None
    """Days from today, for `events` and for a forecast."""
    state: str | None = None
    """The Home Assistant state asked about: `on` in "is the lamp on?"."""
    scope: Literal["each", "any", "all", "which", "count"] = "each"


class Tell(Value):
    kind: Literal["tell"] = "tell"
    subject: Literal["time", "date"]


class Dismiss(Value):
    """ "Never mind", "stop"."""

    kind: Literal["dismiss"] = "dismiss"


class TakeBack(Value):
    """The wish to undo the last thing that was done."""

    kind: Literal["take_back"] = "take_back"


class Assent(Value):
    """A yes or a no. Given only when `Understand.asked` is `yes_no`."""

    kind: Literal["assent"] = "assent"
    yes: bool


class Why(Value):
    kind: Literal["why"] = "why"
    about: Literal["state", "failure", "deed", "check"]
    """Why it is as it is; why it did not obey; why Lares did that; or a wish to have it checked again."""
    entities: tuple[EntityId, ...] = Field(default=(), max_length=12)


class Greet(Value):
    """A persona was asked for, or called, and no more was said."""

    kind: Literal["greet"] = "greet"


class Introduce(Value):
    """ "Who am I talking to?", or with `cast`, "who else is there?"."""

    kind: Literal["introduce"] = "introduce"
    cast: bool = False


class Tune(Value):
    """Set a dial, turn it by some points, or with neither, ask where it is."""

    kind: Literal["tune"] = "tune"
    dial: Dial
    to: int | None = None
    by: int | None = None


class Vary(Value):
    kind: Literal["vary"] = "vary"
    variant: Literal["standard", "verbose"]


class Arrange(Value):
    """Something to do later, or whenever."""

    kind: Literal["arrange"] = "arrange"
    rule: Rule
    follows: Literal["lasting", "stated"] | None = None
    """It switches back what the steps before it do, as "for ten minutes" implies or as was said outright."""


class CatchUp(Value):
    """ "What did I miss?"."""

    kind: Literal["catch_up"] = "catch_up"


class Claim(Value):
    """ "It's Ana", and no more."""

    kind: Literal["claim"] = "claim"


class Decline(Value):
    """The sentence is understood, and cannot be carried out."""

    kind: Literal["decline"] = "decline"
    reason: Literal["no_device", "ambiguous", "unsupported", "past_time", "impossible_time", "who"]
    """`who`: "when I get home", with no telling which person that is."""
    candidates: tuple[EntityId, ...] = ()


Step = Annotated[
    Do
    | Look
    | Tell
    | Dismiss
    | Decline
    | TimerOrder
    | TakeBack
    | Assent
    | Why
    | Greet
    | Introduce
    | Tune
    | Vary
    | Arrange
    | LoopOrder
    | CatchUp
    | MemoryOrder
    | Claim
    | RoutineOrder
    | Response,
    Field(discriminator="kind"),
]


SmallTalk = Literal["hello", "help", "thanks"]


class Understanding(Value):
    steps: tuple[Step, ...] = ()
    """Empty unless every word is accounted for."""
    language: Language | None = None
    """Set when it was understood in another language than was expected."""
    ending: Literal["early", "normal", "final", "dangling"] = "normal"
    """`early`: a question, or a command that names its target and is harmless to undo.

    `final`: a command that a few more words could change, and that could not then be put back.
    """
    reversible: bool = True
    """False when a step cannot be taken back, so the sentence cannot be amended."""
    guessed: bool = False
    """A name was matched by its sound or spelling."""
    loose: bool = False
    """No template fits the command: it was pieced together from its words, as a mishearing can be too."""
    contested: bool = False
    """A rival reading is a different command: "off" for "on"."""
    question: bool = False
    """It asks how things stand, or only forbids something, so it must cause no write."""
    deferred: bool = False
    """With no steps: it orders something for later or on a condition, so nothing may be done now."""
    stranger: bool = False
    """With `deferred`: it seems to name a device that the house does not have."""
    aside: Literal["silence", "stop", "retract", "more"] | None = None
    """What it means instead, or too, while something rings, or just after a loop was made or a list read."""
    mentions: tuple[EntityId, ...] = ()
    """With no steps: the few devices that the sentence may be about, likeliest first."""
    persona: Id | None = None
    """Who was addressed or asked for. The steps are those of the rest of the sentence."""
    handoff: bool = False
    """They were asked for: "let me talk to ..."."""
    rest: str | None = None
    """With `persona` or `claimed`: the sentence without that."""
    claimed: Id | None = None
    """ "It's Ana, ...". The steps are those of the rest of the sentence."""
    mood: Mood | None = None
    fallback: MemoryOrder | None = None
    """With no steps: a `tentative` order. A correction is tried before the LLM, a recall without one.

    "Forget that" has one beside its steps, if it has any. It is tried first, and they stand if nothing fits.
    """
    small_talk: SmallTalk | None = None
    """With no steps: it has a stock answer, for a house with no LLM."""
    keywords: tuple[str, ...] = ()
    """With no steps: the words that tell what it is about, as they were said, in lower case."""
    stems: tuple[str, ...] = ()
    """The same with no accents or plurals, for matching. They may be no words."""
    topic_of: tuple[Id, ...] = ()
    """With no steps: the personas whose pinned topics it touches, the most touched first."""


class Understand(
    Request[Understanding],
    topic="intents/understand",
    by=("dispatcher", "web", "owner"),
    to=("intents",),
    expiry=5,
):
    """Parse a sentence against the inventory. It has no effects."""

    turn: Id | None = None
    text: Sentence
    room: Id | None = None
    person: Id | None = None
    """Who "I" is."""
    rivals: tuple[Sentence, ...] = Field(default=(), max_length=8)
    last: tuple[Step, ...] = ()
    """What the last turn did or looked at, whoever answered it: the meaning of "it" and "too"."""
    asked: Literal["which", "yes_no"] | None = None
    """The question that this may answer. A sentence that does not is read afresh."""
    unfinished: Sentence | None = None
    """For `which`: the sentence that was ambiguous. `last` then holds its `Decline`, with the candidates."""
    language: Language | None = None
    """The one to try first. Unset: the house's."""
    any_language: bool = False


class Pin(Value):
    digits: str = Field(default="", repr=False)
    """Empty unless the sentence is digits and filler alone."""
    some_digits: bool = False
    """It holds three or more digits, so it must stay secret even if it is no PIN."""
    refused: bool = False
    """It is a "no" or a "never mind"."""


class ReadPin(Request[Pin], topic="intents/pin", by=("dispatcher",), to=("intents",), expiry=5, secret=True):
    """Find the digits in a secret turn's text."""

    text: Sentence = Field(repr=False)
