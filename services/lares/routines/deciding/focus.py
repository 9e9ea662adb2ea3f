"""Which nudge is due, and when the next one will be."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from itertools import pairwise
from typing import Literal

from lares.routines.notes import Notes
from lares_contracts.rules import DAY

Nudge = Literal["appointment", "bedtime", "meal", "partner", "work", "still"]
TONES = ("gentle", "firm", "last")
"""A nudge is given once in each, and then no more until its cause begins anew."""
HOUR = timedelta(hours=1)


@dataclass(frozen=True)
class Cause:
    nudge: Nudge
    due: datetime
    """It also tells one occasion from the next."""
    most: int = len(TONES)


def bedtime(at: time, now: datetime, again: bool) -> Cause:
    """The hour before the next bedtime. Not `again` where the bedtime routine has its own last call."""
    today = datetime.combine(now, at, now.tzinfo)
    return Cause("bedtime", (today if today > now else today + timedelta(days=1)) - HOUR, most=1 + again)


def appointment(start: datetime, steps: Sequence[int], now: datetime) -> Iterable[Cause]:
    """The step that it is in, and those to come. A missed one is not made up for just before the next."""
    for due, following in pairwise([*sorted({start - timedelta(minutes=step) for step in steps}), start]):
        close = min(timedelta(minutes=5), (following - due) / 2) if following < start else timedelta()
        if now < following - close:
            yield Cause("appointment", due, most=1)


def urgency(minutes: int) -> str:
    return "later" if minutes > 120 else TONES[(minutes <= 30) + (minutes <= 15)]


def eaten(now: datetime, at: time | None, ago: float | None) -> datetime | None:
    """Two o'clock is the last one that has passed, by day or by night."""
    if at is None:
        return None if ago is None or ago > DAY else now - timedelta(seconds=ago)
    then = datetime.combine(now, at, now.tzinfo)
    return now - (now - then) % timedelta(hours=12 if 1 <= at.hour <= 12 else 24)


@dataclass(frozen=True)
class Diary:
    """One person's day: when they got `up`, `came` home and `ate`, and how they have been nudged."""

    notes: Notes
    person: str | None

    def when(self, what: str) -> datetime | None:
        return datetime.fromisoformat(then) if (then := self.notes.get(f"{what}:{self.person}")) else None

    def note(self, what: str, then: datetime | None) -> None:
        if then != self.when(what):
            self.notes.put(f"{what}:{self.person}", then and then.isoformat(), DAY)

    def given(self, cause: Cause) -> int:
        return int(self.notes.get(self._tally(cause), 0))

    def next_time(self, cause: Cause) -> datetime:
        rest = None if cause.nudge == "appointment" else self.when("rest")
        return max(filter(None, (cause.due, rest, self.when(f"retry:{cause.nudge}"))))

    def today(self, now: datetime) -> int:
        return int(self.notes.get(f"nudges:{self.person}:{now.date()}", 0))

    def count(self, cause: Cause, now: datetime, rest: timedelta, enough: bool) -> None:
        if cause.nudge not in ("appointment", "bedtime"):
            self.notes.put(f"nudges:{self.person}:{now.date()}", self.today(now) + 1, DAY)
        self.notes.put(self._tally(cause), cause.most if enough else self.given(cause) + 1, DAY)
        self.note(f"retry:{cause.nudge}", None)
        self.note("rest", now + rest)

    def _tally(self, cause: Cause) -> str:
        return f"given:{self.person}:{cause.nudge}:{cause.due.timestamp():.0f}"
