"""Everything that Lares may reach, by room."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from nicegui import ui

from lares.web.panel import browsing, editing, forms, names, parts
from lares.web.panel.names import Row
from lares.web.panel.pages.devices.entity import icon, show_entity
from lares.web.panel.visit import Visit
from lares_contracts.house import domain
from lares_contracts.settings import EntityRules

UNRULED = EntityRules(id="light.any").model_dump(exclude={"id"})
GUARDS: dict[str, tuple[str, parts.Tone]] = {
    "always": ("Guarded", "positive"),
    "never": ("Never guarded", "warning"),
}


async def ruled_entities(visit: Visit, house: Row) -> list[Row]:
    """Joined here, since `/entities` would send a large house a second time."""
    ruled = {rules["id"]: rules for rules in (await visit.api.get("/settings/entities"))["value"]}
    return [entity | UNRULED | ruled.get(entity["id"], {}) for entity in house["entities"]]


async def inventory(visit: Visit) -> None:
    house, people = await visit.api.get("/house"), await names.people(visit.api)
    rooms = await names.rooms(visit.api, house)

    def room_of(entity: Row) -> str:
        return rooms[entity["room"]] if entity["room"] else "In no room"

    async def load() -> list[Row]:
        found = [
            one
            for one in await ruled_entities(visit, house)
            if forms.read(room) in (None, one["room"])
            and browsing.matches(words.value, one["name"], one["id"], room_of(one), *one["aliases"])
        ]
        return sorted(found, key=lambda one: (not one["room"], room_of(one), one["name"].casefold()))

    def rows(found: Sequence[Row]) -> None:
        for name, entities in groupby(found, room_of):
            ui.label(name).classes("subtitle").props("role=heading aria-level=3")
            for one in entities:
                kind = names.plain(one["device_class"] or domain(one["id"]))
                with parts.item(one["name"], " · ".join((kind, *one["aliases"])), icon(one["id"])):
                    if one["guard"] in GUARDS:
                        parts.badge(*GUARDS[one["guard"]])
                    if one["owner"]:
                        parts.badge(people[one["owner"]])
                    if one["tier"] != "ambient":
                        parts.badge(names.plain(one["tier"]))
                    show = partial(show_entity, visit, one, lambda: refresh())
                    parts.icon_button("chevron_right", f"Open {one['name']}", show)

    def draw(found: list[Row]) -> None:
        if not house["entities"]:
            advice = "In Home Assistant, expose some under Settings > Voice assistants > Expose."
            parts.empty("lightbulb", "No devices yet", advice)
        elif not found:
            parts.empty("search_off", "Nothing matches", "Lares sees only what is exposed to Assist.")
        browsing.paged(found, rows)

    with parts.card("Devices", f"Lares may reach {len(house['entities']):,}."):
        with parts.box("pair"):
            words = browsing.search_box("Search devices", visit.query.get("search", ""))
            room = editing.choice("Room", rooms, None, "All rooms")
        refresh = await parts.live(load, draw)
        words.on_value_change(refresh)
        room.on_value_change(refresh)
