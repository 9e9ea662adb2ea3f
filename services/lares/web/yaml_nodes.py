"""Text to YAML's nodes, which have lines and no types."""

import json
import math
import re
from pathlib import Path

import yaml

from lares.runtime.trouble import Trouble
from lares.runtime.yaml_limits import check_size

QUOTE = "Put text in quotes if it starts with { or [, or holds a colon."
FENCE = "Take out the lines that start with ```."
NOTHING = ("", "~", "null", "Null", "NULL")
NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?")
LONGEST_REREAD = 200_000


def _pasted(text: str, noticed: int) -> tuple[int, str] | None:
    """What copying from a web page leaves behind, which the parser's words would not point to."""
    for number, line in enumerate(text[:LONGEST_REREAD].splitlines()[:noticed], 1):
        if line.startswith("```"):
            return number, FENCE
        if re.match(r"[ -]*(\w[\w.-]*:)?\xa0", line):
            return number, "It has a no-break space. Type an ordinary one there."
    return None


def _root(path: Path, text: str) -> yaml.Node | None:
    root: yaml.Node | None
    try:
        check_size(path, text)
        root = yaml.compose(text, yaml.CBaseLoader)
    except yaml.YAMLError:
        if len(text) > LONGEST_REREAD:
            raise
        # The parser in Python is ten times slower, and says better what is wrong.
        root = yaml.compose(text, yaml.BaseLoader)
    return root


def compose(path: Path, text: str) -> yaml.Node | None:
    try:
        return _root(path, text)
    except yaml.MarkedYAMLError as error:
        # An open quote or a key with no colon is noticed lines after it.
        late = error.context in ("while scanning a quoted scalar", "while scanning a simple key")
        mark = (error.context_mark if late else None) or error.problem_mark
        line, cause = mark.line + 1 if mark else 1, ", ".join(filter(None, (error.context, error.problem)))
        hint = "Indent with spaces." if "'\\t'" in cause else f"Check the indentation. {QUOTE}"
        line, hint = _pasted(text, line) or (line, hint)
        raise Trouble(f"{path}, line {line}: not YAML ({cause[:200]}). {hint}", "invalid") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise Trouble(f"{path}, line {line}: it holds a control character.", "invalid") from None
    except (RecursionError, ValueError, OverflowError):
        raise Trouble(
            f"{path} is nested too deeply, or holds an escape that is no character.", "invalid"
        ) from None


def blank(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in NOTHING


def json_scalar(text: str) -> object:
    """An unquoted value of no known type, as JSON would take it: `off` and `7:30` are text."""
    if NUMBER.fullmatch(text):
        if not math.isfinite(float(text)):
            raise ValueError("too large")
        return json.loads(text)
    return None if text in NOTHING else {"true": True, "false": False}.get(text.lower(), text)
