"""What needs confirming and why, what waits for the owner's word, and the PIN."""

import re
from collections.abc import Sequence
from functools import partial

from nicegui import ui

from lares.web.panel import browsing, editing, forms, names, parts
from lares.web.panel.api import path
from lares.web.panel.names import Row
from lares.web.panel.pages.devices.entity import icon, show_entity
from lares.web.panel.pages.devices.inventory import ruled_entities
from lares.web.panel.visit import Visit

SECTIONS = {
    "waiting": ("Waiting for your review", "These might open a door, so they are guarded until you say."),
    "guarded": ("Guarded", "These need the PIN, an approval, or a yes from a login."),
    "cleared": ("Cleared by you", "Anyone whom a satellite hears can work these."),
}


def _section(entity: Row, suspect: Row | None) -> str | None:
    if entity["guard"] != "auto":
        return "guarded" if entity["guard"] == "always" else "cleared"
    return None if not suspect else "guarded" if suspect["sure"] else "waiting"


async def guarded(visit: Visit) -> None:
    api = visit.api

    async def again() -> None:
        await refresh()

    async def load() -> dict[str, list[Row]]:
        suspects = {one["id"]: one for one in await api.get("/guarded")}
        entities = await ruled_entities(visit, await api.get("/house"))
        called, sections = names.of(entities), dict[str, list[Row]]()
        for entity in entities:
            if section := _section(entity, suspect := suspects.get(entity["id"])):
                why = suspect and re.sub(
                    r"\w+\.\w+", lambda found: called.get(found[0], found[0]), suspect["why"]
                )
                own = "You guard every action on it." if entity["guard"] == "always" else ""
                sections.setdefault(section, []).append(entity | {"why": own or why or ""})
        return sections

    def row(section: str, entity: Row) -> None:
        def rule(guard: str) -> editing.Call:
            return partial(api.patch, path("entities", entity["id"]), {"guard": guard})

        with parts.item(entity["name"], entity["why"], icon(entity["id"])):
            if section == "waiting":
                question, detail = (
                    f"Stop guarding {entity['name']}?",
                    "Anyone whom a satellite hears can then work it.",
                )
                clear = partial(editing.act_if_sure, question, "Stop guarding", detail, rule("never"), again)
                ui.button("Keep guarded", on_click=lambda: editing.act(rule("always")(), again)).props(
                    "flat dense"
                )
                ui.button("It is harmless", on_click=clear).props("flat dense")
            elif section == "cleared":
                ui.button("Undo", on_click=lambda: editing.act(rule("auto")(), again)).props("flat dense")
            parts.icon_button(
                "chevron_right", f"Open {entity['name']}", partial(show_entity, visit, entity, again)
            )

    def rows(section: str, found: Sequence[Row]) -> None:
        for entity in found:
            row(section, entity)

    def draw(sections: dict[str, list[Row]]) -> None:
        if not sections:
            with parts.card():
                parts.empty(
                    "lock_open", "Nothing is guarded", "Locks, alarms, doors and gates would be listed here."
                )
        for section, (title, about) in SECTIONS.items():
            if section in sections:
                with parts.card(title, about):
                    browsing.paged(sections[section], partial(rows, section))

    refresh = await parts.live(load, draw)
    with parts.card("Spoken PIN", "Without one, what is asked by voice waits for an approval."):
        forms.setting(api, await api.get("/settings/guard.pin"), "PIN")
