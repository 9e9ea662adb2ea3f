"""Which of Whisper's readings of one sentence to go by."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from rapidfuzz.distance import Levenshtein

from lares.intents.words import is_number
from lares_contracts.house import Do
from lares_contracts.timers import TimerOrder
from lares_contracts.understanding import Decline, Look, Tell, Understanding

MOST_WORDS_APART = 2


@dataclass(frozen=True)
class Rival:
    words: Sequence[str]
    meaning: Understanding

    @property
    def commands(self) -> bool:
        """It is more than a mishearing of some name."""
        steps = self.meaning.steps
        return bool(steps) and not any(
            isinstance(step, Decline) and step.reason == "no_device" for step in steps
        )


def settled(best: Rival, others: Sequence[Rival], deciding: Set[str], answers: bool) -> Understanding:
    """The likeliest reading stands, unless it is no command and a near twin of it plainly is one.

    An answer to a question is never taken from a less likely reading.
    """
    commands = [other for other in others if other.commands]
    if best.commands:
        contested = any(other.meaning.steps != best.meaning.steps for other in commands)
        return best.meaning.model_copy(update={"contested": contested})
    agreed = all(other.meaning.steps == commands[0].meaning.steps for other in commands)
    twin = next((other for other in commands if _may_stand_in(other, best, deciding)), None)
    return (
        twin.meaning.model_copy(update={"guessed": True}) if twin and agreed and not answers else best.meaning
    )


def _may_stand_in(other: Rival, best: Rival, deciding: Set[str]) -> bool:
    """No "don't", "off", number or question may be lost, and nothing lasting be done on a guess."""
    heard, meant = best.meaning, other.meaning
    plain = all(isinstance(step, Do | Look | Tell | TimerOrder) for step in meant.steps)
    return (
        plain
        and meant.reversible
        and not (meant.loose or meant.guessed or heard.deferred or heard.aside or heard.ending == "dangling")
        and (meant.question or not heard.question)
        and not any(word in deciding or is_number(word) for word in set(best.words) - set(other.words))
        and len(other.words) >= len(best.words)
        and Levenshtein.distance(other.words, best.words) <= MOST_WORDS_APART
    )
