"""Asking `home` to act, such that there is always a grade."""

from lares.runtime.bus import Bus
from lares.runtime.trouble import Trouble
from lares_contracts.base import Code
from lares_contracts.house import Act, Cause, Do, Grade, Outcome, Result

# Any other trouble leaves it open whether the action was sent.
_REFUSALS: dict[Code, Cause] = {
    "invalid": "rejected",
    "unknown": "unknown",
    "busy": "unreachable",
    "unavailable": "unreachable",
    "cancelled": "cancelled",
}


async def perform(bus: Bus, act: Act, seconds: float | None = None) -> Outcome:
    try:
        return await bus.ask(act, seconds)
    except Trouble as trouble:
        return refusal(act, trouble)


def refusal(act: Act | Do, trouble: Trouble) -> Outcome:
    cause = _REFUSALS.get(trouble.code)
    return graded(act, "FAILED" if cause else "UNCONFIRMED", cause or "timeout", str(trouble))


def graded(act: Act | Do, grade: Grade, cause: Cause, detail: str | None = None) -> Outcome:
    results = (Result(entity_id=each, grade=grade, cause=cause, detail=detail) for each in act.entities)
    return Outcome(service=act.service, data=act.data, results=tuple(results))
