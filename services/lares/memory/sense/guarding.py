"""Keeping the guard's PIN out of the memory, from where any prompt could repeat it."""

import re

from lares.memory.sense.lexicon import lexicon
from lares.memory.sense.statement import Statement
from lares.runtime.digits import may_hold_a_pin
from lares_contracts.base import LANGUAGES

_CLOCK = re.compile(r"\b\d{1,2}:\d\d\b")


def may_be_the_pin(text: str) -> bool:
    """Digits that are about a PIN or a door, or about nothing at all. A locker's code or a year is fine."""
    text = _CLOCK.sub(" ", text)
    return any(_gives_it_away(Statement(text, lexicon(language))) for language in LANGUAGES)


def _gives_it_away(said: Statement) -> bool:
    numbers = [term for term in said.content if said.counts(term)]
    spelt = sum(not term[-1].isdigit() for term in numbers) > 1
    if not spelt and not may_hold_a_pin(said.text, said.lexicon.language):
        return False
    nameless = said.lexicon.any("codes").union(numbers).issuperset(said.content)
    return nameless or said.has("pins", "doors") or (said.has("alarms") and said.has("codes"))
