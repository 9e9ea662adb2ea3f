"""Kasa devices, which Lares works without Home Assistant."""

from functools import partial

from nicegui import ui

from lares.web.panel import editing, forms, names, parts
from lares.web.panel.api import Api, path
from lares.web.panel.names import Row
from lares.web.panel.visit import Visit

EVERY_SECONDS = 10


async def kasa_devices(visit: Visit) -> None:
    api, rooms = visit.api, await names.rooms(visit.api)

    async def again() -> None:
        await refresh()

    def place(address: str = "", in_room: str | None = None) -> None:
        async def save() -> None:
            where = editing.needed(forms.read(host), "Give its address.")
            await api.post("/kasa", {"address": where, "room": forms.read(room)})

        with editing.form("Kasa device", "Test and save", save, again):
            host = ui.input("Address", value=address, placeholder="192.168.1.20").props("autofocus")
            room = ui.input(
                "Room", value=rooms[in_room] if in_room else "", autocomplete=list(rooms.values())
            )
            if visit.me.demo:
                ui.label("A real device takes the place of the demo house.").classes("warning")

    def draw(devices: list[Row]) -> None:
        if not devices:
            parts.empty(
                "power", "No Kasa devices", "Those that Home Assistant has already need not be added here."
            )
        for one in devices:
            name, room = _name(one), one["device"]["room"]
            about = (one["model"], one["address"], room and rooms[room], one["problem"], one["note"])
            with parts.item(name, " · ".join(filter(None, about)), "power"):
                parts.badge("Not working", "negative") if one["problem"] else parts.badge(
                    "Connected", "positive"
                )
                parts.icon_button("edit", f"Edit {name}", partial(place, one["address"], room))
                remove = partial(api.delete, path("kasa", one["device"]["mac"] or one["address"]))
                detail = "Loops that use it stop working."
                ask = partial(editing.act_if_sure, f"Remove {name}?", "Remove", detail, remove, again)
                parts.icon_button("delete", f"Remove {name}", ask)

    with parts.card(
        "Kasa devices", "Plugs, strips, dimmers and bulbs that Lares works by itself."
    ) as actions:
        with actions:
            ui.button("Search the network", on_click=partial(_search, api, again)).props("flat")
            ui.button("Add", icon="add", on_click=lambda: place())
        refresh = await parts.live(partial(api.get, "/kasa"), draw, EVERY_SECONDS)
    with parts.card("TP-Link account"), parts.box("pair"):
        for key in ("kasa.username", "kasa.password"):
            forms.setting(api, await api.get(path("settings", key)))


def _name(sighting: Row) -> str:
    return ", ".join(entity["name"] for entity in sighting["entities"][:3]) or str(sighting["address"])


async def _search(api: Api, then: editing.Call) -> None:
    async def add(one: Row, button: ui.button) -> None:
        if await parts.attempt(api.post("/kasa", {"address": one["address"]})):
            button.set_text("Added").disable()
            await then()

    def draw(found: list[Row]) -> None:
        if not found:
            parts.empty(
                "search_off", "None answered", "They must be on the hub's network. Try adding one by address."
            )
        for one in found:
            with parts.item(_name(one), one["problem"] or f"{one['model']} · {one['address']}", "power"):
                button = ui.button("Added" if one["listed"] else "Add").props("flat")
                button.on_click(partial(add, one, button)).set_enabled(not (one["listed"] or one["problem"]))

    with parts.dialog("Kasa devices on the network") as window:
        with parts.box("stack") as place:
            waiting = parts.hint("Searching. This takes some seconds.")
        with parts.box("line end"):
            ui.button("Close", on_click=window.close).props("flat")
    with place:
        await parts.live(partial(api.post, "/kasa/discover", {}), draw)
    waiting.set_visibility(False)
