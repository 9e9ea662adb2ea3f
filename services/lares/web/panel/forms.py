"""Fields made from typed settings. Each is saved as soon as it is left."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from nicegui import ui
from nicegui.elements.mixins.value_element import ValueElement

from lares.web.panel import parts
from lares.web.panel.api import Api, Refusal, path
from lares_contracts.settings import SECRETS, Settings

Schema = Mapping[str, Any]
Save = Callable[[Any], Awaitable[str | None]]
"""Stores a value, or with None, the default. It may give a note, or raise `Refusal`."""
Choices = Mapping[str, str]
"""Values, with their labels."""
SPELLINGS = {"url": "Address", "pin": "PIN", "ms": "(ms)", "llm": "LLM"}
AUTOMATIC = "\0"


def fields(schema: Schema, prefix: str = "", definitions: Schema | None = None) -> dict[str, Schema]:
    """The fields of a JSON schema by dotted key, each with its references and its `null` resolved."""
    definitions = definitions or schema.get("$defs", {})
    found: dict[str, Schema] = {}
    for name, given in schema["properties"].items():
        kinds = [each for each in given.get("anyOf", [given]) if each.get("type") != "null"]
        kind = {**definitions.get(kinds[0].get("$ref", "").rpartition("/")[2], {}), **kinds[0]}
        if "properties" in kind:
            found |= fields(kind, f"{prefix}{name}.", definitions)
        else:
            found[f"{prefix}{name}"] = {**kind, **given, "optional": len(kinds) < len(given.get("anyOf", ()))}
    return found


SETTINGS = fields(Settings.model_json_schema())


def title(key: str) -> str:
    text = " ".join(SPELLINGS.get(word, word) for word in key.rpartition(".")[2].split("_"))
    return text[:1].upper() + text[1:]


def control(label: str, schema: Schema, value: Any, choices: Choices | None = None) -> ValueElement[Any]:
    """The element that suits a field. `read` gives what it holds."""
    kind, optional = schema.get("type"), schema.get("optional")
    options: dict[Any, str] = dict(choices or {each: str(each) for each in schema.get("enum", ())})
    if kind == "boolean" and not optional:
        return ui.switch(label, value=bool(value))
    if kind == "boolean":
        options = {True: "Yes", False: "No"}
    if options or choices is not None:
        options = {**({AUTOMATIC: "Not set"} if optional else {}), **options}
        value = AUTOMATIC if value is None else value
        return ui.select(
            {value: str(value), **options} if value not in options else options,
            label=label,
            value=value,
            with_input=len(options) > 12,
        )
    if kind in ("integer", "number"):
        return ui.number(label, value=value).props(f"step={1 if kind == 'integer' else 'any'}")
    return ui.input(label, value="" if value is None else str(value)).props("autocomplete=off")


def read(element: ValueElement[Any]) -> Any:
    """None where it was left empty."""
    value = element.value.strip() if isinstance(element.value, str) else element.value
    return (
        None
        if value in ("", AUTOMATIC)
        else int(value)
        if isinstance(value, float) and value.is_integer()
        else value
    )


def field(
    label: str,
    schema: Schema,
    value: Any,
    save: Save,
    *,
    choices: Choices | None = None,
    secret: bool = False,
    locked: str | None = None,
) -> ValueElement[Any]:
    """`locked` says why it cannot be changed. A secret's `value` only tells whether it is set."""
    with parts.box("field"):
        with parts.box("line tight"):
            element = control(label, schema, None if secret else value, choices).classes("grow")
            clear = parts.icon_button("delete", f"Remove the {label}", lambda: store(None))
        parts.hint(schema.get("description", "").replace("`", "").replace("\n", " "))
        note = ui.label(locked or "").classes("note").props("role=status")
    saved = [read(element)]

    def mask(is_set: bool) -> None:
        clear.set_visibility(secret and is_set and not locked)
        if secret:
            element.value = ""
            element.props("type=password autocomplete=new-password stack-label")
            element.props["placeholder"] = "Set, and never shown" if is_set else "Not set"

    async def store(new: Any) -> None:
        try:
            said, tone = await save(new), "warning"
        except Refusal as refusal:
            said, tone = str(refusal), "negative"
        else:
            saved[:] = [None if secret else new]
            mask(new is not None)
        note.text = said or "Saved"
        note.classes(replace=f"note {tone if said else 'positive'}")

    async def changed() -> None:
        if saved != [new := read(element)]:
            await store(new)

    mask(bool(value))
    if locked:
        element.props("disable")
    elif isinstance(element, ui.input | ui.number):
        element.on("blur", changed).on("keydown.enter", changed)
    else:
        element.on_value_change(changed)
    return element


def setting(
    api: Api, row: Mapping[str, Any], label: str = "", choices: Choices | None = None
) -> ValueElement[Any]:
    """A field for one row of `GET /settings`."""
    key = row["key"]

    async def save(value: Any) -> str | None:
        route = path("settings", key)
        note: str | None = (await (api.delete(route) if value is None else api.put(route, {"value": value})))[
            "note"
        ]
        return note

    locked = row["variable"] and f"Locked: it is set by the variable {row['variable']}."
    return field(
        label or title(key),
        SETTINGS[key],
        row["value"],
        save,
        choices=choices,
        secret=key in SECRETS,
        locked=locked,
    )
