"""The ledger, added up for a chart."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from lares_contracts.budget import LedgerLine


@dataclass
class Sum:
    free_calls: int = 0
    paid_calls: int = 0
    free_tokens: int = 0
    paid_tokens: int = 0
    money: float = 0

    def split(self, measure: str) -> tuple[float, float]:
        """What was free, and what was paid for."""
        if measure == "cost":
            return 0, self.money
        return (
            (self.free_tokens, self.paid_tokens)
            if measure == "tokens"
            else (self.free_calls, self.paid_calls)
        )


def by(name: Callable[[LedgerLine], str], lines: Iterable[LedgerLine]) -> dict[str, Sum]:
    sums: dict[str, Sum] = {}
    for line in lines:
        total = sums.setdefault(name(line), Sum())
        total.money += line.used.money
        if line.paid:
            total.paid_calls += line.calls
            total.paid_tokens += line.used.tokens
        else:
            total.free_calls += line.calls
            total.free_tokens += line.used.tokens
    return sums


def by_day(lines: Iterable[LedgerLine], today: date, days: int) -> dict[str, Sum]:
    """Oldest first, with the days on which nothing was used."""
    sums, span = by(lambda line: str(line.day), lines), (today - timedelta(ago) for ago in range(days)[::-1])
    return {f"{day.day} {day:%b}": sums.get(str(day), Sum()) for day in span}


def figure(value: float, measure: str) -> str:
    if measure != "cost":
        return f"{value:,.0f}"
    return f"{value:.4f}" if 0 < value < 0.1 else f"{value:,.2f}"
