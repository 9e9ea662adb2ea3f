"""Adding a satellite of each kind."""

import json
import shlex
from collections.abc import Iterable
from functools import partial
from typing import Any

from nicegui import ui

from lares.runtime.machine import loopback
from lares.web.panel import advice, editing, forms, parts
from lares.web.panel.api import Api
from lares.web.panel.names import Names, Row

KINDS = {
    "esphome": "Voice PE, or another ESPHome device",
    "wyoming": "A Wyoming satellite",
    "lares": "A Raspberry Pi or another computer",
}
ADVICE = {
    "esphome": (
        "A device serves one hub. In Home Assistant, open it under Settings > Devices & services > ESPHome.",
        "Open its Assist satellite entity, press the cog, and turn off Enabled. The rest goes on working.",
        "Its key is under `api: encryption: key:` in its YAML. Leave it empty if there is none.",
    ),
    "wyoming": (
        "A satellite serves one hub, so first remove or disable it in Home Assistant.",
        "Wyoming has no login or encryption, so keep it on a network that you trust.",
    ),
    "lares": ("Install Lares on that machine.", "Press Add, and you get a command to run there."),
}
WYOMING_PORT = 10700


def add_button(api: Api, rooms: Names, then: editing.Call) -> None:
    ui.button("Add a satellite", icon="add", on_click=partial(_add, api, rooms, then))


def steps(lines: Iterable[str]) -> None:
    with ui.element("ol").classes("mending"):
        for line in lines:
            with ui.element("li"):
                for number, piece in enumerate(advice.reworded(line).split("`")):
                    ui.label(piece).classes("mono" if number % 2 else "")


def room_field(rooms: Names, value: str | None = None) -> Any:
    """Typed, in a house that has no rooms yet."""
    return (
        editing.choice("Room", rooms, value or next(iter(rooms)))
        if rooms
        else ui.input("Room", value=value or "")
    )


def key_field(placeholder: str = "") -> ui.input:
    return ui.input("Encryption key", password=True, placeholder=placeholder).props(
        "autocomplete=new-password stack-label"
    )


def _address(kind: str, typed: str) -> str:
    """People know a host, and seldom its scheme and port."""
    if "://" in typed:
        return typed
    return f"{kind}://{typed}" + (f":{WYOMING_PORT}" if kind == "wyoming" and ":" not in typed else "")


def _add(api: Api, rooms: Names, then: editing.Call) -> None:
    paired: Row = {}

    async def save() -> None:
        given = {"room": editing.needed(forms.read(room), "Say which room it is in."), "id": forms.read(name)}
        if kind.value == "lares":
            return paired.update(await api.post("/satellites/pair", given))
        url = _address(kind.value, editing.needed(forms.read(host), "Give its address."))
        await api.post("/satellites", given | {"url": url, "key": forms.read(key) if key.visible else None})
        return None

    async def added() -> None:
        if paired:
            await _show_pairing(api, paired)
        await then()

    def adapt() -> None:
        host.set_visibility(kind.value != "lares")
        key.set_visibility(kind.value == "esphome")
        with guidance.clear():
            steps(ADVICE[kind.value])

    with editing.form("Add a satellite", "Add", save, added):
        kind = editing.choice("Kind", KINDS, "esphome").on_value_change(adapt)
        guidance = parts.box("stack")
        host = ui.input("Address", placeholder="192.168.1.40").props("autocomplete=off")
        key = key_field()
        with parts.box("pair"):
            room = room_field(rooms)
            name = ui.input("Name", placeholder="The room's").props("stack-label")
        adapt()


async def _show_pairing(api: Api, paired: Row) -> None:
    address = ui.context.client.request.base_url
    command = ["lares", "satellite", "--join", str(address).rstrip("/")]
    if address.scheme == "https" and (certificate := await api.get("/certificate"))["made_here"]:
        command += ["--fingerprint", certificate["fingerprint"]]
    with parts.dialog("Now, on that machine") as window:
        window.props("no-backdrop-dismiss")
        _copyable("Run this command", "Copy the command", shlex.join(command))
        _copyable("It asks for this token, which is shown only now", "Copy the token", paired["token"])
        if loopback(address.hostname or ""):
            parts.hint("On another machine, put the hub's name or IP address in the command.")
        if loopback(paired["host"]):
            ui.label("The hub listens on this machine alone. Start it with LARES_HOST=0.0.0.0.").classes(
                "warning"
            )
        with parts.box("line end"):
            ui.button("Done", on_click=window.close)


def _copyable(label: str, verb: str, text: str) -> None:
    ui.label(label)
    with parts.box("line tight"):
        ui.label(text).classes("mono copyable grow")
        button = parts.icon_button("content_copy", verb, lambda: ui.notify("Copied"))
        button.on("click", js_handler=f"() => navigator.clipboard.writeText({json.dumps(text)})")
