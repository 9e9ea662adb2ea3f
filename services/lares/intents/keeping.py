"""How a fact is to be kept: for whom, for how long, and whether it is pinned."""

import re
from typing import Any

from lares.intents.cast_words import cast_words
from lares.intents.language import language


def keeping(frame: str, code: str) -> dict[str, Any]:
    """Fields of a `MemoryOrder`, from the words round the fact's own."""
    words = cast_words(code, "memory")
    span = _said(words["lasts"], frame)
    return {
        "scope": next((scope for scope, pattern in words["scopes"].items() if _said(pattern, frame)), None),
        "pinned": bool(_said(words["pinned"], frame)),
        "lasts": _seconds(span[0], code) if span else None,
    }


def _seconds(span: str, code: str) -> int | None:
    """None where the count is vague, since a fact that is kept too long is not lost."""
    words = cast_words(code, "memory")
    if _said(words["vague"], span):
        return None
    unit = next(int(seconds) for name, seconds in words["seconds"].items() if _said(f"(?:{name})$", span))
    said = [words["counts"].get(word, word) for word in language(code).split(span)]
    counts = [int(word) for word in said if word.isdecimal() and len(word) < 5]
    return (counts[-1] * unit or None) if counts else unit


def _said(pattern: str, text: str) -> re.Match[str] | None:
    return re.search(rf"\b(?:{pattern})\b", text)
