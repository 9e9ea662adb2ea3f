"""Machines, their host keys and their commands."""

from functools import partial
from typing import Any

from nicegui import ui

from lares.web.panel import editing, forms, names, parts
from lares.web.panel.api import Api, path
from lares.web.panel.names import Row
from lares.web.panel.visit import Visit

EVERY_SECONDS = 10


async def machines(visit: Visit) -> None:
    api = visit.api
    people = await names.people(api)

    async def again() -> None:
        await refresh()

    def draw(rows: list[Row]) -> None:
        if not rows:
            parts.empty("computer", "No machines", "Add one, and say “turn on my PC and start the game”.")
        for row in rows:
            _draw(api, row, people, again)

    with parts.card("Machines", "Each obeys its owner alone.") as actions:
        with actions:
            ui.button("Add a machine", icon="add", on_click=partial(_edit, api, {}, people, again)).props(
                "flat"
            )
        refresh = await parts.live(partial(api.get, "/machines"), draw, EVERY_SECONDS)


def _draw(api: Api, row: Row, people: dict[str, str], then: editing.Call) -> None:
    machine = row["machine"]
    name, route = machine["name"], path("machines", machine["id"])

    def remove(what: str, route: str) -> None:
        ask = (
            f"Remove {what}?",
            "Remove",
            "Loops that use it stop working.",
            partial(api.delete, route),
            then,
        )
        parts.icon_button("delete", f"Remove {what}", partial(editing.act_if_sure, *ask))

    async def pin() -> None:
        with ui.context.client.content:
            detail = "Do this only if it has none yet, or you know why its key has changed."
            if await parts.confirm(f"Trust the key that {name} shows now?", "Pin it", detail):
                if told := await parts.attempt(api.post(f"{route}/pin", {})):
                    _tell(told)
                await then()

    key = machine["user"] and (row["fingerprint"] or "No host key is pinned yet")
    about = (machine["host"], row["owner"] and f"{people.get(row['owner'], row['owner'])}'s", key)
    with parts.item(name, " · ".join(filter(None, about)), "computer"):
        if machine["shell"]:
            parts.badge("Shell", "warning")
        parts.badge((row["state"] or "unknown").capitalize(), "positive" if row["state"] == "on" else "plain")
        if machine["user"]:
            parts.icon_button(
                "playlist_add", f"Add a command to {name}", partial(_edit_command, api, route, {}, then)
            )
            parts.icon_button("vpn_key", f"Pin the host key of {name}", pin)
        parts.icon_button("edit", f"Edit {name}", partial(_edit, api, machine, people, then))
        remove(name, route)
    for command in machine["commands"]:
        with parts.item(command["name"], command["run"], "subdirectory_arrow_right"):
            parts.badge("Trusted", "warning") if command["trusted"] else parts.badge("Asks first")
            parts.icon_button(
                "edit", f"Edit {command['name']}", partial(_edit_command, api, route, command, then)
            )
            remove(command["name"], route + path("commands", command["id"]))


def _edit(api: Api, machine: Row, people: dict[str, str], then: editing.Call) -> None:
    told: list[Row] = []

    async def save() -> None:
        body = {key: forms.read(field) for key, field in fields.items()}
        name = machine.get("id") or editing.needed(body["name"], "Give it a name.")
        editing.needed(body["host"], "Give its address.")
        told.append(await api.put(path("machines", name), body))

    async def saved() -> None:
        _tell(told[-1])
        await then()

    def text(label: str, key: str, example: str = "") -> ui.input:
        return ui.input(label, value=machine.get(key) or "", placeholder=example)

    with editing.form(machine.get("name", "A new machine"), "Test and save", save, saved):
        fields: dict[str, Any] = {"name": text("Name, as you say it", "name", "PC").props("autofocus")}
        with parts.box("pair"):
            fields["host"] = text("Address", "host", "192.168.1.30")
            fields["port"] = ui.number("SSH port", value=machine.get("port", 22), format="%d")
            fields["user"] = text("SSH user", "user")
            fields["owner"] = editing.choice("Owner", people, machine.get("owner"), "The house's owner")
            fields["mac"] = text("MAC address, to wake it", "mac", "00:1a:2b:3c:4d:5e")
            fields["wake_host"] = text("Wake-on-LAN broadcast", "wake_host", "255.255.255.255")
        fields["shell"] = ui.switch("Let the LLM propose any command", value=machine.get("shell", False))
        parts.hint("You are shown each such command, and confirm it while logged in.")


def _tell(told: Row) -> None:
    if not told["public_key"]:
        return
    with parts.dialog(told["machine"]["name"]) as window:
        problem = told["problem"]
        ui.label(forms.plainly(problem) if problem else "Lares can log in.").classes(
            "warning" if problem else "positive"
        )
        if told["fingerprint"]:
            parts.hint("Its pinned host key. Compare it with what the machine itself says:")
            ui.label(told["fingerprint"]).classes("mono")
        if problem:
            parts.hint("Lares logs in with this key:")
            ui.label(told["public_key"]).classes("mono")
        with parts.box("line end"):
            if problem:
                ui.button("Copy the key", on_click=lambda: ui.clipboard.write(told["public_key"])).props(
                    "flat"
                )
            ui.button("Done", on_click=window.close)


def _edit_command(api: Api, route: str, command: Row, then: editing.Call) -> None:
    async def save() -> None:
        body = {key: forms.read(field) for key, field in fields.items()}
        name = command.get("id") or editing.needed(body["name"], "Give it a name.")
        editing.needed(body["run"], "Give its command line.")
        await api.put(route + path("commands", name), body)

    with editing.form(command.get("name", "A new command"), "Save", save, then):
        fields: dict[str, Any] = {
            "name": ui.input("Name, as you say it", value=command.get("name", ""), placeholder="Game").props(
                "autofocus"
            ),
            "run": ui.input("Command line", value=command.get("run", "")),
        }
        parts.hint("{value} stands for one spoken argument. A command named Off turns the machine off.")
        fields["trusted"] = ui.switch(
            "Its owner's recognised voice is enough", value=command.get("trusted", False)
        )
        fields["tells"] = ui.switch("Say what it prints", value=command.get("tells", False))
