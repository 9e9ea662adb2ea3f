"""Spoken lengths of time and times of day, and which moment they mean."""

from collections.abc import Container
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal

from lares.intents.rules.patterns import Slots
from lares_contracts.rules import DAY, WEEK, Hour
from lares_contracts.understanding import Decline

Purpose = Literal["wake", "remind", "shut", "act"]
"""What a time is for, which tells what "at 6" means."""

_UNITS = {"weeks": 7 * DAY, "days": DAY, "hours": 3600, "minutes": 60, "seconds": 1}
_AFTER_NOON: dict[Purpose, Container[int]] = {
    "wake": range(0),
    "remind": range(1, 7),
    "act": range(1, 6),
    "shut": (1, 2, 3, 4, 5, 10, 11),
}
_SOON = timedelta(hours=3)
_DAWN = 6


class Unclear(Exception):
    """The words are known, and do not add up to one meaning."""


class Declined(Exception):
    def __init__(self, step: Decline) -> None:
        self.step = step


def impossible() -> Declined:
    return Declined(Decline(reason="impossible_time"))


def _sum(slots: Slots, name: str) -> float:
    return sum(map(float, slots.get(name, "").split()))


def seconds(duration: Slots) -> int:
    total = round(sum(_sum(duration, unit) * size for unit, size in _UNITS.items()))
    if not 0 < total <= 366 * DAY:
        raise impossible()
    return total


@dataclass(frozen=True)
class Clock:
    hour: int
    minutes: int
    """Negative in "ten to seven"."""
    sure: bool
    """It is known which half of the day is meant."""
    overnight: bool = False
    """The small hours that end the day which was named: "tonight at 1"."""

    @classmethod
    def of(cls, slots: Slots, part: str | None = None) -> "Clock":
        said, _, minute = slots["hour"].partition(".")
        if not minute and "minute" not in slots and len(said) in (3, 4):  # "730"
            said, minute = said[:-2], said[-2:]
        minute = minute or slots.get("minute", "")
        if not (said + minute).isdigit() or (len(minute) == 1 and "spoken" not in slots):
            raise Unclear
        hour, part = int(said), slots.get("part", part)
        if hour > 12 and "bare" in slots and not minute and not part:  # "At 20" may be a level.
            raise Unclear
        past, to = _sum(slots, "past"), _sum(slots, "to")
        if hour > 24 or max(int(minute or 0), past, to) > 59 or (hour == 24 and int(minute or 0)):
            raise impossible()
        minutes = int(minute or 0) + round(past - to)
        if hour > 12 and part in ("am", "morning"):
            raise impossible()
        late = part in ("pm", "afternoon", "evening", "night")
        if hour > 12 or (said.startswith("0") and not (hour and late)):
            return cls(hour % 24, minutes, True, hour == 24 or (hour < _DAWN and part == "night"))
        if part in ("night", "evening") and (hour == 12 or (part == "night" and hour < _DAWN)):
            return cls(hour % 12, minutes, True, overnight=True)
        if part == "morning" and hour == 12 and "bare" not in slots:  # "Las doce de la mañana"
            return cls(12, minutes, True)
        return cls(hour % 12 + 12 * late, minutes, True) if part else cls(hour, minutes, False)

    @property
    def time(self) -> time:
        return time(*divmod((self.hour * 60 + self.minutes) % 1440, 60))

    @property
    def readings(self) -> list["Clock"]:
        if self.sure:
            return [self]
        return [replace(self, hour=self.hour % 12 + half, sure=True) for half in (0, 12)]

    def usual(self, purpose: Purpose) -> "Clock":
        """The likelier half of the day, where the present time is no guide."""
        if self.hour == 12 and not self.sure:
            return replace(self.readings[purpose != "shut"], overnight=purpose == "shut")
        return self if self.sure else self.readings[self.hour in _AFTER_NOON[purpose]]

    def on(self, day: date, now: datetime) -> datetime:
        wall = datetime.combine(day, time(self.hour)) + timedelta(days=self.overnight, minutes=self.minutes)
        # By way of UTC, so that an hour which the clocks skip becomes a real one.
        return wall.replace(tzinfo=now.tzinfo).astimezone(UTC).astimezone(now.tzinfo)


