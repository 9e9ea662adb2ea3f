"""The recent turns. `?turn=` shows one."""

from collections.abc import Mapping
from typing import Any

from nicegui import ui

from lares.web.panel import browsing, deeds, forms, names, parts
from lares.web.panel.pages.traces import turn, words
from lares.web.panel.pages.traces.spans import duration
from lares.web.panel.visit import Visit, page

PAGE = 25


@page("/traces", "Traces", "timeline", order=90, rights="resident")
async def traces(visit: Visit) -> None:
    personas = await names.personas(visit.api)
    if wanted := visit.query.get("turn"):
        return await turn.show(visit, wanted, personas)
    before, everyones = visit.query.get("before"), await browsing.everyones(visit, "/traces")
    whose = "everyone" if everyones or not visit.me.person else "shared"

    def draw(turns: list[dict[str, Any]]) -> None:
        with parts.card("Recent turns", "The last 1,000 are kept, for up to 7 days."), parts.box(""):
            if not turns:
                parts.empty("timeline", "No turns yet", "Say or type something to Lares, and it shows here.")
            for each in turns[:PAGE]:
                _row(visit, each, personas)
        with parts.box("line axis"):
            if before:
                ui.link("Latest turns", f"/traces?whose={whose}")
            if len(turns) > PAGE:
                ui.link("Earlier turns", f"/traces?whose={whose}&before={turns[PAGE - 1]['number']}")

    await parts.live(
        lambda: visit.api.get("/traces", most=PAGE + 1, before=before, person=visit.me.person, whose=whose),
        draw,
        every=5,
    )
    return None


def _row(visit: Visit, listed: Mapping[str, Any], personas: Mapping[str, str]) -> None:
    answer = listed["answer"] or {}
    text = "Words withheld" if listed["withheld"] else answer.get("heard", "Not finished") or "Nothing heard"
    about = [
        forms.title(visit.when(listed["began"])),
        words.SURFACES.get(listed["surface"]),
        listed["room"] and forms.title(listed["room"]),
        personas.get(answer.get("persona", "")),
        (total := answer.get("timings_ms", {}).get("total")) and duration(total),
    ]
    with (
        ui.link(target=f"/traces?turn={listed['turn']}").classes("whole"),
        parts.item(text[:200], " · ".join(filter(None, about))),
    ):
        for grade in dict.fromkeys(action["grade"] for action in answer.get("actions", ())):
            parts.badge(*deeds.GRADES[grade])
        if ending := words.ENDINGS.get(listed["ending"]):
            parts.badge(ending, "warning")
        elif answer:
            parts.badge(words.SHORT_ROUTES[answer["route"]])
