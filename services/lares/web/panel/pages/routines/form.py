"""A routine's settings, drawn from their JSON schema. Each is in force as soon as it is left."""

import asyncio
import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from nicegui import ui

from lares.runtime import schemas
from lares.runtime.schemas import Path, Schema
from lares.web.panel import advice, editing, forms, names, parts
from lares.web.panel.api import Refusal, path
from lares.web.panel.visit import Visit

DEEPEST = 5
PLAIN = ("string", "integer", "number", "boolean")


def _from_json(text: str | None) -> Any:
    try:
        return None if text is None else json.loads(text, parse_constant=str)
    except (ValueError, RecursionError):
        raise Refusal(422, 'That is not JSON, such as [1, 2] or "text".') from None


def _from_commas(text: object) -> list[str] | None:
    return None if text is None else str(text).replace(",", " ").split()


class Form:
    def __init__(self, visit: Visit, view: Mapping[str, Any], changed: parts.Refresh) -> None:
        self._api, self._view, self._changed = visit.api, view, changed
        self._definitions = view["form"].get("$defs", {})
        self._saving = asyncio.Lock()

    async def build(self) -> None:
        api = self._api
        self._rooms = await names.rooms(api)
        self._named = {
            "room": self._rooms,
            "person": await names.people(api),
            "persona": await names.personas(api),
        }
        if self._view["form"].get("properties"):
            with parts.card("Settings"):
                self._fields((), self._view["form"])

    async def _save(self, where: Path, value: Any) -> None:
        """Over the settings as they now stand, so that a change made elsewhere is kept."""
        route, first = path("routines", self._view["name"]), str(where[0])
        async with self._saving:
            held = (await self._api.get(route))["settings"].get(first)
            change = {first: schemas.changed(held, where[1:], value)}
            self._view = await self._api.patch(route, {"settings": change})
        await self._changed()

    def _inner(self, schema: Schema, step: str | int) -> Schema:
        return schemas.within(schema, step, self._definitions) or {}

    def _simple(self, schema: Schema) -> bool:
        return (schema.get("type") in PLAIN or "enum" in schema) and not schema.get("mixed")

    def _fields(self, where: Path, schema: Schema) -> None:
        for key in schema["properties"]:
            self._draw((*where, key), forms.title(key), self._inner(schema, key))

    def _draw(self, where: Path, label: str, schema: Schema) -> None:
        several = schema.get("type") == "array" and "properties" in self._inner(schema, 0)
        if not (several or schema.get("type") == "object") or schema.get("mixed") or len(where) > DEEPEST:
            return self._field(where, label, schema)
        with parts.box("stack nested").props("role=group") as group:
            group.props["aria-label"] = label
            with parts.box(""):
                ui.label(label).classes("name")
                parts.hint(advice.quoted(schema.get("description", "")))
            if "properties" in schema:
                return self._fields(where, schema)
            return self._entries(where, label, schema, parts.box("stack"))

    def _entries(self, where: Path, label: str, schema: Schema, place: ui.element) -> None:
        async def redraw() -> None:
            self._entries(where, label, schema, place)

        held = schemas.at(self._view["settings"], where) or ()
        with place.clear():
            for step in held if isinstance(held, dict) else range(len(held)):
                one = self._inner(schema, step).get("title", label)
                title = f"{one} {step + 1}" if isinstance(step, int) else self._key_name(schema, step)
                with parts.box("line tight entry"):
                    with parts.box("stack grow"):
                        self._draw((*where, step), title, self._inner(schema, step))
                    remove = partial(self._save, (*where, step), None)
                    parts.icon_button("delete", f"Remove: {title}", partial(self._act, remove, redraw))
            with parts.box("line"):
                add = ui.button("Add", icon="add", on_click=partial(self._add, where, label, schema, redraw))
                add.props("flat dense").props["aria-label"] = f"Add: {label}"

    async def _act(self, call: editing.Call, then: editing.Call) -> None:
        await editing.act(call(), then)

    def _key_name(self, schema: Schema, key: str) -> str:
        known = self._named.get(schema.get("propertyNames", {}).get("names"))
        return known[key] if known else key

    def _add(self, where: Path, label: str, schema: Schema, then: editing.Call) -> None:
        """Asks for what a new entry must have. The rest is changed in place."""
        keyed, field = schema["type"] == "object", str(where[-1])
        inner = self._inner(schema, "" if keyed else 0)
        readers: dict[str, Callable[[], Any]] = {}

        def ask(name: str, label: str, schema: Schema) -> Callable[[], Any]:
            shown, choices, _, meant = self._shape(name, schema)
            element = forms.control(label, shown, shown.get("default"), choices)
            return lambda: meant(forms.read(element))

        async def submit() -> None:
            given = {name: value for name, read in readers.items() if (value := read()) is not None}
            entry = given if "properties" in inner else editing.needed(given, "Give a value.")[""]
            count = len(schemas.at(self._view["settings"], where) or ())
            await self._save((*where, editing.needed(key(), "Give a name.") if keyed else count), entry)

        with editing.form(f"Add to “{label}”", "Add", submit, then):
            if keyed:
                keys = schemas.resolved(schema.get("propertyNames", {}), self._definitions)
                key = ask(field, names.plain(keys.get("names", "name")), {**keys, "type": "string"})
            if "properties" not in inner:
                readers[""] = ask(field, "Value", inner)
            for name in inner.get("properties", ()):
                if name in inner.get("required", ()) or self._inner(inner, name).get("names"):
                    readers[name] = ask(name, forms.title(name), self._inner(inner, name))

    def _choices(self, name: str, schema: Schema, kind: str | None) -> forms.Choices | None:
        if kind == "entity":
            return {
                each["id"]: f"{each['name']} ({self._rooms[each['room']]})" if each["room"] else each["name"]
                for each in self._view["suggestions"].get(name, ())
            }
        if "enum" in schema and all(isinstance(each, str) for each in schema["enum"]):
            return {each: names.LANGUAGES.get(each) or names.plain(each) for each in schema["enum"]}
        return self._named.get(kind or "")

    def _shape(
        self, name: str, schema: Schema
    ) -> tuple[Schema, forms.Choices | None, Callable[[Any], Any], Callable[[Any], Any]]:
        """What `forms` is to draw, its choices, and the ways from a value to what is shown and back."""
        item = self._inner(schema, 0) if schema.get("type") == "array" else schema
        kind, shown = schema.get("names") or item.get("names"), {**schema}
        choices = self._choices(name, item, kind)
        ways: tuple[Callable[[Any], Any], Callable[[Any], Any]] = (lambda held: held, lambda held: held)
        if schema.get("mixed") or not self._simple(item):
            shown, choices = {"description": schema.get("description", "")}, None
            ways = (lambda held: None if held is None else json.dumps(held, ensure_ascii=False), _from_json)
        elif item is not schema and item.get("type") != "string":
            shown["type"], choices = "string", None
            ways = (lambda held: ", ".join(map(str, held or ())) or None, _from_commas)
        elif kind == "entity":
            shown["open"] = True
        return {**shown, "default": ways[0](schema.get("default"))}, choices, *ways

    def _field(self, where: Path, label: str, schema: Schema) -> None:
        name = next(step for step in reversed(where) if step in self._view["suggestions"] or step == where[0])
        shown, choices, show, meant = self._shape(str(name), schema)

        async def save(value: Any) -> None:
            await self._save(where, meant(value))

        value = show(schemas.at(self._view["settings"], where))
        forms.field(label, shown, value, save, choices=choices, resets="default" in schema)