def moment(clock: Clock, when: Slots, purpose: Purpose, now: datetime) -> datetime:
    """`now` is on the house's clock. `when` may name a day."""
    today, utc = now.date(), now.astimezone(UTC)

    def coming(clocks: list[Clock], *days: date) -> list[datetime]:
        return sorted(at for day in days for each in clocks if (at := each.on(day, now)) > utc)

    days = days_of(when, today)
    # Before bed, it is still yesterday: "tonight at 1", "wake me tomorrow at 7".
    if now.hour < 4 and (when.get("day"), True) in (("0", clock.overnight), ("1", purpose == "wake")):
        days = [days[0] - timedelta(1), *days]
    if not days:
        found = coming(clock.readings, *(today + timedelta(days) for days in range(-1, 3)))
        if clock.sure or found[0] - utc <= _SOON or (purpose == "shut" and clock.hour == 12):
            return found[0]
        waking = purpose == "wake" and clock.hour != 12
        return next(at for at in found if (at.hour < 12 if waking else at.hour >= _DAWN))
    found = coming([clock.usual(purpose)], *days)
    if when.get("day") == "0":
        found = found or coming(clock.readings, *days)
    if not found:
        raise Declined(Decline(reason="past_time"))
    return found[0]


def days_of(when: Slots, today: date) -> list[date]:
    """Those that may be meant, in order."""
    if "date" in when:
        number = int(when["date"].split()[0]) + int(_sum(when, "tens"))
        months = [
            (today.year + (today.month + n - 1) // 12, (today.month + n - 1) % 12 + 1) for n in range(13)
        ]
        if "month" in when:
            years = [int(float(when["year"]))] if "year" in when else [today.year, today.year + 1]
            months = [(year, int(when["month"])) for year in years]
        days = []
        for year, month in months:
            try:
                days.append(date(year, month, number))
            except ValueError:
                continue
        if not days or days[0].year > today.year + 10 or days[0].year < 2000:
            raise impossible()
        days = [day for day in days if day >= today][:1] or days
    elif "day" in when:
        days = [today + timedelta(int(when["day"]))]
    elif "weekday" in when:
        ahead = (WEEK.index(when["weekday"]) - today.weekday()) % 7
        return [today + timedelta(n) for n in (ahead, ahead + 7) if n or "next" not in when]
    else:
        return []
    if "weekday" in when and WEEK[days[0].weekday()] != when["weekday"]:
        raise Unclear
    return days


def window(when: Slots) -> tuple[Hour | None, Hour | None]:
    """The hours of "between 11 and 6", or of either end alone."""
    ends = [when.get(key) for key in ("from", "until")]
    start, end = (Clock.of(each, when.get("part")) if each and "hour" in each else None for each in ends)
    if start and end and not (start.sure or end.sure):
        if start.hour % 12 <= end.hour % 12 and start.hour != 12:
            raise Unclear
        start = start.readings[0 if start.hour == 12 else start.hour >= 10]  # "9 to 5", but "11 to 6"
    if start and end:
        pairs = [(a, b) for a in start.readings for b in end.readings if a.time != b.time]
        if not pairs:
            raise Unclear
        start, end = min(pairs, key=lambda pair: span(pair[0].time, pair[1].time))
    elif (alone := start or end) and not alone.sure:
        if not 5 <= alone.hour <= 11:
            raise Unclear
        after_dusk = when.get("from", {}).get("sun") == "sunset"
        start, end = start and start.readings[1], end and end.readings[after_dusk]
    first, last = (
        clock.time if clock else each and each["sun"] for clock, each in zip((start, end), ends, strict=True)
    )
    return first or None, last or None


def span(start: time, end: time) -> int:
    return ((end.hour - start.hour) * 3600 + (end.minute - start.minute) * 60) % DAY
