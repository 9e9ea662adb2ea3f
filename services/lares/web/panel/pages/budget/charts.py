"""Bars made of plain boxes, which cost the browser no library. Each chart has its figures as a table."""

from collections.abc import Mapping

from nicegui import ui

from lares.web.panel import parts
from lares.web.panel.pages.budget.sums import Sum, figure

MOST_BARS = 8


def _bar(total: Sum, measure: str, most: float, side: str) -> None:
    for kind, value in zip(("free", "paid"), total.split(measure), strict=True):
        if value:
            parts.box(f"use {kind}").style(f"{side}: {value / most:.1%}")


def legend() -> None:
    for kind in ("free", "paid"):
        parts.box(f"use key {kind}")
        parts.hint(kind.capitalize())


def columns(sums: Mapping[str, Sum], measure: str) -> None:
    most, names = max(sum(each.split(measure)) for each in sums.values()), list(sums)
    with parts.box("").props('role=img aria-label="A chart of the figures below"'):
        parts.hint(figure(most, measure))
        with parts.box("columns"):
            for name, total in sums.items():
                with parts.box("") as column:
                    _bar(total, measure, most, "height")
                column.props["title"] = f"{name}: {figure(sum(total.split(measure)), measure)}"
        few = len(names) <= MOST_BARS
        with parts.box("columns named" if few else "line axis"):
            for name in names if few else (names[0], names[len(names) // 2], names[-1]):
                parts.hint(name)
    table("Day", {name: sums[name] for name in reversed(names) if sums[name] != Sum()})


def bars(heading: str, sums: Mapping[str, Sum], measure: str) -> None:
    ranked = dict(sorted(sums.items(), key=lambda each: -sum(each[1].split(measure))))
    most = max(sum(each.split(measure)) for each in sums.values())
    for name, total in list(ranked.items())[:MOST_BARS]:
        with parts.box(""):
            with parts.box("line tight"):
                ui.label(name).classes("grow")
                parts.hint(figure(sum(total.split(measure)), measure))
            with parts.box("across"):
                _bar(total, measure, most, "width")
    table(heading, ranked)


def table(heading: str, sums: Mapping[str, Sum]) -> None:
    labels = (heading, "Free calls", "Paid calls", "Tokens", "Cost")
    heads = [
        {"name": label, "field": label, "label": label, "align": "left" if label == heading else "right"}
        for label in labels
    ]
    cells = (
        (
            name,
            f"{s.free_calls:,}",
            f"{s.paid_calls:,}",
            f"{sum(s.split('tokens')):,}",
            figure(s.money, "cost"),
        )
        for name, s in sums.items()
    )
    with parts.fold("figures") as line:
        with line:
            parts.hint("The figures")
        rows = [dict(zip(labels, row, strict=True)) for row in cells]
        ui.table(columns=heads, rows=rows, row_key=heading).props("flat dense wrap-cells")
