"""A routine's settings: checking a change, and making what can be made of those stored."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches
from typing import Any, get_args

from pydantic import JsonValue, ValidationError

from lares.runtime.trouble import Trouble
from lares_contracts.base import Id, explain
from lares_contracts.fields import Section
from lares_contracts.house import EntityId
from lares_contracts.routines import Lack

LONGEST_SETTINGS = 50_000
LIKE_ENOUGH = 0.55
_PLAINLY = {
    f"String should match pattern '{get_args(kind)[1].pattern}'": f"should be an id, such as {example}"
    for kind, example in ((Id, "living_room or ana"), (EntityId, "light.floor_lamp"))
}


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    known = sorted(known)
    # Without its domain, which would make any two entities of a kind look alike.
    bare = {each.rpartition(".")[2]: each for each in known}
    if near := get_close_matches(name.lower().rpartition(".")[2], bare, 1, LIKE_ENOUGH):
        return f"There is no {kind} named {name[:100]}. Did you mean {bare[near[0]]}?"
    listed = f" There are: {', '.join(known)}." if 0 < len(known) <= 30 else ""
    return f"There is no {kind} named {name[:100]}.{listed}"


def understood(kind: type[Section], given: Mapping[str, Any]) -> tuple[Section | None, list[Lack]]:
    """The options, unless something is wrong with them. Settings that it no longer has are passed over."""
    try:
        return kind.model_validate({key: given[key] for key in given if key in kind.model_fields}), []
    except ValidationError as error:
        lacks = {}
        for problem in error.errors():
            setting = str(problem["loc"][0]) if problem["loc"] else None
            why = f"The stored value no longer fits: {problem['msg'].removeprefix('Value error, ')}."
            unset = problem["type"] == "missing" and len(problem["loc"]) == 1
            lacks[setting] = Lack(setting=setting, why=f"Set {setting}." if unset else f"{why} Set it again.")
        return None, list(lacks.values())


def shown(kind: type[Section], given: Mapping[str, Any]) -> dict[str, JsonValue]:
    """Every setting's value, even where some are wrong."""
    defaults = {}
    with suppress(Exception):  # An owner's validator may raise anything, which shows as a lack.
        defaults = kind.model_construct().model_dump(mode="json", warnings=False)
        if options := understood(kind, given)[0]:
            return options.model_dump(mode="json")
    return {key: given.get(key, defaults.get(key)) for key in kind.model_fields}


def changed(
    kind: type[Section],
    defaults: Mapping[str, Any],
    stored: Mapping[str, JsonValue],
    changes: Mapping[str, JsonValue],
) -> dict[str, JsonValue]:
    """What to store. A fault in a setting that is not being changed does not stand in the way."""
    for key, value in changes.items():
        if key not in kind.model_fields and not (value is None and key in stored):
            raise Trouble(unknown("setting", key, kind.model_fields), "invalid")
    merged: dict[str, JsonValue] = {
        key: value for key, value in {**stored, **changes}.items() if value is not None
    }
    if len(json.dumps(merged)) > LONGEST_SETTINGS:
        raise Trouble(f"A routine's settings may take {LONGEST_SETTINGS} characters at most.", "invalid")
    try:
        kind.model_validate({**defaults, **{key: merged[key] for key in merged if key in kind.model_fields}})
    except ValidationError as error:
        given = {key for key, value in changes.items() if value is not None}
        problems = [each for each in error.errors() if (each["loc"][0] in given if each["loc"] else changes)]
        if problems:
            raise Trouble(f"{explain(_Problems(problems))}.", "invalid") from None
    return merged


class _Problems(list[Any]):
    def errors(self) -> list[Any]:
        return [each | {"msg": _PLAINLY.get(each["msg"], each["msg"])} for each in self]
