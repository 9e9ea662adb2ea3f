"""A turn: one thing said to the house, and its answer."""

from typing import Literal

from pydantic import Field

from lares_contracts.base import Audio, Done, Event, Id, Request, Sentence, Value, new_id
from lares_contracts.house import Action, Do, EntityId, Grade
from lares_contracts.personas import VariantName
from lares_contracts.speech import Speaker

Surface = Literal["voice", "text", "recording", "relayed"]
"""`relayed` is from Home Assistant, a guest or an MCP client, where anyone may have written it."""
Route = Literal["command", "agent", "none"]
Reason = Literal[
    "handoff", "addressed", "wake_word", "fixed", "continuity", "topic", "era", "favourite", "default",
    "random",
]  # fmt: skip


class Graded(Value):
    entity_id: EntityId
    service: Action
    grade: Grade


class Answer(Value):
    turn: Id
    heard: str
    reply: str
    persona: Id
    reason: Reason = "default"
    """Why that persona answered."""
    route: Route
    """`command`: by grammar. `agent`: by the LLM. `none`: nothing could answer."""
    llm_calls: int = 0
    actions: tuple[Graded, ...] = ()
    loops: tuple[int, ...] = ()
    """Those that it made."""
    asks: bool = False
    """The reply is a question, which the conversation's next turn can answer."""
    timings_ms: dict[str, float] = Field(default_factory=dict)
    """Milliseconds from the last speech, or from the request, to each stage's end."""


class Asking(Value):
    turn: Id = Field(default_factory=new_id)
    room: Id | None = None
    person: Id | None = None
    new: bool = False
    """Start a fresh conversation."""
    persona: Id | None = None
    """As if addressed by name."""
    variant: VariantName | None = None
    """From now on in this conversation."""
    yes: bool = False
    """Confirm what needs confirming."""
    speaker: Speaker | None = None
    """Where to speak the reply. Unset: nowhere."""


class Ask(
    Asking, Request[Answer], topic="dispatcher/ask", by=("web", "owner"), to=("dispatcher",), expiry=90
):
    """Run a turn from text."""

    text: Sentence
    relayed: bool = False
    """It comes from Home Assistant or a guest, and so can confirm nothing."""


class Instruct(
    Asking, Request[Answer], topic="dispatcher/instruct", by=("web",), to=("dispatcher",), expiry=30
):
    """Run a `relayed` turn from actions that an MCP client chose."""

    actions: tuple[Do, ...] = Field(min_length=1, max_length=50)


class AskAloud(
    Audio, Asking, Request[Answer], topic="dispatcher/ask-aloud", by=("web",), to=("dispatcher",), expiry=90
):
    """Run a turn from a recording."""


class AskLive(
    Asking, Request[Answer], topic="dispatcher/ask-live", by=("web",), to=("dispatcher",), expiry=180
):
    """Run a turn from a `Mic` that has this turn's id and no room."""

    relayed: bool = False


class Interrupt(Event, topic="speaker/interrupt", by=("web", "satellites"), to=("dispatcher",)):
    """An API caller, or a device's button, wants no more of a turn."""

    turn: Id


class Context(Value):
    """Who is asking, and from where. The dispatcher alone says so."""

    surface: Surface
    room: Id | None = None
    person: Id | None = None
    """Known by a login, by voice, or as the only one who lives here. They may read what is personal."""
    overheard: bool = False
    """Someone else may hear the reply, so it holds nothing personal that was not asked for."""
    claimed: Id | None = None
    """Whom an unknown speaker says that they are. They may add to that person's facts, and read none."""
    guest: Id | None = None
    """Whose token a `relayed` turn came with. It gives them a conversation of their own, and no rights."""
    confirmed: bool = False
    """A logged-in person said yes. Never true of `voice` or `relayed`."""
    secret: bool = False
    """What is said in it travels outside `lares/`, and is in no trace."""
    intimate: bool = False
    """All its messages travel in secret. It is in no trace, and is heard and spoken by this machine alone."""
    question: bool = False
    """The turn asks how things stand, so it must cause no write."""
    tainted: bool = False
    """Its model has read an outsider's text, so each write waits for a confirmation in a later turn."""
    assented: bool = False
    """It is a yes to the question just put, from anyone."""
    recognised: bool = False
    """`person` is known by the voice of this very sentence."""

    @property
    def logged_in(self) -> bool:
        return self.surface in ("text", "recording")

    @property
    def seat(self) -> tuple[str, str | None, str | None]:
        """Turns from one seat make a conversation. A room, a login and Home Assistant never share one."""
        return "text" if self.logged_in else self.surface, self.room, self.person or self.guest


class LookUp(
    Request[Context], topic="dispatcher/look-up", by=("home", "memory"), to=("dispatcher",), expiry=2
):
    """Get a turn's context, just before an effect. A cancelled, amended or ended turn is an error."""

    turn: Id
    revision: int


class Shown(Request[Done], topic="dispatcher/shown", by=("agent",), to=("dispatcher",), expiry=2):
    """Asked before a turn's model gets to see such things, or first acts. Nothing takes any of it back."""

    turn: Id
    revision: int
    tainted: bool = False
    private: bool = False
    acting: Id | None = None
    """The id of the `Converse`, which is then never asked again. One that has been is refused."""


class Began(Event, topic="dispatcher/began", by=("dispatcher",), to=("satellites", "web", "tts", "agent")):
    """A turn began."""

    turn: Id
    context: Context


class Recognised(Event, topic="dispatcher/recognised", by=("dispatcher",), to=("web",)):
    """A spoken turn's voice is this person's, or on hearing more of it, nobody's that is known."""

    turn: Id
    person: Id | None = None


class Worded(Event, topic="dispatcher/worded", by=("dispatcher",), to=("satellites", "web"), expiry=5):
    """The reply is known to its end, and may still be playing."""

    turn: Id
    asks: bool


class Cancelled(Event, topic="dispatcher/cancelled", by=("dispatcher",), to=("agent",)):
    """Work on a turn, up to this revision, should stop."""

    turn: Id
    revision: int


Ending = Literal["answered", "silence", "interrupted", "failed"]


class Ended(Event, topic="dispatcher/ended", by=("dispatcher",), to=("web", "satellites")):
    """A turn is over."""

    turn: Id
    reason: Ending
    answer: Answer
