"""When someone can be briefed, and the briefing's sentences."""

from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import datetime
from typing import Any

from lares.routines.devices import Appointment
from lares.routines.words import hour
from lares_contracts.confiding import Verbosity
from lares_contracts.house import Reading
from lares_contracts.presence import Whereabouts

Words = Callable[..., str]
MOST_NAMED: dict[Verbosity, int] = {"brief": 2, "normal": 4, "detailed": 8}
LONGEST_NAME = 80
WET: dict[Verbosity, int] = {"brief": 50, "normal": 30, "detailed": 1}
"""The least chance of rain that is worth a word."""
SKIES = (
    "sunny", "cloudy", "windy", "clear-night", "exceptional", "fog", "hail", "lightning", "lightning-rainy",
    "partlycloudy", "pouring", "rainy", "snowy", "snowy-rainy", "windy-variant",
)  # fmt: skip


def at_hand(known: Whereabouts, person: str, rooms: Collection[str], anywhere: bool) -> bool:
    """`anywhere`: in a house with no sensors in its rooms, whoever is not known to be out will do."""
    if (place := known.people.get(person)) is None or place.home is False:
        return False
    sensed = any(room.state != "unknown" for room in known.rooms.values())
    return (place.room in rooms and place.confidence >= 50) or (anywhere and not sensed)


def listed(names: Sequence[str], verbosity: Verbosity, words: Words) -> str:
    most = MOST_NAMED[verbosity]
    # "And one more" takes as long as the thing itself.
    if len(names) > most + 1:
        names = [*names[:most], words("more", count=len(names) - most)]
    return words("and", first=", ".join(names[:-1]), last=names[-1]) if len(names) > 1 else names[0]


def weather(reading: Reading, verbosity: Verbosity, words: Words) -> list[str]:
    day: Any = reading.attributes.get("forecast") or {}
    now, high, low, wet = (
        round(value) if isinstance(value, int | float) else None
        for value in (
            reading.attributes.get("temperature"),
            *map(day.get, ("temperature", "templow", "precipitation_probability")),
        )
    )
    lines, sky = [], day.get("condition", reading.state)
    if sky in SKIES:
        key = "weather.day" if high is None else "weather.high"
        lines.append(words(key, sky=words(f"skies.{sky}"), high=high))
    if now is not None and (verbosity != "brief" or high is None):
        lines.append(words("weather.now", degrees=now))
    if low is not None and verbosity == "detailed":
        lines.append(words("weather.low", degrees=low))
    if wet is not None and wet >= WET[verbosity]:
        lines.append(words("weather.wet", chance=wet))
    return lines


def house(readings: Iterable[Reading], verbosity: Verbosity, words: Words) -> list[str]:
    found: dict[str, list[str]] = {}
    for reading in readings:
        if key := {"on": "open", "open": "open", "unlocked": "unlocked"}.get(reading.state):
            found.setdefault(key, []).append(_name(reading))
    return [
        words(f"{key}.{'one' if len(names) == 1 else 'many'}", names=listed(names, verbosity, words))
        for key, names in found.items()
    ]


def calendar(events: Iterable[Appointment], now: datetime, verbosity: Verbosity, words: Words) -> list[str]:
    """What is over is left out, and what two calendars share is said once."""
    told = []
    for event in sorted(dict.fromkeys(events), key=lambda one: one.start):
        if event.end > now and event.summary:
            key = (
                "calendar.all_day"
                if event.all_day
                else "calendar.begun"
                if event.start < now
                else "calendar.at"
            )
            told.append(words(key, what=event.summary[:LONGEST_NAME], **hour(event.start)))
    return [words("calendar.today", events=listed(told, verbosity, words))] if told else []


def todo(reading: Reading, verbosity: Verbosity, words: Words) -> list[str]:
    found: Any = reading.attributes.get("items") or ()
    if not (items := [str(item)[:LONGEST_NAME] for item in found]):
        return []
    if verbosity == "brief" and len(items) > 1:
        return [words("todo.count", name=_name(reading), count=len(items))]
    return [words("todo.items", name=_name(reading), items=listed(items, verbosity, words))]


def _name(reading: Reading) -> str:
    return str(
        reading.attributes.get("friendly_name") or reading.entity_id.partition(".")[2].replace("_", " ")
    )
