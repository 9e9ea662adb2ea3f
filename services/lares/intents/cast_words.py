"""One language's patterns for talk to and about the personas, and for the memory."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Any

from lares.intents.language import read
from lares.intents.words import fold

_STRAIGHT = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc`\u00b4", "'"))


def plain(text: str) -> str:
    """Lower case with no accents, letter for letter, so that a place in it is the same in the text."""
    text = text.translate(_STRAIGHT)
    return text.lower() if text.isascii() else "".join(fold(letter)[:1] or " " for letter in text)


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def any_of(texts: Iterable[str]) -> str:
    """A pattern for any of these, the longest first."""
    return "|".join(map(re.escape, sorted(filter(None, texts), key=len, reverse=True))) or "(?!)"


def wake_word(phrase: str) -> str:
    """A pattern for the name in a wake phrase: the "jarvis" of `hey_jarvis`."""
    return any_of([plain(phrase).rpartition("_")[2]])


@cache
def cast_words(code: str, name: str = "cast") -> dict[str, Any]:
    """With every term written out. The lists of `cast.yaml` become one pattern each."""
    data = read(code, name)
    terms = read(code, "cast")["terms"] | data["terms"]

    def expand(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: expand(each) for key, each in value.items()}
        if isinstance(value, list):
            return "|".join(map(expand, value)) if name == "cast" else list(map(expand, value))
        return re.sub(r"(?<!\?P)<(\w+)>", lambda term: expand(terms[term[1]]), value.replace("\n", ""))

    return dict(expand(data))
