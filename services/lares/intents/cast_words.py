"""One language's patterns for talk to and about the personas, from its `cast.yaml`."""

import re
import unicodedata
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


@cache
def cast_words(code: str) -> dict[str, Any]:
    """With every term written out."""
    data = read(code, "cast")

    def expand(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: expand(each) for key, each in value.items()}
        if isinstance(value, list):
            return "|".join(map(expand, value))
        return re.sub(r"<(\w+)>", lambda term: expand(data["terms"][term[1]]), value.replace("\n", ""))

    return dict(expand(data))
