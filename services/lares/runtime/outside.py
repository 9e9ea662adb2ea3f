"""Which parts of a reading an outsider may have written: an invitation, a title, the subject of a mail."""

import re
from collections.abc import Iterable

from pydantic import JsonValue

from lares_contracts.house import Reading, domain

TITLES = ("media_title", "media_artist")
WRITTEN = (*TITLES, "message", "events", "items")
"""A list's items count, since lists are shared, and have no room for a mark on one that came from outside."""
LEFT_OUT = "(text)"
_HARMLESS = re.compile(r"[^\W_\u0e00-\U0010ffff]{0,12}|[\d\s.,:+TZe-]*")
"""One short word cannot say both what to do and to which device, unless its script has no spaces."""


def _free_text(reading: Reading) -> bool:
    free = domain(reading.entity_id) in ("sensor", "input_text")
    return (
        free and reading.attributes.get("device_class") != "enum" and not _HARMLESS.fullmatch(reading.state)
    )


def _lines(value: JsonValue) -> list[str]:
    if isinstance(value, list):
        return [line for each in value for line in _lines(each)]
    return _lines(value.get("summary")) if isinstance(value, dict) else [str(value)] if value else []


def texts(reading: Reading) -> list[str]:
    found = [line for key in WRITTEN for line in _lines(reading.attributes.get(key))]
    return [*found, reading.state] if _free_text(reading) else found


def quoted_in(sentence: str, readings: Iterable[Reading]) -> bool:
    """Whether code has put any of it into a sentence. "The speaker is off" holds no title."""
    said = _letters(sentence)
    return any(_letters(text)[:20] in said for reading in readings for text in texts(reading))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def blanked(reading: Reading) -> Reading:
    attributes = {key: value for key, value in reading.attributes.items() if key not in WRITTEN}
    state = LEFT_OUT if _free_text(reading) else reading.state
    return reading.model_copy(update={"state": state, "attributes": attributes})


def untitled(reading: Reading) -> Reading:
    attributes = {key: value for key, value in reading.attributes.items() if key not in TITLES}
    return reading.model_copy(update={"attributes": attributes})
