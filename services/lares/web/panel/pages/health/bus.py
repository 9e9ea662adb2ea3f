"""The bus's messages as they pass, the latest first."""

from collections import deque
from datetime import datetime
from typing import Any

from nicegui import ui

from lares.web.panel import parts
from lares.web.panel.api import Refusal
from lares.web.panel.visit import Visit

MOST_KEPT, MOST_SHOWN = 1000, 100
COLUMNS = [
    {"name": name, "field": name, "label": name.capitalize(), "align": "left", "classes": name}
    for name in ("time", "topic", "fields")
]


def brief(value: Any) -> str:
    if isinstance(value, dict):
        shown = ((name, each) for name, each in value.items() if name != "at" and each not in ({}, []))
        return "  ".join(f"{name}: {brief(each)}" for name, each in shown)
    return ", ".join(map(brief, value)) if isinstance(value, list) else str(value)


async def tail(visit: Visit) -> None:
    kept, after = deque[dict[str, Any]](maxlen=MOST_KEPT), 0

    def show() -> None:
        sought = (search.value or "").casefold().split()
        rows = (row for row in kept if all(w in f"{row['topic']} {row['fields']}".casefold() for w in sought))
        table.rows = [row for row in rows if beats.value or not row["topic"].startswith("health")][
            :MOST_SHOWN
        ]

    async def look() -> None:
        nonlocal after
        try:
            passed = await visit.api.get("/bus", after=after)
        except Refusal as refusal:
            note.text = str(refusal)
            return
        after, note.text = passed["last"], "Some messages passed unseen." if passed["missed"] else ""
        for each in passed["messages"]:
            at = datetime.fromisoformat(each["at"]).astimezone(visit.zone)
            row = {"number": each["number"], "time": f"{at:%H:%M:%S.%f}"[:-3], "topic": each["topic"]}
            kept.appendleft(row | {"fields": brief(each["message"]) or f"{each['size']:,} bytes"})
        if passed["messages"]:
            show()

    def pause() -> None:
        timer.active = not timer.active
        pauser.text, pauser.icon = ("Pause", "pause") if timer.active else ("Resume", "play_arrow")

    with parts.card("Live bus", "Messages without their words or people. Audio and secrets never show."):
        with parts.box("line"):
            search = ui.input("Filter", on_change=show).props("clearable debounce=150").classes("grow")
            beats = ui.switch("Heartbeats", value=False, on_change=show)
            pauser = ui.button("Pause", icon="pause", on_click=pause).props("outline")
        note = ui.label().classes("note warning").props("role=status")
        table = ui.table(columns=COLUMNS, rows=[], row_key="number").classes("tail")
        table.props('flat dense wrap-cells no-data-label="Nothing yet. Say or type something to Lares."')
    timer = ui.timer(1, look, immediate=False)
    await look()
