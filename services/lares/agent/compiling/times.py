"""A model copies times as they were said. The calendar is worked out here."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from lares.agent.compiling.mistakes import Declined, Mistake
from lares_contracts.rules import DAY, WEEK, Day, Hour
from lares_contracts.understanding import Decline

LONGEST = 366 * DAY
IMPOSSIBLE, PAST = Decline(reason="impossible_time"), Decline(reason="past_time")
_GROUPS = {"weekdays": WEEK[:5], "weekend": WEEK[5:], "weekends": WEEK[5:]}
_NEAR = {"today": 0, "tomorrow": 1, "yesterday": -1}
_UNITS = {"s": 1, "m": 60, "h": 3600, "d": DAY, "w": 7 * DAY}
_SPAN = re.compile(
    r"(\d{1,9}(?:\.\d+)?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?) ?"
)
_CLOCK = re.compile(r"(\d{1,2})(?::(\d\d)(?::00)?)? ?([ap]m)?")
_DATE = re.compile(r"(?:(\d{4})-)?(\d\d?)-(\d\d?)")


def seconds(text: str) -> int:
    """Of "1h30m", or "-20 minutes"."""
    spans = text.strip().lower().lstrip("+-")
    if not spans or _SPAN.sub("", spans):
        raise Mistake("time", IMPOSSIBLE)
    total = round(sum(float(count) * _UNITS[unit[0]] for count, unit in _SPAN.findall(spans)))
    if total > LONGEST:
        raise Declined(IMPOSSIBLE)
    return -total if text.strip().startswith("-") else total


def clock(text: str) -> time:
    if not (found := _CLOCK.fullmatch(text.strip().lower())):
        raise Mistake("time", IMPOSSIBLE)
    hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half == "pm")
    if minute > 59 or (hour, minute) > (24, 0):
        raise Declined(IMPOSSIBLE)
    return time(hour % 24, minute)


def hours_named(text: str, dial: Sequence[str]) -> set[int]:
    """The hours of the dial that a sentence could mean. "Ten to eight" is in the hour before."""
    said = set(re.findall(r"[^\W\d]+", text.casefold()))
    named = {hour for hour, names in enumerate(dial) if said & set(names.split())}
    named |= {int(digits[:-2] or digits) for digits in re.findall(r"\d{1,4}", text)}
    return {(hour - back) % 12 for hour in named for back in (0, 1)}


def hour(text: str | None) -> Hour | None:
    if text is None:
        return None
    return "sunrise" if text == "sunrise" else "sunset" if text == "sunset" else clock(text)


def _weekdays(word: str) -> Sequence[Day]:
    return _GROUPS.get(word) or [day for day in WEEK if word[:3] == day]


def dated(days: Sequence[str]) -> bool:
    """Whether they name one day of the calendar, and not days of every week."""
    return any(not _weekdays(word) for word in days)


def week(days: Sequence[str], today: date) -> tuple[Day, ...]:
    """A rule that repeats knows only days of the week, so a date must be within one."""
    found: set[Day] = set()
    for word in days:
        if not (named := _weekdays(word)):
            if not 0 <= (ahead := (_dates(word, today)[-1] - today).days) < len(WEEK):
                raise Declined(PAST if ahead < 0 else IMPOSSIBLE)
            named = [WEEK[(today.weekday() + ahead) % len(WEEK)]]
        found.update(named)
    return tuple(day for day in WEEK if day in found) if len(found) < len(WEEK) else ()


def _dates(word: str, today: date) -> list[date]:
    """Those that it may mean, the nearest first."""
    if word in _NEAR or re.fullmatch(r"\+\d{1,3}", word):
        return [today + timedelta(_NEAR[word] if word in _NEAR else int(word))]
    if named := _weekdays(word):
        coming = (today + timedelta(ahead) for ahead in range(len(WEEK) + 1))
        return [day for day in coming if WEEK[day.weekday()] in named]
    if not (found := _DATE.fullmatch(word)):
        raise Mistake("time", IMPOSSIBLE)
    for year in [int(found[1])] if found[1] else [today.year, today.year + 1]:
        with suppress(ValueError):
            if (day := date(year, int(found[2]), int(found[3]))) >= today or found[1]:
                return [day]
    raise Declined(IMPOSSIBLE)


def moment(at: time, day: str | None, now: datetime) -> datetime:
    """The next such time on the clock of `now`."""
    today = now.date()
    for each in _dates(day, today) if day else [today, today + timedelta(1)]:
        if (each - today).days > LONGEST // DAY:
            raise Declined(IMPOSSIBLE)
        for fold in (0, 1) if each >= today else ():
            local = datetime.combine(each, at.replace(fold=fold), now.tzinfo)
            if (instant := local.astimezone(UTC)) > now:
                # The clocks skip an hour in spring.
                if instant.astimezone(now.tzinfo).time() != at:
                    raise Declined(IMPOSSIBLE)
                return instant
    raise Declined(PAST)
