"""What tells of people, and the owner's rules for each."""

from collections.abc import Sequence
from functools import partial

from nicegui import ui

from lares.web.api.presence import KINDS
from lares.web.panel import browsing, editing, forms, names, parts
from lares.web.panel.api import path
from lares.web.panel.names import Names, Row
from lares.web.panel.visit import Visit
from lares_contracts.house import domain

SHOWN = {
    "motion": ("Motion", "directions_run"),
    "radar": ("Radar", "radar"),
    "beacon": ("Beacon", "bluetooth"),
    "person": ("Person", "person"),
    "tracker": ("Tracker", "smartphone"),
    "notifications": ("Notifications", "notifications"),
}


async def sensors(visit: Visit) -> None:
    people, rooms = await names.people(visit.api), await names.rooms(visit.api)

    async def load() -> list[Row]:
        found = (await visit.api.get("/presence"))["sensors"]
        return [
            one
            for one in found
            if browsing.matches(words.value, one["name"], one["id"], one["room"], one["kind"])
        ]

    def rows(found: Sequence[Row]) -> None:
        for one in found:
            kind, icon = SHOWN[one["kind"]]
            of = rooms[one["room"]] if one["room"] else one["carrier"] and people[one["carrier"]]
            with parts.item(one["name"], " · ".join(filter(None, (kind, of))), icon):
                state = "ignored" if one["ignored"] else {"not_home": "away"}.get(one["state"], one["state"])
                parts.badge(names.plain(str(state)), "positive" if state in ("on", "home") else "plain")
                edit = partial(_edit, visit, one, people, rooms, lambda: refresh())
                parts.icon_button("edit", f"Rules for {one['name']}", edit)

    def draw(found: list[Row]) -> None:
        if not found:
            parts.empty(
                "sensors", "No sensors found", "Motion sensors, radars and trackers come from Home Assistant."
            )
        browsing.paged(found, rows)

    with parts.card("Sensors", "These only tell who is where. Being here lets no voice or model reach them."):
        with parts.box("line"):
            words = browsing.search_box("Search sensors")
            parts.icon_button("refresh", "Read them again", lambda: refresh())
        refresh = await parts.live(load, draw)
        words.on_value_change(refresh)


async def _edit(visit: Visit, sensor: Row, people: Names, rooms: Names, then: editing.Call) -> None:
    page, kinds = ui.context.client.content, KINDS.get(domain(sensor["id"]), ())
    ruled = (await visit.api.get("/settings/sensors"))["value"]
    rules: Row = next((one for one in ruled if one["id"] == sensor["id"]), {})

    async def save() -> None:
        given = {key: forms.read(field) for key, field in fields.items()}
        await visit.api.patch(path("presence", "sensors", sensor["id"]), given)

    with page, editing.form(sensor["name"], "Save", save, then):
        parts.hint(sensor["id"])
        fields = {
            "ignore": forms.control("Ignore it, as for one outdoors", {"type": "boolean"}, sensor["ignored"])
        }
        usual = "As Home Assistant says"
        if kinds and sensor["kind"] != "notifications":
            options = {kind: SHOWN[kind][0] for kind in kinds}
            fields["kind"] = editing.choice("Kind", options, rules.get("kind"), usual)
            if "beacon" in kinds:
                fields["person"] = editing.choice(
                    "Who carries the beacon", people, rules.get("person"), usual
                )
            else:
                fields["room"] = editing.choice("Room", rooms, rules.get("room"), usual)
                parts.hint("A radar sees someone who keeps still, so it can tell that a room is vacant.")
