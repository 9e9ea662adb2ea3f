"""What is left to spend today, and what the engines were used for."""

from nicegui import ui

from lares.web.api.budget import Statement
from lares.web.panel import names, parts
from lares.web.panel.pages.budget import charts
from lares.web.panel.pages.budget.sums import by, by_day, figure
from lares.web.panel.visit import Visit, page

SPANS = {"7": "Week", "31": "Month", "91": "3 months"}
MEASURES = {"calls": "Calls", "tokens": "Tokens", "cost": "Cost"}
STAGES = {"llm": "thinking", "stt": "hearing", "tts": "speaking", "search": "searching"}


@page("/budget", "Budget", "savings", order=80)
async def budget(visit: Visit) -> None:
    days = asked if (asked := visit.query.get("days", "")) in SPANS else "7"
    cast = await names.personas(visit.api)

    async def load() -> Statement:
        return Statement.model_validate(await visit.api.get("/budget", days=days))

    def draw(statement: Statement) -> None:
        lines, measure = statement.lines, visit.query.get("show", "")
        if measure not in MEASURES:
            measure = "cost" if any(line.used.money for line in lines) else "calls"
        _today(statement)
        with parts.box("line axis"):
            here = f"/budget?days={days}&show={measure}"
            parts.pills("Period", {f"/budget?days={n}&show={measure}": SPANS[n] for n in SPANS}, here)
            parts.pills("Measure", {f"/budget?days={days}&show={m}": MEASURES[m] for m in MEASURES}, here)
        daily = by_day(lines, statement.balance.day, int(days))
        if not any(sum(each.split(measure)) for each in daily.values()):
            title = f"No {measure} in this period"
            with parts.card():
                parts.empty("bar_chart", title, "Each use of an engine is counted here, the free ones too.")
            return
        with parts.card(f"{MEASURES[measure]} by day") as end:
            with end:
                charts.legend()
            charts.columns(daily, measure)
        with parts.box("grid halves"):
            with parts.card("By persona"):
                sums = by(lambda line: cast.get(line.persona or "") or line.persona or "No persona", lines)
                charts.bars("Persona", sums, measure)
            with parts.card("By model"):
                charts.bars("Model", by(lambda line: f"{line.model} ({STAGES[line.stage]})", lines), measure)

    # Seldom, since each reading has the budget write to the disk.
    await parts.live(load, draw, every=60)


def _today(statement: Statement) -> None:
    balance, limits = statement.balance, statement.limits
    with parts.card(
        "Today", "Only paid engines count towards the limits, which start again at midnight."
    ) as end:
        with end:
            ui.link("Change the limits", "/settings?group=budget")
        ui.label(f"{balance.left:.0f}% left").classes("figure")
        if balance.dropped:
            stages = " and ".join(STAGES[stage] for stage in balance.dropped)
            ui.label(f"The budget ran out for {stages}. Only free engines do that now.").classes("warning")
        with parts.box("grid narrow"):
            for label, used, most, measure in (
                ("Money", balance.spent.money, limits.money, "cost"),
                ("Paid calls", balance.calls, limits.calls, "calls"),
                ("Paid tokens", balance.spent.tokens, limits.tokens, "tokens"),
                ("Paid characters", balance.spent.characters, limits.characters, "characters"),
            ):
                with parts.box(""):
                    parts.hint(label)
                    limit = ", no limit" if most is None else f" of {figure(most, measure)}"
                    ui.label(figure(used, measure) + limit)
                    if most is not None:
                        share = used / most if most else 1
                        parts.meter(
                            share, "negative" if share >= 1 else "warning" if share >= 0.8 else "plain"
                        )
