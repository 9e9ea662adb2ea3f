"""Managing the memory through the API. Each request names a reader, and reaches what they may read."""

from pydantic import Field

from lares_contracts.base import Done, Id, Request, Sentence, Value
from lares_contracts.memory import Fact, MemoryReport, NewFact, Whisper

PAGE = 1000


class Reader(Value):
    person: Id | None = None
    """Unset: as an unknown speaker, who in a one-person home is that person."""
    everyone: bool = False
    """The owner asked outright for all, as for a backup."""


class Facts(Value):
    facts: tuple[Fact, ...]
    more: bool = False


class ListFacts(
    Request[Facts], topic="memory/list", by=("web", "routines"), to=("memory",), expiry=8, secret=True
):
    """Get facts in order of id, or with `search`, the best first. This is no use of them."""

    reader: Reader
    search: Sentence | None = Field(default=None, repr=False)
    groups: tuple[Id, ...] = ()
    inactive: bool = False
    """With the archived and the superseded."""
    after: int = 0
    most: int = Field(default=PAGE, ge=1, le=PAGE)
    newest: bool = False
    """The latest first, so that those `after` an id are older."""


class Stored(Value):
    reports: tuple[MemoryReport, ...]
    """One for each."""


class StoreFacts(
    Request[Stored], topic="memory/store", by=("web", "routines"), to=("memory",), expiry=30, secret=True
):
    """Add facts, all or none. A repeat is merged."""

    facts: tuple[NewFact, ...] = Field(min_length=1, max_length=PAGE)
    verbatim: bool = False
    """They are an export's, so none supersedes another, and only an exact repeat is merged."""


class EditFact(Request[Fact], topic="memory/edit", by=("web",), to=("memory",), expiry=8, secret=True):
    """Replace a fact. Its old words are forgotten. Making it `active` restores it."""

    reader: Reader
    fact: int
    to: NewFact


class ForgetFacts(
    Request[MemoryReport], topic="memory/forget", by=("web",), to=("memory",), expiry=30, secret=True
):
    """Erase facts, with what they superseded and what was made from them."""

    reader: Reader
    facts: tuple[int, ...] | None = Field(default=None, max_length=PAGE)
    """None: all that the reader owns, with their whispers and messages."""


class ChainFacts(Request[Done], topic="memory/chain", by=("web",), to=("memory",), expiry=30):
    """Say which fact superseded which, after an import. A fact that has a successor keeps it."""

    successors: tuple[tuple[int, int], ...] = Field(max_length=PAGE)
    """Each is a superseded fact and its successor."""


class Hearsay(Value):
    whispers: tuple[Whisper, ...]
    """The latest first."""
    uncurated: tuple[str, ...] = Field(repr=False)
    """Talk that waits for a model to pick facts out of it."""


class ListWhispers(
    Request[Hearsay], topic="memory/whispers", by=("web",), to=("memory",), expiry=30, secret=True
):
    """Get all that is kept of a person's talk with the personas."""

    person: Id
    clear: bool = False
    """Erase it too."""
