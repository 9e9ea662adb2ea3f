"""Whether an entity could ever fit a condition. Where that is not known, it could."""

import math
from typing import Any

from lares.home.grading import PRIVATE
from lares.home.rules import number
from lares.home.tables import table
from lares_contracts.house import BLANK, Reading, domain
from lares_contracts.rules import Condition

KNOWN = table("states")
NO_LIMITS = (-math.inf, math.inf)


def _of(reading: Reading) -> dict[str, Any]:
    return dict(KNOWN["domains"].get(domain(reading.entity_id), {}))


def attribute_fault(reading: Reading, attribute: str | None) -> str | None:
    if attribute is None:
        return None
    if domain(reading.entity_id) == "person":
        return f"Of {reading.entity_id}, only whether they are home can be watched."
    has = {*reading.attributes, *_of(reading).get("sometimes", ())}
    if attribute in PRIVATE or (attribute not in has and reading.state not in BLANK):
        return f"{reading.entity_id} has no attribute {attribute}."
    return None


def states_of(reading: Reading, attribute: str | None) -> list[str] | None:
    """None: they are not a fixed few."""
    known = _of(reading)
    listed = reading.attributes.get(f"{attribute}s" if attribute else known.get("among", ""))
    if isinstance(listed, list) and listed:
        return [str(one) for one in listed]
    return None if attribute else known.get("states")


def _numeric(reading: Reading, attribute: str | None) -> bool | None:
    if states_of(reading, attribute) is not None:
        return False
    value = reading.attributes.get(attribute) if attribute else reading.state
    if value is None or value in BLANK:
        return True if not attribute and reading.attributes.get("unit_of_measurement") else None
    return number(value) is not None and not isinstance(value, bool)


def _limits(reading: Reading, attribute: str | None) -> tuple[float, float]:
    if attribute:
        low, high = KNOWN["ranges"].get(attribute, NO_LIMITS)
    elif domain(reading.entity_id) in ("number", "input_number"):
        low, high = (number(reading.attributes.get(end)) for end in ("min", "max"))
    else:
        low, high = KNOWN["ranges"].get(str(reading.attributes.get("device_class")), NO_LIMITS)
    return NO_LIMITS if low is None or high is None else (low, high)


def state_fault(reading: Reading, attribute: str | None, states: tuple[str, ...]) -> str | None:
    """One will do, since a condition over a door sensor and a garage door lists both `on` and `open`."""
    subject = f"The {attribute} of {reading.entity_id}" if attribute else reading.entity_id
    if any(state in BLANK for state in states):
        return None
    if (offered := states_of(reading, attribute)) is not None:
        if not {state.casefold() for state in states} & {state.casefold() for state in offered}:
            return f"{subject} can be {', '.join(offered[:30])}; never {states[0]}."
    elif (
        not attribute
        and reading.attributes.get("unit_of_measurement")
        and not any(math.isfinite(number(state) or 0) and number(state) is not None for state in states)
    ):
        return f"{subject} is a number, never {states[0]}."
    return None


def fault(reading: Reading, condition: Condition) -> str | None:
    attribute = condition.attribute
    if found := attribute_fault(reading, attribute):
        return found
    if condition.states:
        return state_fault(reading, attribute, condition.states)
    subject = f"The {attribute} of {reading.entity_id}" if attribute else reading.entity_id
    if _numeric(reading, attribute) is False:
        return f"{subject} is not a number."
    low, high = _limits(reading, attribute)
    too_high = condition.above is not None and condition.above >= high
    if too_high or (condition.below is not None and condition.below <= low):
        return f"{subject} stays from {low:g} to {high:g}."
    return None
