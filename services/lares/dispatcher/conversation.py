"""What carries over from one turn to the next: the last exchanges, what "it" is, and an open dialogue."""

import asyncio
import math
from collections import deque
from dataclasses import dataclass, field, fields

from lares.dispatcher.dialogue import Dialogue
from lares.dispatcher.script import Script
from lares.runtime.recent import Recent
from lares_contracts.conversation import Exchange
from lares_contracts.personas import VariantName
from lares_contracts.turns import Context
from lares_contracts.understanding import Step

SILENCE_SECONDS = 60
VARIANT_SECONDS = 300
UNDO_SECONDS = 600
MOST_EXCHANGES = 6
MOST_CHARACTERS = 600


@dataclass(frozen=True)
class Deed:
    """A revision of a turn that tried to change something. What "undo" means, even if it failed."""

    turn: str
    at: float
    effects: int | None
    loops: int | None
    memory: int | None
    earlier: "Deed | None" = None
    """The turn that this one confirmed, and so completed."""


@dataclass(kw_only=True)
class _Carried:
    steps: tuple[Step, ...] = ()
    deed: Deed | None = None
    dialogue: Dialogue | None = None
    turn: str | None = None
    pending: tuple[str, ...] = ()
    """Challenges that were put here, and may still be waiting."""
    moving: tuple[str, ...] = ()
    """Covers and valves that the last turn set going."""
    shown: tuple[str, ...] = ()
    """The devices that the model was shown in the last turn."""
    loop: int | None = None
    """The one that the last turn was about."""
    facts: tuple[int, ...] = ()
    voice: str | None = None
    """The last person who was recognised in it."""


@dataclass(kw_only=True)
class Past(_Carried):
    """A copy of a conversation as it stood when a turn began. Each revision of the turn starts from this."""

    exchanges: tuple[Exchange, ...] = ()
    unmet: bool = False
    spoke: float = -math.inf


@dataclass(kw_only=True)
class Conversation(_Carried):
    claimed: str | None = None
    unmet: int = 0
    """For how many more turns a request that was not confirmed may be taken for done."""
    variant: VariantName | None = None
    question: Dialogue | None = None
    """A routine's. It outlasts the commands that are given meanwhile."""
    turn_over: asyncio.Event | None = None
    secret_until: float = -math.inf
    _exchanges: deque[tuple[str, Script, bool, bool]] = field(
        default_factory=lambda: deque(maxlen=MOST_EXCHANGES)
    )
    _spoke: float = -math.inf

    def past(self, now: float) -> Past:
        if now - self._spoke >= SILENCE_SECONDS:
            self._exchanges.clear()
            self.steps = self.moving = self.shown = self.facts = ()
            self.loop, self.claimed, self.voice, self.unmet = None, None, None, 0
        if now - self._spoke >= VARIANT_SECONDS:
            self.variant = None
        exchanges = tuple(
            Exchange(
                heard=heard[:MOST_CHARACTERS],
                reply=as_heard(script)[:MOST_CHARACTERS],
                persona=script.voicing.persona,
                worded=worded,
                tainted=tainted,
            )
            for heard, script, worded, tainted in self._exchanges
        )
        carried = {each.name: getattr(self, each.name) for each in fields(_Carried)}
        carried["deed"] = self.deed if self.deed and now - self.deed.at < UNDO_SECONDS else None
        carried["dialogue"] = (
            self.dialogue if self.dialogue and now < self.dialogue.expires else self.asked(now)
        )
        return Past(**carried, exchanges=exchanges, unmet=self.unmet > 0, spoke=self._spoke)

    def asked(self, now: float) -> Dialogue | None:
        return self.question if self.question and now < self.question.expires else None

    def wipe(self) -> None:
        self._exchanges.clear()

    def touch(self, now: float) -> None:
        self._spoke = now

    def note(
        self, heard: str, reply: Script, now: float, worded: bool = False, tainted: bool = False
    ) -> None:
        self._exchanges.append((heard, reply, worded, tainted))
        self.touch(now)


class Conversations:
    def __init__(self) -> None:
        self._all: Recent[object, Conversation] = Recent(200)

    def of(self, context: Context, new: bool = False) -> Conversation:
        conversation = self._all[context.seat] = (not new and self._all.get(context.seat)) or Conversation()
        return conversation

    def wipe(self) -> None:
        for conversation in self._all.values():
            conversation.wipe()


def as_heard(script: Script) -> str:
    heard = (clause.text for clause, _ in script.clauses[: script.heard])
    return " ".join(heard) if script.cut_short else script.text
