"""A service's side of a repair: it obeys `Ordered` within its breakers, and reports its record."""

import logging
import time
from collections.abc import Callable
from typing import get_args

from lares.runtime.breaker import Record, trips
from lares.runtime.checks import Checks
from lares.runtime.clock import moment
from lares_contracts.health import Breaker, Ordered, Remedy, Repair

log = logging.getLogger(__name__)

REMEDIES: tuple[Remedy, ...] = get_args(Remedy)
MOST_SHOWN = 10


def history(record: Record) -> tuple[tuple[Repair, ...], tuple[Breaker, ...]]:
    tries, now = record.read(), time.time()
    repairs = [
        Repair(at=moment(int(each.at)), remedy=remedy, cause=each.cause, counts=each.counts(now))
        for each in tries
        for remedy in REMEDIES
        if each.remedy == remedy and not each.tripped
    ]
    breakers = [
        Breaker(remedy=remedy, since=moment(int(found[0].at)), cause=found[-1].cause)
        for remedy in REMEDIES
        if (found := trips(tries, remedy, now))
    ]
    return tuple(repairs[-MOST_SHOWN:]), tuple(breakers)


def obey(order: Ordered, record: Record, checks: Checks, restart: Callable[[], None]) -> None:
    if order.remedy == "reset":
        return record.reset()
    causes = [each.detail for each in checks.results if each.detail and each.remedy == order.remedy]
    if not causes and not order.by_owner:
        return None  # It got better meanwhile.
    cause = causes[0] if causes else "The owner asked for it."
    if not record.spend(order.remedy, cause, by_owner=order.by_owner):
        return log.warning("Three tries to %s did not help, so the breaker is open. %s", order.remedy, cause)
    log.warning("Trying to %s. %s", order.remedy, cause)
    return restart() if order.remedy == "restart" else checks.mend(order.remedy)
