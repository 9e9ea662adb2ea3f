"""A routine's names, cues and phrases, in each language."""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime
from random import Random
from typing import Any

from lares.runtime.hours import agreed
from lares.runtime.trouble import Trouble
from lares_contracts.base import LANGUAGES, Language
from lares_contracts.routines import Calling

PLACEHOLDER = re.compile(r"\{(\w+)\}")


def fill(text: str, values: Mapping[str, object]) -> str:
    """Other braces stay as they are, and a value is never read as a template."""
    return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), text)


def hour(at: datetime) -> dict[str, Any]:
    """Values for a phrase, which takes whichever its language says."""
    return {"time": f"{at:%-H:%M}", "time_12": f"{at:%-I:%M %p}"}


class Words:
    """A language that lacks a phrase gets the English, or else any. Nested keys are joined by dots."""

    def __init__(self, name: str, files: Mapping[Language, Mapping[str, Any]], random: Random) -> None:
        self._name, self._random = name, random
        self._last: dict[str, str] = {}
        self._phrases = {
            language: dict(_phrases({key: file[key] for key in file if key not in ("names", "cues")}))
            for language, file in files.items()
        }
        names = {language: _texts(file["names"]) for language, file in files.items() if file.get("names")}
        self.calling = Calling(
            name=name,
            names=names or dict.fromkeys(LANGUAGES, (name.replace("_", " "),)),
            cues={language: dict(_phrases(file.get("cues") or {})) for language, file in files.items()},
        )

    def variants(self, key: str, language: Language) -> tuple[str, ...]:
        """Empty if there is no such phrase."""
        tables = (self._phrases.get(each, {}) for each in (language, *LANGUAGES))
        return next((table[key] for table in tables if key in table), ())

    def text(self, key: str, language: Language, values: Mapping[str, object]) -> str:
        """One of its variants, and not the same twice running."""
        if not (variants := self.variants(key, language)):
            raise Trouble(f"The words of {self._name} have no phrase named {key}.", "internal")
        fresh = [each for each in variants if each != self._last.get(key)]
        self._last[key] = self._random.choice(fresh or variants)
        return agreed(fill(self._last[key], values), language)

    def prompt(self, key: str, language: Language, values: Mapping[str, object]) -> str | None:
        """What a persona is asked, to say the phrase in character."""
        key = f"{key}_prompt"
        return self.text(key, language, values) if self.variants(key, language) else None


def _phrases(table: Mapping[str, Any], within: str = "") -> Iterator[tuple[str, tuple[str, ...]]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _phrases(value, f"{within}{key}.")
        else:
            yield f"{within}{key}", _texts(value)


def _texts(value: object) -> tuple[str, ...]:
    texts: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise ValueError("a phrase is a text or a list of texts; put one that starts with { in quotes")
    return tuple(text.strip() for text in texts)
