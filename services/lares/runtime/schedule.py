"""When a schedule is next due, on the house's clock. Takes values and the time, and returns values."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, tzinfo

from astral import Observer, sun
from cronsim import CronSim

from lares_contracts.rules import DAY, WEEK, Daily, Every, Once, Sun, Trigger


@dataclass(frozen=True)
class Place:
    zone: tzinfo = UTC
    location: tuple[float, float] | None = None

    def local(self, seconds: float) -> datetime:
        return datetime.fromtimestamp(seconds, self.zone)


def next_due(trigger: Trigger, after: float, place: Place) -> float | None:
    match trigger:
        case Daily():
            return _daily(trigger, after, place)
        case Sun():
            return _sun(trigger, after, place)
        case Every():
            return after + trigger.seconds
        case Once():
            return trigger.at.timestamp() if trigger.at else after + (trigger.after or 0)
    return None


def catch_up(trigger: Trigger, due: float, now: float, place: Place) -> tuple[float, float | None]:
    """Of the times from `due` until now, the last; and the one after it."""
    if isinstance(trigger, Once):
        return due, None
    if isinstance(trigger, Every):
        due += (now - due) // trigger.seconds * trigger.seconds
        return due, due + trigger.seconds
    following = next_due(trigger, max(due, now - 8 * DAY), place)
    while following is not None and following <= now:
        due, following = following, next_due(trigger, following, place)
    return due, following


def replan(trigger: Trigger, due: float | None, last: float | None, now: float, place: Place) -> float | None:
    """After a restart, a jump of the clock or a change of zone. What is overdue stays so."""
    if due is not None and due <= now:
        return due
    if isinstance(trigger, Daily | Sun):
        # A clock that was put back a little must not bring the same firing round again.
        return next_due(trigger, last if last and now < last < now + DAY else now, place)
    if isinstance(trigger, Every):
        return min(due or now + trigger.seconds, now + trigger.seconds)
    return due


def sun_time(event: str, day: date, place: Place) -> datetime | None:
    """None where it does not rise or set that day."""
    if place.location is None:
        return None
    try:
        return (sun.sunrise if event == "sunrise" else sun.sunset)(Observer(*place.location), day, place.zone)
    except ValueError:
        return None


def sun_is_up(at: datetime, place: Place) -> bool:
    return place.location is not None and sun.elevation(Observer(*place.location), at) > 0


def _daily(trigger: Daily, after: float, place: Place) -> float | None:
    days, found = ",".join(trigger.days) or "*", []
    for at in trigger.times:
        # From earlier, since within a repeated hour cronsim may offer the hour's first pass.
        times = CronSim(f"{at.minute} {at.hour} * * {days}", place.local(after - 3 * 3600))
        # A time that the clocks skip comes as they land, unless they skip the whole day.
        near = (each for each in times if (each.hour - at.hour) % 24 <= 3)
        found.append(next(due for each in near if (due := each.timestamp() + at.second) > after))
    return min(found)


def _sun(trigger: Sun, after: float, place: Place) -> float | None:
    today = place.local(after).date()
    for day in (today + timedelta(days) for days in range(-1, 370 if place.location else -1)):
        if trigger.days and WEEK[day.weekday()] not in trigger.days:
            continue
        at = sun_time(trigger.event, day, place)
        if at and (due := int(at.timestamp()) + trigger.offset) > after:
            return due
    return None
