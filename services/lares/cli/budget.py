"""`lares budget`."""

import math
from collections import Counter, defaultdict
from typing import Any

from lares.cli.client import Client
from lares.cli.options import Flag
from lares.cli.tables import print_json, table

_STAGES = {"llm": "the LLM", "stt": "transcription", "tts": "speech"}
_COLUMNS = ("cost", "paid", "free", "cached", "tokens", "characters", "seconds")


def budget(*, days: int = 1, json: Flag = False) -> None:
    """Show what is left of today's budget, and what the engines were used for.

    Parameters
    ----------
    days
        How many days to sum, up to 366, ending today.
    """
    statement = Client.configured().call("GET", "/api/budget", days=days)
    if json:
        print_json(statement)
        return
    _standing(statement["balance"], statement["limits"])
    lines, span = statement["lines"], "today" if days == 1 else f"in the last {days} days"
    if not lines:
        print(f"\nNo engine was used {span}.")
        return
    cost = math.fsum(line["used"]["money"] for line in lines)
    verdict = f"cost {_money(cost)}" if any(line["paid"] for line in lines) else "was all free"
    print(f"\nUse {span} {verdict}.\n")
    groups = ("persona", "model", "feature", *(("day",) if days > 1 else ()))
    blank = dict.fromkeys(("name", *_COLUMNS), "")
    rows = [row for group in groups for row in (blank, *_summed(lines, group))]
    table(rows[1:], False, list(blank), headed=False)


def _money(amount: float) -> str:
    """One call costs far less than a cent."""
    return f"{amount:.2f}" if round(amount, 2) == round(amount, 4) else f"{amount:.4f}"


def _standing(balance: dict[str, Any], limits: dict[str, Any]) -> None:
    left, used = balance["left"], balance["spent"] | {"calls": balance["calls"]}
    shares = [f"{_money(used['money'])} of {_money(limits['money'])} spent"] + [
        f"{used[name]:,} of {limits[name]:,} {name}"
        for name in ("calls", "tokens", "characters")
        if limits[name] is not None
    ]
    percent = "under 1" if 0 < left < 1 else math.floor(left)
    print(f"{balance['day']}: {percent}% left. {', '.join(shares)}.")
    if not left:
        print("Only free engines are used until midnight.")
        return
    if tiers := [tier for tier in ("standard", "luxury") if left < limits[tier]]:
        print(f"Paid engines have stopped for {' and '.join(tiers)} use.")
    if balance["dropped"]:
        print(f"Too little is left for {' or '.join(_STAGES[stage] for stage in balance['dropped'])}.")


def _summed(lines: list[dict[str, Any]], group: str) -> list[dict[str, str]]:
    """A heading, then the dearest first, or days in order."""
    sums: dict[str, Counter[str]] = defaultdict(Counter)
    for line in lines:
        name = f"{line['model']} ({line['stage']})" if group == "model" else line[group] or "(none)"
        calls = {"paid" if line["paid"] else "free": line["calls"] - line["cached"], "cached": line["cached"]}
        sums[name].update(line["used"] | calls)
    dearest = sorted(sums, key=lambda name: (-sums[name]["money"], name))
    rows = [{"name": group.upper()} | {column: column.upper() for column in _COLUMNS}]
    for name in sorted(sums) if group == "day" else dearest:
        counts = {column: f"{sums[name][column]:,.0f}" if sums[name][column] else "-" for column in _COLUMNS}
        rows.append(
            counts | {"name": name, "cost": _money(sums[name]["money"]) if sums[name]["paid"] else "free"}
        )
    return rows
