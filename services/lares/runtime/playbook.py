"""Which repairs to order."""

from collections.abc import Iterable, Iterator

from lares.runtime.recent import Recent
from lares_contracts.health import Heartbeat, Ordered

REVIEW_SECONDS = 2
BETWEEN_TRIES = 60
"""Seconds that a remedy is given to work."""


class Playbook:
    """Only a failed check that names a remedy leads to one: no restart mends a setting, or an outage."""

    def __init__(self) -> None:
        self._ordered: Recent[tuple[str, str], float] = Recent(500)

    def orders(self, beats: Iterable[Heartbeat], now: float) -> Iterator[Ordered]:
        for beat in beats:
            if beat.status == "down":
                continue
            needed = {check.remedy for check in beat.checks if check.ok is False and check.remedy}
            for remedy in sorted(needed - {breaker.remedy for breaker in beat.breakers}):
                last = self._ordered.get((beat.instance, remedy))
                if last is None or now - last >= BETWEEN_TRIES:
                    self._ordered[beat.instance, remedy] = now
                    yield Ordered(reader=beat.service, instance=beat.instance, remedy=remedy)
