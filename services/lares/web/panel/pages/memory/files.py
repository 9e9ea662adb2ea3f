"""Importing and exporting facts."""

import json

from nicegui import ui

from lares.runtime.limits import LARGEST_FACTS
from lares.web.panel import editing, parts
from lares.web.panel.api import Refusal
from lares.web.panel.visit import Visit


def card(visit: Visit, then: editing.Call) -> None:
    api, person = visit.api, visit.me.person

    async def take(name: str, content: bytes) -> None:
        try:
            done = await api.post("/memory/import", content, file=name, person=person)
        except Refusal as refusal:
            status.set_text(str(refusal)).classes(replace="told negative")
        else:
            told = f"Added {done['added']:,}. Already known: {done['known']:,}."
            status.set_text(" ".join((told, *done["notes"]))).classes(replace="told positive")
            await then()

    async def export() -> None:
        rows, after, more = list[str](), 0, True
        while more:
            page = await api.get("/memory", person=person, inactive=True, after=after)
            for fact in page["facts"]:
                after = fact["id"]
                del fact["used"]
                rows.append(json.dumps(fact, ensure_ascii=False))
            more = page["more"]
        ui.download.content("[\n" + ",\n".join(rows) + "\n]\n", "memories.json")

    about = (
        "An export holds all that you can read here. Import takes one, or text with a memory on each line."
    )
    with parts.card("Import and export", about) as actions:
        with actions:
            editing.file_button("Import", ".json,.jsonl,.ndjson,.txt", LARGEST_FACTS, take)
            ui.button("Export", icon="download", on_click=lambda: parts.attempt(export())).props("flat")
        status = ui.label().classes("told").props("role=status")
