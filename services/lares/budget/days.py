"""The house's day, read from a clock that may be wrong."""

import time
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo


class Moment(NamedTuple):
    wall: float
    uptime: float
    """Seconds that setting the clock does not move."""

    def day(self, zone: str) -> date:
        return datetime.fromtimestamp(self.wall, UTC).astimezone(ZoneInfo(zone)).date()

    def since_midnight(self, zone: str, days_ahead: int = 0) -> float:
        day = self.day(zone) + timedelta(days_ahead)
        return self.wall - datetime.combine(day, datetime.min.time(), ZoneInfo(zone)).timestamp()


def now() -> Moment:
    # Linux's monotonic clock stops while the machine sleeps.
    return Moment(time.time(), time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)))
