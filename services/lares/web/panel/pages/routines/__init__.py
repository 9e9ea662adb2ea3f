"""Routines: a card for each, and behind it, its settings."""

from typing import Any

from lares.web.panel import parts
from lares.web.panel.api import path
from lares.web.panel.pages.routines.card import Card
from lares.web.panel.pages.routines.form import Form
from lares.web.panel.visit import Visit, page

LOOK_SECONDS = 5


@page("/routines", "Routines", "wb_twilight", order=70, rights="resident")
async def routines(visit: Visit) -> None:
    name = visit.query.get("name") if visit.owner else None

    async def load() -> list[dict[str, Any]]:
        views = [await visit.api.get(path("routines", name))] if name else await visit.api.get("/routines")
        return [view | {"suggestions": None} for view in views]

    def draw(views: list[dict[str, Any]]) -> None:
        with parts.box("stack" if name else "grid routines"):
            for view in views:
                Card(visit, view, lambda: refresh(), alone=bool(name)).draw()

    if name:
        view = await visit.api.get(path("routines", name))
        parts.back("All routines", "/routines")
    refresh = await parts.live(load, draw, every=LOOK_SECONDS)
    if name:
        await Form(visit, view, refresh).build()
