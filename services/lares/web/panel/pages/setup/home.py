"""Home Assistant, and its broker."""

from typing import Any
from urllib.parse import urlsplit

from nicegui import ui

from lares.web.panel import editing, parts
from lares.web.panel.pages.setup.trying import Row, Trial, section
from lares.web.panel.visit import Visit

TOKEN = (
    "In Home Assistant, press your name at the foot of the sidebar.",
    "Open the Security tab, and scroll to “Long-lived access tokens”.",
    "Create one called Lares, and paste it here.",
)


async def home_assistant(visit: Visit) -> Trial:
    async def send(given: dict[str, Any]) -> Row:
        editing.needed(given.get("url"), "Give its address.")
        proved: Row = await visit.api.put("/setup/home-assistant", given)
        return proved

    trial = Trial(await section(visit, "ha"), send)
    with parts.card():
        trial.field(
            "url", "Address", "http://homeassistant.local:8123", "As you open it in a browser at home."
        )
        trial.field("token", "Access token")
        trial.verdict()
    with parts.card("Where to find a token"), ui.element("ol").classes("setup-list"):
        for line in TOKEN:
            with ui.element("li"):
                ui.label(line)
    return trial


async def broker(visit: Visit) -> Trial:
    async def send(given: dict[str, Any]) -> Row:
        editing.needed(given.get("url"), "Give its address.")
        # With no user name, a stored password would be sent by itself.
        proved: Row = await visit.api.put(
            "/setup/broker", given if "username" in given else {"password": None} | given
        )
        return proved

    host = urlsplit((await visit.api.get("/settings/ha.url"))["value"]).hostname or ""
    trial = Trial(await section(visit, "discovery"), send, "mqtt")
    with parts.card():
        example = f"mqtt://{f'[{host}]' if ':' in host else host}:1883"
        trial.field(
            "url", "Broker's address", example, "The one that Home Assistant's MQTT integration uses."
        )
        trial.field(
            "username", "User name", about="The Mosquitto add-on takes any Home Assistant user's login."
        )
        trial.field("password", "Password")
        trial.verdict()
    return trial
