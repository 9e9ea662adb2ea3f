"""What is kept of one person's talk with the personas."""

from collections.abc import Sequence
from functools import partial

from nicegui import ui

from lares.web.panel import browsing, editing, names, parts
from lares.web.panel.names import Row
from lares.web.panel.visit import Visit

ROUTE = "/memory/whispers"


async def whispers(visit: Visit) -> None:
    api = visit.api

    def rows(found: Sequence[Row]) -> None:
        for one in found:
            reply = one["reply"] and f"{names.plain(one['persona'])}: {one['reply']}"
            about = (visit.when(one["at"]), reply, *one["topics"])
            with parts.item(one["heard"] or "Its words are no longer kept", " · ".join(filter(None, about))):
                if one["mood"]:
                    parts.badge(names.plain(one["mood"]))

    def draw(kept: Row) -> None:
        if not (kept["whispers"] or kept["uncurated"]):
            return parts.empty("forum", "No whispers", "They appear after a talk with a persona.")
        browsing.paged(kept["whispers"], rows)
        if kept["uncurated"]:
            ui.label("Waiting for the model to pick memories out").classes("subtitle")
            browsing.paged(kept["uncurated"], lambda lines: [parts.hint(line) for line in lines])
        clear = partial(api.delete, ROUTE, person=person)
        ask = partial(
            editing.act_if_sure, "Erase the whispers?", "Erase", "Memories stay.", clear, lambda: refresh()
        )
        with parts.box("line end"):
            ui.button("Erase them all", color="negative", on_click=ask).props("flat")
        return None

    with parts.card(
        "Whispers", "What the personas pass on to each other: your mood, and what you lately said."
    ):
        if person := (await api.get("/memory", person=visit.me.person, most=1))["reader"]:
            refresh = await parts.live(partial(api.get, ROUTE, person=person), draw)
        else:
            parts.empty(
                "forum", "Whispers belong to a person", "Add people, and choose whose memory to read."
            )
