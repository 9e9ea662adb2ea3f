"""The interview's questions, and what an answer to each is stored as."""

import re
from collections.abc import Callable, Sequence
from datetime import time
from typing import Literal

from lares.routines.deciding.phrasing import after, holds, only
from lares.routines.voice import Answer

Kind = Literal["name", "spelling", "text", "bedtime", "rising", "degrees", "verbosity"]
Phrases = Callable[[str], Sequence[str]]

QUESTIONS: dict[str, Kind] = {
    "identity.nickname": "name",
    "identity.pronunciation": "spelling",
    "household.members": "text",
    "household.pets": "text",
    "work.job": "text",
    "work.hours": "text",
    "schedule.wake": "rising",
    "schedule.bedtime": "bedtime",
    "health.allergies": "text",
    "health.diet": "text",
    "environment.temperature": "degrees",
    "media.music": "text",
    "media.shows": "text",
    "communication.verbosity": "verbosity",
    "privacy.off_limits": "text",
}
LONGEST_TEXT = 300
_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '\u2019·-]){0,39}")
_DAY_LONG = re.compile(r"(?<![\d:.])(0\d|1[3-9]|2[0-4])(?!\d)")


def expected(kind: Kind) -> Literal["time", "number", "text"]:
    return "time" if kind in ("bedtime", "rising") else "number" if kind == "degrees" else "text"


def value(entry: str, answer: Answer, phrases: Phrases) -> str | None:
    """None: it does not answer the question."""
    match kind := QUESTIONS[entry]:
        case "bedtime" | "rising":
            said = bool(_DAY_LONG.search(answer.text)) or holds(answer.text, phrases("halves"))
            return f"{answer.time if said else _likely(answer.time, kind):%H:%M}" if answer.time else None
        case "degrees":
            degrees = answer.number or 0
            return (
                f"{degrees:g} °C"
                if 10 <= degrees <= 32
                else f"{degrees:g} °F"
                if 50 <= degrees <= 90
                else None
            )
        case "verbosity":
            lengths = (phrases(f"lengths.{each}") for each in ("brief", "normal", "detailed"))
            named = [words[0] for words in lengths if holds(answer.text, words)]
            return named[0] if len(named) == 1 and not holds(answer.text, phrases("negations")) else None
    text = after(after(answer.text, phrases("fillers")), phrases(f"openings.{entry}"))
    if only(text, phrases("fillers")) or text.endswith("?"):
        return None
    if kind == "text":
        return text if 0 < len(text) <= LONGEST_TEXT else None
    return text if _NAME.fullmatch(text) and len(text.split()) <= 3 else None


def _likely(at: time, kind: Kind) -> time:
    """With no half of the day said, bed is from 18:00 to 05:59, and rising from 01:00 to 12:59."""
    hour = at.hour % 12
    return at.replace(hour=(hour or 12) if kind == "rising" else hour + 12 * (hour >= 6))
