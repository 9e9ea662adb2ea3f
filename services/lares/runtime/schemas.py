"""Reading a JSON schema, and changing a value deep within what it describes."""

from collections.abc import Mapping, Sequence
from typing import Any

Schema = Mapping[str, Any]
Path = tuple[str | int, ...]


def resolved(given: Schema, definitions: Schema) -> Schema:
    """With its reference followed. `optional` says that it may be null, and `mixed` that it is a union."""
    every = given.get("anyOf", [given])
    kinds = [each for each in every if each.get("type") != "null"] or every
    kind = {**definitions.get(kinds[0].get("$ref", "").rpartition("/")[2], {}), **kinds[0]}
    return {**kind, **given, "optional": len(kinds) < len(every), "mixed": len(kinds) > 1}


def within(schema: Schema, step: str | int, definitions: Schema) -> Schema | None:
    """Of one field, item or entry. None if there can be no such thing."""
    if "properties" in schema:
        inner = schema["properties"].get(step)
    elif schema.get("type") == "array":
        inner = schema.get("items", {}) if isinstance(step, int) else None
    elif schema.get("type") == "object":
        inner = next(iter(schema.get("patternProperties", {}).values()), schema.get("additionalProperties"))
        inner = inner if isinstance(inner, dict) else {}
    else:
        inner = None
    return None if inner is None else resolved(inner, definitions)


def at(whole: Any, path: Sequence[str | int]) -> Any:
    """None if nothing is there."""
    for step in path:
        whole = (dict(enumerate(whole)) if isinstance(whole, list) else whole or {}).get(step)
    return whole


def changed(whole: Any, path: Sequence[str | int], value: Any) -> Any:
    """A copy with the value at that path. None removes what was there; an index past the end appends."""
    if not path:
        return value
    step, inner = path[0], changed(at(whole, path[:1]), path[1:], value)
    if isinstance(step, int):
        items = list(whole or ())
        items[step : step + 1] = [] if inner is None else [inner]
        return items
    entries = {**(whole or {}), step: inner}
    return {key: each for key, each in entries.items() if key != step or inner is not None}
