"""What Lares did to the house, and how each action turned out."""

from collections.abc import Sequence
from functools import partial
from urllib.parse import urlencode

from nicegui import ui

from lares.web.panel import browsing, deeds, names, parts
from lares.web.panel.names import Row
from lares.web.panel.pages.devices.entity import icon
from lares.web.panel.visit import Visit

MOST = 500


async def action_log(visit: Visit) -> None:
    house = await visit.api.get("/house")
    called, rooms = names.of(house["entities"]), names.of(house["rooms"])

    def rows(actions: Sequence[Row]) -> None:
        for one in actions:
            verb = deeds.plain(one["service"]).capitalize()
            about = (verb, visit.when(one["at"]), one["room"] and f"asked in {rooms[one['room']]}")
            with parts.item(
                called.get(one["entity_id"]) or one["entity_id"],
                " · ".join(filter(None, about)),
                icon(one["entity_id"]),
            ):
                grade, tone = deeds.GRADES[one["grade"]]
                if one["cause"] == "guarded":
                    parts.badge("Needed confirming", "warning")
                else:
                    parts.badge(f"{grade}: {one['cause']}" if one["cause"] else grade, tone)
                if one["loop"]:
                    ui.link("Loop", f"/loops?id={one['loop']}")
                else:
                    ui.link("Trace", f"/traces?{urlencode({'turn': one['turn']})}")

    def draw(actions: list[Row]) -> None:
        if not actions:
            parts.empty("history", "Nothing has been done yet", "Ask Lares to turn on a light.")
        browsing.paged(actions, rows)

    with parts.card("Action log", "Each action is graded by reading the device back.") as head:
        with head:
            parts.icon_button("refresh", "Read it again", lambda: refresh())
        refresh = await parts.live(partial(visit.api.get, "/log", most=MOST), draw)
