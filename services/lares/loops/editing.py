"""One change to a rule. Gives the new rule, or None if it has no such part."""

from datetime import time
from typing import Any

from pydantic import ValidationError

from lares.runtime.clock import moment
from lares.runtime.schedule import Place, next_due
from lares_contracts.loops import Edit
from lares_contracts.rules import Daily, Deed, Judge, Notify, Once, Rule

Fields = dict[str, Any]
LEVELS = ("brightness_pct", "percentage", "position", "tilt_position", "temperature", "humidity", "value")


def edited(rule: Rule, edit: Edit, now: float, place: Place) -> Rule | None:
    if edit.rule:
        return edit.rule
    fields, changes = rule.model_dump(), []
    if edit.at is not None:
        changes.append(_set_time(rule, fields, edit.at, edit.either_half, now, place))
    if edit.number is not None:
        changes.append(_set_number(fields, edit.number))
    if edit.seconds is not None:
        changes.append(_set_seconds(fields, edit.seconds))
    try:
        return Rule.model_validate(fields) if changes and all(changes) else None
    except ValidationError:
        return None


def untold(rule: Rule) -> Rule | None:
    """Without its telling. None if that cannot be taken out: the LLM may speak, or the rest hangs on it."""

    def rest(deeds: tuple[Deed, ...]) -> tuple[Deed, ...]:
        return tuple(deed for deed in deeds if not isinstance(deed, Notify))

    if not rest(rule.actions) or any(isinstance(deed, Judge) for deed in rule.deeds):
        return None
    ladder, waited = [], 0
    for rung in rule.ladder:
        waited += rung.after
        if actions := rest(rung.actions):
            ladder.append(rung.model_copy(update={"after": waited, "actions": actions}))
            waited = 0
    return rule.model_copy(update={"actions": rest(rule.actions), "ladder": tuple(ladder)})


def _nearer(at: time, old: time) -> time:
    def apart(hour: int) -> int:
        minutes = abs((hour - old.hour) * 60 + at.minute - old.minute)
        return min(minutes, 1440 - minutes)

    return at.replace(hour=min(at.hour % 12, at.hour % 12 + 12, key=apart))


def _set_time(rule: Rule, fields: Fields, at: time, either: bool, now: float, place: Place) -> bool:
    trigger = rule.trigger
    if isinstance(trigger, Once) and trigger.at:
        old = trigger.at.astimezone(place.zone)
        at = _nearer(at, old.time()) if either else at
        due = old.replace(hour=at.hour, minute=at.minute, second=at.second, microsecond=0).timestamp()
        due = due if due > now else next_due(Daily(times=(at,)), now, place) or due
        fields["trigger"] = {"kind": "once", "at": moment(due)}
    elif isinstance(trigger, Daily) and len(trigger.times) == 1:
        fields["trigger"]["times"] = [_nearer(at, trigger.times[0]) if either else at]
    elif trigger.kind == "sun":
        at = _nearer(at, time(7 if trigger.event == "sunrise" else 19)) if either else at
        fields["trigger"] = {"kind": "daily", "times": [at], "days": trigger.days}
    else:
        return False
    return True


def _set_number(fields: Fields, number: float) -> bool:
    conditions = (*fields["trigger"].get("conditions", ()), *fields["guards"]["conditions"])
    places = [(each, key) for each in conditions for key in ("above", "below") if each[key] is not None]
    if len(places) > 1:
        return False
    actions = [deed for deed in fields["actions"] if deed["kind"] == "do"]
    levels = (*LEVELS, "volume_level")
    places = places or [(deed["data"], key) for deed in actions for key in levels if key in deed["data"]]
    if len({key for _, key in places}) != 1:
        return False
    for holder, key in places:
        holder[key] = number / 100 if key == "volume_level" else number
    return True


def _set_seconds(fields: Fields, seconds: int) -> bool:
    trigger = fields["trigger"]
    if trigger["kind"] == "every":
        trigger["seconds"] = seconds
    elif trigger["kind"] == "once":
        trigger.update(at=None, after=seconds)
    elif len(fields["ladder"]) == 1 and not trigger.get("held"):
        fields["ladder"][0]["after"] = seconds
    elif trigger["kind"] == "becomes":
        trigger["held"] = seconds
    else:
        return False
    return True
