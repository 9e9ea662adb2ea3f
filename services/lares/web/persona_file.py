"""One persona's YAML, read by the shape of `Persona`, so that every mistake has a line."""

import difflib
import re
from dataclasses import dataclass
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import yaml
from pydantic import BaseModel, ValidationError

from lares.runtime.files import text_of
from lares.runtime.limits import LARGEST_PERSONA
from lares.runtime.trouble import Trouble
from lares.web.slugs import slug
from lares_contracts.personas import Persona

SUFFIXES = (".yaml", ".yml")
RESERVED = ("auto", "random", "rotate")
QUOTE = "Put text in quotes if it starts with { or [, or holds a colon."
Place = tuple[str | int, ...]


@dataclass(frozen=True)
class PersonaFile:
    path: Path
    text: str
    persona: Persona
    lines: dict[Place, int]

    def mistake(self, place: Place, cause: str) -> Trouble:
        return _mistake(self.path, self.lines, place, cause)


def printable(text: str) -> str:
    """A file's name or key may hold line breaks, or what no message can carry."""
    return "".join(c if c.isprintable() else "?" for c in text)


def id_of(path: Path) -> str:
    try:
        name = slug(path.stem)
    except ValueError:
        raise Trouble(
            f"{path}: name the file with letters and digits, such as rosa.yaml.", "invalid"
        ) from None
    if name in RESERVED or len(name) > 60:
        raise Trouble(f"{path}: {name} cannot be a persona's id. Rename the file.", "invalid")
    return name


def parse(path: Path, content: bytes) -> PersonaFile:
    name, reader = id_of(path), _Reader(path)
    text = text_of(path, content, LARGEST_PERSONA)
    root = _compose(path, text)
    try:
        persona = Persona.model_validate({**(reader.read(root, Persona, ()) if root else {}), "id": name})
    except ValidationError as error:
        problem = error.errors()[0]
        cause = "it is missing" if problem["type"] == "missing" else problem["msg"]
        raise reader.mistake(problem["loc"], f"{cause.removeprefix('Value error, ')}.") from None
    for number, block in enumerate(persona.blocks):
        if any(block.starts == earlier.starts for earlier in persona.blocks[:number]):
            raise reader.mistake(("blocks", number, "starts"), "another block starts at that hour.")
    return PersonaFile(path, text, persona, reader.lines)


def _compose(path: Path, text: str) -> yaml.Node | None:
    try:
        # Not the loader in C: deep nesting overflows its stack.
        root: yaml.Node | None = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        # An open quote or a key with no colon is noticed lines after it.
        late = error.context in ("while scanning a quoted scalar", "while scanning a simple key")
        mark = (error.context_mark if late else None) or error.problem_mark
        line, cause = mark.line + 1 if mark else 1, ", ".join(filter(None, (error.context, error.problem)))
        hint = "Indent with spaces." if "'\\t'" in cause else f"Check the indentation. {QUOTE}"
        raise Trouble(f"{path}, line {line}: not YAML ({cause[:200]}). {hint}", "invalid") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise Trouble(f"{path}, line {line}: it holds a control character.", "invalid") from None
    except (RecursionError, ValueError, OverflowError):
        raise Trouble(
            f"{path} is nested too deeply, or holds an escape that is no character.", "invalid"
        ) from None
    return root


def _mistake(path: Path, lines: dict[Place, int], place: Place, cause: str) -> Trouble:
    line = next((lines[place[:n]] for n in range(len(place), 0, -1) if place[:n] in lines), 1)
    field = ".".join(step for step in place if isinstance(step, str))
    return Trouble(printable(f"{path}, line {line}: {field and f'{field}: '}{cause}"), "invalid")


def _bare(kind: Any) -> Any:
    while get_origin(kind) in (Annotated, Union, UnionType):
        kind = get_args(kind)[0]
    return kind


def _keys(kind: Any) -> dict[str, Any]:
    """The keys that a value of this type has, each with its own type."""
    if get_origin(kind) is dict:
        return dict.fromkeys(get_args(get_args(kind)[0]), get_args(kind)[1])
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return {name: field.annotation for name, field in kind.model_fields.items() if name != "id"}
    return {}


def _blank(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null")


class _Reader:
    """Leaves every value as text for pydantic: to YAML, `no` is false and `09:00` is 540."""

    def __init__(self, path: Path) -> None:
        self._path, self._room = path, LARGEST_PERSONA
        self.lines: dict[Place, int] = {}

    def mistake(self, place: Place, cause: str) -> Trouble:
        return _mistake(self._path, self.lines, place, cause)

    def read(self, node: yaml.Node, kind: Any, place: Place) -> Any:
        kind = _bare(kind)
        self.lines.setdefault(place, node.start_mark.line + 1)
        self._room -= 1 + (len(node.value.encode(errors="replace")) if isinstance(node.value, str) else 0)
        if self._room < 0:
            raise self.mistake(
                place, f"with its aliases written out, the file is over {LARGEST_PERSONA} bytes."
            )
        if keys := _keys(kind):
            return self._mapping(node, keys, place)
        if get_origin(kind) is tuple:
            items = node.value if isinstance(node, yaml.SequenceNode) else [node]
            given = (item for item in items if not _blank(item))
            return [self.read(item, get_args(kind)[0], (*place, n)) for n, item in enumerate(given)]
        if not isinstance(node, yaml.ScalarNode):
            raise self.mistake(place, f"it should be one piece of text, or a number. {QUOTE}")
        return self._text(node.value, place)

    def _mapping(self, node: yaml.Node, keys: dict[str, Any], place: Place) -> dict[str, Any]:
        if not isinstance(node, yaml.MappingNode):
            raise self.mistake(place, f"it should hold lines such as `{next(iter(keys))}: ...`.")
        values = {}
        for key, value in node.value:
            written = key.value[:60] if isinstance(key.value, str) else "?"
            name = written.lower().replace("-", "_")
            here, first = (*place, name), self.lines.get((*place, name))
            self.lines[here] = key.start_mark.line + 1
            if first:
                raise self.mistake(here, f"it is given twice, first on line {first}.")
            if name not in keys:
                near = difflib.get_close_matches(name, keys, 1)
                hint = f"Did you mean {near[0]}?" if near else f"There are: {', '.join(keys)}."
                raise self.mistake(
                    here, f"no such key. {'The id is the file name.' if name == 'id' else hint}"
                )
            if not _blank(value):
                values[name] = self.read(value, keys[name], here)
        return values

    def _text(self, text: str, place: Place) -> str:
        if place[-1] == "starts":
            if not (hour := re.fullmatch(r"(\d\d?)(:00)?", text)):
                raise self.mistake(place, "it should be a whole hour, such as 9 or 21:00.")
            return hour[1]
        if place[0] == "phrases":
            told = place[2] in ("confirmed", "failed")
            if told and text.count("{outcome}") != 1:
                raise self.mistake(place, "it should hold {outcome} once, so that what happened is said.")
            if re.search("[{}]", text.replace("{outcome}", "") if told else text):
                raise self.mistake(place, "only {outcome} is filled in, and only in confirmed and failed.")
        return text
