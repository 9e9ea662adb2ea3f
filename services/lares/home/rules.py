"""Which services and fields may be sent, as `data/services.yaml` lists them."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any, Literal

from pydantic import Field

from lares.home.backend import Failed, Step
from lares.home.tables import table
from lares_contracts.base import Value
from lares_contracts.house import Reading, domain

LONGEST_TEXT = 255


def number(value: Any) -> float | None:
    """A state or attribute as a number, if it is one."""
    try:
        return float(value)
    except (TypeError, ValueError):
        return None


def value_of(reading: Reading, attribute: str) -> Any:
    return reading.state if attribute == "state" else reading.attributes.get(attribute)


class FieldRule(Value):
    kind: Literal["number", "numbers", "text", "flag"] = "number"
    range: tuple[float, float] = (-1e12, 1e12)
    count: int = 0
    longest: int = LONGEST_TEXT
    visible: bool = False
    only_with: str | None = None
    choices: tuple[str, ...] = ()
    among: str | None = None
    limits: tuple[str, str] | None = None
    reads: str | None = None
    within: float = 1e-6
    step: str | None = None
    rounding: float = 0
    """The coarsest step that devices round to without declaring it."""
    least: float = 1
    """The smallest nudge, on a device that declares no step."""

    def fault(self, value: Any) -> str | None:
        """What the value should have been, if it will not do."""
        low, high = self.range

        def fits(one: Any) -> bool:
            return type(one) in (int, float) and low <= one <= high

        if self.kind == "flag":
            return None if isinstance(value, bool) else "true or false"
        if self.kind == "number":
            return None if fits(value) else f"a number from {low:g} to {high:g}"
        if self.kind == "numbers":
            good = isinstance(value, list) and len(value) == self.count and all(map(fits, value))
            return None if good else f"{self.count} numbers from {low:g} to {high:g}"
        if self.choices:
            return None if value in self.choices else f"one of {', '.join(self.choices)}"
        good = isinstance(value, str) and bool(value.strip()) and len(value) <= self.longest
        if good and self.visible and not value.isprintable():
            return "one line of visible characters"
        return None if good else f"text of 1 to {self.longest} characters"

    def fitted(self, key: str, value: Any, reading: Reading) -> Any:
        """The value as this device spells it, provided that the device takes it."""
        if self.among and isinstance(offered := reading.attributes.get(self.among), list):
            alike = [choice for choice in offered if str(choice).casefold() == value.casefold()]
            if not alike:
                raise Failed("rejected", f"{key} should be one of {', '.join(map(str, offered[:30]))}.")
            return value if value in alike else alike[0]
        if self.limits:
            low, high = (number(reading.attributes.get(limit)) for limit in self.limits)
            if low is not None and high is not None and not low <= value <= high:
                raise Failed("rejected", f"{key} should be from {low:g} to {high:g}.")
        return value


class Rule(Value):
    state: tuple[str, ...] = ()
    afresh: bool = False
    not_state: tuple[str, ...] = ()
    ends: dict[str, float] = Field(default_factory=dict)
    toggles: tuple[str, str] | None = None
    nudges: tuple[str, int] | None = None
    needs: tuple[str, ...] = ()
    fields: dict[str, FieldRule] = Field(default_factory=dict)


class Domain(Value):
    patience: float = 5
    restores: dict[str, str] = Field(default_factory=dict)
    services: dict[str, Rule] = Field(default_factory=dict)
    for_routines: dict[str, Rule] = Field(default_factory=dict)


DOMAINS = {name: Domain(**entry) for name, entry in table("services").items()}


def rule_for(step: Step, *, routine: bool = True) -> Rule:
    """`routine`: what only routines may send counts too."""
    kind = domain(step.entity)
    if routine and (rule := DOMAINS[kind].for_routines.get(step.service)):
        return rule
    services = DOMAINS[kind].services
    if domain(step.service) != kind or step.verb not in services:
        offered = ", ".join(f"{kind}.{verb}" for verb in services) or "no service"
        raise Failed("unsupported", f"{step.entity} takes {offered}; not {step.service}.")
    return services[step.verb]


def checked(step: Step, reading: Reading, to_come: Collection[str] = ()) -> Step:
    """The step as it may be sent. No field names a target, so data cannot widen one."""
    rule = rule_for(step)
    fields = [key for key, field in rule.fields.items() if field.only_with in (None, *reading.attributes)]
    data = {}
    for key, value in step.data.items():
        if key not in fields:
            offered = ", ".join(fields) or "no data"
            raise Failed("unsupported", f"{step.service} takes {offered}; not {key[:50]}.")
        if wanted := rule.fields[key].fault(value):
            raise Failed("unsupported", f"{key} should be {wanted}.")
        data[key] = rule.fields[key].fitted(key, value, reading)
    if rule.needs and not {*data, *to_come} & set(rule.needs):
        raise Failed("unsupported", f"{step.service} needs {' or '.join(rule.needs)}.")
    return replace(step, data=data)


def untoggled(step: Step, before: Reading) -> Step:
    """The plain step that a toggle stands for, so that what is sent is what is graded."""
    if not (pair := rule_for(step).toggles):
        return step
    if step.verb == "media_play_pause":
        active = before.state in ("playing", "buffering")
    else:
        active = before.state not in ("off", "standby", "closed", "closing", "unknown")
    return replace(step, service=f"{domain(step.entity)}.{pair[active]}")
