"""Tools for a model that cannot call them: it fills in `{"calls": [...], "say": "..."}` under a schema."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic_core import from_json

from lares.agent.toolbox import MOST_CALLS, Call, Reach, allowed
from lares.runtime.verbs import Data


def response_format(reach: Reach) -> dict[str, Any]:
    """It has room only for what the turn may do. The calls come first, so that the words can stream."""
    shapes = [call(each.name, fields) for each in allowed(reach) for fields in each.shapes(reach)]
    items = {"anyOf": shapes} if shapes else {}
    calls = {"type": "array", "items": items, "maxItems": MOST_CALLS if shapes else 0}
    return _format({"calls": calls, "say": {"type": "string"}}, closed=True)


def of_calls(shapes: Sequence[Data], fewest: int, most: int) -> dict[str, Any]:
    """A form with no room for words."""
    calls = {"type": "array", "items": {"anyOf": [*shapes]}, "minItems": fewest, "maxItems": most}
    # To save its many objects' bytes: llama.cpp closes them by default, and a stray field is refused anyway.
    return _format({"calls": calls}, closed=False)


def call(name: str, fields: dict[str, Data], optional: Sequence[str] = ()) -> Data:
    return shape({"tool": {"enum": [name]}, **fields}, optional)


def shape(properties: dict[str, Any], optional: Sequence[str] = ()) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": [name for name in properties if name not in optional],
    }


def _format(fields: dict[str, Any], closed: bool) -> dict[str, Any]:
    shared: dict[str, Any] = {}
    shut = {"additionalProperties": False} if closed else {}

    def lean(node: Any, name: str = "") -> Any:
        """With each list's schema given once, since it may hold every id."""
        if isinstance(node, list):
            return [lean(each) for each in node]
        if not isinstance(node, dict):
            return node
        node = {key: lean(each, key) for key, each in node.items()}
        node |= shut if "properties" in node else {}
        if not name or node.get("type") != "array":
            return node
        fresh = f"{name}{len(shared)}" if name in shared else name
        name = next((key for key, each in shared.items() if each == node), fresh)
        shared[name] = node
        return {"$ref": f"#/$defs/{name}"}

    schema = (
        shape({name: lean(each) for name, each in fields.items()})
        | shut
        | ({"$defs": shared} if shared else {})
    )
    return {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}


def alone(calls: Sequence[dict[str, Any]]) -> str:
    return json.dumps({"calls": calls}, ensure_ascii=False, separators=(",", ":"))


def filled(say: str = "", calls: Sequence[dict[str, Any]] = ()) -> str:
    return json.dumps({"calls": calls, "say": say}, ensure_ascii=False, separators=(",", ":"))


class Reader:
    """Turns a form, as it streams, into the text and calls that a model with tools would have given."""

    def __init__(self) -> None:
        self._text = self._said = ""
        self.called = False
        """Its calls are whole. What is still to come is words that nobody will hear."""

    def feed(self, text: str) -> str:
        self._text += text
        form = self._so_far()
        say = form.get("say")
        self.called = bool(form.get("calls")) and list(form) == ["calls", "say"]
        if form.get("calls") or not isinstance(say, str) or not say.startswith(self._said):
            return ""
        fresh, self._said = say[len(self._said) :], say
        return fresh

    def finish(self) -> list[str | Call]:
        if not (body := self._body()):
            # The endpoint ignored the schema.
            return [self._text]
        if self._said and not self._so_far().get("calls"):
            return []
        with suppress(ValueError, RecursionError, TypeError, AttributeError, KeyError):
            calls = (self._so_far() if self.called else json.JSONDecoder().raw_decode(body)[0])["calls"]
            return [Call(str(each.pop("tool")), json.dumps(each)) for each in calls]
        return [Call("", body)]

    def _body(self) -> str:
        """From the form's first brace: reasoning or a code fence may come before it."""
        text = self._text.lstrip()
        text = text.partition("</think>")[2] if text.startswith("<think>") else text
        return "".join(text.partition("{")[1:])

    def _so_far(self) -> dict[str, Any]:
        try:
            return dict(from_json(self._body(), allow_partial="trailing-strings"))
        except ValueError:
            return {}
