"""A file of facts: a JSON array, JSON Lines, or plain text with a fact on each line."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from lares.runtime.files import text_of
from lares.runtime.limits import LARGEST_FACTS
from lares.runtime.slugs import slug
from lares.runtime.trouble import Trouble
from lares.web.facts.fields import placed
from lares.web.yaml_nodes import FENCE
from lares_contracts.base import explain
from lares_contracts.memory import MOST_FACTS, Fact, NewFact
from lares_contracts.settings import Settings

JSON = (".json", ".jsonl", ".ndjson")
UNREAD = (".csv", ".tsv", ".yaml", ".yml")
MOST_LINKS, MOST_IGNORED = 50, 100
LONGEST_ROW = 100_000
"""Characters. Built as objects, JSON takes up to thirty times its size."""
STRAYS: dict[str | tuple[str, ...], str] = {"```": f". {FENCE}", ("#", "//", "/*"): ". Take out the comment"}
SPACE = re.compile(r"\s*")
_TOO_LONG = f"one row may take {LONGEST_ROW:,} characters, and should be one fact"


class Row(NamedTuple):
    line: int
    fact: NewFact
    links: list[int]
    """Places among the file's rows."""
    successor: int | None = None
    """Likewise."""


@dataclass
class FactFile:
    rows: list[Row] = field(default_factory=list)
    ignored: set[str] = field(default_factory=set)
    """Keys that no fact has."""


class _Mistake(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause.rstrip('.')}")


def parse(path: Path, content: bytes, settings: Settings, person: str | None) -> FactFile:
    """Rows that name no owner are `person`'s."""
    if (suffix := path.suffix.lower()) in UNREAD:
        raise Trouble(f"{path} should be JSON, JSON Lines, or text with one fact on a line.", "invalid")
    text = text_of(path, content, LARGEST_FACTS).replace("\r\n", "\n").replace("\r", "\n")
    is_json = suffix in JSON or (suffix != ".txt" and text.lstrip().startswith(("[", "{")))
    try:
        return _rows(_json_values(text) if is_json else _lines(text), settings, person)
    except _Mistake as mistake:
        raise Trouble(f"{path}, {mistake}. Nothing was imported.", "invalid") from None


def _lines(text: str) -> Iterator[tuple[int, Any]]:
    line, at = 1, 0
    for found in re.finditer(r"\S[^\n]*", text):
        line, at = line + text.count("\n", at, found.start()), found.start()
        yield line, found[0]


def _json_values(text: str) -> Iterator[tuple[int, Any]]:
    """Each value with its line, which `json.loads` would not tell."""
    decoder, at, line = json.JSONDecoder(), 0, 1
    start, window = 0, text[: 2 * LONGEST_ROW]

    def skip(to: int) -> str:
        nonlocal at, line
        end = space.end() if (space := SPACE.match(text, to)) else to
        at, line = end, line + text.count("\n", at, end)
        return text[at : at + 1]

    array = skip(0) == "["
    closer, ahead = ("]", skip(at + 1)) if array else ("", skip(at))
    while ahead != closer:
        if at - start > LONGEST_ROW:
            start, window = at, text[at : at + 2 * LONGEST_ROW]
        try:
            value, end = decoder.raw_decode(window, at - start)
        except json.JSONDecodeError as error:
            unclosed = error.msg.startswith("Unterminated") and len(text) > start + len(window)
            if unclosed or start + error.pos - at > LONGEST_ROW - len("false"):
                raise _Mistake(line, _TOO_LONG) from None
            hint = next((hint for mark, hint in STRAYS.items() if window.startswith(mark, error.pos)), "")
            line += text.count("\n", at, start + error.pos) if array else 0
            raise _Mistake(line, f"this is not JSON ({error.msg}){hint}") from None
        except (ValueError, RecursionError):
            raise _Mistake(line, "this is too long a number, or nested too deeply") from None
        if start + end - at >= LONGEST_ROW:
            raise _Mistake(line, _TOO_LONG)
        yield line, value
        ahead = skip(start + end)
        if array and ahead not in (",", "]"):
            raise _Mistake(line, "a comma or the closing bracket is missing")
        if array and ahead == ",":
            ahead = skip(at + 1)
    if array and skip(at + 1):
        raise _Mistake(line, "nothing should follow the closing bracket")


def _meant(key: str, item: object, settings: Settings) -> object:
    """A keyword in any case, and a person by their name as well as their id."""
    if not isinstance(item, str):
        return item
    if key in ("owner", "partner") and not settings.person(item):
        with suppress(ValueError):
            if settings.person(slug(item)):
                return slug(item)
        named = [each.id for each in settings.people if each.name.casefold() == item.strip().casefold()]
        return named[0] if len(named) == 1 else item.strip()
    return item.strip().lower() if key in ("scope", "source", "state") else item


def _rows(values: Iterator[tuple[int, Any]], settings: Settings, person: str | None) -> FactFile:
    file, places, named = FactFile(), dict[str, list[int]](), list[tuple[list[object], object]]()
    keys = set(NewFact.model_fields) - {"links"}
    others = set(Fact.model_fields)
    for line, value in values:
        if len(file.rows) == MOST_FACTS:
            raise _Mistake(line, f"the memory holds at most {MOST_FACTS:,} facts")
        row = {"text": value} if isinstance(value, str) else value
        if not isinstance(row, dict):
            raise _Mistake(line, 'a fact should look like {"text": "The bins go out on Monday"}')
        if not isinstance(links := row.get("links") or [], list) or len(links) > MOST_LINKS:
            raise _Mistake(line, f"links should be a list of at most {MOST_LINKS} ids")
        given = {
            key: _meant(key, item, settings) for key, item in row.items() if key in keys and item is not None
        }
        try:
            fact = NewFact.model_validate(given)
            # An export says whose each fact is, also when it is nobody's.
            owner = fact.owner or (None if "owner" in row and "scope" in given else person)
            # Partners and roles may have changed since.
            shared = fact.partner if fact.scope == "couple" else given.get("scope") == "household"
            if not (fact.owner and shared):
                scope = fact.scope if "scope" in given else None
                fact = fact.model_copy(update=placed(settings, owner, scope))
        except ValidationError as error:
            raise _Mistake(line, explain(error)) from None
        except Trouble as trouble:
            raise _Mistake(line, str(trouble)) from None
        if any(isinstance(name, dict | list) for name in (*links, row.get("successor"))):
            raise _Mistake(line, "each link should be the id of exactly one row of this file")
        if "id" in row:
            places.setdefault(str(row["id"]), []).append(len(file.rows))
        if len(file.ignored) < MOST_IGNORED:
            file.ignored |= row.keys() - others
        file.rows.append(Row(line, fact, []))
        named.append((links, row.get("successor")))
    for place, (each, (links, successor)) in enumerate(zip(file.rows, named, strict=True)):
        if successor is not None and len(found := places.get(str(successor), [])) == 1:
            file.rows[place] = each._replace(successor=found[0])
        for link in links:
            if len(found := places.get(str(link), [])) != 1:
                raise _Mistake(each.line, "each link should be the id of exactly one row of this file")
            if found != [place]:
                each.links.extend(found)
    return file
