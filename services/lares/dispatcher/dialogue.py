"""Dialogue: a question with an expiring lease on a conversation. It says how the next turn is read."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from lares.dispatcher.script import Script
from lares_contracts.base import Language
from lares_contracts.dialogues import Response, Speak
from lares_contracts.features import Privacy
from lares_contracts.house import Do
from lares_contracts.memory import MemoryOrder, WorkMemory
from lares_contracts.rules import Rule
from lares_contracts.understanding import Assent, Decline, Understanding

LEASE_SECONDS = 30
MOST_REPEATS = 2
"""How often the same question is put again, so that a television cannot keep a microphone open."""
MOST_OPEN = 8
"""The same for a persona who ends one reply after another with a question."""


@dataclass(frozen=True)
class Proposal:
    """What a model wants kept or set up."""

    heard: str
    memory: tuple[MemoryOrder, ...]
    rule: Rule | None


@dataclass(frozen=True)
class Put:
    """A question, and the reply that it ends."""

    words: str
    reply: Script


@dataclass(frozen=True)
class Dialogue:
    asks: Literal["which", "yes_no", "pin", "who", "open", "routine"]
    """`open`: a persona greeted or asked something, and the answer is read like any sentence."""
    language: Language
    expires: float
    repeats: int = 0
    sentence: str | None = None
    """For `which`: what was ambiguous."""
    choice: Decline | None = None
    challenges: tuple[str, ...] = ()
    turn: str | None = None
    """The turn whose actions wait on the challenges."""
    request: WorkMemory | None = None
    """What the memory will be asked again, once it has a name or a yes."""
    proposal: Proposal | None = None
    """It waits for a yes."""
    tainted: bool = False
    """The question, and so the reply to its answer, may hold an outsider's text."""
    put: Put | None = None
    """It counts only once heard: a model may have asked something harmless just before it."""
    asker: str | None = None
    """Whose request it is about, or whom a private question is for."""
    line: Speak | None = None
    """For `routine`: the line that asked."""
    privacy: Privacy = "ambient"

    def answered_by(self, meaning: Understanding) -> bool:
        """Whether a sentence is a yes or no to this, or picks among its candidates, and asks nothing more."""
        offered = set(self.choice.candidates) if self.choice else set()
        return bool(meaning.steps) and all(
            isinstance(step, Assent | Response) or (isinstance(step, Do) and set(step.entities) <= offered)
            for step in meaning.steps
        )

    def again(self, now: float) -> Self | None:
        if self.repeats >= MOST_REPEATS:
            return None
        return replace(self, expires=now + LEASE_SECONDS, repeats=self.repeats + 1)


def open_question(language: Language, before: Dialogue | None, now: float) -> Dialogue | None:
    repeats = before.repeats + 1 if before and before.asks == "open" else 0
    return Dialogue("open", language, now + LEASE_SECONDS, repeats) if repeats < MOST_OPEN else None


def which(
    sentence: str, choice: Decline, language: Language, before: Dialogue | None, now: float
) -> Dialogue | None:
    """An answer that only narrows the choice leaves the first sentence still to be completed."""
    if before and before.choice and set(choice.candidates) < set(before.choice.candidates):
        narrower = before.again(now)
        return narrower and replace(narrower, choice=choice)
    return Dialogue("which", language, now + LEASE_SECONDS, sentence=sentence, choice=choice)
