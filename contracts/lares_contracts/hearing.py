"""From a microphone to text.

A spoken turn: `Mic` flows, `Woke`, then `Resumed` and `Paused` alternate with a rising revision. The
dispatcher sends each pause to `Transcribe`, settles on one (`Heard`), and ends with `MicClosed`.
"""

from typing import Literal, Self

from pydantic import Field

from lares_contracts.base import Audio, Event, Id, Language, Request, State, Value
from lares_contracts.fields import Section

RATE = 16_000
LONGEST_UTTERANCE = 30
"""Seconds: Whisper's whole window."""
LATEST_PLAYBACK = 4.0
"""Seconds: the longest that a device is expected to take to play what it was sent."""


class TurnSettings(Section):
    early_end: bool = True
    """Answer questions and harmless commands as soon as they parse."""
    wait_ms: int = Field(default=600, ge=200, le=5000)
    """The silence that ends any other sentence."""
    final_ms: int = Field(default=1150, ge=200, le=5000)
    """The silence that ends a command which cannot be put back, such as locking a door."""
    dangling_ms: int = Field(default=1500, ge=200, le=10000)
    """The silence that ends a sentence which is plainly unfinished."""
    amend_ms: int = Field(default=1000, ge=0, le=5000)
    """How long the microphone stays open after an answer, for the rest of the sentence."""
    barge_in: Literal["talk", "stop", "off"] = "talk"
    """What is heard over a reply with no wake word: whoever asked talking on, only "stop", or nothing."""


class Mic(Audio, topic="mic/{device}", by=("satellites", "web"), to=("wake",)):
    """The next piece of a device's microphone."""

    device: Id
    room: Id | None = None
    """Unset for a caller of the API, whose turn begins with `AskLive` and may wait for speech for ever."""
    turn: Id | None = None
    """Set when the device heard its own wake word. Unset: the hub listens for one."""
    word: str | None = None
    """Which, if the device says so."""
    invited: bool = False
    """The turn answers a question, so no wake word came before it."""


class Woke(Event, topic="wake/woke", by=("wake",), to=("dispatcher", "satellites", "web")):
    """Someone said the wake word, which begins a turn."""

    turn: Id
    device: Id
    room: Id | None = None
    word: str | None = None
    """Unset when the device heard it, and does not say which."""
    score: float | None = None
    """Set when the hub heard it."""
    invited: bool = False


class Barged(Event, topic="wake/barged", by=("wake",), to=("dispatcher",)):
    """A voice began, with no wake word, over or just after something that was said in its room.

    `Resumed` and `Paused` follow until `MicClosed`. It is no turn unless it is `Admitted`.
    """

    turn: Id
    device: Id
    level_db: float
    echo: bool = False
    """The device hears its own speaker, so some of our voice may be left in what it heard."""


class Admitted(Event, topic="dispatcher/admitted", by=("dispatcher",), to=("satellites", "web")):
    """What `Barged` was meant for Lares, and is now this device's turn."""

    turn: Id
    device: Id


class Resumed(Event, topic="wake/resumed", by=("wake",), to=("dispatcher", "satellites", "web")):
    """Speech began (revision 1), or went on after a pause."""

    turn: Id
    revision: int


class Stirred(Event, topic="wake/stirred", by=("wake",), to=("dispatcher",)):
    """A voice began, which may be our own echo. If it is not, `Resumed` follows within `ms`."""

    turn: Id
    ms: int


class Paused(Audio, topic="wake/paused", by=("wake",), to=("dispatcher",)):
    """Speech stopped for a moment. Holds all that was said in the turn so far."""

    turn: Id
    revision: int
    quiet_ms: int
    """The silence that has passed already."""
    cut_off: bool = False
    """The speaker was still talking when the length limit was reached."""
    level_db: float | None = None
    """The loudest of the speech, against full scale."""
    faint: bool = False
    """What came since the pause before was much quieter than that, and may be another's voice."""


class Deafened(Event, topic="wake/deafened", by=("wake",), to=("dispatcher",)):
    """A device proved unable to listen while it speaks, so its turns should not end early."""

    device: Id
    cause: Literal["echo", "closed"]


class Heard(Event, topic="dispatcher/heard", by=("dispatcher",), to=("satellites", "web")):
    """The dispatcher settled on what was said. A later revision amends it."""

    turn: Id
    revision: int
    text: str


class MicClosed(Event, topic="dispatcher/mic-closed", by=("dispatcher",), to=("wake", "satellites", "web")):
    """Nothing more will be heard in this turn."""

    turn: Id
    hold: bool = False
    """An `Invited` may follow, so a device that wakes itself should go on streaming."""
    lost: bool = False
    """Another microphone heard the same words better."""
    unheard: bool = False
    """Nothing was said in it, so whatever has just begun belongs to the turn that is `Invited` next."""


class Invited(Event, topic="dispatcher/invited", by=("dispatcher",), to=("satellites", "web")):
    """A question has been played: start a new turn on this device, with no wake word."""

    device: Id


Window = Literal["short", "full"]


class Transcript(Value):
    text: str
    """Empty when there was no speech."""
    window: Window
    suspect: bool = False
    """The decoder looped or doubted itself."""
    withheld: bool = False
    """It might hold the PIN, so it has no text. Ask again in secret."""
    rivals: tuple[str, ...] = ()
    """Other readings that were nearly as likely."""


class Transcribe(
    Audio, Request[Transcript], topic="stt/transcribe", by=("dispatcher",), to=("stt",), expiry=30
):
    """Turn an utterance into text. It has no effects. In secret, it is heard by this machine alone."""

    turn: Id
    revision: int = 1
    window: Window
    room: Id | None = None
    language: Language | None = None
    """Unset: the house's."""
    names: bool = True
    """Remind Whisper of the house's names."""
    trim: bool = False
    """Find the speech first: this is a recording, which `wake` has not cut."""
    paid: bool = True
    """False: by no engine that charges."""

    def repeated(self) -> Self:
        return self.model_copy(update={"paid": False})


class Link(Value):
    connected: bool
    detail: str | None = None


class Links(State, topic="satellites/links", by=("satellites",), to=("dispatcher", "web")):
    """Which satellites can be reached."""

    devices: dict[Id, Link]


class WebLinks(Links, topic="web/links", by=("web",), to=("dispatcher", "web")):
    """The same for those that dial the hub."""
