"""How a light should shine, whether someone has chosen otherwise, and what is usual."""

import math
from collections.abc import Mapping, Sequence
from datetime import datetime, time, timedelta
from statistics import median_low
from typing import Any

from pydantic import Field

from lares.runtime.schedule import Place, sun_time
from lares_contracts.base import Value
from lares_contracts.house import Reading
from lares_contracts.presence import Whereabouts

Level = dict[str, int]
"""`brightness` and `color_temp_kelvin`, where the light has them. A colour is 0 kelvin."""
BRIGHTNESS, KELVIN = "brightness", "color_temp_kelvin"
ATTRIBUTES = (BRIGHTNESS, KELVIN, "color_mode", "min_color_temp_kelvin", "max_color_temp_kelvin")
ALIKE = {BRIGHTNESS: 6, KELVIN: 150}
"""Bulbs round what they are sent."""
SIMILAR = {BRIGHTNESS: 30, KELVIN: 500}
DAWN_HOURS, DUSK_HOURS = 1, 3
FEWEST_DAYS, MOST_DAYS = 3, 5
FEWEST_STAYS, MOST_STAYS = 5, 10
SETTLING = timedelta(seconds=2)
"""Presence gives its times in whole seconds."""
SHORT_STAY, LEAST_DELAY = 45 * 60, 20 * 60


class Lamp(Value):
    """What is remembered of one light."""

    on: bool = False
    seen: Level = Field(default_factory=dict)
    """How it last shone."""
    asked: Level = Field(default_factory=dict)
    """What the routine last sent it, since it came on."""
    manual: bool = False
    """Someone chose how it shines, which holds until it is turned off."""


def level_of(reading: Reading) -> Level:
    has: Any = reading.attributes
    level = {key: round(has[key]) for key in ALIKE if isinstance(has.get(key), int | float)}
    return level | ({KELVIN: 0} if has.get("color_mode") in ("hs", "xy", "rgb", "rgbw", "rgbww") else {})


def near(level: Level, other: Level, within: Mapping[str, int] = ALIKE) -> bool:
    return all(key in other and abs(value - other[key]) <= within[key] for key, value in level.items())


def chosen(lamp: Lamp, reading: Reading) -> bool:
    """Whether it has just been set to something that is neither how it last shone nor the routine's doing."""
    return reading.state == "on" and any(
        key in lamp.seen and not any(near({key: value}, known) for known in (lamp.seen, lamp.asked))
        for key, value in level_of(reading).items()
    )


def observed(lamp: Lamp, reading: Reading) -> Lamp:
    if reading.state != "on":
        return Lamp(seen=lamp.seen)
    manual = lamp.manual or chosen(lamp, reading)
    return Lamp(on=True, seen=lamp.seen | level_of(reading), asked=lamp.asked, manual=manual)


def correction(lamp: Lamp, reading: Reading, wanted: Level) -> Level:
    """What to send. Empty: it is off, someone's, coloured, right already, or deaf to the same request."""
    has: Any = reading.attributes
    level = level_of(reading)
    if not lamp.on or lamp.manual or level.get(KELVIN) == 0:
        return {}
    wanted = {key: value for key, value in wanted.items() if key in level}
    if KELVIN in wanted:
        low, high = has.get(f"min_{KELVIN}") or 1000, has.get(f"max_{KELVIN}") or 12000
        wanted[KELVIN] = min(high, max(low, wanted[KELVIN]))
    return {} if near(wanted, level) or near(wanted, lamp.asked) else wanted


def daylight(now: datetime, place: Place) -> float:
    """0 from sunset to sunrise, and 1 midway between them. With no sun to go by, it is up from 7 to 19."""
    rises, sets = (sun_time(event, now.date(), place) for event in ("sunrise", "sunset"))
    if not (rises and sets and rises < sets):
        rises, sets = (datetime.combine(now, time(hour), now.tzinfo) for hour in (7, 19))
    return math.sin(math.pi * ((now - rises) / (sets - rises))) if rises < now < sets else 0


def wakefulness(now: datetime, morning: str, night: str) -> float:
    """0 through the night. It rises in the hour before `morning`, and falls in the three before `night`."""

    def hours_to(clock: str) -> float:
        return (
            (datetime.combine(now, time.fromisoformat(clock), now.tzinfo) - now).total_seconds() / 3600 % 24
        )

    if hours_to(morning) < hours_to(night) or not hours_to(night):
        return max(0, 1 - hours_to(morning) / DAWN_HOURS)
    return min(1, hours_to(night) / DUSK_HOURS)


def blend(low: float, high: float, share: float) -> int:
    return round(low + (high - low) * share)


def era(now: datetime) -> int:
    return now.hour // 6


def with_choice(days: Mapping[str, Level], now: datetime, level: Level) -> dict[str, Level]:
    """A day's last choice stands for it."""
    return dict(sorted({**days, now.date().isoformat(): level}.items())[-MOST_DAYS:])


def favourite(days: Mapping[str, Level]) -> Level:
    """The white that was chosen on three of the last five days with a choice, if there is one."""
    whites = [level for level in days.values() if level.get(KELVIN) != 0]
    for level in reversed(whites):
        if len(like := [other for other in whites if near(level, other, SIMILAR)]) >= FEWEST_DAYS:
            return {key: median_low(other[key] for other in like) for key in level}
    return {}


def deserted(known: Whereabouts, room: str) -> bool:
    """A radar sees nobody, and no beacon says otherwise."""
    carried = any(place.room == room and place.basis == "beacon" for place in known.people.values())
    return room in known.rooms and known.rooms[room].state == "vacant" and not carried


def occupied(known: Whereabouts, room: str) -> bool:
    return room in known.rooms and known.rooms[room].state == "occupied"


def room_of(known: Whereabouts, person: str) -> str | None:
    place = known.people.get(person)
    return place.room if place and place.confidence >= 50 else None


def overdue_after(stays: Sequence[float]) -> float | None:
    """The seconds after which a stay is strange, in a room where they have always been short."""
    if len(stays) < FEWEST_STAYS or (longest := max(stays)) > SHORT_STAY:
        return None
    return max(2 * longest, longest + LEAST_DELAY)


def put_on_since(light: Reading, vacant: datetime | None) -> bool:
    """Someone elsewhere wanted it on in an empty room."""
    return bool(light.changed and vacant and light.changed > vacant + SETTLING)
