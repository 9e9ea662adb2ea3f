"""When bedtime and the alarm next come, whom bedtime leaves in peace, and who is up."""

from collections.abc import Collection, Iterable
from datetime import datetime, time, timedelta

from lares.routines.timing import time_of
from lares.runtime import schedule
from lares_contracts.house import BLANK, Reading
from lares_contracts.presence import Place, Whereabouts
from lares_contracts.rules import Daily, Day

WEEK: tuple[Day, ...] = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
LIKELY, SURE = 50, 70
USUAL_MINUTES, MOST_MINUTES = 5, 15
DARK = ("off", "standby", *BLANK)


def next_time(after: datetime, at: str | time, days: Iterable[Day] = ()) -> datetime:
    assert after.tzinfo
    daily = Daily(times=(time_of(at),), days=tuple(days))
    due = schedule.next_due(daily, after.timestamp(), schedule.Place(after.tzinfo))
    assert due is not None
    return datetime.fromtimestamp(due, after.tzinfo)


def next_bedtime(now: datetime, at: str | time, evenings: Iterable[Day], early: float = 0) -> datetime:
    """`early` seconds before it. Friday's bedtime may be at one on Saturday morning."""
    days = [WEEK[(WEEK.index(day) + (time_of(at).hour < 12)) % 7] for day in evenings]
    return later(next_time(later(now, early), at, days), -early)


def later(at: datetime, seconds: float) -> datetime:
    """By elapsed time, even on the night that the clocks change."""
    return datetime.fromtimestamp(at.timestamp() + seconds, at.tzinfo)


def is_on(reading: Reading | None) -> bool:
    return reading is not None and reading.state not in DARK


def granted(yes: bool | None, seconds: float | None, number: float | None) -> int:
    """The minutes that an answer to "do you need more time?" gets. "No, ten minutes" gets ten."""
    if (asked := number if seconds is None else seconds / 60) is None:
        return USUAL_MINUTES if yes else 0
    return min(MOST_MINUTES, max(1, round(asked))) if asked > 0 else 0


def _state(known: Whereabouts, room: str) -> str:
    return known.rooms[room].state if room in known.rooms else "unknown"


def audience(known: Whereabouts, going: Collection[str], whole: bool, voiced: Collection[str]) -> set[str]:
    """The rooms that are told of bedtime. `whole`: it is everyone's."""
    places = [known.people.get(person, Place()) for person in going] or [Place()]
    places = [place for place in places if place.home is not False]
    rooms = {place.room for place in places if place.room and place.confidence >= LIKELY}
    lost = any(not place.room or place.confidence < LIKELY for place in places)
    others = {place.room for person, place in known.people.items() if person not in going}
    if whole or lost:
        rooms |= {
            room for room in voiced if _state(known, room) == "occupied" and (whole or room not in others)
        }
    if lost and not rooms:
        rooms = {room for room in voiced if _state(known, room) == "unknown" and room not in others}
    return rooms & set(voiced)


def spared(
    known: Whereabouts, rooms: Iterable[str], going: Collection[str], told: Collection[str], guests: bool
) -> set[str]:
    """The rooms that are left as they are, since someone may be there who is staying up or was not told."""
    others = [place for who, place in known.people.items() if who not in going and place.home is not False]
    lost = any(not place.room for place in known.people.values() if place.home is not False)
    wary = guests or any(not place.room for place in others) or (not told and (lost or not known.people))
    doubtful = ("occupied", "unknown") if wary else ("occupied",)
    kept = {room for room in rooms if room not in told and _state(known, room) in doubtful}
    kept |= {place.room for place in known.people.values() if place.room and place.room not in told}
    return kept | {place.room for place in others if place.room}


def clear_for(known: Whereabouts, room: str, now: datetime) -> float:
    """The seconds for which a room has been known to be vacant."""
    since = known.rooms[room].since if _state(known, room) == "vacant" else None
    return now.timestamp() - since.timestamp() if since else 0


def company(known: Whereabouts, room: str | None, residents: Collection[str]) -> bool:
    """Whether more than one of them may be in the room."""
    places = [known.people.get(person, Place()) for person in residents]
    near = [place for place in places if place.room in (None, room) or place.confidence < SURE]
    return sum(place.home is not False for place in near) > 1


def elsewhere(
    known: Whereabouts, person: str | None, room: str | None, rang: datetime | None = None
) -> str | None:
    """The other room that a sleeper is surely in. A phone that lies in the kitchen is no proof.

    To have gone there since it `rang` is, though whoever sleeps on in the bedroom cannot be named.
    """
    place = known.people.get(person or "", Place())
    if not room or not place.room or place.room == room or place.confidence < SURE:
        return None
    shared = any(other.room == room for who, other in known.people.items() if who != person)
    alone = sum(other.room == place.room for other in known.people.values()) == 1
    left = _state(known, room) != "occupied" or shared
    left |= bool(rang and place.since and place.since > rang)
    return place.room if alone and left and _state(known, place.room) == "occupied" else None


def first_morning(
    times: Iterable[datetime | None],
    now: datetime,
    put_off: bool,
    earliest: str,
    latest: str,
    days: Collection[Day],
) -> datetime | None:
    """The first still to come, on those days and in those hours. `put_off`: too early is `earliest`."""
    given = [at for at in times if at]
    if put_off:
        given = [max(at, datetime.combine(at, time_of(earliest), at.tzinfo)) for at in given]
    fit = (
        at for at in given if earliest <= f"{at:%H:%M}" <= latest and (not days or WEEK[at.weekday()] in days)
    )
    return min((at for at in fit if at > now), default=None)


def phone_alarm(reading: Reading | None, now: datetime) -> datetime | None:
    try:
        at = datetime.fromisoformat(reading.state) if reading else None
        return at and (at.astimezone(now.tzinfo) if at.tzinfo else at.replace(tzinfo=now.tzinfo))
    except (ValueError, OverflowError):
        return None


def recent(reading: Reading, now: datetime, seconds: float) -> bool:
    return reading.changed is not None and now - reading.changed < timedelta(seconds=seconds)
