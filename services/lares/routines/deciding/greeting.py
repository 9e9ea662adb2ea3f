"""Who has come or gone, and whether it is too late to greet them."""

import re
from collections.abc import Collection
from datetime import datetime, time, timedelta

from lares_contracts.house import Reading
from lares_contracts.presence import LIKELY, Place, Whereabouts

NIGHT = timedelta(hours=6)
"""How long after someone's bedtime they are left in peace."""


def inside(known: Whereabouts, person: str, rooms: Collection[str], sure: int) -> bool:
    place = known.people.get(person, Place())
    return place.room in rooms and place.confidence >= sure


def outside(known: Whereabouts, person: str, rooms: Collection[str]) -> bool:
    """To lose sight of someone, while their room is occupied, is not to see them leave."""
    if (place := known.people.get(person)) is None:
        return False
    if place.room or place.home is False:
        return place.room not in rooms
    return not any(room in rooms and each.state == "occupied" for room, each in known.rooms.items())


def newcomers(known: Whereabouts, room: str | None, now: datetime, seconds: float) -> set[str]:
    """Those who came into the room in the last so many seconds."""
    there = {
        who: place.since for who, place in known.people.items() if inside(known, who, [room or ""], LIKELY)
    }
    return {who for who, since in there.items() if since and (now - since).total_seconds() <= seconds}


def home(known: Whereabouts, person: str) -> bool | None:
    return known.people.get(person, Place()).home


def empty(known: Whereabouts, residents: Collection[str]) -> bool:
    """Everyone is known to be out, and no sensor sees anyone else."""
    out = bool(residents) and all(home(known, person) is False for person in residents)
    return out and all(room.state != "occupied" for room in known.rooms.values())


def past_bedtime(now: datetime, bedtime: time | None) -> bool:
    if bedtime is None:
        return False
    return (now - datetime.combine(now, bedtime, now.tzinfo)) % timedelta(days=1) < NIGHT


def describe(reading: Reading) -> str:
    """Empty unless its state is a number or a word: longer text may be an outsider's."""
    if not re.fullmatch(r"[\w.:+-]{1,30}", reading.state):
        return ""
    details = (reading.attributes.get(key) for key in ("unit_of_measurement", "temperature"))
    state = " ".join(str(each)[:30] for each in (reading.state, *details) if each is not None)
    return f"{str(reading.attributes.get('friendly_name', reading.entity_id))[:40]}: {state}"


def part_of_day(now: datetime) -> str:
    """Spain's afternoon begins and ends later, which its words allow for."""
    parts = {5: "night", 12: "morning", 14: "noon", 18: "afternoon", 21: "evening", 24: "night"}
    return next(part for end, part in parts.items() if now.hour < end)
