"""A change from the live value, as the absolute step that it stands for."""

import math
from collections.abc import Mapping
from dataclasses import replace

from lares.home.backend import Failed, Step
from lares.home.rules import FieldRule, number, rule_for, value_of
from lares_contracts.house import Reading

ENDS = ("target_temp_low", "target_temp_high")
LEVELS = ("brightness", "brightness_pct", "percentage")
"""Fields that are nought while the device is off. A nudge never takes them there."""


def check_nudge(step: Step, nudge: Mapping[str, float]) -> None:
    fields = rule_for(step).fields
    for key, change in nudge.items():
        if key not in fields or fields[key].kind != "number" or key in step.data or not math.isfinite(change):
            raise Failed("unsupported", f"{step.service} cannot nudge {key[:50]} by {change:g}.")


def nudged(step: Step, nudge: Mapping[str, float], before: Reading) -> Step:
    check_nudge(step, nudge)
    fields, data = rule_for(step).fields, dict(step.data)
    for key, change in nudge.items():
        ranged = key == "temperature" and ENDS[0] in fields and before.attributes.get(key) is None
        if ranged and before.attributes.get(ENDS[0]) is not None:
            data |= _moved(ENDS, change, fields[key], before)
        else:
            data |= _moved((key,), change, fields[key], before)
    return replace(step, data=data)


def _live(key: str, field: FieldRule, before: Reading) -> float:
    if key in LEVELS and before.state == "off":
        return 0
    attribute = key if key in ENDS else "brightness" if key == "brightness_pct" else field.reads or key
    if (value := number(value_of(before, attribute))) is None:
        raise Failed("unsupported", f"{before.entity_id} does not report its {attribute}.")
    return round(value / 2.55) if key == "brightness_pct" else value


def _range(key: str, field: FieldRule, before: Reading) -> tuple[float, float]:
    low, high = (number(before.attributes.get(name)) for name in field.limits or (f"min_{key}", f"max_{key}"))
    return field.range if low is None or high is None else (low, high)


def _moved(keys: tuple[str, ...], change: float, field: FieldRule, before: Reading) -> dict[str, float]:
    """All the keys move by the same amount, so a range keeps its width."""
    live = [_live(key, field, before) for key in keys]
    low, high = _range(keys[0], field, before)
    grain = number(before.attributes.get(field.step or "")) or field.least
    if keys[0] in LEVELS:
        low = min(grain, *live)
    if change:
        change = math.copysign(max(1, round(min(abs(change), high - low) / grain)) * grain, change)
    change = max(low - min(live), min(high - max(live), change))
    if keys[0] == "percentage":
        # Home Assistant takes a fan up to its next speed, so the second of three is 66 and not 67.
        return {keys[0]: min(100, math.floor(round((live[0] + change) / grain) * grain + 1e-6))}
    moved = (round(value + change, 6) for value in live)
    return {key: int(value) if value == int(value) else value for key, value in zip(keys, moved, strict=True)}
