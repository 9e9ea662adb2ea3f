"""A reminder of a set-up that was left unfinished."""

from contextlib import suppress

from nicegui import ui

from lares.web.panel import parts
from lares.web.panel.api import Refusal
from lares.web.panel.visit import Visit


async def unfinished(visit: Visit) -> None:
    async def dismiss() -> None:
        if await parts.attempt(visit.api.patch("/setup", {"status": "dismissed"})):
            banner.set_visibility(False)

    with suppress(Refusal):
        if visit.owner and (await visit.api.get("/setup"))["status"] == "open":
            with parts.box("line tight setup-banner") as banner:
                ui.label("Set-up is not finished.").classes("grow")
                ui.link("Continue", "/setup")
                parts.icon_button("close", "Hide this reminder", dismiss)
