"""Who is where, and whether something private could be said in a room."""

from functools import partial

from nicegui import ui

from lares.web.panel import editing, names, parts
from lares.web.panel.names import Names, Row
from lares.web.panel.visit import Visit

EVERY_SECONDS = 3
WHERE = {True: "At home", False: "Away", None: "Not known"}
REASONS = {
    "sole": "Nobody else is at home",
    "voice": "Recognised by voice",
    "arrival": "Just came home",
    "departure": "Their tracker left home",
    "beacon": "Their beacon is there",
    "elimination": "Everyone else is elsewhere",
    "tracking": "Followed from room to room",
    "habit": "Where they usually go",
}
TIERS = {"personal": "Personal", "intimate": "Intimate"}


async def presence(visit: Visit) -> None:
    people, rooms = await names.people(visit.api), await names.rooms(visit.api)
    with parts.card("Who is where"):
        await parts.live(
            partial(visit.api.get, "/presence"), partial(_draw, visit, people, rooms), EVERY_SECONDS
        )
    if people and rooms:
        with parts.card(
            "Could this be said here?", "Private things are said only where nobody else can hear."
        ):
            await _check(visit, people, rooms)


def _draw(visit: Visit, people: Names, rooms: Names, known: Row) -> None:
    if not known["live"]:
        ui.label("The sensors cannot be read just now.").classes("warning")
    if not (places := known["people"] | known["others"]):
        parts.empty("group", "Nobody to look for", "Add people first.")
    called = Names(names.of(known["sensors"]) | people)
    for who, place in places.items():
        why = (
            REASONS.get(place["basis"]),
            place["since"] and f"since {visit.when(place['since'])}",
            None if who in people else "Known only to Home Assistant",
        )
        with parts.item(called[who], " · ".join(filter(None, why)), "person"):
            if place["basis"]:
                parts.hint(f"{place['confidence']}% sure")
            where = rooms[place["room"]] if place["room"] else WHERE[place["home"]]
            parts.badge(where, "positive" if place["home"] else "plain")
    for state in ("occupied", "vacant"):
        if found := [rooms[room] for room, one in known["rooms"].items() if one["state"] == state]:
            parts.hint(f"{state.capitalize()}: {', '.join(found)}")


async def _check(visit: Visit, people: Names, rooms: Names) -> None:
    async def ask() -> Row:
        verdict: Row = await visit.api.get(
            "/presence/check", person=who.value, room=room.value, privacy=tier.value
        )
        return verdict

    def draw(verdict: Row) -> None:
        with parts.box("line").props("role=status"):
            parts.badge("Withheld", "warning") if verdict["doubt"] else parts.badge(
                "It would be said", "positive"
            )
            ui.label(verdict["why"] or "").classes("grow")

    with parts.box("pair"):
        who = editing.choice("For", people, visit.me.person or next(iter(people)))
        room = editing.choice("In", rooms, next(iter(rooms)))
        tier = editing.choice("Something", TIERS, "personal")
    refresh = await parts.live(ask, draw, EVERY_SECONDS)
    for field in (who, room, tier):
        field.on_value_change(refresh)
