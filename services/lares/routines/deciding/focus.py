"""Which nudge is due, and when the next one will be."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Literal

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


def bedtime(at: time, now: datetime) -> Cause:
    """The hour before the next bedtime."""
    today = datetime.combine(now, at, now.tzinfo)
    return Cause("bedtime", (today if today > now else today + timedelta(days=1)) - HOUR, most=2)


def appointment(start: datetime, steps: Sequence[int], now: datetime) -> Iterable[Cause]:
    """The step that it is in, and those to come. One that was missed is not made up for just before the next."""
    times = [*sorted({start - timedelta(minutes=step) for step in steps}), start]
    for due, following in zip(times, times[1:], strict=False):
        if now < following - (
            min(timedelta(minutes=5), (following - due) / 2) if following < start else timedelta()
        ):
            yield Cause("appointment", due, most=1)


def eaten(now: datetime, at: time | None, ago: float | None) -> datetime | None:
    """ "At two" is the last two o'clock that has passed, by day or by night."""
    if at is None:
        return None if ago is None or ago > 86400 else now - timedelta(seconds=ago)
    then = datetime.combine(now, at, now.tzinfo)
    return now - (now - then) % timedelta(hours=12 if 1 <= at.hour <= 12 else 24)
