"""What to make of words that were said over our own, with no wake word."""

from dataclasses import dataclass
from typing import Literal

from lares.dispatcher.endpoint import Take
from lares_contracts.house import Do
from lares_contracts.loops import LoopOrder
from lares_contracts.timers import TimerOrder
from lares_contracts.understanding import Dismiss, Look, TakeBack, Tell

NEAR_DB, FAINT_DB = 8, 14
"""How far under whoever asked a voice can be, and still be taken for theirs, or begin like theirs."""
EVERYDAY = Do | Look | Tell | TimerOrder | TakeBack


@dataclass(frozen=True)
class Reply:
    """The reply that was talked over."""

    asker_db: float
    asks: bool = False
    """It has reached the question that it ends in."""
    chat: bool = False
    """A model worded it, and nothing that was heard over it puts the next words in doubt."""

    def within(self, decibels: float, level_db: float | None) -> bool:
        return level_db is not None and level_db >= self.asker_db - decibels


def verdict(
    take: Take, level_db: float | None, reply: Reply | None, rings: bool = False
) -> Literal["stop", "turn"] | None:
    """Anyone may stop it, or snooze a routine that `rings`. With no `reply`, nothing else is heard."""
    meaning, words = take.understanding, len(take.transcript.text.split())
    if meaning.aside == "stop" or meaning.steps == (Dismiss(),) or (meaning.aside == "silence" and not reply):
        return "stop"
    if rings and [step.verb for step in meaning.steps if isinstance(step, LoopOrder)] == ["snooze"]:
        return "turn"
    if not (reply and words and reply.within(NEAR_DB, level_db)):
        return None
    everyday = meaning.reversible and all(isinstance(step, EVERYDAY) for step in meaning.steps)
    commands = bool(meaning.steps) and everyday and take.trusted
    return "turn" if commands or reply.asks or (reply.chat and words > 1) else None
