"""`lares routines`."""

import json as jsonlib
import re
import sys
from contextlib import suppress
from typing import Annotated, Any
from urllib.parse import quote

from cyclopts import App, Parameter

from lares.cli.client import Client
from lares.cli.options import Flag
from lares.cli.running import follow
from lares.cli.tables import cell, clock, print_json, table
from lares.runtime import schemas
from lares.runtime.printable import printable
from lares.runtime.schemas import Path, Schema
from lares.runtime.trouble import Trouble

routines = App(name="routines", help="What the house does of its own accord.")
View = dict[str, Any]
UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
MOST_SUGGESTED = 8


def _route(name: str) -> str:
    if not name.strip("./ "):
        raise Trouble("Name a routine. See `lares routines list`.")
    return f"/api/routines/{quote(name.replace('/', ' '), safe='')}"


def _standing(view: View) -> str:
    marks = {
        "on" if view["enabled"] else "off": True,
        "running": view["running"],
        "snoozed": view["snoozed_until"],
        "needs setting up": view["lacks"],
        "in trouble": view["trouble"],
    }
    return ", ".join(mark for mark, holds in marks.items() if holds)


def _advise(view: View) -> None:
    if view["trouble"] and not any(view["trouble"] in lack["why"] for lack in view["lacks"]):
        print(printable(view["trouble"]), file=sys.stderr)
    for lack in view["lacks"]:
        print(printable(lack["why"]), file=sys.stderr)
    for setting in dict.fromkeys(lack["setting"] for lack in view["lacks"] if view["form"]):
        if not setting:
            continue
        definitions = view["form"].get("$defs", {})
        schema = schemas.within(view["form"], setting, definitions) or {}
        inner = (schemas.within(schema, 0, definitions) or schema).get("properties", ())
        for field in (setting, *inner):
            if fitting := view["suggestions"].get(field, ())[:MOST_SUGGESTED]:
                print(f"  For {field}, these would fit:", file=sys.stderr)
                for each in fitting:
                    print(printable(f"    {each['id']}  {each['name']}"), file=sys.stderr)


def _report(view: View) -> None:
    until = f" until {clock(view['snoozed_until'])}" if view["snoozed_until"] else ""
    print(f"{view['name']}: {_standing(view).replace('snoozed', f'snoozed{until}')}", flush=True)


@routines.default
@routines.command(name="list")
def list_routines(*, json: Flag = False) -> None:
    """Show each routine, and how it stands."""
    views = Client.configured().call("GET", "/api/routines")
    rows = [
        view | {"state": _standing(view), "about": printable(view["trouble"] or view["about"])}
        for view in views
    ]
    table(views if json else rows, json, ["name", "state", "about"], "There are no routines.")


@routines.command
def show(name: str, /, *, json: Flag = False) -> None:
    """Show a routine's settings, and what it lacks."""
    view = Client.configured().call("GET", _route(name))
    if json:
        return print_json(view)
    _report(view)
    print(printable(view["about"]))
    if view["cues"]:
        print(f"Cues: {cell(view['cues'])}")
    if view["last_run"]:
        print(f"Last run: {clock(view['last_run'])}")
    for key, schema in view["form"].get("properties", {}).items():
        print(f"\n{_setting(view, key)}")
        if about := schema.get("description"):
            print(f"  {printable(about)}")
    print(end="\n" * bool(view["lacks"] or view["trouble"]), flush=True)
    return _advise(view)


def _setting(view: View, key: str) -> str:
    value = view["settings"].get(key)
    return printable(f"{key} = {cell(value) or '(unset)'}")


def _change(name: str, **change: object) -> View:
    view: View = Client.configured().call("PATCH", _route(name), change)
    return view


@routines.command
def enable(name: str, /) -> None:
    """Turn a routine on."""
    _report(view := _change(name, enabled=True))
    _advise(view)


@routines.command
def disable(name: str, /) -> None:
    """Turn a routine off."""
    _report(_change(name, enabled=False))


@routines.command
def snooze(name: str, length: str = "1h", /) -> None:
    """Keep a routine quiet for a time such as 20m, 2h or 1d. `off` ends a snooze."""
    if not (found := re.fullmatch(r"off|([0-9]{1,9})\s*([smhd]?)", length.strip().lower())):
        raise Trouble(f"{length!r} is no length of time. Give one such as 20m, 2h or 1d, or `off`.")
    seconds = int(found[1] or 0) * UNITS[found[2] or "m"]
    _report(Client.configured().call("POST", f"{_route(name)}/snooze", {"seconds": seconds}))


