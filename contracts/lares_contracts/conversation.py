"""A persona's reply, for what grammar could not answer."""

from typing import Literal

from lares_contracts.base import Event, Id, Request, Sentence, Value
from lares_contracts.budget import Purpose
from lares_contracts.house import EntityId, Outcome
from lares_contracts.memory import MemoryOrder
from lares_contracts.personas import HOUSE_PERSONA, Manner
from lares_contracts.rules import Rule
from lares_contracts.speech import Prompt, Quoted
from lares_contracts.understanding import Decline


class Exchange(Value):
    heard: str
    reply: str
    persona: Id = HOUSE_PERSONA
    worded: bool = False
    """Code worded the reply, from grades or readings, so a model must not take it as its own way to talk."""
    tainted: bool = False
    """The reply may hold an outsider's text."""


class Conversed(Value):
    drafts: int = 0
    """How many `Drafted` events were sent."""
    outcomes: tuple[Outcome, ...] = ()
    """The dispatcher words these. The model never does."""
    consulted: tuple[Outcome, ...] = ()
    """Of commands and tools whose output the model has put in its own words."""
    report: str | None = None
    """What was found on the web, where the model could make no honest reply of it. It is read out as such."""
    handoff: Id | None = None
    """The persona who should answer instead."""
    rule: Rule | None = None
    """What the sentence was compiled into. The dispatcher stores it, and reads it back."""
    declined: Decline | None = None
    """Why it could not be."""
    memory: tuple[MemoryOrder, ...] = ()
    """What the model wants kept, corrected or forgotten. The dispatcher has it done, and words that."""
    llm_calls: int
    engine: Id | None = None
    failure: (
        Literal["unreachable", "empty", "bluffed", "spent", "unpaid", "unfinished", "unsearched"] | None
    ) = None
    """`spent`: only paid engines were left, and the budget is used up. `unpaid`: it is busy, or away.
    `unfinished`: it broke off after some effects. `unsearched`: the web could not be searched."""


class Converse(Request[Conversed], topic="agent/converse", by=("dispatcher",), to=("agent",), expiry=75):
    """Run a persona's turn. Its words stream as `Drafted`."""

    turn: Id
    revision: int = 1
    first_draft: int = 0
    """The `seq` to start from, since another persona may have spoken in this revision."""
    text: Sentence
    manner: Manner = Manner()
    room: Id | None = None
    history: tuple[Exchange, ...] = ()
    devices: tuple[EntityId, ...] = ()
    """The devices to show the model, with their live states."""
    hinted: int = 0
    """How many of them this sentence points to. The rest are from the turn before."""
    unmet: bool = False
    """The last thing asked of the house in this conversation was not confirmed, and may be taken for done."""
    may_act: bool = True
    may_hand_off: bool = True
    confined: bool = False
    """It is secret or intimate, so no errand may take its words elsewhere."""
    deferred: bool = False
    """As in `Understanding`."""
    person: Id | None = None
    said: tuple[str, ...] = ()
    """The drafts, from `first_draft` on, of a copy that died in this turn. The reply carries on from them."""

    def repeated(self) -> None:
        """Only the dispatcher knows whether it has acted."""


class Composed(Value):
    text: str | None = None
    """Unset: there was no LLM, no budget or no honest answer."""


class Compose(Request[Composed], topic="agent/compose", by=("dispatcher",), to=("agent",), expiry=45):
    """Have a persona word an announcement, with no tools. It gives way to live turns."""

    prompt: Prompt
    quoted: Quoted | None = None
    most_words: int | None = None
    freely: bool = False
    """As in `Say`."""
    manner: Manner = Manner()
    purpose: Purpose
    room: Id | None = None
    person: Id | None = None
    """Whom it is for. It keeps to their preferences, and off everyone's off-limits topics."""


class Drafted(Event, topic="agent/drafted", by=("agent",), to=("dispatcher",)):
    """The next piece of a persona's reply. It claims no action, and may hold markup."""

    turn: Id
    revision: int
    seq: int
    text: str
