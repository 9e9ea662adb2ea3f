"""One stage's engines, in the order in which they are tried."""

from functools import partial
from typing import Any

from nicegui import ui

from lares.web.panel import parts
from lares.web.panel.api import Refusal, path
from lares.web.panel.pages.settings.engine_form import KINDS, edit
from lares.web.panel.visit import Visit
from lares_contracts.engines import MAIN, Stage

Row = dict[str, Any]
FIXED = {MAIN: "Main model", "whisper": "Whisper", "piper": "Piper"}
"""They are changed by the settings above, and keep their places."""


async def ranking(stage: Stage, visit: Visit) -> None:
    async def load() -> list[Row]:
        return [row for row in await visit.api.get("/engines") if row["stage"] == stage]

    async def change(row: Row | None) -> None:
        await edit(visit.api, stage, row)
        await refresh()

    async def move(row: Row, by: int) -> None:
        await parts.attempt(visit.api.patch(path("engines", row["id"]), {"rank": row["rank"] + by}))
        await refresh()

    async def remove(row: Row) -> None:
        if await parts.confirm(f"Remove {row['id']}?", "Remove", "Its settings and its key are deleted."):
            await parts.attempt(visit.api.delete(path("engines", row["id"])))
            await refresh()

    async def test(row: Row, note: ui.label) -> None:
        note.classes(replace="note").set_text("Testing…")
        try:
            tried = await visit.api.post(path("engines", row["id"], "test"))
        except Refusal as refusal:
            note.classes(replace="note negative").set_text(str(refusal))
        else:
            note.classes(replace="note positive").set_text(f"{tried['text']} ({tried['ms'] / 1000:.1f} s)")

    def draw(rows: list[Row]) -> None:
        if not rows:
            parts.empty("psychology", "No LLM yet", "Commands work without one. Conversation needs one.")
        movable = [row for row in rows if row["id"] not in FIXED]
        for row in rows:
            name, own = FIXED.get(row["id"], row["id"]), row["settings"]
            about = [KINDS.get(own["kind"], "Built in"), *map(own.get, ("model", "voice", "url"))]
            note = ui.label().classes("note").props("role=status")
            with parts.item(f"{row['rank']}. {name}", " · ".join(filter(None, about))):
                parts.badge(*(("Free", "positive") if row["free"] else ("Paid", "warning")))
                if own["kind"] in KINDS.keys() - {"home_assistant"}:
                    tester = ui.button("Test", on_click=partial(test, row, note)).props("flat dense")
                    tester.props["aria-label"] = f"Test {name}"
                if row in movable:
                    up = parts.icon_button("arrow_upward", f"Move {name} up", partial(move, row, -1))
                    down = parts.icon_button("arrow_downward", f"Move {name} down", partial(move, row, 1))
                    up.enabled, down.enabled = row != movable[0], row != movable[-1]
                    parts.icon_button("edit", f"Change {name}", partial(change, row))
                    parts.icon_button("delete", f"Remove {name}", partial(remove, row))
            note.move(ui.context.slot.children[-1])

    with parts.card("Engines", "Tried in this order, until one answers and the budget allows it.") as actions:
        with actions:
            ui.button("Add an engine", icon="add", on_click=partial(change, None)).props("flat")
        refresh = await parts.live(load, draw, every=3)
