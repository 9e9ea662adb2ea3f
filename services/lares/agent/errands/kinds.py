"""What a model can be sent on, and what comes back."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lares.runtime.verbs import Data, Miscalled, Order
from lares_contracts.reach import McpTool
from lares_contracts.settings import Settings

LONGEST_CODE, LONGEST_QUESTION = 4000, 300


class Snippet(NamedTuple):
    code: str


class Research(NamedTuple):
    question: str


class Consult(NamedTuple):
    order: Order


Errand = Snippet | Research | Consult


class Means(NamedTuple):
    """What the settings allow."""

    snippets: bool = False
    research: bool = False
    tools: tuple[tuple[str, McpTool], ...] = ()
    """Each with the name that a model calls it by."""


NO_MEANS = Means()


@cache
def declared() -> str:
    """What a snippet can call."""
    return Path(__file__).with_name("house.pyi.txt").read_text(encoding="utf-8")


def means(settings: Settings) -> Means:
    tools = (each for server in settings.mcp_servers for each in server.in_use.items())
    named = tuple((entity.partition(".")[2], tool) for entity, tool in tools)
    return Means(settings.snippets, bool(settings.research.url), named)


def _text(arguments: Data, name: str, longest: int) -> str:
    if not isinstance(text := arguments.get(name), str) or not 0 < len(text.strip()) <= longest:
        raise Miscalled(f"the {name} is missing or too long")
    return text.encode(errors="replace").decode()


def snippet(arguments: Data) -> Snippet:
    return Snippet(_text(arguments, "code", LONGEST_CODE))


def research(arguments: Data) -> Research:
    return Research(" ".join(_text(arguments, "question", LONGEST_QUESTION).split()))


def consult(arguments: Data, allowed: Means) -> Consult:
    name, given = str(arguments.get("name")), arguments.get("arguments") or {}
    if name not in dict(allowed.tools) or not isinstance(given, dict):
        raise Miscalled("there is no such tool, or its arguments are no object")
    text = json.dumps(given, ensure_ascii=False).encode(errors="replace").decode()
    return Consult(Order((f"tool.{name}",), "tool.call", {"arguments": text} if given else {}))
