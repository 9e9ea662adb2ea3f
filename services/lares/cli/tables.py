"""Rows as aligned text, or as JSON."""

import json as jsonlib
import sys
from datetime import datetime
from typing import Any

from lares.runtime.printable import printable


def print_json(value: object) -> None:
    print(jsonlib.dumps(value, ensure_ascii=False, indent=2))


def table(
    rows: list[dict[str, Any]], json: bool, columns: list[str], empty: str = "", *, headed: bool = True
) -> None:
    """The columns are named for a person at a terminal, and not for a pipe."""
    if json:
        print_json(rows)
        return
    cells = [[cell(row[column]) for column in columns] for row in rows]
    if cells and headed and sys.stdout.isatty():
        filled = map(any, zip(*cells, strict=True))
        cells.insert(0, [name.upper() * used for name, used in zip(columns, filled, strict=True)])
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
    print("\n".join(lines) or empty)


def clock(moment: str | None) -> str:
    """In the zone that the hub gave it, which is the house's."""
    return f"{datetime.fromisoformat(moment):%F %T}" if moment else ""


def words(row: dict[str, Any]) -> str:
    """A rule on one line: in plain words, or as it is stored while the dispatcher is down."""
    return printable(row["text"] or cell(row["rule"]))


def cell(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(cell, value))
    return "" if value in (None, {}) else value if isinstance(value, str) else jsonlib.dumps(value)
