"""From what a model filled in, to a `Rule`."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import ValidationError

from lares.agent import tool
from lares.agent.compiling import times
from lares.agent.compiling.conditions import NO_DEVICE, Known, changes, condition
from lares.agent.compiling.mistakes import Declined, Mistake
from lares.agent.compiling.schema import WAITS, Sketch, Step
from lares.agent.compiling.times import IMPOSSIBLE
from lares.runtime import verbs
from lares_contracts import rules
from lares_contracts.house import Do, domain
from lares_contracts.rules import Becomes, Changes, Daily, Every, Guards, Once, Rule, Rung, Sun
from lares_contracts.understanding import Decline

_UNSUPPORTED = Decline(reason="unsupported")


def rule(sketch: Sketch, known: Known, said: str, now: datetime) -> Rule:
    """`now` is on the house's clock."""
    try:
        return _rule(sketch, known, said, now)
    except ValidationError:
        raise Mistake("shape", _UNSUPPORTED) from None


def _rule(sketch: Sketch, known: Known, said: str, now: datetime) -> Rule:
    steps, span = sketch.do, times.seconds(sketch.duration) if sketch.duration else 0
    while steps[0].action in WAITS and steps[1:] and sketch.when in ("state", "delay", "sunrise", "sunset"):
        # Models give the same delay in both places.
        first = times.seconds(steps[0].value or "")
        steps, span = steps[1:], span if span == first else span + first
    trigger = _trigger(sketch, span, known, now)
    weekly = isinstance(trigger, Becomes | Changes | Every)
    tests = [*(() if sketch.when == "state" else sketch.watch), *sketch.only_if]
    guards = Guards(
        after=times.hour(sketch.only_after),
        before=times.hour(sketch.only_before),
        days=times.week(sketch.days, now.date()) if weekly else (),
        conditions=tuple(condition(test, known) for test in tests),
    )
    if isinstance(trigger, Every) and (times.dated(sketch.days) or trigger.may_miss(guards)):
        raise Declined(IMPOSSIBLE)
    stages: list[tuple[Step | None, list[rules.Deed]]] = [(None, [])]
    for step in steps:
        if step.action in WAITS:
            stages.append((step, []))
        else:
            stage = stages[-1][1]
            stage += [deed for deed in _deeds(step, known, said) if deed not in stage]
    ladder = tuple(
        Rung(after=times.seconds(wait.value or ""), actions=tuple(deeds), regardless=wait.action == "wait")
        for wait, deeds in stages
        if wait
    )
    once = not isinstance(trigger, Once) and (sketch.once or times.dated(sketch.days))
    return Rule(trigger=trigger, guards=guards, actions=tuple(stages[0][1]), ladder=ladder, once=once)


def _trigger(sketch: Sketch, span: int, known: Known, now: datetime) -> rules.Trigger:
    when, days = sketch.when, sketch.days
    timed = when in ("once_at", "daily")
    # A time or a duration that the trigger has no use for was said for some reason.
    if timed != bool(sketch.time) or (timed and span) or (when in ("delay", "every") and not span):
        raise Mistake("time", IMPOSSIBLE)
    if when in ("sunrise", "sunset"):
        if abs(span) > rules.DAY // 2:
            raise Declined(IMPOSSIBLE)
        event = "sunrise" if when == "sunrise" else "sunset"
        return Sun.model_validate({"event": event, "offset": span, "days": times.week(days, now.date())})
    if span < 0:
        raise Declined(times.PAST)
    if when == "state":
        return _watching(sketch, span, known)
    if when == "delay":
        if set(days) - {"today"}:
            raise Mistake("time", IMPOSSIBLE)
        return Once(after=span)
    if when == "every":
        try:
            return Every(seconds=span)
        except ValidationError:
            raise Declined(IMPOSSIBLE) from None
    at = times.clock(sketch.time or "")
    if when == "daily" and not times.dated(days):
        return Daily(times=(at,), days=times.week(days, now.date()))
    if len(days) > 1:
        raise Mistake("time", IMPOSSIBLE)
    return Once(at=times.moment(at, days[0] if days else None, now))


def _watching(sketch: Sketch, held: int, known: Known) -> Becomes | Changes:
    if not sketch.watch:
        raise Mistake("state")
    if not all(map(changes, sketch.watch)):
        return Becomes(conditions=tuple(condition(test, known) for test in sketch.watch), held=held)
    if held:
        raise Mistake("time", _UNSUPPORTED)
    return Changes(entities=known.named([name for test in sketch.watch for name in test.entities]))


def _deeds(step: Step, known: Known, said: str) -> Sequence[rules.Deed]:
    if step.action == "ring":
        return [rules.Ring()]
    if step.action == "notify":
        # Code words what fired. A model's "the lamp has been turned off" would be said whatever happened.
        return [rules.Notify()]
    if step.action == "remind":
        if not step.value:
            raise Mistake("action")
        return [rules.Notify(text=step.value)]
    if step.action == "judge":
        entities = tuple(one for one in known.named(step.entities) if domain(one) != "person")
        return [rules.Judge(instruction=said, entities=entities)]
    try:
        orders = tool.orders(step.model_dump(), known.devices)
    except verbs.Unshown:
        raise Mistake("device", NO_DEVICE) from None
    except verbs.Miscalled:
        raise Mistake("action") from None
    if unable := tuple(one for order in orders if not order.possible for one in order.entities):
        raise Mistake("action", Decline(reason="unsupported", candidates=unable))
    return [Do(entities=order.entities, service=order.service, data=order.data) for order in orders]
