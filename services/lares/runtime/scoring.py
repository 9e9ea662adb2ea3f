"""The hub's health, from the heartbeats. `health` acts on it, and `web` shows it even without `health`."""

import math
from collections.abc import Sequence

from lares.runtime.roll import Roll, Standing
from lares_contracts.health import Condition, Health, Heartbeat, Level, Member, Status

WEIGHTS: dict[Member, float] = {
    "broker": 1,
    "dispatcher": 0.6,
    "home": 0.55,
    "intents": 0.4,
    "satellites": 0.3,
    "wake": 0.3,
    "stt": 0.3,
    "tts": 0.3,
    "loops": 0.3,
    "routines": 0.2,
    "web": 0.25,
    "agent": 0.15,
    "memory": 0.15,
}
LIGHTEST = 0.1
SCORES: dict[Status, float] = {"ready": 1, "starting": 0.5, "unwell": 0.25, "down": 0}
FAILED_CHECK, OPEN_BREAKER = 0.8, 0.5
"""The most that a service scores with one."""
HEALTHY, DEGRADED = 0.8, 0.5


def level(score: float) -> Level:
    return "healthy" if score >= HEALTHY else "degraded" if score >= DEGRADED else "unhealthy"


def assess(roll: Roll, revision: str | None, now: float, *, connected: bool = True) -> Health:
    """Losses multiply: in an average of fifteen, a hub with no dispatcher would pass for healthy."""
    services = [_condition(each, roll.beats(each.name, now)) for each in roll.call(revision, now)]
    broker = Condition(
        name="broker",
        weight=WEIGHTS["broker"],
        score=0,
        status="ready" if connected else "down",
        copies=int(connected),
    )
    # The broker has no heartbeat, so `health` keeps the record of its outages, as its own reconnections.
    for place, each in enumerate(services):
        if each.name == "health":
            broker, services[place] = _with_record(broker, each, True), _with_record(each, each, False)
    members = tuple(each.model_copy(update={"score": _score(each)}) for each in (broker, *services))
    score = round(math.prod(1 - each.weight * (1 - each.score) for each in members), 2)
    return Health(score=score, level=level(score), services=members)


def _with_record(condition: Condition, source: Condition, reconnections: bool) -> Condition:
    repairs = tuple(each for each in source.repairs if (each.remedy == "reconnect") == reconnections)
    breakers = tuple(each for each in source.breakers if (each.remedy == "reconnect") == reconnections)
    return condition.model_copy(update={"repairs": repairs, "breakers": breakers})


def _condition(standing: Standing, beats: Sequence[Heartbeat]) -> Condition:
    # Of several copies' results, a failure is the one to show.
    checks = sorted((check for beat in beats for check in beat.checks), key=lambda check: check.ok is False)
    record = next((beat for beat in reversed(beats) if beat.repairs or beat.breakers), None)
    return Condition(
        **dict(standing),
        weight=WEIGHTS.get(standing.name, LIGHTEST),
        score=0,
        checks=tuple({check.name: check for check in checks}.values()),
        repairs=record.repairs if record else (),
        breakers=record.breakers if record else (),
    )


def _score(condition: Condition) -> float:
    failed = any(check.ok is False for check in condition.checks)
    return min(
        SCORES[condition.status], FAILED_CHECK if failed else 1, OPEN_BREAKER if condition.breakers else 1
    )
