"""Tools for a model that cannot call them: it fills in `{"calls": [...], "say": "..."}` under a schema."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic_core import from_json

from lares.agent.tool import Data
from lares.agent.toolbox import MOST_CALLS, Call, Reach, allowed


def response_format(reach: Reach) -> dict[str, Any]:
    """It has room only for what the turn may do. The calls come first, so that the words can stream."""
    shapes: list[dict[str, Data]] = [
        {"tool": {"enum": [each.name]}, **shape} for each in allowed(reach) for shape in each.shapes(reach)
    ]
    shared: dict[str, Any] = {}

    def once(name: str, schema: Data) -> Data:
        if schema.get("type") == "array" and shared.setdefault(name, schema) == schema:
            return {"$ref": f"#/$defs/{name}"}
        return schema

    items = {"anyOf": [_object({name: once(name, each) for name, each in shape.items()}) for shape in shapes]}
    calls = {"type": "array", "items": items if shapes else {}, "maxItems": MOST_CALLS if shapes else 0}
    schema = _object({"calls": calls, "say": {"type": "string"}}) | ({"$defs": shared} if shared else {})
    return {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}


def _object(properties: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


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
            return [Call(str(call.pop("tool")), json.dumps(call)) for call in calls]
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
