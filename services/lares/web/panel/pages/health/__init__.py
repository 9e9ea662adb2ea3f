"""How the hub is doing, what to do about it, and its messages as they pass."""

from typing import Any

from nicegui import ui

from lares.web.panel import browsing, forms, parts
from lares.web.panel.pages.health import bus, services
from lares.web.panel.visit import Visit, page
from lares_contracts.health import Health

LEVELS: dict[str, parts.Tone] = {"healthy": "positive", "degraded": "warning", "unhealthy": "negative"}
LOOK_SECONDS = 2


@page("/health", "Health", "monitor_heart", order=100)
async def health(visit: Visit) -> None:
    await browsing.tabs(visit, {"Services": _services, "Live bus": bus.tail})


async def _services(visit: Visit) -> None:
    opened: set[str] = set()

    async def load() -> Health:
        return Health.model_validate(await visit.api.get("/health"))

    await parts.live(load, _score, every=LOOK_SECONDS)
    with parts.card("What needs attention"):
        await parts.live(lambda: visit.api.get("/doctor"), _findings, every=10)
    with parts.card("Services", "Each mends itself. After three tries in an hour, its breaker stops that."):
        await parts.live(load, lambda now: services.draw(visit, now, opened), every=LOOK_SECONDS)


def _score(now: Health) -> None:
    ready = sum(each.status == "ready" for each in now.services)
    with parts.card():
        with parts.box("line"):
            ui.label(f"{now.score:.0%}").classes("figure")
            parts.badge(now.level.capitalize(), LEVELS[now.level])
            ui.space()
            parts.hint(f"{ready} of {len(now.services)} running well")
        parts.meter(now.score, LEVELS[now.level])


def _findings(symptoms: list[dict[str, Any]]) -> None:
    if not symptoms:
        ui.label("Nothing. No fault was found.").classes("positive")
    for each in symptoms:
        fault = each["level"] == "fault"
        with parts.item(forms.plainly(each["text"]), services.name(each["subject"])):
            parts.badge("Fault" if fault else "Note", "negative" if fault else "plain")
