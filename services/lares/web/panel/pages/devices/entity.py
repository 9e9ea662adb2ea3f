"""One entity: how it stands now, and the owner's rules for it."""

from functools import partial

from nicegui import ui

from lares.web.panel import editing, forms, names, parts
from lares.web.panel.api import path
from lares.web.panel.names import Row
from lares.web.panel.visit import Visit
from lares_contracts.house import domain

EVERY_SECONDS = 2
GUARDS = {"auto": "If it could let someone in", "always": "Always", "never": "Never"}
TIERS = {"ambient": "Anyone may ask", "personal": "Personal", "intimate": "Intimate"}
ICONS = {
    "alarm_control_panel": "shield", "binary_sensor": "sensors", "button": "touch_app", "calendar": "event",
    "climate": "thermostat", "cover": "blinds", "fan": "air", "humidifier": "water_drop",
    "light": "lightbulb", "lock": "lock", "media_player": "speaker", "person": "person", "scene": "palette",
    "script": "description", "sensor": "speed", "switch": "toggle_on", "todo": "checklist",
    "vacuum": "cleaning_services", "valve": "water_drop", "weather": "cloud",
}  # fmt: skip
UNSHOWN = ("friendly_name", "unit_of_measurement", "icon", "supported_features")


def icon(entity_id: str) -> str:
    return ICONS.get(domain(entity_id), "devices_other")


def state_of(reading: Row) -> str:
    unit = reading["attributes"].get("unit_of_measurement")
    return f"{reading['state']} {unit}" if unit else names.plain(reading["state"])


async def show_entity(visit: Visit, entity: Row, then: editing.Call) -> None:
    page, people = ui.context.client.content, await names.people(visit.api)

    async def save() -> None:
        await visit.api.patch(
            path("entities", entity["id"]), {key: forms.read(one) for key, one in fields.items()}
        )

    def draw(reading: Row) -> None:
        with parts.item(
            state_of(reading),
            reading["changed"] and f"Since {visit.when(reading['changed'])}",
            icon(entity["id"]),
        ):
            parts.hint(entity["id"])
        told = [
            f"{names.plain(key)}: {round(value, 2) if isinstance(value, float) else value}"
            for key, value in reading["attributes"].items()
            if key not in UNSHOWN and isinstance(value, str | int | float)
        ]
        if told:
            parts.hint(" · ".join(told)[:600])

    with page, editing.form(entity["name"], "Save", save, then):
        state = parts.box("stack")
        fields = {"guard": editing.choice("Needs confirming", GUARDS, entity["guard"])}
        parts.hint("With Never, anyone whom a satellite hears can work it, even if it opens a door.")
        with parts.box("pair"):
            fields["owner"] = editing.choice("Belongs to", people, entity["owner"], "Everyone")
            fields["tier"] = editing.choice("Privacy", TIERS, entity["tier"])
        parts.hint(
            "Only its owner may read or work it. A private state is told only to someone who is known."
        )
    with state:
        await parts.live(partial(visit.api.get, path("house", entity["id"])), draw, EVERY_SECONDS)
