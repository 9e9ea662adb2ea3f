"""The parts of a rule that have a field of their own, found in its JSON and written back there."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from typing import Any, Literal

Place = tuple[str | int, ...]
Rule = Mapping[str, Any]


@dataclass(frozen=True)
class Knob:
    label: str
    kind: Literal["text", "time", "moment", "days", "number", "duration"]
    place: Place

    def of(self, rule: Rule) -> Any:
        return _at(rule, self.place)


def _at(rule: Any, place: Place) -> Any:
    return reduce(getitem, place, rule)


def _thresholds(rule: Rule, place: Place, names: Mapping[str, str]) -> Iterator[Knob]:
    for number, condition in enumerate(_at(rule, place)):
        first, *others = condition["entities"]
        subject = names.get(first, first) + (f" and {len(others)} more" if others else "")
        for side in ("above", "below"):
            if condition[side] is not None:
                yield Knob(f"{subject} {side}", "number", (*place, number, side))


def knobs(rule: Rule, names: Mapping[str, str]) -> Iterator[Knob]:
    trigger = rule["trigger"]
    yield Knob("Name", "text", ("name",))
    match trigger["kind"]:
        case "daily":
            for number in range(len(trigger["times"])):
                yield Knob(f"Time {number + 1}" if number else "Time", "time", ("trigger", "times", number))
        case "sun":
            yield Knob(f"After {trigger['event']} (negative for before)", "duration", ("trigger", "offset"))
        case "every":
            yield Knob("Every", "duration", ("trigger", "seconds"))
        case "once" if trigger["at"]:
            yield Knob("When", "moment", ("trigger", "at"))
        case "becomes":
            yield from _thresholds(rule, ("trigger", "conditions"), names)
            yield Knob("For at least", "duration", ("trigger", "held"))
    yield from _thresholds(rule, ("guards", "conditions"), names)
    if trigger["kind"] != "once":
        yield Knob("Days", "days", ("trigger" if "days" in trigger else "guards", "days"))
    for number, action in enumerate(rule["actions"]):
        if action["kind"] == "notify":
            yield Knob("Message", "text", ("actions", number, "text"))
        elif action["kind"] == "judge":
            yield Knob("Instruction", "text", ("actions", number, "instruction"))
    for number, _ in enumerate(rule["ladder"]):
        yield Knob(f"Wait before step {number + 2}", "duration", ("ladder", number, "after"))


def turned(rule: Rule, changes: Mapping[Place, Any]) -> dict[str, Any]:
    changed = deepcopy(dict(rule))
    for place, value in changes.items():
        _at(changed, place[:-1])[place[-1]] = value
    if ("trigger", "at") in changes:
        changed["trigger"]["after"] = None
    return changed