def _find(view: View, key: str) -> tuple[Path, Schema]:
    """The steps of a dotted key, and the schema at their end."""
    path: Path = ()
    schema, rest = view["form"], key
    while rest:
        step, _, rest = rest.partition(".")
        index = int(step) if schema.get("type") == "array" and step.isdecimal() else None
        inner = schemas.within(schema, step if index is None else index, view["form"].get("$defs", {}))
        if inner is None:
            numbered = "Its items are numbered from 0." * (schema.get("type") == "array")
            known = ", ".join(schema.get("properties", ()))
            advice = f"Choose from: {known}." if known else numbered
            raise Trouble(f"{view['name']} has no setting {key}. {advice}".strip())
        if rest and "properties" not in schema and inner.get("type") not in ("object", "array"):
            step, rest = f"{step}.{rest}", ""  # A name with a dot in it, as an entity's has.
            index = None
        if index is not None and index > len(schemas.at(view["settings"], path) or ()):
            raise Trouble(f"{key}: the list is not that long. Items are numbered from 0.")
        path, schema = (*path, step if index is None else index), inner
    if not path:
        raise Trouble(f"Name a setting. See `lares routines show {view['name']}`.")
    return path, schema


def _value(schema: Schema, words: tuple[str, ...]) -> Any:
    """The hub reads numbers, times and yes or no out of text."""
    text, kind = " ".join(words), schema.get("type")
    if kind in ("array", "object") and text.lstrip().startswith(("[", "{")):
        try:
            given = jsonlib.loads(text if len(words) == 1 or text[0] == "[" else f"[{','.join(words)}]")
        except (ValueError, RecursionError) as error:
            raise Trouble(f"That is not JSON: {error}.") from None
        return [given] if kind == "array" and isinstance(given, dict) else given
    if kind == "array":
        commas = len(words) == 1 or any(word.endswith(",") for word in words)
        return [each.strip() for each in (text.split(",") if commas else words) if each.strip()]
    if kind == "object":
        raise Trouble("That setting has parts. Set one as KEY.PART, or give them all as JSON.")
    if kind != "string" or schema["mixed"]:
        with suppress(ValueError, RecursionError):
            return jsonlib.loads(text, parse_constant=str)
    return text


def _store(name: str, key: str, words: tuple[str, ...] | None) -> None:
    view = Client.configured().call("GET", _route(name))
    path, schema = _find(view, key) if view["form"] or not view["trouble"] else ((key,), {"mixed": True})
    first, value = str(path[0]), None if words is None else _value(schema, words)
    view = _change(name, settings={first: schemas.changed(view["settings"].get(first), path[1:], value)})
    print(_setting(view, first), flush=True)
    _advise(view)


@routines.command(name="set")
def set_setting(name: str, key: str, /, *value: Annotated[str, Parameter(allow_leading_hyphen=True)]) -> None:
    """Change a setting. A list is several values, commas or JSON. Dots reach inside: phones.0.sensor."""
    if not value:
        raise Trouble(f"Give a value, or for the default: lares routines unset {name} {key}")
    _store(name, key, value)


@routines.command(name="unset")
def unset_setting(name: str, key: str, /) -> None:
    """Put a setting back to its default, or remove an item from a list."""
    _store(name, key, None)


@routines.command(name="run")
def run_routine(
    name: str,
    cue: str = "start",
    /,
    *,
    room: str | None = None,
    person: str | None = None,
    about: str | None = None,
    quick: Flag = False,
) -> None:
    """Run a routine now, on or off, and show what it says and does. Ctrl-C stops it.

    Parameters
    ----------
    cue
        Which of its parts to run. `show` lists them.
    room
        Where it happens: a Home Assistant area id.
    person
        Whom it is for.
    about
        What it is about, such as a debate's subject.
    quick
        Cut every wait short. Devices are still acted on.
    """
    client = Client.configured()
    start = {"cue": cue, "room": room, "person": person, "about": about, "quick": quick}
    if (view := client.call("GET", _route(name)))["lacks"]:
        _advise(view)
        raise Trouble(f"{view['name']} cannot run yet. See `lares routines show {view['name']}`.")
    follow(client, client.call("POST", f"{_route(name)}/runs", start), person)
