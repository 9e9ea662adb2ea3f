"""Each service, with its checks, notes, repairs and breakers."""

from functools import partial
from typing import Any

from nicegui import ui

from lares.web.panel import forms, parts
from lares.web.panel.api import path
from lares.web.panel.visit import Visit
from lares_contracts.health import Condition, Health

JOBS = {
    "broker": "Carries every message",
    "satellites": "Reaches the rooms' microphones and speakers",
    "wake": "Listens for the wake word",
    "stt": "Turns speech into text",
    "intents": "Understands commands",
    "dispatcher": "Runs each conversation",
    "home": "Works the devices",
    "agent": "Talks to the LLM",
    "tts": "Turns text into speech",
    "memory": "Keeps facts",
    "budget": "Counts what engines cost",
    "presence": "Knows who is where",
    "loops": "Runs timers, reminders and rules",
    "routines": "Runs the routines",
    "health": "Watches the others",
    "web": "Serves this panel and the API",
}
STATUSES: dict[str, tuple[str, parts.Tone]] = {
    "ready": ("Running", "positive"),
    "starting": ("Starting", "plain"),
    "unwell": ("Unwell", "warning"),
    "down": ("Down", "negative"),
}
CHECKS: dict[bool | None, tuple[str, parts.Tone]] = {
    True: ("Passes", "positive"),
    False: ("Fails", "negative"),
    None: ("Not tried yet", "plain"),
}
MOST_REPAIRS = 5


def name(subject: str) -> str:
    return subject.upper() if subject in ("stt", "tts") else subject[:1].upper() + subject[1:]


def draw(visit: Visit, health: Health, opened: set[str]) -> None:
    """`opened` outlasts the drawing, so that a service stays unfolded while it changes."""

    def toggled(service: str, event: Any) -> None:
        (opened.add if event.args else opened.discard)(service)

    with parts.box(""):
        for each in health.services:
            with parts.fold() as line:
                fold = ui.context.slot.parent
                fold.props["open"] = each.name in opened
                fold.on("toggle", partial(toggled, each.name), js_handler="(e) => emit(e.target.open)")
                with line:
                    with parts.box("grow"):
                        ui.label(name(each.name))
                        parts.hint(each.detail or JOBS.get(each.name, ""))
                    if each.breakers:
                        parts.badge("Breaker open", "negative")
                    elif any(check.ok is False for check in each.checks):
                        parts.badge("A check fails", "warning")
                    parts.badge(*STATUSES[each.status])
                with parts.box("stack"):
                    _details(visit, each)


def _details(visit: Visit, service: Condition) -> None:
    for check in service.checks:
        with parts.item(f"{forms.title(check.name)} check", check.detail or ""):
            parts.badge(*CHECKS[check.ok])
    for note in service.notes:
        with parts.item(forms.plainly(note), icon="info_outline"):
            pass
    for breaker in service.breakers:
        since = visit.when(breaker.since.isoformat())
        with parts.item(f"Gave up trying to {breaker.remedy} {since}", breaker.cause, "power_off"):
            pass
    for repair in reversed(service.repairs[-MOST_REPAIRS:]):
        with parts.item(
            f"Tried to {repair.remedy} {visit.when(repair.at.isoformat())}", repair.cause, "build"
        ):
            pass
    parts.hint(
        f"Score {service.score:.0%} · Copies: {service.copies} · Repairs in a day: {len(service.repairs)}"
    )

    with parts.box("line"):
        if service.name != "broker":
            ui.button("Repair", on_click=partial(_repair, visit, service.name)).props("outline")
        if service.breakers:
            reset = partial(visit.api.delete, path("health", service.name, "breakers"))
            closer = ui.button("Close the breaker").props("outline")
            closer.on_click(lambda: parts.attempt(reset(), "It may try again now."))


async def _repair(visit: Visit, service: str) -> None:
    client, detail = ui.context.client, "It may restart, which cuts short whatever it is doing."
    if await parts.confirm(f"Repair {name(service)}?", "Repair", detail):
        with client:
            await parts.attempt(visit.api.post(path("health", service, "repair")), "The repair has begun.")
