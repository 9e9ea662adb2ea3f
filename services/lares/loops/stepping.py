"""How one loop moves on, when the house changes or time passes. Takes values, and returns values."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from lares.loops import conditions, guards
from lares.loops.deeds import speaks
from lares.loops.records import Climb, Kept, Progress
from lares.runtime.schedule import Place, catch_up
from lares_contracts.house import Do, Reading
from lares_contracts.rules import Becomes, Changes, Deed, Once, Rule

MOST_READINGS = 20


@dataclass(frozen=True)
class Scene:
    now: float
    readings: Mapping[str, Reading]
    """The last that said anything."""
    place: Place
    dated: bool = True
    """The clock has been set."""


@dataclass(frozen=True)
class Owed:
    deeds: tuple[Deed, ...]
    at: float
    readings: tuple[Reading, ...] = ()


Step = tuple[Progress, list[Owed]]


def wakes(kept: Kept, progress: Progress) -> float | None:
    if kept.paused:
        return None
    trigger, climb = kept.rule.trigger, progress.climb
    held = (
        isinstance(trigger, Becomes) and not progress.spent and conditions.hold_ends(trigger, progress.memory)
    )
    times = (progress.due, progress.snoozed, climb.due if climb else None, held or None)
    return min((at for at in times if at is not None), default=None)


def skipped(progress: Progress, at: float) -> float | None:
    """The end of the span that it sits out then, if any."""
    return next((end for start, end in progress.skips if start <= at < end), None)


def on_change(kept: Kept, progress: Progress, readings: Collection[Reading], scene: Scene) -> Step:
    trigger = kept.rule.trigger
    if not isinstance(trigger, Becomes | Changes):
        return progress, []
    memory, subjects = conditions.observe(trigger, progress.memory, readings, scene.now)
    if memory == progress.memory:
        return progress, []
    progress = progress.but(memory=memory)
    if progress.climb and isinstance(trigger, Becomes) and not memory.since:
        progress = end_ladder(kept.rule, progress)
    if not subjects:
        return progress, []
    fresh = {each.entity_id: each for each in readings}
    shown = _shown(conditions.evidence(trigger, memory, subjects), scene, fresh)
    return _fire(kept, progress, scene.now, shown, scene)


def on_time(kept: Kept, progress: Progress, scene: Scene) -> Step:
    rule, now, owed = kept.rule, scene.now, []
    if progress.snoozed is not None and progress.snoozed <= now:
        owed.append(Owed(tuple(deed for deed in rule.actions if not isinstance(deed, Do)), progress.snoozed))
        progress = progress.but(snoozed=None)
    while (climb := progress.climb) and climb.due <= now:
        rung, following = rule.ladder[climb.rung], rule.ladder[climb.rung + 1 :]
        ended = climb.ended or not all(
            conditions.holds(one, scene.readings) for one in rule.guards.conditions
        )
        if rung.regardless or not ended:
            shown = _shown([each.entity_id for each in climb.readings], scene, {})
            owed.append(Owed(rung.actions, climb.due, shown))
        # From now, so that after an outage the steps do not all come at once.
        then = climb.but(rung=climb.rung + 1, due=now + following[0].after) if following else None
        progress = progress.but(climb=then)
        progress = end_ladder(rule, progress) if ended else progress
    fired: list[Owed] = []
    if progress.due is not None and progress.due <= now:
        at, due = catch_up(rule.trigger, progress.due, now, scene.place)
        shown = _shown(kept.watched, scene, {})
        progress, fired = _fire(kept, progress.but(due=due), at, shown, scene)
        progress = progress.but(spent=True) if isinstance(rule.trigger, Once) else progress
    elif isinstance(rule.trigger, Becomes):
        memory, ripe = conditions.ripen(rule.trigger, progress.memory, now)
        if ripe:
            shown = _shown(conditions.evidence(rule.trigger, memory, ripe), scene, {})
            progress, fired = _fire(kept, progress.but(memory=memory), now, shown, scene)
    return progress, owed + fired


def end_ladder(rule: Rule, progress: Progress) -> Progress:
    climb = progress.climb
    goes_on = climb and any(rung.regardless for rung in rule.ladder[climb.rung :])
    return progress.but(climb=climb.but(ended=True) if climb and goes_on else None)


def has_spoken(rule: Rule, climb: Climb) -> bool:
    return speaks(rule.actions) or any(speaks(rung.actions) for rung in rule.ladder[: climb.rung])


def shifted(kept: Kept, progress: Progress, stored: Progress | None, seconds: float) -> Progress:
    """Keep spans their length over a jump of the clock. What was `stored` before this run stays."""
    stored, trigger = stored or Progress(), kept.rule.trigger

    def moved(at: float | None, before: float | None) -> float | None:
        return at if at is None or at == before else at + seconds

    since = {one: moved(at, stored.memory.since.get(one)) for one, at in progress.memory.since.items()}
    span = trigger.after is not None if isinstance(trigger, Once) else trigger.kind == "every"
    climb = progress.climb
    return progress.but(
        memory=progress.memory.but(since=since),
        due=moved(progress.due, stored.due) if span else progress.due,
        snoozed=moved(progress.snoozed, stored.snoozed),
        muted=moved(progress.muted, stored.muted),
        climb=climb and climb.but(due=moved(climb.due, stored.climb.due if stored.climb else None)),
    )


def _fire(kept: Kept, progress: Progress, at: float, shown: tuple[Reading, ...], scene: Scene) -> Step:
    rule, checks = kept.rule, kept.rule.guards
    undated = not scene.dated and (checks.after is not None or checks.before is not None or checks.days)
    if progress.spent or undated or at < (progress.muted or 0) or skipped(progress, at):
        return progress, []
    if not guards.allows(checks, at, progress.last, scene.readings, scene.place):
        return progress, []
    climb = Climb(rung=0, due=scene.now + rule.ladder[0].after, readings=shown) if rule.ladder else None
    progress = progress.but(last=at, firings=progress.firings + 1, climb=climb, muted=None)
    return progress.but(spent=True, due=None) if rule.once else progress, [Owed(rule.actions, at, shown)]


def _shown(entities: Collection[str], scene: Scene, fresh: Mapping[str, Reading]) -> tuple[Reading, ...]:
    found = (fresh.get(one) or scene.readings.get(one) for one in entities)
    return tuple(each for each in found if each)[:MOST_READINGS]
