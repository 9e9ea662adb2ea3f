"""Running a routine from the panel, with what it says and does as it comes."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from nicegui import ui

from lares.web.api.talk import Deed
from lares.web.panel import deeds, editing, forms, names, parts
from lares.web.panel.api import Refusal, path
from lares.web.panel.visit import Visit

Row = Mapping[str, Any]
STATES = {
    "working": "Working…",
    "asking": "Waiting for your answer",
    "waiting": "Waiting…",
    "done": "Finished",
    "stopped": "Stopped",
    "failed": "Failed",
}
GOING = ("working", "asking", "waiting")


class Trial:
    """Closing its dialog stops the run."""

    def __init__(self, visit: Visit, view: Row) -> None:
        self._visit, self._view = visit, view
        self._run: Row | None = None

    async def open(self) -> None:
        with ui.context.client.content:  # Its card may be redrawn meanwhile.
            await parts.attempt(self._build())

    async def _build(self) -> None:
        api, cues = self._visit.api, dict.fromkeys(("start", *self._view["cues"]))
        house = await api.get("/house")
        self._things, self._personas = names.of(house["entities"]), await names.personas(api)
        self._rooms = await names.rooms(api, house)
        with parts.dialog(f"Try {self._view['name'].replace('_', ' ')}") as self._window:
            with parts.box("line") as self._choices:
                self._cue = editing.choice("Part", {cue: names.plain(cue) for cue in cues}, "start")
                self._cue.classes("grow").set_visibility(len(cues) > 1)
                self._room = editing.choice("Room", self._rooms, None, "Not set").classes("grow")
                self._about = ui.input("About (optional)").props("maxlength=500").classes("grow")
                self._quick = ui.switch("Skip the waits", value=True)
            parts.hint("Devices really are acted on.")
            with parts.box("talk trial"), parts.box("scroller"):
                self._lines = parts.box("bubbles deeds").props("role=log")
            self._state = parts.hint("").props("role=status")
            with ui.element("form").classes("line tight").on("submit.prevent", self._answer, []) as self._box:
                self._text = ui.input("Your answer").props("autocomplete=off maxlength=2000").classes("grow")
                ui.button("Send").props("type=submit")
            with parts.box("line end"):
                ui.button("Close", on_click=self._window.close).props("flat")
                self._stop_button = ui.button("Stop", color="negative", on_click=self._stop)
                self._start_button = ui.button("Start", on_click=self._start)
        self._window.on_value_change(self._stop)
        self._show(None)

    def _show(self, state: str | None) -> None:
        for element in (self._choices, self._start_button):
            element.set_visibility(state not in GOING)
        self._stop_button.set_visibility(state in GOING)
        self._box.set_visibility(state == "asking")
        self._state.set_text(STATES.get(state or "", ""))
        self._state.classes(replace="hint")

    async def _start(self) -> None:
        if not self._start_button.visible:
            return None
        self._lines.clear()
        self._show("working")
        start = {"cue": self._cue.value, "room": forms.read(self._room), "about": forms.read(self._about)}
        start |= {"person": self._visit.me.person, "quick": self._quick.value}
        try:
            run = await self._visit.api.post(path("routines", self._view["name"], "runs"), start)
            while True:
                self._run = run if run["state"] in GOING else None
                if self._lines.is_deleted or not self._window.value:
                    return await self._stop()
                self._draw(run)
                if not self._run:
                    return None
                run = await self._call("GET", run)
        except Refusal as refusal:
            self._run = None
            if not self._lines.is_deleted:
                self._fail(str(refusal))

    def _fail(self, why: str) -> None:
        self._show(None)
        self._state.set_text(why)
        self._state.classes(replace="mistake negative")

    async def _call(self, method: str, run: Row, body: object = None) -> Any:
        whose = {"person": self._visit.me.person, "seen": run["seen"]}
        return await self._visit.api.call(method, path("runs", run["id"]), body, **whose)

    def _draw(self, run: Row) -> None:
        with self._lines:
            for line in run["lines"]:
                self._line(line)
        self._show(run["state"])
        if run["state"] == "asking":
            self._text.run_method("focus")
        elif run["until"]:
            self._state.set_text(f"Waiting, until {self._visit.when(run['until'])} at most")
        elif run["trouble"]:
            self._fail(run["trouble"])
        elif run["state"] == "done" and not run["seen"]:
            self._state.set_text("It had nothing to say or do.")

    def _line(self, line: Row) -> None:
        if line["text"]:
            with parts.box("bubble theirs"):
                ui.label(line["text"]).classes("words")
                with parts.box("line about"):
                    if line["persona"]:
                        ui.label(self._personas[line["persona"]]).classes("who")
                    for room, fate in line["rooms"].items():
                        ui.label(f"{self._rooms[room]}: {fate}")
        if outcome := line["outcome"]:
            deeds.draw(
                [
                    Deed(
                        entity_id=each["entity_id"],
                        service=outcome["service"],
                        grade=each["grade"],
                        name=self._things.get(each["entity_id"]),
                    )
                    for each in outcome["results"]
                ]
            )

    async def _answer(self) -> None:
        """What follows is drawn by `_start`, which is always waiting for news."""
        if self._run and (text := forms.read(self._text)):
            self._text.value = ""
            with self._lines, parts.box("bubble mine"):
                ui.label(text).classes("words")
            await parts.attempt(self._call("POST", self._run, {"text": text}))

    async def _stop(self) -> None:
        if self._run:
            with suppress(Refusal):  # It has just ended by itself.
                await self._call("DELETE", self._run)
