"""What a device must report for a step to count as done."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from lares.home import light
from lares.home.backend import Step
from lares.home.rules import FieldRule, Rule, number, rule_for, value_of
from lares_contracts.house import BLANK, Reading, domain

BRIGHTNESS_WITHIN = 3
KELVIN_WITHIN = 0.04
END_WITHIN = 3
FULL = {"percentage": 100, "volume_level": 1}


@dataclass(frozen=True)
class Want:
    key: str
    """`state`, or the key of the data that asked for it."""
    attribute: str
    test: Callable[[Reading], bool]


Goal = tuple[Want, ...]
"""Empty where nothing can be read back."""


def missed(goal: Goal, reading: Reading) -> tuple[str, ...]:
    return tuple(dict.fromkeys(want.key for want in goal if not want.test(reading)))


def goal_of(step: Step, before: Reading) -> Goal:
    rule, kind = rule_for(step), domain(step.entity)
    level = light.brightness(step.data, before) if kind == "light" else step.data.get("percentage")
    if level == 0:
        return (_state(("off",)),)
    if rule.afresh and before.state in rule.state:
        return ()
    wants = [*_of_service(rule, before)]
    for key, value in step.data.items():
        if rule.fields[key].reads:
            wants.append(_of_field(key, value, rule.fields[key], before))
        elif key in light.COLOUR_KEYS:
            wants.append(_of_colour(key, step, before))
        elif key.startswith("brightness") and level:
            wants.append(Want(key, "brightness", _near("brightness", [level], BRIGHTNESS_WITHIN)))
    if kind == "fan" and level and not rule.state:
        # Some fans keep reporting their last speed while off.
        wants.append(_state(("on",)))
    return tuple(wants)


def _state(states: tuple[str, ...]) -> Want:
    return Want("state", "state", lambda reading: reading.state in states)


def _near(attribute: str, values: list[float], within: float) -> Callable[[Reading], bool]:
    def test(reading: Reading) -> bool:
        found = number(value_of(reading, attribute))
        return found is not None and any(abs(found - value) <= within for value in values)

    return test


def _of_service(rule: Rule, before: Reading) -> Iterator[Want]:
    if rule.state:
        yield _state(rule.state)
    if rule.not_state:
        excluded = (*rule.not_state, *BLANK)
        yield Want("state", "state", lambda reading: reading.state not in excluded)
    for attribute, end in rule.ends.items():
        # A blind that is half open already says `open`.
        if before.attributes.get(attribute) is not None:
            yield Want("state", attribute, _near(attribute, [end], END_WITHIN))
    if rule.nudges and (start := number(before.attributes.get(rule.nudges[0]))) is not None:
        nudged, way = rule.nudges
        stop = FULL[nudged] if way > 0 else 0

        def moved(reading: Reading) -> bool:
            found = number(reading.attributes.get(nudged))
            if found is None:
                return way < 0 and reading.state == "off"
            return (found - start) * way > 0 or found == stop

        yield Want("state", nudged, moved)


def _of_field(key: str, value: Any, field: FieldRule, before: Reading) -> Want:
    attribute = field.reads or key
    if field.kind != "number":
        return Want(key, attribute, lambda reading: bool(value_of(reading, attribute) == value))
    step = number(before.attributes.get(field.step or ""))
    exact = [value]
    if step:
        # Home Assistant takes a fan up to its next speed; other devices take the nearest step.
        exact += [round(value / step) * step, math.floor(value / step + 0.5) * step]
        exact += [math.ceil(value / step) * step] if key == "percentage" else []
    grain = step or field.rounding
    rough = [way(value / grain) * grain for way in (math.floor, math.ceil)] if grain else []
    is_exact, is_rough = _near(attribute, exact, field.within), _near(attribute, rough, field.within)

    def test(reading: Reading) -> bool:
        # Coarser rounding is believed only of a device that moved, or a deaf one nearby would pass.
        moved = value_of(reading, attribute) != value_of(before, attribute)
        return is_exact(reading) or (moved and is_rough(reading))

    return Want(key, attribute, test)


def _of_colour(key: str, step: Step, before: Reading) -> Want:
    colour = light.colour(key, step.data)

    def test(reading: Reading) -> bool:
        if key == "color_temp_kelvin" and reading.attributes.get(key) is not None:
            asked = step.data[key]
            low, high = (number(before.attributes.get(f"{end}_{key}")) or asked for end in ("min", "max"))
            return _near(key, [asked, min(high, max(low, asked))], asked * KELVIN_WITHIN)(reading)
        found: Any = reading.attributes.get("hs_color")
        return bool(found) and light.alike(colour, found)

    return Want(key, "colour", test)
