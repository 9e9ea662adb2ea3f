"""Use in whole numbers, so that sums are exact, and how it stands against the limits."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from lares_contracts.budget import Tier, Usage
from lares_contracts.settings import BudgetSettings

_BILLION = 10**9
_LARGEST = 10**17
"""Far above any real use, and within what SQLite stores."""


def _whole(number: float) -> int:
    return round(min(number, _LARGEST))


class Amount(NamedTuple):
    calls: int = 0
    money: int = 0
    """In billionths."""
    tokens: int = 0
    characters: int = 0
    milliseconds: int = 0
    cached: int = 0

    @classmethod
    def of(cls, used: Usage) -> "Amount":
        """One call."""
        numbers = (used.money * _BILLION, used.tokens, used.characters, used.seconds * 1000)
        return cls(1, *map(_whole, numbers))

    def plus(self, other: "Amount", times: int = 1) -> "Amount":
        return Amount(*(mine + times * theirs for mine, theirs in zip(self, other, strict=True)))

    @property
    def usage(self) -> Usage:
        money, seconds = self.money / _BILLION, self.milliseconds / 1000
        return Usage(money=money, tokens=self.tokens, characters=self.characters, seconds=seconds)


def total(amounts: Iterable[Amount]) -> Amount:
    return Amount(*map(sum, zip(*amounts, strict=True)))


def _against(limits: BudgetSettings, spent: Amount) -> list[tuple[int, int]]:
    pairs = (
        (spent.money, _whole(limits.money * _BILLION)),
        (spent.calls, limits.calls),
        (spent.tokens, limits.tokens),
        (spent.characters, limits.characters),
    )
    return [(used, limit) for used, limit in pairs if limit is not None]


def left(limits: BudgetSettings, spent: Amount) -> Fraction:
    """The lowest percentage that remains of any limit."""
    return min(Fraction(100 * max(limit - used, 0), limit or 1) for used, limit in _against(limits, spent))


def allows(limits: BudgetSettings, spent: Amount, most: Amount, tier: Tier) -> bool:
    floor = {"essential": 0, "standard": limits.standard, "luxury": limits.luxury}[tier]
    remaining = left(limits, spent)
    fits = all(used <= limit for used, limit in _against(limits, spent.plus(most)))
    return fits and remaining > 0 and remaining >= floor


def alarming(limits: BudgetSettings, spent: Amount) -> bool:
    return spent.money > 0 and spent.money >= _whole((limits.alert or limits.money * 0.8) * _BILLION)
