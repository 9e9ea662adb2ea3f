"""Whether a rule's guards let it fire. Takes values and the time, and returns values."""

from collections.abc import Mapping
from datetime import datetime, time

from lares.loops.conditions import holds
from lares.runtime.schedule import Place, sun_is_up, sun_time
from lares_contracts.house import Reading
from lares_contracts.rules import WEEK, Guards, Hour, Rule, Sun

NOON, EVENING, MORNING = time(12), time(18), time(6)


def needs_sun(rule: Rule) -> bool:
    hours = (rule.guards.after, rule.guards.before)
    return isinstance(rule.trigger, Sun) or any(isinstance(hour, str) for hour in hours)


def allows(
    guards: Guards, at: float, last: float | None, readings: Mapping[str, Reading], place: Place
) -> bool:
    if last is not None and 0 <= at - last < guards.cooldown:
        return False
    return in_hours(guards, at, place) and all(holds(each, readings) for each in guards.conditions)


def in_hours(guards: Guards, at: float, place: Place) -> bool:
    after, before = guards.after, guards.before
    if after is None and before is None and not guards.days:
        return True
    if place.location is None and (isinstance(after, str) or isinstance(before, str)):
        return False
    # "After eleven at night" does not end at midnight.
    if before is None and after is not None:
        before = "sunrise" if after == "sunset" else None
        before = MORNING if isinstance(after, time) and _plain(after) >= EVENING else before
    local = place.local(at)
    clock, weekday = local.time(), local.weekday()
    start = time.min if after is None else _time(after, local, place)
    end = time.max if before is None else _time(before, local, place)
    # "From sunset until ten" is empty when the sun sets later, and does not go round the clock.
    drifting = isinstance(after, str) != isinstance(before, str) and _late(after) == _late(before)
    if start < end or drifting or (after, before) == ("sunrise", "sunset") or after is None or before is None:
        inside = start <= clock < end
    else:
        inside = clock >= start or clock < end
        weekday -= clock < end  # The small hours belong to the night before.
    return inside and (not guards.days or WEEK[weekday] in guards.days)


def _plain(hour: time) -> time:
    return hour.replace(tzinfo=None)


def _late(hour: Hour | None) -> bool:
    return _plain(hour) >= NOON if isinstance(hour, time) else hour == "sunset"


def _time(hour: Hour, local: datetime, place: Place) -> time:
    if isinstance(hour, time):
        return _plain(hour)
    found = sun_time(hour, local.date(), place)
    if found and (hour == "sunrise" or found.time() >= NOON):
        return found.time()
    if found or sun_is_up(local.replace(hour=12), place):
        return time.min if hour == "sunrise" else time.max
    return NOON
