"""Satellites: how each stands, and testing, changing and removing one."""

from functools import partial

from nicegui import ui

from lares.web.panel import editing, forms, names, parts
from lares.web.panel.api import Api, path
from lares.web.panel.names import Names, Row
from lares.web.panel.pages.rooms import adding
from lares.web.panel.visit import Visit

EVERY_SECONDS = 3
KINDS = {"esphome": "ESPHome", "wyoming": "Wyoming", "lares": "Your own"}


async def satellites_editor(visit: Visit) -> None:
    rooms = await names.rooms(visit.api)

    async def again() -> None:
        await refresh()

    def draw(satellites: list[Row]) -> None:
        if not satellites:
            parts.empty(
                "speaker", "No satellites yet", "Until there is one, you can talk to Lares in this browser."
            )
        for satellite in satellites:
            satellite_row(visit.api, satellite, rooms, again)

    with parts.card("Satellites", "A satellite listens and speaks in one room.") as actions:
        with actions:
            adding.add_button(visit.api, rooms, again)
        refresh = await parts.live(partial(visit.api.get, "/satellites"), draw, EVERY_SECONDS)


def _name(satellite: Row) -> str:
    return names.plain(satellite["id"]) + (" satellite" if satellite["id"] == satellite["room"] else "")


def satellite_row(api: Api, satellite: Row, rooms: Names, then: editing.Call) -> None:
    route, name = path("satellites", satellite["id"]), _name(satellite)
    kind, _, address = satellite["url"].partition("://")

    async def test() -> None:
        with ui.context.client.content:
            if found := await parts.attempt(api.post(f"{route}/test")):
                ui.notify(
                    f"{name} has said its room" if found["connected"] else f"{name} is {found['detail']}"
                )

    about = (KINDS[kind], rooms[satellite["room"]], kind != "lares" and address)
    with parts.item(name, " · ".join(filter(None, about)), "speaker"):
        if satellite["connected"]:
            parts.badge("Connected", "warning" if satellite["steps"] else "positive")
        else:
            parts.badge("Not connected", "negative")
        parts.icon_button("play_arrow", f"Test {name}", test)
        parts.icon_button("edit", f"Edit {name}", partial(_edit, api, satellite, rooms, then))
        detail = "Lares no longer listens or speaks through it, and forgets its key or token."
        remove = partial(
            editing.act_if_sure, f"Remove {name}?", "Remove", detail, partial(api.delete, route), then
        )
        parts.icon_button("delete", f"Remove {name}", remove)
    if satellite["detail"] != "connected.":
        parts.hint(f"It is {satellite['detail']}")
    if satellite["steps"]:
        adding.steps(satellite["steps"])


def _edit(api: Api, satellite: Row, rooms: Names, then: editing.Call) -> None:
    kind, fields = satellite["url"].partition(":")[0], Row()

    async def save() -> None:
        given = {key: forms.read(field) for key, field in fields.items()}
        keyless = given.pop("keyless", False)
        changes = {key: new for key, new in given.items() if new not in (None, satellite.get(key))}
        await api.patch(path("satellites", satellite["id"]), changes | ({"key": None} if keyless else {}))

    with editing.form(f"Edit {_name(satellite)}", "Save", save, then):
        fields["room"] = adding.room_field(rooms, satellite["room"])
        if kind != "lares":
            fields["url"] = ui.input("Address", value=satellite["url"])
        if kind == "esphome":
            fields["key"] = adding.key_field("Set, and never shown" if satellite["has_key"] else "Not set")
            if satellite["has_key"]:
                parts.hint("If you change the host, give the key again.")
                fields["keyless"] = ui.checkbox("Remove the key")
        else:
            fields["chime"] = ui.switch("Chime at the wake word", value=satellite["chime"])
