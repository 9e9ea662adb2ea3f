"""Changing one loop: by fields for the common things, and by its YAML for the rest."""

from collections.abc import Callable
from datetime import datetime, tzinfo
from typing import Any

from nicegui import ui

from lares.web.panel import forms, parts
from lares.web.panel.api import Refusal, path
from lares.web.panel.approvals import house_names
from lares.web.panel.pages.loops import saving
from lares.web.panel.pages.loops.knobs import Knob, Place, knobs, turned
from lares.web.panel.pages.loops.saving import Row
from lares.web.panel.visit import Visit
from lares_contracts.rules import DAY, WEEK

UNITS = {1: "seconds", 60: "minutes", 3600: "hours", DAY: "days"}
Reader = Callable[[], Any]


def _needed(knob: Knob, value: Any) -> Any:
    if value is None:
        raise Refusal(422, f"Fill in “{knob.label}”.")
    return value


def _duration(knob: Knob, seconds: int) -> Reader:
    size = max(size for size in UNITS if seconds % size == 0) if seconds else 60
    with parts.box("line tight"):
        count = ui.number(knob.label, value=seconds // size).classes("grow")
        unit = ui.select(UNITS, label="Unit", value=size).classes("unit")
    return lambda: round((count.value or 0) * unit.value)


def _days(days: list[str]) -> Reader:
    with parts.box("line days").props("role=group aria-label=Days"):
        boxes = {day: ui.checkbox(day.title(), value=not days or day in days) for day in WEEK}

    def read() -> list[str]:
        if not (ticked := [str(day) for day, box in boxes.items() if box.value]):
            raise Refusal(422, "Tick at least one day, or pause the loop.")
        return [] if len(ticked) == len(boxes) else ticked

    return read


def _field(knob: Knob, value: Any, zone: tzinfo) -> Reader:
    match knob.kind:
        case "duration":
            return _duration(knob, value)
        case "days":
            return _days(value)
        case "number":
            number = forms.control(knob.label, {"type": "number"}, value)
            return lambda: _needed(knob, forms.read(number))
        case "time":
            clock = ui.input(knob.label, value=value[:5]).props("type=time stack-label")
            return lambda: _needed(knob, forms.read(clock))
        case "moment":
            local = f"{datetime.fromisoformat(value).astimezone(zone):%Y-%m-%dT%H:%M}"
            at = ui.input(knob.label, value=local).props(
                "type=datetime-local stack-label max=2968-01-01T00:00"
            )
            return lambda: _moment(knob, forms.read(at), zone)
    text = forms.control(knob.label, {"type": "string"}, value)
    return lambda: forms.read(text)


def _moment(knob: Knob, local: str | None, zone: tzinfo) -> str:
    try:
        return datetime.fromisoformat(_needed(knob, local)).replace(tzinfo=zone).isoformat()
    except ValueError:
        raise Refusal(422, f"“{knob.label}” needs a date and a time.") from None


async def edit(visit: Visit, number: int) -> None:
    route = path("loops", number)
    loop: Row = await visit.api.get(route)
    written, names = (await visit.api.get(f"{route}/yaml")).decode(), await house_names(visit)

    def changes() -> dict[Place, Any]:
        return {place: value for place, read in readers.items() if (value := read()) != before[place]}

    async def save() -> None:
        changed, rewritten = changes(), text.value != written
        if changed and rewritten:
            raise Refusal(422, "You have changed both the fields and the YAML. Undo one of them first.")
        if rewritten:
            saved = await visit.api.put(f"{route}/yaml", text.value.encode(), file="YAML")
        elif changed or loop["health"] == "guarded":
            said = loop["said"] if set(changed) <= {("name",)} else None
            saved = await visit.api.put(route, {"rule": turned(loop["rule"], changed), "said": said})
        else:
            window.close()
            return
        if await saving.settled(visit, saved):
            ui.notify("Saved")
            window.close()

    with parts.dialog(f"Edit loop {number}") as window:
        if loop["text"]:
            ui.label(loop["text"]).classes("read-back")
        with ui.tabs().props("dense no-caps align=left active-color=primary") as tabs:
            ui.tab("Fields")
            ui.tab("YAML")
        tabs.value = "Fields"
        with parts.box("stack") as fields:
            readers = {
                knob.place: _field(knob, knob.of(loop["rule"]), visit.zone)
                for knob in knobs(loop["rule"], names)
            }
            parts.hint("Devices, actions and all else are in the YAML.")
        before = {place: read() for place, read in readers.items()}
        text = saving.yaml_field(written)
        text.set_visibility(False)
        tabs.on_value_change(lambda tab: text.set_visibility(tab.value == "YAML"))
        tabs.on_value_change(lambda tab: fields.set_visibility(tab.value == "Fields"))
        submit = saving.guarded_by(saving.mistakes(), save)
        fields.on("keydown.enter", submit, js_handler="(key) => key.target.matches('input') && emit()")
        saving.footer(window, "Save", submit)
    await window
