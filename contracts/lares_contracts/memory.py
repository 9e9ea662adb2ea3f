"""What Lares remembers. Whatever holds a fact's words travels outside `lares/`."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from lares_contracts.base import Event, Id, Moment, Request, Sentence, State, Value

MOST_FACTS = 200_000
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
Scope = Literal["personal", "couple", "household"]
Source = Literal["said", "agent", "curated", "added", "todo", "summary"]
"""`said` and `added` are what a person asked to keep."""
Mood = Literal["frustrated", "stressed", "tired", "happy"]
PROFILE = (
    "identity", "household", "work", "schedule", "health", "environment", "media", "communication", "privacy",
)  # fmt: skip
"""The groups that make up a person's profile."""


class NewFact(Value):
    text: Text = Field(repr=False)
    """In its owner's own words, so "I" is the owner."""
    owner: Id | None = None
    """Who told it."""
    scope: Scope = "household"
    partner: Id | None = None
    """For `couple`: the owner's partner when it was told. A later one does not inherit it."""
    group: Id = "general"
    """Besides those of the profile: `people`, for relations; `todo`; or any other."""
    key: Id | None = None
    """An owner has one fact for each key in a group: `schedule` and `bedtime`, `people` and `sister`."""
    source: Source = "added"
    made: Moment | None = None
    expires: Moment | None = None
    pinned: bool = False
    """It is in every prompt of those who may read it."""
    state: Literal["active", "archived", "superseded"] = "active"
    links: tuple[int, ...] = Field(default=(), max_length=50)
    unclaimed: bool = False
    """It speaks of "I", and was told before anyone lived here. It will be the first resident's own."""


class Fact(NewFact):
    id: int
    made: Moment
    used: Moment | None = None
    successor: int | None = None
    """The fact that superseded it, and with which it is forgotten."""

    @property
    def tainted(self) -> bool:
        """It is an item of a list that outsiders' text can reach."""
        return self.source == "todo"


class MemoryOrder(Value):
    kind: Literal["memory"] = "memory"
    verb: Literal["remember", "recall", "correct", "forget"]
    text: Text | None = Field(default=None, repr=False)
    """What to keep, or what to look for. Unset: all that is the speaker's own, or with `that`, the last."""
    old: Text | None = Field(default=None, repr=False)
    """For `correct`: the words that no longer hold."""
    that: bool = False
    scope: Scope | None = None
    """Unset: personal, if the speaker is known."""
    own: bool = False
    """It speaks of "I" or "my", so it needs an owner."""
    lasts: int | None = Field(default=None, gt=0)
    """Seconds."""
    pinned: bool = False
    tentative: bool = False
    """It may not be meant for the memory at all. If no fact clearly fits, nothing is done or said."""


class MemoryReport(Value):
    outcome: Literal[
        "stored", "merged", "replaced", "found", "forgotten", "none", "ambiguous", "who", "no_partner",
        "not_yours", "junk", "secret", "full",
    ]  # fmt: skip
    """`who`: it takes a known speaker. `junk`: a model proposed no new fact. `secret`: it may be the PIN."""
    facts: tuple[Fact, ...] = ()
    """Those concerned. For a speaker who only claims a name, none but what they have just said."""
    replaced: tuple[Fact, ...] = ()
    total: int = 0


class WorkMemory(
    Request[MemoryReport], topic="memory/work", by=("dispatcher",), to=("memory",), expiry=8, secret=True
):
    """Carry out an order with the rights of a turn. A change is on disk before the answer is sent."""

    turn: Id
    revision: int = 1
    order: MemoryOrder
    proposed_for: Sentence | None = Field(default=None, repr=False)
    """Set when a model made the order: what the person said, which has to bear it out."""
    recent: tuple[int, ...] = ()
    """What `that` means."""
    sure: bool = False
    """The person said yes to forgetting what fits. Otherwise several, or a loose fit, are `ambiguous`."""


class RestoreMemory(
    Request[MemoryReport], topic="memory/restore", by=("dispatcher",), to=("memory",), expiry=5, secret=True
):
    """Take back what one revision of a turn stored, and revive what that replaced, but nothing forgotten."""

    turn: Id
    revision: int


class Whisper(Value):
    at: Moment
    persona: Id
    mood: Mood | None = None
    topics: tuple[str, ...] = ()
    heard: str | None = Field(default=None, repr=False)
    reply: str | None = Field(default=None, repr=False)


class Recalled(Value):
    reader: Id | None = None
    facts: tuple[Fact, ...] = ()
    """The most telling first, so that a caller with less room can drop the last."""
    whispers: tuple[Whisper, ...] = ()
    """What the reader lately said to other personas."""
    overheard: bool = False
    """As in `Context`."""


class Recall(Request[Recalled], topic="memory/recall", by=("agent",), to=("memory",), expiry=2, secret=True):
    """Get the facts for a prompt: all while they fit the cap, and past it the pinned and the best matches."""

    turn: Id | None = None
    revision: int = 1
    """The reader is this turn's speaker."""
    person: Id | None = None
    """With no turn: the maker of the loop that is being judged."""
    text: Sentence = Field(repr=False)
    persona: Id | None = None
    search: bool = False
    """The model asked: matches alone, from the archive too."""


class Exchanged(Event, topic="dispatcher/exchanged", by=("dispatcher",), to=("memory",), secret=True):
    """A known person talked with a persona. Never a secret or intimate turn, or an order to the memory."""

    turn: Id
    person: Id
    persona: Id
    heard: str = Field(repr=False)
    reply: str = Field(repr=False)
    """As far as it was heard. Empty if it may hold an outsider's text."""
    mood: Mood | None = None
    topics: tuple[str, ...] = ()
    talk: bool
    """It was neither a command nor a question, and nothing was done, so it may hold a fact."""
    command: bool = False
    """The grammar understood it, and no model was asked. Its trace then stays open."""


class Touched(Event, topic="memory/touched", by=("memory",), to=("web",)):
    """A turn read or wrote the memory, so its words may hold a fact."""

    turn: Id
    person: Id | None = None
    """Set when any of it was not the whole household's."""


class Forgetting(State, topic="memory/forgetting", by=("memory",), to=("web", "dispatcher")):
    """When something was last forgotten. What others keep of the `Touched` turns before then must go too."""

    last: Moment | None = None
