"""How one routine stands, with its switch."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from nicegui import ui

from lares.web.panel import advice, editing, names, parts
from lares.web.panel.api import path
from lares.web.panel.pages.routines.trying import Trial
from lares.web.panel.visit import Visit

SNOOZES = {"For an hour": 3600, "For 4 hours": 4 * 3600, "For a day": 24 * 3600}


def lacking(view: Mapping[str, Any]) -> list[str]:
    return [advice.quoted(lack["why"]) for lack in view["lacks"]]


@dataclass(frozen=True)
class Card:
    visit: Visit
    view: Mapping[str, Any]
    refresh: parts.Refresh
    alone: bool
    """Its settings are shown below it."""

    def draw(self) -> None:
        view, title = self.view, names.plain(self.view["name"])
        with parts.card(title) as head:
            with head:
                switch = ui.switch(value=view["enabled"], on_change=lambda event: self._turn(event.sender))
                switch.props["aria-label"] = title
                switch.set_enabled(self.visit.owner)
            parts.hint(view["about"])
            self._badges()
            for why in lacking(view):
                ui.label(why).classes("mistake warning" if view["enabled"] or self.alone else "hint")
            if view["trouble"] and not any(view["trouble"] in lack["why"] for lack in view["lacks"]):
                ui.label(view["trouble"]).classes("mistake negative")
            with parts.box("line routine-buttons"):
                self._buttons()

    def _badges(self) -> None:
        view, when = self.view, self.visit.when
        with parts.box("line routine-badges"):
            if view["own"]:
                parts.badge("Your own")
            if view["running"]:
                parts.badge("Running", "positive")
            if view["snoozed_until"]:
                parts.badge(f"Snoozed until {when(view['snoozed_until'])}", "warning")
            if view["lacks"]:
                parts.badge("Needs setting up", "warning" if view["enabled"] else "plain")
            if view["last_run"]:
                parts.badge(f"Ran {when(view['last_run'])}")

    def _buttons(self) -> None:
        view = self.view
        trial = ui.button("Try it", icon="play_arrow", on_click=Trial(self.visit, view).open)
        trial.props("flat dense").set_enabled(not view["lacks"])
        if view["snoozed_until"]:
            ui.button("End snooze", on_click=partial(self._snooze, 0)).props("flat dense")
        elif view["enabled"] and view["unasked"]:
            with ui.button("Snooze").props("flat dense"), ui.menu():
                for label, seconds in SNOOZES.items():
                    ui.menu_item(label, partial(self._snooze, seconds))
        if view["form"].get("properties") and not self.alone:
            ui.space()
            ui.link("Settings", f"/routines?name={view['name']}")

    async def _turn(self, switch: Any) -> None:
        if switch.value != self.view["enabled"]:
            call = self.visit.api.patch(path("routines", self.view["name"]), {"enabled": switch.value})
            if await parts.attempt(call) is None:
                switch.value = self.view["enabled"]
            await self.refresh()

    async def _snooze(self, seconds: int) -> None:
        route = path("routines", self.view["name"], "snooze")
        await editing.act(self.visit.api.post(route, {"seconds": seconds}), self.refresh)
