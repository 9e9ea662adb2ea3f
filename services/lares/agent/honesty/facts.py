"""Whether a clause repeats a fact that the model was shown. No fact vouches for how a device stands now."""

from collections.abc import Sequence

from lares.agent.honesty.language import WORD, Language, bare
from lares.agent.honesty.readings import Readings, numbers_in, states_in, stems
from lares.runtime.folding import unaccented

_ROOT = 4
"""Letters of a word that count, since a fact's "guardo" comes back as "guardas"."""
_SHARE = 0.75


class Facts:
    def __init__(self, texts: Sequence[str], language: Language, readings: Readings) -> None:
        self._readings = readings
        worded = [language.with_digits(bare(text)) for text in texts]
        self._facts = [(_roots(stems(text)), set(numbers_in(text))) for text in worded]

    def vouch_for(self, clause: str, language: Language) -> bool:
        if not self._facts or _of_the_present(clause, language):
            return False
        text = self._readings.unmarked(language.says["habit"].sub(" ", clause))
        telling = " ".join(word for word in WORD.findall(text) if word not in language.small)
        roots, numbers = _roots(stems(telling)), set(numbers_in(text))
        return bool(roots) and any(
            len(roots & known) >= _SHARE * len(roots) and numbers <= figures for known, figures in self._facts
        )


def _of_the_present(clause: str, language: Language) -> bool:
    says = language.says
    if says["presently"].search(clause):
        return True
    rest = says["thing"].sub("it", clause)
    # "You like the door locked" tells of a habit. "The door is locked the way you like it" does not.
    rest = rest[: habit.start()].strip() if (habit := says["habit"].search(rest)) else rest
    level = numbers_in(rest) and (says["unit"].search(rest) or not says["label"].search(rest))
    of_devices = says["thing"].search(clause) or says["pronoun"].search(clause) or says["unit"].search(rest)
    return bool(states_in(rest, language) or says["changed"].search(rest) or (level and of_devices))


def _roots(words: set[str]) -> set[str]:
    return {unaccented(word)[:_ROOT] for word in words}
