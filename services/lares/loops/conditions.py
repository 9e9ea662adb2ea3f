"""Whether conditions hold, and when that is news. Takes values and the time, and returns values."""

import json
import math
from collections.abc import Iterable, Mapping

from lares.loops.records import Memory
from lares_contracts.house import BLANK, Reading
from lares_contracts.rules import Becomes, Changes, Condition, Rule
from lares_contracts.watching import Watch

OUT, NEAR, IN = range(3)
"""`NEAR`: past its threshold by less than the margin, which starts nothing and re-arms nothing."""
ALL = "*"


def watches(rule: Rule) -> dict[str, Watch]:
    tests = (*rule.conditions, *([rule.trigger] if isinstance(rule.trigger, Changes) else ()))
    wanted: dict[str, set[str]] = {}
    for test in tests:
        for entity in test.entities:
            wanted.setdefault(entity, set()).update([test.attribute] if test.attribute else ())
    return {one: Watch(attributes=tuple(sorted(names)), poll=rule.poll) for one, names in wanted.items()}


def fit(condition: Condition, reading: Reading) -> int | None:
    """None: the reading says nothing."""
    if reading.state in BLANK and (condition.attribute or reading.state not in condition.states):
        return None
    value = reading.attributes.get(condition.attribute) if condition.attribute else reading.state
    if value is None:
        return OUT
    if condition.states:
        listed = any(_same(value, state) for state in condition.states)
        return IN if listed != condition.other else OUT
    if (number := _number(value)) is None:
        return None
    low = -math.inf if condition.above is None else condition.above
    high = math.inf if condition.below is None else condition.below
    if low < number < high:
        return IN
    least, most = low - _margin(condition, low), high + _margin(condition, high)
    if condition.margin is None:
        # Watts never go under 0, nor a percentage over 100, and the rule must re-arm there.
        least, most = max(least, 0) if low >= 0 else least, min(most, 100) if high <= 100 else most
    return NEAR if least < number < most else OUT


def holds(condition: Condition, readings: Mapping[str, Reading]) -> bool:
    fits = (one in readings and fit(condition, readings[one]) == IN for one in condition.entities)
    return all(fits) if condition.every else any(fits)


def observe(
    trigger: Becomes | Changes, memory: Memory, readings: Iterable[Reading], now: float
) -> tuple[Memory, list[str]]:
    """Take in readings together, and name the entities that fire it. An entity's first is a baseline."""
    if isinstance(trigger, Changes):
        return _changes(trigger, memory, readings)
    fits, first = dict(memory.fits), {}
    for reading in readings:
        for index, condition in enumerate(trigger.conditions):
            if reading.entity_id in condition.entities and (level := fit(condition, reading)) is not None:
                key = f"{index}:{reading.entity_id}"
                if key not in fits:
                    first[key] = level
                fits[key] = level
    if fits == memory.fits:
        return memory, []
    holding, near = _subjects(trigger, fits, IN), _subjects(trigger, fits, NEAR)
    already = _subjects(trigger, memory.fits | first, IN) if first else []
    since = {one: at for one, at in memory.since.items() if one in (near if at is None else holding)}
    new = [one for one in holding if one not in since]
    since |= dict.fromkeys(new, now if trigger.held else None)
    return Memory(fits=fits, since=since), [] if trigger.held else [one for one in new if one not in already]


def hold_ends(trigger: Becomes, memory: Memory) -> float | None:
    return min((at + trigger.held for at in memory.since.values() if at is not None), default=None)


def ripen(trigger: Becomes, memory: Memory, now: float) -> tuple[Memory, list[str]]:
    ripe = [one for one, at in memory.since.items() if at is not None and at + trigger.held <= now]
    return memory.but(since=memory.since | dict.fromkeys(ripe)), ripe


def evidence(trigger: Becomes | Changes, memory: Memory, subjects: list[str]) -> list[str]:
    """The entities that explain a firing: its subjects, then those that fit the other conditions."""
    if isinstance(trigger, Changes):
        return subjects
    fitting = (key.partition(":") for key, level in memory.fits.items() if level == IN)
    others = [entity for index, _, entity in fitting if index != "0" or ALL in subjects]
    return list(dict.fromkeys(one for one in (*subjects, *others) if one != ALL))


def _changes(trigger: Changes, memory: Memory, readings: Iterable[Reading]) -> tuple[Memory, list[str]]:
    values = {
        each.entity_id: json.dumps(each.attributes.get(trigger.attribute))
        if trigger.attribute
        else each.state
        for each in readings
        if each.state not in BLANK and each.entity_id in trigger.entities
    }
    changed = [one for one, value in values.items() if memory.values.get(one, value) != value]
    return Memory(values=memory.values | values), changed


def _subjects(trigger: Becomes, fits: Mapping[str, int], level: int) -> list[str]:
    fitting = []
    for index, condition in enumerate(trigger.conditions):
        fitting.append([one for one in condition.entities if fits.get(f"{index}:{one}", OUT) >= level])
        if len(fitting[-1]) < (len(condition.entities) if condition.every else 1):
            return []
    return [ALL] if trigger.conditions[0].every else fitting[0]


def _margin(condition: Condition, threshold: float) -> float:
    if condition.margin is not None:
        return condition.margin
    size = abs(threshold)
    return 0 if math.isinf(size) else size / 10 if 0 < size < 5 else max(0.5, size / 100)


def _same(value: object, state: str) -> bool:
    if isinstance(value, bool):
        return state.casefold() in (("true", "on") if value else ("false", "off"))
    number = _number(value)
    return str(value).casefold() == state.casefold() or (number is not None and number == _number(state))


def _number(value: object) -> float | None:
    try:
        number = float(str(value))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
