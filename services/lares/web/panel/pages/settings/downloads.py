"""Plain links, so that the browser streams the file with its own cookie."""

from nicegui import ui

from lares.web.panel import parts
from lares.web.panel.visit import Visit


def _link(text: str, address: str, name: str = "") -> None:
    button = ui.button(text, icon="download").classes("self-start")
    button.props.update(href=address, download=name)


async def backup(_: Visit) -> None:
    with parts.card(
        "Backup", "Settings, people, memories, loops and personas. Lares keeps running meanwhile."
    ):
        ui.label("The file holds your keys and everyone's memories, unencrypted. Keep it somewhere safe.")
        _link("Download a backup", "/api/backup")
        parts.hint("On the hub, “lares backup” can encrypt one, and “lares restore” puts one back.")


async def dashboard(_: Visit) -> None:
    with parts.card("Dashboard", "Lares's own entities, laid out for Home Assistant."):
        ui.label("Add an empty dashboard there, open its raw configuration editor, and paste this file in.")
        _link("Download the dashboard", "/api/dashboard", "lares-dashboard.yaml")
