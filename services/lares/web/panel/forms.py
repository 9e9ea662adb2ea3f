"""Fields made from typed settings. Each is saved as soon as it is left."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path
from typing import Any

import yaml
from nicegui import ui
from nicegui.elements.mixins.value_element import ValueElement

from lares.runtime.schemas import Schema, resolved
from lares.web.panel import advice, parts
from lares.web.panel.api import Api, Refusal, path
from lares_contracts.settings import SECRETS, Settings

Save = Callable[[Any], Awaitable[str | None]]
"""Stores a value, or with None, the default. It may give a note, or raise `Refusal`."""
Choices = Mapping[str, str]
"""Values, with their labels."""
SPELLINGS = {"url": "Address", "pin": "PIN", "ms": "(ms)", "llm": "LLM", "api": "API", "tv": "TV"}
AUTOMATIC = "\0"


def fields(schema: Schema, prefix: str = "", definitions: Schema | None = None) -> dict[str, Schema]:
    """The fields of a JSON schema by dotted key, each with its references and its `null` resolved."""
    definitions = definitions or schema.get("$defs", {})
    found: dict[str, Schema] = {}
    for name, given in schema["properties"].items():
        if "properties" in (kind := resolved(given, definitions)):
            found |= fields(kind, f"{prefix}{name}.", definitions)
        else:
            found[f"{prefix}{name}"] = kind
    return found


SETTINGS = fields(Settings.model_json_schema())
WORDS = yaml.safe_load(Path(__file__).with_name("settings.yaml").read_bytes())


def title(key: str) -> str:
    text = " ".join(SPELLINGS.get(word, word) for word in key.rpartition(".")[2].split("_"))
    return text[:1].upper() + text[1:]


def plainly(text: str) -> str:
    """With the names of settings in place of their keys, where those are no part of a command."""

    def name(found: re.Match[str]) -> str:
        if (key := found[0].strip("`“”")) not in SETTINGS:
            return advice.quoted(found[0])
        return f"“{WORDS['settings'].get(key, {}).get('title') or title(key)}”"

    text = re.sub(r"`[^`]*`|“[^”]*”|\b[a-z]+\.[a-z_]+\b", name, advice.reworded(text))
    text = text.replace("Unset:", "If not set:")
    return text[:1].upper() + text[1:]


def described(key: str) -> Schema:
    """A setting's schema, in the panel's own words where it has any."""
    schema = SETTINGS[key]
    plain = {"title": title(key), "description": plainly(schema.get("description", ""))}
    return {**schema, **plain, **WORDS["settings"].get(key, {})}


def control(label: str, schema: Schema, value: Any, choices: Choices | None = None) -> ValueElement[Any]:
    """The element that suits a field. `read` gives what it holds."""
    kind, optional = schema.get("type"), schema.get("optional")
    options: dict[Any, str] = dict(choices or {each: str(each) for each in schema.get("enum", ())})
    if kind == "boolean" and not optional:
        return ui.switch(label, value=bool(value))
    if kind == "array":
        free = choices is None or "open" in schema
        return ui.select(
            {each: each for each in value or ()} | options,
            label=label,
            value=list(value or ()),
            multiple=True,
            with_input=free or len(options) > 12,
            new_value_mode="add-unique" if free else None,
            key_generator=str if free else None,
        ).props(f"use-chips {'' if options else 'hide-dropdown-icon'}")
    if kind == "boolean":
        options = {True: "Yes", False: "No"}
    if options or choices is not None:
        options = {**({AUTOMATIC: "Not set"} if optional else {}), **options}
        value = AUTOMATIC if value is None else value
        return ui.select(
            options if value in options else {value: "" if value == AUTOMATIC else str(value), **options},
            label=label,
            value=value,
            with_input=len(options) > 12 or "open" in schema,
            new_value_mode="add-unique" if "open" in schema else None,
            key_generator=str if "open" in schema else None,
        )
    if schema.get("format") == "time":
        return ui.input(label, value=value or "").props("type=time stack-label")
    if kind in ("integer", "number"):
        return ui.number(label, value=value, suffix=schema.get("unit")).props(
            f"step={1 if kind == 'integer' else 'any'}"
        )
    return ui.input(label, value="" if value is None else str(value)).props("autocomplete=off")


def read(element: ValueElement[Any]) -> Any:
    """None where it was left empty."""
    value = element.value
    if isinstance(value, str) and element.props.get("type") != "password":
        value = value.strip()
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return None if value in ("", AUTOMATIC) else value


def _write(element: ValueElement[Any], value: Any) -> None:
    blank = AUTOMATIC if isinstance(element, ui.select) else "" if isinstance(element, ui.input) else None
    element.value = value if value is not None else [] if element.props.get("multiple") else blank


def field(
    label: str,
    schema: Schema,
    value: Any,
    save: Save,
    *,
    choices: Choices | None = None,
    secret: bool = False,
    locked: str | None = None,
    resets: bool = False,
) -> ValueElement[Any]:
    """`locked` says why it cannot be changed. A secret's `value` only tells whether it is set.

    With `resets`, there is a way back to the schema's default.
    """
    default, saving = schema.get("default") if resets else None, asyncio.Lock()
    with parts.box("field"):
        with parts.box("line tight"):
            element = control(label, schema, None if secret else value, choices).classes("grow")
            icon, verb = ("delete", "Remove") if secret else ("restart_alt", "Back to the default")
            clear = parts.icon_button(icon, f"{verb}: {label}", lambda: reset())
            if locked:
                ui.icon("lock").classes("quiet")
        parts.hint(schema.get("description", "").replace("`", "").replace("\n", " "))
        note = ui.label(locked or "").classes("note").props("role=status")
    saved, typed = [read(element)], isinstance(element, ui.input | ui.number)

    def show(held: Any) -> None:
        clear.set_visibility(not locked and (bool(held) if secret else resets and held != default))
        if secret:
            element.value = ""
            element.props("type=password autocomplete=new-password stack-label")
            element.props["placeholder"] = "Set, and never shown" if held else "Not set"

    async def store(new: Any, resetting: bool = False) -> None:
        try:
            said, tone = await save(new), "warning"
        except Refusal as refusal:
            said, tone = str(refusal), "negative"
            if not typed:
                _write(element, saved[0])
        else:
            held = default if new is None else new
            saved[:] = [None if secret else held]
            if new is None and resets and (resetting or read(element) is None):
                _write(element, held)
            show(held)
        note.text = said or "Saved"
        note.classes(replace=f"note {tone if said else 'positive'}")

    async def changed() -> None:
        async with saving:  # Enter is often followed by leaving the field.
            if saved != [new := read(element)]:
                await store(new)
            elif typed and "negative" in note.classes:
                note.text = ""

    async def reset() -> None:
        if not secret or await parts.confirm(f"Remove “{label}”?", "Remove", "It cannot be brought back."):
            async with saving:
                await store(None, resetting=True)

    show(value)
    if locked:
        element.props("disable")
    elif typed:
        element.on("blur", changed).on("keydown.enter", changed)
    else:
        element.on_value_change(changed)
    return element


def setting(
    api: Api, row: Mapping[str, Any], label: str = "", choices: Choices | None = None
) -> ValueElement[Any]:
    """A field for one row of `GET /settings`."""
    key, route = row["key"], path("settings", row["key"])

    async def save(value: Any) -> str | None:
        try:
            changed = await (api.delete(route) if value is None else api.put(route, {"value": value}))
        except Refusal as refusal:
            raise Refusal(refusal.status, plainly(str(refusal).removeprefix(f"{key}: "))) from None
        return plainly(changed["note"]) if changed["note"] else None

    schema = described(key)
    return field(
        label or schema["title"],
        schema,
        row["value"],
        save,
        choices=choices or schema.get("choices"),
        secret=key in SECRETS,
        locked=row["variable"] and f"Locked: it is set by the variable {row['variable']}.",
        resets=True,
    )
