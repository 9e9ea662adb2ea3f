"""The steps that put an entity back as it stood."""

from typing import Any

from lares.home.backend import Step
from lares.home.goals import Goal
from lares.home.rules import DOMAINS, number, value_of
from lares_contracts.house import MOVING, Reading, domain

Undo = tuple[Step, ...] | None
"""Empty where nothing changed; None where there is no way back."""


def undo_of(step: Step, goal: Goal, before: Reading) -> Undo:
    if not goal or before.state in ("unknown", *MOVING):
        return None
    kind = domain(step.entity)
    changed = list(dict.fromkeys(want.attribute for want in goal if not want.test(before)))
    if not changed:
        return ()
    if kind in ("light", "fan") and before.state == "off" and {"state", "percentage"} & set(changed):
        return (Step(f"{kind}.turn_off", step.entity),)
    if kind == "light":
        return (Step("light.turn_on", step.entity, _shine(before, changed)),)
    if kind == "fan" and "state" in changed and before.attributes.get("percentage"):
        changed = ["preset_mode" if before.attributes.get("preset_mode") else "percentage"]
    if kind in ("cover", "valve") and "state" in changed and _setter(before, "current_position"):
        changed = ["current_position"]
    if kind == "media_player" and step.verb == "turn_off":
        resume = [Step("media_player.media_play", step.entity)] if before.state == "playing" else []
        return (Step("media_player.turn_on", step.entity), *resume)
    steps = [_setter(before, attribute) for attribute in sorted(changed, key="state".__eq__)]
    found = [step for index, step in enumerate(steps) if step and step not in steps[:index]]
    return tuple(found) if all(steps) else None


def _shine(before: Reading, changed: list[str]) -> dict[str, Any]:
    keys = ["brightness"]
    if "colour" in changed:
        keys.append("color_temp_kelvin" if before.attributes.get("color_temp_kelvin") else "hs_color")
    if "effect" in changed:
        keys.append("effect")
    return {key: before.attributes[key] for key in keys if before.attributes.get(key) is not None}


def _setter(before: Reading, attribute: str) -> Step | None:
    kind, entity = domain(before.entity_id), before.entity_id
    if attribute == "state" and (verb := DOMAINS[kind].restores.get(before.state)):
        return Step(f"{kind}.{verb}", entity)
    settable = attribute != "current_position" or int(value_of(before, "supported_features") or 0) & 4
    if value_of(before, attribute) is None or not settable:
        return None
    # Home Assistant takes the two ends of a temperature range only together.
    together = ("target_temp_low", "target_temp_high")
    attributes = together if attribute in together else (attribute,)
    for verb, rule in DOMAINS[kind].services.items():
        data = {
            key: (number(old) if field.kind == "number" else old)
            for key, field in rule.fields.items()
            if field.reads in attributes and key in rule.needs
            if (old := value_of(before, field.reads or key)) is not None
        }
        if data:
            return Step(f"{kind}.{verb}", entity, data)
    return None
