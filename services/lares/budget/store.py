"""The account on disk. SQLite wants all of it done in one thread."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from pathlib import Path

from lares.budget.amounts import Amount
from lares.budget.book import OLDEST, Book, Charge, Heading, Today
from lares.runtime.storage import open_database
from lares_contracts.budget import LedgerLine

DAYS_KEPT = 366
Free = Mapping[tuple[date, Heading], Amount]

_HEADING, _AMOUNT = ", ".join(Heading._fields), ", ".join(Amount._fields)
_ADD = f"""
    INSERT INTO sums VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET {", ".join(f"{name} = {name} + excluded.{name}" for name in Amount._fields)}
"""
# Counted in days that have lines, so that a clock set years ahead erases nothing.
_PRUNE = "DELETE FROM sums WHERE day NOT IN (SELECT DISTINCT day FROM sums ORDER BY day DESC LIMIT ?)"
_LINES = f"""
    SELECT day, paid, {_HEADING}, {", ".join(f"total({name})" for name in Amount._fields)} FROM (
        SELECT * FROM sums
        UNION ALL SELECT iif(age, day, :last), 1, {_HEADING}, {_AMOUNT} FROM charges WHERE calls
    ) WHERE day BETWEEN :first AND :last GROUP BY day, paid, {_HEADING} ORDER BY day, paid, {_HEADING}
"""


class Store:
    def __init__(self, folder: Path) -> None:
        self._database = open_database(folder / "budget.db", Path(__file__).with_name("migrations"))
        self._database.execute("PRAGMA synchronous=FULL")

    def book(self) -> Book:
        kept = self._database.execute("SELECT json FROM today").fetchone()
        charges = (
            Charge(name, date.fromisoformat(day), Heading(*rest[:4]), Amount(*rest[4:]), bool(settled), age)
            for name, day, age, settled, *rest in self._database.execute("SELECT * FROM charges")
        )
        return Book(Today.model_validate_json(kept[0]) if kept else Today(), charges)

    def write(self, today: Today, charges: Iterable[Charge], free: Free) -> None:
        """All of it, or none."""
        sums = [(str(day), False, *heading, *amount) for (day, heading), amount in free.items()]
        with self._database as database:
            database.execute("REPLACE INTO today VALUES (1, ?)", (today.model_dump_json(),))
            for one in charges:
                if one.age <= OLDEST:
                    row = (one.id, str(one.day), one.age, one.settled, *one.heading, *one.amount)
                    database.execute("REPLACE INTO charges VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?)", row)
                else:
                    database.execute("DELETE FROM charges WHERE id = ?", (one.id,))
                    sums += [(str(one.day), True, *one.heading, *one.amount)] if one.amount.calls else []
            if sums:
                database.executemany(_ADD, sums)
                database.execute(_PRUNE, (DAYS_KEPT,))

    def lines(self, today: date, days: int) -> tuple[LedgerLine, ...]:
        span = {"first": str(today - timedelta(days - 1)), "last": str(today)}
        return tuple(
            _line(day, paid, Heading(*rest[:4]), Amount(*map(int, rest[4:])))
            for day, paid, *rest in self._database.execute(_LINES, span)
        )


def _line(day: date, paid: bool, heading: Heading, amount: Amount) -> LedgerLine:
    names = heading._asdict() | {"persona": heading.persona or None}
    return LedgerLine(
        day=day, paid=paid, calls=amount.calls, cached=amount.cached, used=amount.usage, **names
    )
