"""The guarded actions that wait for a logged-in person, and what came of deciding them."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from nicegui import ui

from lares.web.panel import deeds, parts
from lares.web.panel.api import Refusal, path
from lares.web.panel.countdown import Countdown
from lares.web.panel.visit import Visit

Row = Mapping[str, Any]
SOURCES = {
    "voice": "Asked aloud{place}. It could have been anyone.",
    "relayed": "Asked through Home Assistant or by a guest{place}. It could have been anyone.",
    "text": "Typed by someone who is logged in{place}.",
    "recording": "Spoken by someone who is logged in{place}.",
}


def action(row: Row, names: Mapping[str, str]) -> str:
    """Every device and every value, since that is what is approved."""
    devices = ", ".join(names.get(entity, entity) for entity in row["entities"])
    data = ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in row.get("data", {}).items())
    return f"{deeds.plain(row['service']).capitalize()}: {devices}{f' ({data})' if data else ''}"


async def house_names(visit: Visit) -> dict[str, str]:
    """Of rooms and devices, by id."""
    with suppress(Refusal):
        house = await visit.api.get("/house")
        return {each["id"]: each["name"] for each in (*house["rooms"], *house["entities"], *house["people"])}
    return {}


async def approvals(visit: Visit) -> None:
    names: dict[str, str] = {}

    async def load() -> list[Row]:
        rows: list[Row] = await visit.api.get("/approvals")
        if any(entity not in names for row in rows for entity in row["entities"]):
            names.update(await house_names(visit))
        return rows

    async def decide(row: Row, approve: bool) -> None:
        route = path("approvals", row["id"])
        call = visit.api.post(route) if approve else visit.api.delete(route)
        verdict = await parts.attempt(call, "" if approve else "Denied. Nothing was done.")
        if verdict and approve:
            await result(row, verdict)
        await refresh()

    async def result(row: Row, verdict: Row) -> None:
        about = "The loop may now do this whenever it fires." if verdict["warranted"] else ""
        with decided.clear(), parts.card("Approved", about) as corner:
            place = parts.box("deeds")
            with corner:
                parts.icon_button("close", "Dismiss", decided.clear)
        graded = [
            {"entity_id": each["entity_id"], "service": outcome["service"], "grade": each["grade"]}
            for outcome in verdict["outcomes"]
            for each in outcome["results"]
        ]
        await deeds.show(visit.api, place, row["turn"], graded)

    def draw(rows: list[Row]) -> None:
        if not rows:
            return
        with parts.card("Waiting for your approval"):
            for row in rows:
                place = f" ({names.get(row['room'], row['room'])})" if row["room"] else ""
                source = SOURCES.get(row["surface"], "Asked{place}.").format(place=place)
                if row["rule"]:
                    source = f"For a loop, each time that it fires. {row['text'] or ''} {source}"
                with parts.item(action(row, names), source, "lock"):
                    Countdown(row["expires"])
                    ui.button("Deny", color="negative", on_click=partial(decide, row, False)).props("flat")
                    ui.button("Approve", on_click=partial(decide, row, True))

    with parts.box("stack approvals"):
        refresh = await parts.live(load, draw, every=2)
    decided = parts.box("stack decided")
