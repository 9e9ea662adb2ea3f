"""The benchmark's tables."""

from collections.abc import Callable

import numpy as np

from tests.bench.cases import HUMAN, PAUSED, PIPER, TALK
from tests.bench.systems import LARES
from tests.bench.turn import Row

LEGEND = """\
Times are ms from the last speech to the first audio of the last reply, right or wrong. Ratios are to Lares.
Not timed: the last speech is unknown, no reply follows it, or the speaker was cut off and answered wrongly.
Premature: spoke or acted before the last speech ended. Cut off: stopped listening before then."""


def line(row: Row) -> str:
    time = "-" if row.ms is None else f"{row.ms} ms"
    marks = " (premature)" * row.premature + " (cut off)" * row.cut_off
    verdict = "right" if row.right else "WRONG"
    return f"  {row.system:<11}{time:>8}  {verdict}{marks}  {row.heard!r} -> {row.reply!r}"


def summary(rows: list[Row]) -> str:
    fluent = [row for row in rows if row.group in (HUMAN, PIPER)]
    spoiled = {row.clip for row in fluent if not row.right}
    groups = {
        "All clips without a pause": fluent,
        "Human recordings": [row for row in fluent if row.group == HUMAN],
        "Piper-made": [row for row in fluent if row.group == PIPER],
        "Clips that every system got right": [row for row in fluent if row.clip not in spoiled],
        "With a pause inside the sentence": [row for row in rows if row.group == PAUSED],
        "Answered by the scripted model": [row for row in rows if row.group == TALK],
    }
    tables = [_table(title, group) for title, group in groups.items() if group]
    return "\n\n".join([*tables, LEGEND])


def _table(title: str, rows: list[Row]) -> str:
    systems = {name: [row for row in rows if row.system == name] for name in sorted({r.system for r in rows})}

    def ratio(turns: list[Row], percent: int) -> str:
        theirs, ours = _percentile(turns, percent), _percentile(systems.get(LARES, []), percent)
        return f"{theirs / ours:.2f}x" if theirs and ours else "-"

    columns: dict[str, Callable[[list[Row]], object]] = {
        "median": lambda turns: _percentile(turns, 50) or "-",
        "p90": lambda turns: _percentile(turns, 90) or "-",
        "timed": lambda turns: sum(turn.ms is not None for turn in turns),
        "right": lambda turns: f"{sum(turn.right for turn in turns)}/{len(turns)}",
        "premature": lambda turns: sum(turn.premature for turn in turns),
        "cut off": lambda turns: sum(turn.cut_off for turn in turns),
        "median ratio": lambda turns: ratio(turns, 50),
        "p90 ratio": lambda turns: ratio(turns, 90),
    }
    if rows[0].group == TALK:
        columns["word errors"] = lambda turns: sum(turn.misheard_words for turn in turns)
    cells = [["", *columns]]
    cells += [[name, *(str(cell(turns)) for cell in columns.values())] for name, turns in systems.items()]
    widths = [max(map(len, column)) + 2 for column in zip(*cells, strict=True)]
    return "\n".join([title, *("".join(map(str.rjust, row, widths)) for row in cells)])


def _percentile(rows: list[Row], percent: int) -> int | None:
    times = [row.ms for row in rows if row.ms is not None]
    return round(np.percentile(times, percent)) if times else None
