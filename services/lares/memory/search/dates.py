"""A date that a query names, as in "in March" or "on 3 May 2026", and whether a fact was told about then."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from lares.memory.search import words
from lares_contracts.base import Language

DAY = 86400
TOLD_WITHIN = range(-1, 8)
"""Days from an event to its telling. The day before allows for time zones."""


class When(NamedTuple):
    month: int
    day: int | None = None
    year: int | None = None

    def fit(self, made: float) -> float:
        """1 for about that day, and half for that month."""
        if self.day:
            days = (time.gmtime(made - late * DAY) for late in TOLD_WITHIN)
            if any(self._in_month(day) and day.tm_mday == self.day for day in days):
                return 1
        return self._in_month(time.gmtime(made)) / 2

    def _in_month(self, day: time.struct_time) -> bool:
        return day.tm_mon == self.month and self.year in (None, day.tm_year)


def named(query: str, languages: Sequence[Language]) -> When | None:
    """A month counts beside a number, or after a word such as "in": May and Julio are people too."""
    said = ["", "", *words.words(query), "", ""]
    for tongue in map(words.tongue, languages):
        for place, word in enumerate(said):
            if word in tongue.months:
                numbers = [_number(each) for each in said[place - 2 : place + 3]]
                day = next((number for number in numbers if 1 <= number <= 31), None)
                year = next((number for number in numbers if number >= 1900), None)
                if day or year or said[place - 1] in tongue.before_months:
                    return When(tongue.months.index(word) + 1, day, year)
    return None


def _number(word: str) -> int:
    """Also of "3rd" or "1r"."""
    digits = word.rstrip("stndrho")
    return int(digits) if digits.isdecimal() and len(digits) <= 4 else 0
