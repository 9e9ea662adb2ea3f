"""How often something may be tried."""

import ipaddress
import math

from lares.runtime.recent import Recent
from lares.runtime.trouble import Trouble

MOST_KEYS = 5000


class Throttled(Trouble):
    def __init__(self, seconds: float, what: str = "wrong tries") -> None:
        self.seconds = math.ceil(seconds)
        wait = f"{self.seconds} second{'s' * (self.seconds > 1)}"
        super().__init__(f"There were too many {what}. Try again in {wait}.", "busy")


class Throttle:
    """For each key, `burst` tries at once, and then one in `every` seconds. A refused try costs nothing."""

    def __init__(self, burst: int, every: float) -> None:
        self._slack, self._every = (burst - 1) * every, every
        self._rested: Recent[str, float] = Recent(MOST_KEYS)

    def check(self, key: str, now: float) -> None:
        if (wait := self._rested.get(key, now) - self._slack - now) > 0:
            raise Throttled(wait)

    def spend(self, key: str, now: float) -> None:
        self._rested[key] = max(self._rested.get(key, now), now) + self._every

    def refund(self, key: str) -> None:
        if key in self._rested:
            self._rested[key] -= self._every


def source(address: str) -> str:
    """One machine may hold a whole IPv6 network."""
    try:
        ip = ipaddress.IPv6Address(address.partition("%")[0])
    except ValueError:
        return address[:64]
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((ip, 64), strict=False))
