"""The bus's messages as they pass, the latest first."""

from collections import deque
from datetime import datetime
from typing import Any

from nicegui import ui

from lares.web.panel import browsing, parts
from lares.web.panel.api import Refusal
from lares.web.panel.visit import Visit

MOST_KEPT, MOST_SHOWN = 1000, 100
PLUMBING = ("at", "revision", "timings_ms")
COLUMNS = [
    {"name": name, "field": name, "label": name.capitalize(), "align": "left", "classes": name}
    for name in ("time", "topic", "fields")
]


def brief(message: dict[str, Any]) -> list[str]:
    """Its innermost fields, each once."""
    found = []
    for name, value in message.items():
        if isinstance(value, dict | list) and name not in PLUMBING:
            found += [
                each for inner in (value if isinstance(value, list) else [value]) for each in brief(inner)
            ]
        elif name not in PLUMBING and value is not False:
            found.append(f"{name}: {value}")
    return list(dict.fromkeys(found))


async def tail(visit: Visit) -> None:
    kept, after = deque[dict[str, Any]](maxlen=MOST_KEPT), 0

    def show() -> None:
        rows = (row for row in kept if browsing.matches(search.value, row["topic"], row["fields"]))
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
            kept.appendleft(row | {"fields": " · ".join(brief(each["message"])) or f"{each['size']:,} bytes"})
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
