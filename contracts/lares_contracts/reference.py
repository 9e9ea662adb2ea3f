"""The pages that derive from the contracts. Usage: python -m lares_contracts.reference FOLDER"""

import inspect
import json
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from lares_contracts.base import Message, Reply, Request, State
from lares_contracts.catalogue import messages
from lares_contracts.settings import ENVIRONMENT, Settings

GENERATED = "<!-- Written by `make docs` from contracts/lares_contracts. Edit those instead. -->"


def _summary(thing: object) -> str:
    return " ".join((inspect.getdoc(thing) or "").split())


def _fields(model: type[BaseModel]) -> str:
    return ", ".join(
        f"`{name}{'' if field.is_required() else '?'}`"
        for name, field in model.model_fields.items()
        if name not in {"id", "at", "deadline", "pcm", "secret"}
    )


def _row(message: type[Message]) -> str:
    route, fields = message.route, _fields(message)
    kind = "state" if issubclass(message, State) else "event"
    if issubclass(message, Request):
        kind, fields = "request", f"{fields} → {_fields(message.result_type())}".strip()
    expiry = f", {route.expiry} s" if route.expiry else ""
    return (
        f"| `{route.template}` | {kind}{expiry} | {', '.join(route.by)} | {', '.join(route.to)} "
        f"| **{message.__name__}.** {_summary(message)} | {fields} |"
    )


def topics() -> str:
    lines = [
        "# Topics\n",
        GENERATED,
        "\n[The bus](bus.md) explains the kinds and how to log in; [asyncapi.json](asyncapi.json) has the",
        "schemas. A `?` marks a field that may be left out. The seconds are the message's expiry.",
    ]
    for module, group in groupby(messages(), lambda message: message.__module__):
        lines.append(
            f"\n## {module.rpartition('.')[2].capitalize()}\n\n{inspect.getdoc(sys.modules[module])}\n"
        )
        lines.append("| Topic | Kind | From | To | Meaning | Fields |\n|---|---|---|---|---|---|")
        lines.extend(map(_row, group))
    return "\n".join(lines) + "\n"


def asyncapi() -> dict[str, Any]:
    replies: dict[type[Message], type[BaseModel]] = {
        message: Reply[message.result_type()]  # type: ignore[misc]
        for message in messages()
        if issubclass(message, Request)
    }
    payloads, schemas = models_json_schema(
        [(model, "validation") for model in (*messages(), *replies.values())],
        ref_template="#/components/schemas/{model}",
    )
    channels: dict[str, Any] = {}
    operations: dict[str, Any] = {}
    for message in messages():
        name, route = message.__name__, message.route
        channels[name] = {
            "address": route.template,
            "parameters": {level: {} for level in route.levels},
            "messages": {name: {"payload": payloads[message, "validation"]}},
        }
        operations[name] = {
            "action": "receive" if message in replies else "send",
            "summary": _summary(message),
            "channel": {"$ref": f"#/channels/{name}"},
            "bindings": {"mqtt": {"qos": route.qos, "retain": route.retain}},
        }
        if message in replies:
            payload = payloads[replies[message], "validation"]
            where = (
                f"Under {route.replies}/; at {route.replies} itself if the request names no response topic."
            )
            channels[f"{name}Reply"] = {
                "address": None,
                "description": where,
                "messages": {"Reply": {"payload": payload}},
            }
            operations[name]["reply"] = {
                "address": {
                    "description": "MQTT 5's response topic",
                    "location": "$message.header#/responseTopic",
                },
                "channel": {"$ref": f"#/channels/{name}Reply"},
                "messages": [{"$ref": f"#/channels/{name}Reply/messages/Reply"}],
            }
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "Lares", "version": "1"},
        "defaultContentType": "application/json",
        "channels": channels,
        "operations": operations,
        "components": {"schemas": schemas["$defs"]},
    }


def _setting_rows(section: BaseModel, prefix: str = "") -> Iterator[str]:
    for name, value in section:
        key, meaning = prefix + name, type(section).model_fields[name].description
        if isinstance(value, BaseModel):
            yield from _setting_rows(value, f"{key}.")
        elif meaning:
            default = "" if value is None else f"`{json.dumps(value).strip(chr(34))}`"
            variable = f"`{ENVIRONMENT[key]}`" if key in ENVIRONMENT else ""
            yield f"| `{key}` | {default} | {variable} | {' '.join(meaning.split())} |"


def settings() -> str:
    lines = [
        "# Settings\n",
        GENERATED,
        "\nChange one with `lares config set KEY VALUE`; it applies at once.",
        "A variable overrides the stored value.",
        "[Running Lares](running.md) lists the variables that say where things are.\n",
        "| Key | Default | Variable | Meaning |\n|---|---|---|---|",
        *_setting_rows(Settings()),
    ]
    return "\n".join(lines) + "\n"


def pages() -> dict[str, str]:
    return {
        "topics.md": topics(),
        "asyncapi.json": json.dumps(asyncapi(), indent=1) + "\n",
        "settings.md": settings(),
    }


if __name__ == "__main__":
    for page, text in pages().items():
        Path(sys.argv[1], page).write_text(text, encoding="utf-8")
