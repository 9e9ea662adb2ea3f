"""JSON that is nested so deeply that the next service could not read a message which held it."""

from lares.runtime.limits import DEEPEST


def too_deep(value: object, levels: int = DEEPEST) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return not levels or any(too_deep(item, levels - 1) for item in items)
