"""A person's YAML, read by the shape of a model, so that every mistake has a line."""

import difflib
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import yaml
from pydantic import BaseModel, JsonValue, ValidationError

from lares.runtime.printable import printable
from lares.runtime.trouble import Trouble
from lares.web.yaml_nodes import QUOTE, blank, compose, json_scalar

DEEPEST = 24
Place = tuple[str | int, ...]


def legible(text: str) -> str:
    """A file's name or key may hold line breaks, or what no message can carry."""
    return printable(text, "?")


def mistake(path: Path, lines: dict[Place, int], place: Place, cause: str) -> Trouble:
    line = next((lines[place[:n]] for n in range(len(place), 0, -1) if place[:n] in lines), 1)
    field = ".".join(step for step in place if isinstance(step, str))
    return Trouble(legible(f"{path}, line {line}: {field and f'{field}: '}{cause}"), "invalid")


def _choices(kind: Any) -> list[Any]:
    if get_origin(kind) is Annotated:
        return _choices(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [choice for each in get_args(kind) if each is not NoneType for choice in _choices(each)]
    return [kind]


@cache
def _fields(model: type[BaseModel]) -> dict[str, Any]:
    return {name: field.annotation for name, field in model.model_fields.items()}


def _is_model(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, BaseModel)


def _written(key: yaml.Node) -> str:
    return key.value[:60].lower().replace("-", "_") if isinstance(key.value, str) else "?"


def _hint(name: str, names: list[str]) -> str:
    near = difflib.get_close_matches(name, names, 1)
    return f"Did you mean {near[0]}?" if near else f"There are: {', '.join(names)}."


class Reader:
    """Leaves every value as text for pydantic: to YAML, `no` is false and `09:00` is 540."""

    def __init__(self, path: Path, largest: int) -> None:
        self._path, self._largest, self._room = path, largest, largest
        self.lines: dict[Place, int] = {}

    def load(self, text: str, kind: Any) -> Any:
        """Plain values in the shape of `kind`, or None for an empty file."""
        root = compose(self._path, text)
        return self._read(root, kind, ()) if root else None

    def mistake(self, place: Place, cause: str) -> Trouble:
        return mistake(self._path, self.lines, place, cause)

    def refusal(self, error: ValidationError, place: Place = ()) -> Trouble:
        problem = error.errors()[0]
        cause = "it is missing" if problem["type"] == "missing" else problem["msg"]
        return self.mistake((*place, *problem["loc"]), f"{cause.removeprefix('Value error, ')}.")

    def keys(self, kind: Any) -> dict[str, Any]:
        """The keys that a value of this type has, each with its own type."""
        if get_origin(kind) is dict:
            return dict.fromkeys(get_args(get_args(kind)[0]), get_args(kind)[1])
        return _fields(kind) if _is_model(kind) else {}

    def hint(self, name: str, keys: list[str]) -> str:
        return _hint(name, keys)

    def scalar(self, text: str, kind: Any, place: Place) -> object:
        return text

    def _read(self, node: yaml.Node, kind: Any, place: Place) -> Any:
        self.lines.setdefault(place, node.start_mark.line + 1)
        self._room -= 1 + (len(node.value.encode(errors="replace")) if isinstance(node.value, str) else 0)
        if self._room < 0:
            raise self.mistake(
                place, f"with its aliases written out, the file is over {self._largest} bytes."
            )
        if kind is JsonValue:
            return self._json(node, place)
        kind, *others = _choices(kind)
        if others and _is_model(kind):
            return self._one_of(node, [kind, *others], place)
        if keys := self.keys(kind):
            return self._mapping(node, keys, place)
        if get_origin(kind) is dict:
            return self._free_mapping(node, get_args(kind)[1], place)
        if get_origin(kind) is tuple:
            items = node.value if isinstance(node, yaml.SequenceNode) else [node]
            given = (item for item in items if not blank(item))
            return [self._read(item, get_args(kind)[0], (*place, n)) for n, item in enumerate(given)]
        if not isinstance(node, yaml.ScalarNode):
            raise self.mistake(place, f"it should be one piece of text, or a number. {QUOTE}")
        keyword = node.value.strip().lower()
        listed = get_origin(kind) is Literal and keyword in get_args(kind)
        return self.scalar(keyword if listed else node.value, kind, place)

    def _one_of(self, node: yaml.Node, models: list[Any], place: Place) -> dict[str, Any]:
        """The model that `kind` names, or else the only one that the keys fit."""
        kinds = {model.model_fields["kind"].default: model for model in models}
        given = {_written(key): value for key, value in node.value} if node.id == "mapping" else {}  # type: ignore[attr-defined]
        named = node if isinstance(node, yaml.ScalarNode) else given.get("kind")
        if named:
            name = _written(named)
            if name not in kinds:
                self.lines[place] = named.start_mark.line + 1
                raise self.mistake(place, f"there is no kind {name!r}. {_hint(name, list(kinds))}")
        else:
            shared = {name: len(given.keys() & _fields(model)) for name, model in kinds.items()}
            name, *ties = (name for name, count in shared.items() if count == max(shared.values()))
            if ties:
                raise self.mistake(place, f"it should be one block, with a `kind:` of {', '.join(kinds)}.")
        values = {} if named is node else self._mapping(node, _fields(kinds[name]), (*place, name))
        return values | {"kind": name}

    def _key(self, key: yaml.Node, place: Place) -> Place:
        first, self.lines[place] = self.lines.get(place), key.start_mark.line + 1
        if first:
            raise self.mistake(place, f"it is given twice, first on line {first}.")
        return place

    def _mapping(self, node: yaml.Node, keys: dict[str, Any], place: Place) -> dict[str, Any]:
        if not isinstance(node, yaml.MappingNode):
            raise self.mistake(place, f"it should hold lines such as `{next(iter(keys))}: ...`.")
        values = {}
        for key, value in node.value:
            name = _written(key)
            here = self._key(key, (*place, name))
            if name not in keys:
                raise self.mistake(here, f"no such key. {self.hint(name, list(keys))}")
            if not blank(value):
                values[name] = self._read(value, keys[name], here)
        return values

    def _free_mapping(self, node: yaml.Node, kind: Any, place: Place) -> dict[str, Any]:
        if not (isinstance(node, yaml.MappingNode) and all(isinstance(k.value, str) for k, _ in node.value)):
            raise self.mistake(place, "it should hold lines such as `name: value`.")
        return {k.value: self._read(v, kind, self._key(k, (*place, k.value))) for k, v in node.value}

    def _json(self, node: yaml.Node, place: Place) -> Any:
        if len(place) > DEEPEST:
            raise self.mistake(place[:6], "it is nested too deeply.")
        if isinstance(node, yaml.SequenceNode):
            return [self._read(item, JsonValue, (*place, n)) for n, item in enumerate(node.value)]
        if isinstance(node, yaml.ScalarNode):
            with suppress(ValueError):
                return node.value if node.style else json_scalar(node.value)
            raise self.mistake(place, "the number is too large.")
        return self._free_mapping(node, JsonValue, place)
