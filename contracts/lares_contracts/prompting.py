"""What a model was asked in a turn, and what it answered, for the turn's trace."""

from pydantic import Field

from lares_contracts.base import Event, Id, Value


class PromptPart(Value):
    role: str
    content: str = Field(repr=False)


class ToolCall(Value):
    name: str
    arguments: str = Field(repr=False)


class Prompted(Event, topic="agent/prompted", by=("agent",), to=("web",), secret=True):
    """A call of a model has ended. It may hold facts. Never sent for a secret or intimate turn."""

    turn: Id
    revision: int
    model: str
    prompt: tuple[PromptPart, ...]
    tools: tuple[str, ...] = ()
    wrote: str = Field(default="", repr=False)
    calls: tuple[ToolCall, ...] = ()
    first_ms: float | None = None
    """Until the first piece of its answer. Unset: none came."""
    took_ms: float
    private_to: Id | None = None
    """Whose turn it is, if it shows a private entity's state. The turn's words are then theirs alone."""
