"""The hub's figures as Prometheus' metric families. Imported at the first scrape."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, product
from typing import get_args

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from lares.web.tally import BUCKETS, Tally
from lares_contracts.budget import Ledger
from lares_contracts.health import BEST_FIRST, Health
from lares_contracts.house import Grade
from lares_contracts.loops import Kind
from lares_contracts.turns import Ending, Route

Rows = Mapping[tuple[str, ...], float]


def _gauge(name: str, about: str, labels: str, rows: Rows) -> Metric:
    family = GaugeMetricFamily(f"lares_{name}", about, labels=labels.split())
    for values, number in rows.items():
        family.add_metric(values, number)
    return family


def _counter(name: str, about: str, rows: Rows, **labels: object) -> Metric:
    """Every row is there from the start, since `increase` misses the step with which one appears."""
    family = CounterMetricFamily(f"lares_{name}", about, labels=list(labels))
    for values in product(*map(get_args, labels.values())):
        family.add_metric(values, rows.get(values, 0))
    return family


def of_turns(tally: Tally) -> Iterator[Metric]:
    yield _counter("turns", "Turns that ended.", tally.turns, route=Route, ending=Ending)
    yield _counter("actions", "Actions in turns, by how they read back.", tally.grades, grade=Grade)
    yield _counter("llm_calls", "LLM calls in turns.", {(): tally.llm_calls})
    yield _counter("loop_firings", "Firings of loops that are not private.", tally.firings, kind=Kind)
    about = "From the last speech, or the request, to the end of a stage."
    stages = HistogramMetricFamily("lares_turn_stage_seconds", about, labels=["stage", "route"])
    bounds = [*map(floatToGoString, BUCKETS), "+Inf"]
    for stage, routes in tally.stages.items():
        for route, spread in routes.items():
            buckets = list(zip(bounds, accumulate(spread.counts), strict=True))
            stages.add_metric([stage, route], buckets, spread.total)
    yield stages


def of_health(health: Health) -> Iterator[Metric]:
    every = health.services
    yield _gauge("health_score", "Healthy from 0.8, and degraded from 0.5.", "", {(): health.score})
    statuses: Rows = {(one.name, status): one.status == status for one in every for status in BEST_FIRST}
    yield _gauge("service_status", "1 for the status that a service has.", "service status", statuses)
    yield _gauge(
        "service_copies", "Copies with that status.", "service", {(o.name,): o.copies for o in every}
    )
    checks: Rows = {(o.name, c.name): c.ok for o in every for c in o.checks if c.ok is not None}
    yield _gauge("service_check_ok", "1 for a self-check that passes.", "service check", checks)
    repairs: Rows = Counter((one.name, repair.remedy) for one in every for repair in one.repairs)
    yield _gauge(
        "service_repairs", "Repairs in the last day, up to ten a service.", "service remedy", repairs
    )
    breakers: Rows = {(one.name,): len(one.breakers) for one in every}
    yield _gauge("service_breakers_open", "Open breakers.", "service", breakers)


def of_satellites(configured: int, connected: int) -> Iterator[Metric]:
    rows: Rows = {("connected",): connected, ("away",): configured - connected}
    yield _gauge("satellites", "Satellites that are set up.", "state", rows)


def of_budget(ledger: Ledger) -> Iterator[Metric]:
    balance = ledger.balance
    yield _gauge("spent_today", "Money spent or set aside today.", "", {(): balance.spent.money})
    yield _gauge("budget_left_ratio", "The least that is left of any limit.", "", {(): balance.left / 100})
    calls: Counter[tuple[str, ...]] = Counter()
    for line in ledger.lines:
        calls[line.stage, str(line.paid).lower()] += line.calls
    yield _gauge("engine_calls_today", "Calls to engines today, in turns or not.", "stage paid", calls)


class _Given(Collector):
    def __init__(self, families: Iterable[Metric]) -> None:
        self._families = families

    def collect(self) -> Iterable[Metric]:
        return self._families


def text(families: Iterable[Metric]) -> bytes:
    return generate_latest(_Given(families))
