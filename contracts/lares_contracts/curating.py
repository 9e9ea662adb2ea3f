"""What `memory` asks of others: a model's help, and its to-do list. Also messages from contacts."""

from pydantic import Field

from lares_contracts.base import Done, Id, Language, Moment, Request, Sentence, Value
from lares_contracts.house import EntityId
from lares_contracts.memory import Text


class Proposal(Value):
    text: Text = Field(repr=False)


class Proposals(Value):
    facts: tuple[Proposal, ...] = Field(default=(), max_length=20)


class Curate(Request[Proposals], topic="agent/curate", by=("memory",), to=("agent",), expiry=90, secret=True):
    """Have a model pick lasting facts out of what one person said. `memory` believes none of it unchecked."""

    said: tuple[Sentence, ...] = Field(max_length=20, repr=False)
    known: tuple[Text, ...] = Field(default=(), max_length=20, repr=False)
    language: Language = "en"


class Summary(Value):
    text: Text = Field(repr=False)


class Summarise(
    Request[Summary], topic="agent/summarise", by=("memory",), to=("agent",), expiry=90, secret=True
):
    """Compress some texts into one, with no tools. With no LLM or no budget, it is `unavailable`."""

    texts: tuple[Text, ...] = Field(min_length=1, max_length=40, repr=False)
    language: Language = "en"


class ListItem(Value):
    uid: str
    text: str
    done: bool = False


class Listed(Value):
    items: tuple[ListItem, ...]


class SyncList(Request[Listed], topic="home/list", by=("memory",), to=("home",), expiry=20, secret=True):
    """Change the to-do list that `memory.todo` names, and no other, and get it as it then stands."""

    entity: EntityId
    add: tuple[Text, ...] = Field(default=(), max_length=50)
    remove: tuple[str, ...] = Field(default=(), max_length=50)
    """By uid."""


class ContactMessage(Value):
    contact: str = Field(min_length=1, max_length=100)
    text: Text = Field(repr=False)
    at: Moment | None = None
    digest: bool = False
    """It sums up messages that have expired."""


class NoteMessage(
    Request[Done], topic="memory/message", by=("web", "routines"), to=("memory",), expiry=5, secret=True
):
    """Keep a message that a person got. It is an outsider's text, so it is never a fact."""

    person: Id
    message: ContactMessage


class ContactHistory(Value):
    messages: tuple[ContactMessage, ...]


class ReadMessages(
    Request[ContactHistory], topic="memory/messages", by=("web",), to=("memory",), expiry=5, secret=True
):
    """Get a person's recent messages and digests, the latest last."""

    person: Id
    contact: str | None = None
