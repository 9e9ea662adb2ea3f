"""MCP servers, and the use of each of their tools."""

from functools import partial
from typing import Any

from nicegui import ui
from nicegui.events import ValueChangeEventArguments

from lares.web.panel import editing, forms, names, parts
from lares.web.panel.api import Api, path
from lares.web.panel.names import Row
from lares.web.panel.visit import Visit

USES = {"off": "Off", "ask": "Asks first", "free": "Free"}


async def servers(visit: Visit) -> None:
    api = visit.api
    people = await names.people(api)

    async def again() -> None:
        await refresh()

    async def use(route: str, tool: Row, event: ValueChangeEventArguments[Any]) -> None:
        if event.value != tool["use"] and not await parts.attempt(api.put(route, {"use": event.value})):
            event.sender.set_value(tool["use"])  # type: ignore[attr-defined]
        await again()

    def draw(rows: list[Row]) -> None:
        if not rows:
            parts.empty("extension", "No MCP servers", "Add one, and the LLM can call its tools.")
        for row in rows:
            name, route = row["id"], path("mcp-servers", row["id"])
            about = (
                row["url"] or row["program"],
                row["owner"] and f"{people.get(row['owner'], row['owner'])}'s",
            )
            with parts.item(name, " · ".join(filter(None, about)), "extension"):
                if row["believed"]:
                    parts.badge("Believed", "warning")
                parts.icon_button("edit", f"Edit {name}", partial(_edit, api, row, people, again))
                ask = (f"Remove {name}?", "Remove", "Its key is deleted.", partial(api.delete, route), again)
                parts.icon_button("delete", f"Remove {name}", partial(editing.act_if_sure, *ask))
            for tool in row["tools"]:
                with parts.item(
                    f"{tool['id']}({tool['arguments']})", tool["about"], "subdirectory_arrow_right"
                ):
                    if tool["reads"]:
                        parts.badge("Only reads")
                    changed = partial(use, route + path("tools", tool["id"]), tool)
                    choice = ui.select(USES, value=tool["use"], on_change=changed).props("dense")
                    choice.props["aria-label"] = f"Use of {tool['id']}"

    with parts.card("MCP servers", "The LLM is told of each tool just what you see here.") as actions:
        with actions:
            ui.button("Add a server", icon="add", on_click=partial(_edit, api, {}, people, again)).props(
                "flat"
            )
        refresh = await parts.live(partial(api.get, "/mcp-servers"), draw)
    with parts.card("Lares as an MCP server"):
        parts.hint("Point a client at /v1/mcp on this address, with a token for an MCP client.")
        ui.link("Make a token", "/account")


def _edit(api: Api, server: Row, people: dict[str, str], then: editing.Call) -> None:
    async def save() -> None:
        called = editing.needed(forms.read(name), "Give it a name.")
        where = editing.needed(forms.read(place), "Give its address.")
        body = {
            "url" if "/" in where else "program": where,
            "owner": forms.read(owner),
            "believed": believed.value,
        }
        await api.put(path("mcp-servers", called), body | ({"key": key.value} if key.value else {}))

    with editing.form(server.get("id", "A new MCP server"), "Fetch its tools and save", save, then):
        name = ui.input("Name", value=server.get("id", ""), placeholder="weather").props("autofocus")
        name.set_visibility(not server)
        place = ui.input(
            "Address, or a program in home/mcp", value=server.get("url") or server.get("program") or ""
        )
        key = ui.input("Key", placeholder="Set, and never shown" if server.get("key") else "Not set")
        key.props("type=password autocomplete=new-password stack-label")
        owner = editing.choice("Who may use it", people, server.get("owner"), "Anyone")
        believed = ui.switch("Its results hold no text from outsiders", value=server.get("believed", False))
