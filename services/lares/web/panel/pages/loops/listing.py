"""The running timers, and the loops a page at a time."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from math import ceil
from typing import Any

from nicegui import ui

from lares.web.panel import advice, browsing, parts
from lares.web.panel.api import Refusal, path
from lares.web.panel.countdown import Countdown
from lares.web.panel.pages.loops import editing, making
from lares.web.panel.pages.loops.saving import Row
from lares.web.panel.visit import Visit

PAGE, POLL_SECONDS, SETTLE_SECONDS = 20, 5, 0.5
FILTERS = {
    "": "All",
    "rule": "Rules",
    "reminder": "Reminders",
    "alarm": "Alarms",
    "paused": "Paused",
    "ailing": "Needing attention",
}
ICONS = {"rule": "autorenew", "reminder": "notifications_none", "alarm": "alarm"}
STATES: dict[str, tuple[str, parts.Tone]] = {
    "active": ("On", "positive"),
    "paused": ("Paused", "plain"),
    "ringing": ("Ringing", "warning"),
    "unconfirmed": ("Waits for approval", "warning"),
}


def _standing(loop: Row) -> tuple[str, parts.Tone]:
    if loop["state"] == "active" and loop["advice"]:
        return "Needs attention", "warning"
    if loop["state"] == "active" and loop["firings"] and loop["rule"]["trigger"]["kind"] == "once":
        return "Due", "warning"
    return STATES[loop["state"]]


class Listing:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._api, self._page = visit, visit.api, 0
        self._person: str | None = None
        self._found: tuple[dict[str, Any], Row] | None = None
        number = visit.query.get("id", "")
        self._one = int(number) if number.isdecimal() and len(number) < 18 else None

    async def build(self) -> None:
        with parts.box("line") as self._home:
            ui.button("New loop", icon="add", on_click=self._then(making.from_sentence, self._visit))
            if self._visit.owner:
                ui.space()
                add = self._then(making.from_yaml, self._visit)
                ui.button("From YAML", icon="upload", on_click=add).props("flat dense")
                ui.button("Export", icon="download", on_click=self._export).props("flat dense")
        if self._one is None and not await browsing.everyones(self._visit, "/loops"):
            self._person = self._visit.me.person
        self._refresh_timers = await parts.live(self._timers, self._draw_timers, POLL_SECONDS)
        with parts.card():
            with parts.box("line tight") as finding:
                self._words = browsing.search_box("Search").props("maxlength=200")
                self._words.on_value_change(lambda: self._turn_to(0))
                self._only = ui.select(FILTERS, label="Show", value="", on_change=lambda: self._turn_to(0))
                self._only.classes("unit")
            if self._one is not None:
                finding.set_visibility(False)
                ui.link("Show all loops", "/loops")
            self._refresh = await parts.live(self._load, self._draw, POLL_SECONDS)

    async def _timers(self) -> list[Row]:
        search = {"only": "timer", "most": 100, "person": self._person}
        timers: list[Row] = (await self._api.post("/loops/search", search))["loops"]
        return timers

    async def _load(self) -> Row:
        if self._one is not None:
            try:
                return {"loops": [await self._api.get(path("loops", self._one))], "total": 1}
            except Refusal as refusal:
                if refusal.status != 404:
                    raise
                return {"loops": [], "total": 0}
        search = self._search()
        # A search reads every loop, so it is not repeated merely because time has passed.
        if self._found and self._found[0] == search and (search["words"] or search["only"]):
            return self._found[1]
        found: Row = await self._api.post("/loops/search", search)
        if not found["loops"] and self._page:
            self._page -= 1
        self._found = search, found
        return found if search == self._search() else await self._load()

    def _search(self) -> dict[str, Any]:
        words, only = (self._words.value or "").strip(), self._only.value or None
        return {"words": words, "only": only, "skip": PAGE * self._page, "most": PAGE, "person": self._person}

    async def _turn_to(self, page: int) -> None:
        self._page = page
        await self._refresh()

    def _then(self, work: Callable[..., Awaitable[object]], *given: object) -> Callable[[], Awaitable[None]]:
        async def handle() -> None:
            with self._home:  # The row that was pressed may be redrawn meanwhile.
                await parts.attempt(work(*given))
            # Twice, since `loops` learns of an approval a moment after the page does.
            for pause in (0, SETTLE_SECONDS):
                await asyncio.sleep(pause)
                self._found = None
                await self._refresh()
                await self._refresh_timers()

        return handle

    async def _export(self) -> None:
        if content := await parts.attempt(self._api.get("/loops/export")):
            ui.download.content(content, "loops.yaml", "application/yaml")

    async def _delete(self, loop: Row) -> None:
        what = "timer" if loop["kind"] == "timer" else "loop"
        if await parts.confirm(f"Delete this {what}?", "Delete", loop["text"] or loop["name"] or ""):
            await self._api.delete(path("loops", loop["id"]))

    def _theirs(self, loop: Row) -> bool:
        return self._visit.owner or bool(loop["maker"]["person"] == self._visit.me.person)

    def _draw_timers(self, timers: list[Row]) -> None:
        if not timers:
            return
        with parts.card("Timers"):
            for timer in timers:
                with parts.item(timer["name"] or timer["text"] or "Timer", icon="timer"):
                    if timer["state"] == "active" and timer["next"]:
                        Countdown(timer["next"])
                    else:
                        parts.badge(*STATES[timer["state"]])
                    if self._theirs(timer):
                        parts.icon_button(
                            "delete", f"Delete timer {timer['id']}", self._then(self._delete, timer)
                        )

    def _draw(self, found: Row) -> None:
        loops = [loop for loop in found["loops"] if loop["kind"] != "timer"]
        for loop in loops:
            self._row(loop)
        if (pages := ceil(found["total"] / PAGE)) > 1:
            with parts.box("line end"):
                parts.hint(f"Page {self._page + 1} of {pages}")
                for icon, label, step in (("chevron_left", "Previous", -1), ("chevron_right", "Next", 1)):
                    button = parts.icon_button(
                        icon, f"{label} page", partial(self._turn_to, self._page + step)
                    )
                    button.set_enabled(0 <= self._page + step < pages)
        elif not loops and self._one is not None:
            parts.empty("history", f"Loop {self._one} is gone", "It has run its course, or was deleted.")
        elif not loops and (self._words.value or self._only.value):
            parts.empty("search_off", "No loop matches", "Try fewer words, or show all.")
        elif not loops:
            about = "A loop keeps watch for you: “if the garage door is left open for ten minutes, tell me”."
            parts.empty("autorenew", "No loops yet", about)

    def _row(self, loop: Row) -> None:
        number, when = loop["id"], self._visit.when
        with parts.box("item loop").props("role=listitem"):
            ui.icon(ICONS[loop["kind"]]).classes("lead")
            with parts.box("grow"):
                if loop["name"]:
                    ui.label(loop["name"]).classes("name")
                ui.label(loop["text"] or loop["said"] or "It cannot be put into words just now.")
                facts = (
                    f"Loop {number}",
                    loop["next"] and loop["state"] != "paused" and f"next {when(loop['next'])}",
                    f"last {when(loop['last'])}" if loop["last"] else "has not fired yet",
                    loop["firings"] > 1 and f"{loop['firings']} times in all",
                )
                parts.hint(" · ".join(str(fact) for fact in facts if fact))
                if loop["advice"]:
                    parts.hint(advice.reworded(loop["advice"])).classes("warning")
            with parts.box("line end"):
                parts.badge(*_standing(loop))
                if not self._theirs(loop):
                    return
                icon, verb = ("play_arrow", "resume") if loop["state"] == "paused" else ("pause", "pause")
                switch = self._then(self._api.post, path("loops", number, verb))
                parts.icon_button(icon, f"{verb.title()} loop {number}", switch)
                parts.icon_button(
                    "edit", f"Edit loop {number}", self._then(editing.edit, self._visit, number)
                )
                parts.icon_button("delete", f"Delete loop {number}", self._then(self._delete, loop))
