"""From a microphone to text.

A spoken turn: `Mic` flows, `Woke`, then `Resumed` and `Paused` alternate with a rising revision. The
dispatcher sends each pause to `Transcribe`, settles on one (`Heard`), and ends with `MicClosed`.
"""

from typing import Literal

from lares_contracts.base import Audio, Event, Id, Language, Request, State, Value

RATE = 16_000
LONGEST_UTTERANCE = 30
"""Seconds: Whisper's whole window."""


class Mic(Audio, topic="mic/{device}", by=("satellites",), to=("wake",)):
    """The next piece of a device's microphone."""

    device: Id
    room: Id
    turn: Id | None = None
    """Set when the device heard its own wake word. Unset: the hub listens for one."""
    invited: bool = False
    """The turn answers a question, so no wake word came before it."""


class Woke(Event, topic="wake/woke", by=("wake",), to=("dispatcher", "satellites")):
    """Someone said the wake word, which begins a turn."""

    turn: Id
    device: Id
    room: Id
    word: str | None = None
    """Unset when the device heard it."""
    score: float | None = None


class Resumed(Event, topic="wake/resumed", by=("wake",), to=("dispatcher", "satellites")):
    """Speech began (revision 1), or went on after a pause."""

    turn: Id
    revision: int


class Paused(Audio, topic="wake/paused", by=("wake",), to=("dispatcher",)):
    """Speech stopped for a moment. Holds all that was said in the turn so far."""

    turn: Id
    revision: int
    quiet_ms: int
    """The silence that has passed already."""
    cut_off: bool = False
    """The speaker was still talking when the length limit was reached."""


class Deafened(Event, topic="wake/deafened", by=("wake",), to=("dispatcher",)):
    """A device proved unable to listen while it speaks, so its turns should not end early."""

    device: Id
    cause: Literal["echo", "closed"]


class Heard(Event, topic="dispatcher/heard", by=("dispatcher",), to=("satellites",)):
    """The dispatcher settled on what was said. A later revision amends it."""

    turn: Id
    revision: int
    text: str


class MicClosed(Event, topic="dispatcher/mic-closed", by=("dispatcher",), to=("wake", "satellites")):
    """Nothing more will be heard in this turn."""

    turn: Id
    hold: bool = False
    """An `Invited` may follow, so a device that wakes itself should go on streaming."""


class Invited(Event, topic="dispatcher/invited", by=("dispatcher",), to=("satellites",)):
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
    """It might hold the PIN, so it has no text. Ask again with `TranscribeSecret`."""
    rivals: tuple[str, ...] = ()
    """Other readings of the short window that were nearly as likely."""


class Transcribe(
    Audio, Request[Transcript], topic="stt/transcribe", by=("dispatcher",), to=("stt",), expiry=30
):
    """Turn an utterance into text. It has no effects."""

    turn: Id
    revision: int = 1
    window: Window
    room: Id | None = None
    language: Language | None = None
    """Unset: the house's."""
    trim: bool = False
    """Find the speech first: this is a recording, which `wake` has not cut."""


class TranscribeSecret(
    Transcribe, topic="stt/transcribe", by=("dispatcher",), to=("stt",), expiry=30, secret=True
):
    """The same for a secret turn, always on this machine."""


class Link(Value):
    connected: bool
    detail: str | None = None


class Links(State, topic="satellites/links", by=("satellites",), to=("dispatcher", "web")):
    """Which satellites can be reached."""

    devices: dict[Id, Link]
