"""What the dialogs that store a loop have in common."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from nicegui import ui

from lares.web.panel import parts
from lares.web.panel.api import Refusal, path
from lares.web.panel.approvals import action, house_names
from lares.web.panel.visit import Visit

Row = Mapping[str, Any]


def mistakes() -> ui.label:
    return ui.label().classes("mistake negative").props("role=alert")


def guarded_by(mistake: ui.label, work: Callable[[], Awaitable[object]]) -> Callable[[], Awaitable[None]]:
    """A handler that shows a refusal in `mistake`, and ignores a second press while it works."""
    busy = False

    async def handle() -> None:
        nonlocal busy
        if busy:
            return
        busy, mistake.text = True, ""
        try:
            await work()
        except Refusal as refusal:
            mistake.text = str(refusal)
        finally:
            busy = False

    return handle


def yaml_field(text: str = "", placeholder: str | None = None) -> ui.textarea:
    field = ui.textarea("YAML", value=text, placeholder=placeholder).classes("yaml")
    return field.props("rows=13 spellcheck=false autocapitalize=off stack-label")


def footer(window: ui.dialog, verb: str, on_click: Callable[[], Awaitable[None]]) -> ui.button:
    window.props("no-backdrop-dismiss")
    with parts.box("line end"):
        ui.button("Cancel", on_click=window.close).props("flat")
        return ui.button(verb, on_click=on_click)


def read_back(rule: Row, saved: Row) -> None:
    count = saved["last_week"]
    often = {0: "would not have fired", 1: "would have fired once"}.get(
        count, f"would have fired {count} times"
    )
    with parts.box("read-back"):
        ui.label(saved["text"] or "The rule is sound, and cannot be put into words just now.")
        if count is not None:
            parts.hint(f"In the last week it {often}.")
        elif rule["trigger"]["kind"] in ("becomes", "changes"):
            parts.hint("There is no history to tell how often it would have fired last week.")
        if saved["holds"]:
            parts.hint("That is so already, so it waits for the next time.")


async def allowed(visit: Visit, rules: Sequence[Row]) -> bool:
    """Each of the rules has its `text`, and the actions that are `waiting`."""
    names = await house_names(visit)
    with parts.dialog("Allow a guarded action?") as window:
        parts.hint("It will be done whenever the loop fires, and nobody will be asked again.")
        for rule in rules:
            with parts.box("read-back"):
                for each in rule["waiting"]:
                    ui.label(action(each, names)).classes("warning")
                parts.hint(rule["text"] or "")
        with parts.box("line end"):
            ui.button("Cancel", on_click=lambda: window.submit(False)).props("flat autofocus")
            ui.button("Allow", color="warning", on_click=lambda: window.submit(True))
    return bool(await window)


async def settled(visit: Visit, saved: Row) -> bool:
    """Have a loop's guarded actions confirmed or denied. Whether it is now in force."""
    if not saved["waiting"]:
        return True
    yes = await allowed(visit, [saved])
    for challenge in dict.fromkeys(each["challenge"] for each in saved["waiting"]):
        try:
            await visit.api.call("POST" if yes else "DELETE", path("approvals", challenge))
        except Refusal:
            if yes:
                raise
    return yes
