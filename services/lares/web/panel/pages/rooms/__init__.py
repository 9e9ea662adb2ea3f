"""Each room: what listens and speaks there, and how."""

from collections.abc import Sequence
from functools import partial

from lares.web.panel import browsing, editing, names, parts
from lares.web.panel.api import path
from lares.web.panel.names import Names, Row
from lares.web.panel.pages.rooms import adding, room
from lares.web.panel.pages.rooms.satellites import EVERY_SECONDS, satellite_row
from lares.web.panel.visit import Visit, page


@page("/rooms", "Rooms", "meeting_room", order=60)
async def rooms(visit: Visit) -> None:
    api, house = visit.api, await visit.api.get("/house")
    called, personas = await names.rooms(api, house), await names.personas(api)
    players = names.of([one for one in house["entities"] if one["id"].startswith("media_player.")])

    async def again() -> None:
        await refresh()

    async def load() -> list[Row]:
        satellites = await api.get("/satellites")
        found = [
            each | {"satellites": [one for one in satellites if one["room"] == each["id"]]}
            for each in await api.get("/rooms")
        ]
        called.update({each["id"]: called[each["id"]] for each in found})
        return sorted(found, key=lambda each: (not _voiced(each), called[each["id"]].casefold()))

    def card(each: Row) -> None:
        name = called[each["id"]]
        with parts.card(name, _summary(each, called, personas, players)) as actions:
            with actions:
                if each["muted"]:
                    parts.badge("Muted", "warning")
                if each["satellites"]:
                    verb, icon = ("Unmute", "mic_off") if each["muted"] else ("Mute", "mic")
                    mute = partial(api.patch, path("rooms", each["id"]), {"muted": not each["muted"]})
                    parts.icon_button(icon, f"{verb} {name}", lambda: editing.act(mute(), again))
                if _voiced(each):
                    parts.icon_button(
                        "campaign", f"Announce in {name}", partial(room.announce, api, each["id"], name)
                    )
                edit = partial(room.edit, api, each, called, personas, players, again)
                parts.icon_button("tune", f"Settings of {name}", edit)
            for satellite in each["satellites"]:
                satellite_row(api, satellite, called, again)

    def cards(found: Sequence[Row]) -> None:
        for each in filter(_voiced, found):
            card(each)
        if silent := [each for each in found if not _voiced(each)]:
            with parts.box("grid"):
                for each in silent:
                    card(each)

    def draw(found: list[Row]) -> None:
        if not found:
            parts.empty(
                "meeting_room",
                "No rooms yet",
                "Make areas in Home Assistant, or add a satellite and name its room.",
            )
        browsing.paged(found, cards, 20)

    with parts.box("line"):
        parts.hint("Rooms are Home Assistant's areas. A satellite lets one listen and speak.").classes("grow")
        adding.add_button(api, called, again)
    refresh = await parts.live(load, draw, EVERY_SECONDS)


def _voiced(each: Row) -> bool:
    return bool(each["satellites"] or each["player"])


def _summary(each: Row, rooms: Names, personas: Names, players: Names) -> str:
    facts = (
        f"Volume {each['volume']}%" if _voiced(each) else "No satellite",
        each["language"] and names.LANGUAGES[each["language"]],
        each["persona"] and f"{personas[each['persona']]} answers",
        each["player"] and f"speaks through {players.get(each['player'], each['player'])}",
        each["open_to"] and f"open to {', '.join(rooms[other] for other in each['open_to'])}",
    )
    return " · ".join(filter(None, facts))
