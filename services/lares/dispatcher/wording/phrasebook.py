"""One language's words, and how they join into sentences."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time
from functools import cache
from typing import Any

from lares.runtime.data import packaged
from lares_contracts.house import Entity, domain

Form = int
"""What a word agrees with: a sum of these two."""
PLURAL, FEMININE = 1, 2

# A template's brackets become characters of private use, so that brackets in a name stay text.
_CHOICE = re.compile("\ue000([^\ue000\ue002]*)\ue002")
_MARKED = str.maketrans({"[": "\ue000", "|": "\ue001", "]": "\ue002"})
_JOINT = "\N{UNDERTIE}"
"""Stands before each field while a template is filled: only there do words run together."""


def _marked(words: Any) -> Any:
    if isinstance(words, dict):
        return {key: _marked(value) for key, value in words.items()}
    return words.translate(_MARKED) if isinstance(words, str) else words


def _agreeing(text: str, form: Form) -> str:
    def choose(found: re.Match[str]) -> str:
        forms = found[1].split("\ue001")
        return forms[form % len(forms)]

    return _CHOICE.sub(choose, text)


def exact(text: object) -> str:
    """Words to be confirmed. What would act on a template or a screen is spelt out."""
    return "".join(each if each.isprintable() and each != _JOINT else ascii(each)[1:-1] for each in str(text))


def classes(entity: Entity) -> tuple[str, str, str]:
    """The keys that a table may file an entity under, narrowest first."""
    return f"{domain(entity.id)}.{entity.device_class}", domain(entity.id), "other"


class Phrasebook:
    def __init__(self, sections: dict[str, dict[str, Any]]) -> None:
        grammar = sections["grammar"]
        self._sections = _marked(sections)
        self._bare, self._plural, self._feminine = (
            re.compile(grammar[key].replace("\n", "")) for key in ("bare", "plural", "feminine")
        )
        self._joints = [(re.compile(pattern), joined) for pattern, joined in grammar["joints"]]

    def __getitem__(self, section: str) -> dict[str, Any]:
        found: dict[str, Any] = self._sections[section]
        return found

    def say(self, section: str, key: str, form: Form | None = None, **fields: object) -> str:
        return self.fill(self[section][key], form, **fields)

    def fill(self, template: str, form: Form | None = None, **fields: object) -> str:
        """With no form, agreement is left to the sentence that this becomes a part of."""
        text = template.replace("{", _JOINT + "{").format(**fields)
        if form is not None:
            text = _agreeing(text, form)
        for pattern, joined in self._joints:
            text = pattern.sub(joined, text)
        return text.replace(_JOINT, "")

    def form(self, name: str) -> Form:
        return PLURAL * bool(self._plural.search(name)) + FEMININE * bool(self._feminine.search(name))

    def with_article(self, name: str, key: str = "definite") -> str:
        return name if self._bare.search(name) else self.say("naming", key, self.form(name), name=name)

    def sentence(self, text: str, kind: str = "sentence") -> str:
        text = _agreeing(text, 0)
        text = text[:1].upper() + text[1:]
        return text if text[-1:] in "?!" else self.say("joining", kind, text=text.rstrip("."))

    def join(self, parts: Sequence[str], word: str = "and", most: int | None = None) -> str:
        if most and len(parts) > most:
            parts = [*parts[: most - 1], self.say("joining", "more", count=len(parts) - most + 1)]
        if len(parts) < 2:
            return "".join(parts)
        return self.say("joining", word, first=self["joining"]["comma"].join(parts[:-1]), last=parts[-1])

    def number(self, value: float, places: int = 1) -> str:
        digits = f"{round(value, places) + 0.0:.{places}f}"
        whole, _, fraction = digits.partition(".")
        mark: str = self["quantities"]["decimal_mark"]
        return mark.join(filter(None, (whole, fraction.rstrip("0"))))

    def percent(self, value: float) -> str:
        return self.say("quantities", "percent", value=self.number(value, 0))

    def measure(self, value: float, unit: object, places: int = 1) -> str:
        number = self.number(value, places)
        if not unit:
            return number
        return self.say("quantities", "percent" if unit == "%" else "measure", value=number, unit=unit)

    def degrees(self, value: float, unit: object) -> str:
        return (
            self.measure(value, unit) if unit else self.say("quantities", "degrees", value=self.number(value))
        )

    def span(self, seconds: int) -> str:
        days, rest = (
            divmod(seconds, 86_400) if seconds % 86_400 == 0 or seconds > 100 * 3600 else (0, seconds)
        )
        parts = {"days": days, "hours": rest // 3600, "minutes": rest // 60 % 60, "seconds": rest % 60}
        said = {unit: count for unit, count in parts.items() if count} or {"seconds": 0}
        return self.join([self.say("timers", unit, count != 1, count=count) for unit, count in said.items()])

    def time(self, at: datetime | time) -> str:
        half = self["clock"]["halves"][at.hour >= 12]
        return self.say(
            "clock",
            "time",
            at.hour != 1,
            hour=at.hour,
            hour12=at.hour % 12 or 12,
            minute=at.minute,
            half=half,
        )

    def moment(self, at: datetime) -> str:
        return self.say("clock", "moment", time=self.time(at), date=self.date(at))

    def date(self, on: date) -> str:
        weekday, month = self["clock"]["weekdays"][on.weekday()], self["clock"]["months"][on.month - 1]
        return self.say("clock", "date", weekday=weekday, month=month, day=on.day, year=on.year)


@cache
def phrasebook(language: str) -> Phrasebook:
    parts = (packaged(__package__, f"{folder}{language}.yaml") for folder in ("", "loops/", "routines/"))
    return Phrasebook({name: section for part in parts for name, section in part.items()})
