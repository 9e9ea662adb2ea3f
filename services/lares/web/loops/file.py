"""Loops as YAML that a person can read and write."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta, timezone, tzinfo
from pathlib import Path
from typing import Any, Self

import yaml
from pydantic import AwareDatetime, BaseModel, ValidationError

from lares.runtime.files import text_of
from lares.runtime.limits import LARGEST_LOOPS
from lares.runtime.slugs import slug
from lares.web.shaped_yaml import Place, Reader
from lares.web.yaml_nodes import NUMBER
from lares_contracts.base import Sentence
from lares_contracts.loops import MOST_LOOPS, Loop, Maker
from lares_contracts.rules import DAY, Once, Rule

DURATIONS = ("held", "cooldown", "seconds", "after", "offset", "poll")
UNITS = {
    DAY: ("d", "day", "days"),
    3600: ("h", "hr", "hrs", "hour", "hours"),
    60: ("min", "m", "mins", "minute", "minutes"),
    1: ("s", "sec", "secs", "second", "seconds"),
}
SPAN = r"([0-9]{1,9}(?:\.[0-9]{1,9})?) *([a-z]+) *"
CLOCK = re.compile(r"([0-9]{1,2})(?::([0-9]{2})(:[0-9].*?)?)? *([ap]m)?")
WEEK = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class Entry(Rule):
    """A rule, with what else of a loop is worth carrying to another hub."""

    said: Sentence | None = None
    maker: Maker = Maker()
    paused: bool = False

    @classmethod
    def of(cls, loop: Loop) -> Self:
        return cls(**dict(loop.rule), said=loop.said, maker=loop.maker, paused=loop.state == "paused")

    @property
    def rule(self) -> Rule:
        return Rule(**{name: getattr(self, name) for name in Rule.model_fields})

    def over(self, old: Loop) -> Self:
        """As an edit of `old`, without what the edit has outdated."""
        trigger, was = self.trigger, old.rule.trigger
        if trigger == was:
            trigger = was  # A warrant is bound to the very offset that a time was given in.
        elif isinstance(trigger, Once) and isinstance(was, Once) and trigger.at and trigger.after:
            trigger = Once(after=trigger.after) if trigger.at == was.at else Once(at=trigger.at)
        maker = self.maker if "maker" in self.model_fields_set else old.maker
        edited = self.model_copy(update={"trigger": trigger, "maker": maker})
        stale = self.said == old.said and edited.rule.digest != old.rule.digest
        return edited.model_copy(update={"said": None}) if stale else edited


@dataclass(frozen=True)
class Written:
    line: int
    entry: Entry


def parse(path: Path, content: bytes, zone: tzinfo) -> list[Written]:
    """A list of loops, or one by itself. A date with no offset is on the clock of `zone`."""
    reader, written = _Reader(path, zone), []
    entries = reader.load(text_of(path, content, LARGEST_LOOPS), tuple[Entry, ...]) or []
    if len(entries) > MOST_LOOPS:
        raise reader.mistake((MOST_LOOPS,), f"a house can have {MOST_LOOPS} loops, and this is one more.")
    for number, values in enumerate(entries):
        try:
            written.append(Written(reader.lines[number,], Entry.model_validate(values)))
        except ValidationError as error:
            raise reader.refusal(error, (number,)) from None
    return written


class _Reader(Reader):
    def __init__(self, path: Path, zone: tzinfo) -> None:
        super().__init__(path, LARGEST_LOOPS)
        self._zone = zone

    def scalar(self, text: str, kind: Any, place: Place) -> object:
        key, word = place[-1] if isinstance(place[-1], str) else place[-2], text.strip().lower()
        try:
            if kind is time:
                return word if word in ("sunrise", "sunset") and key != "times" else _clock(word)
            if kind is AwareDatetime:
                return _moment(text.strip(), self._zone)
            if kind is int and key in DURATIONS:
                return _seconds(word)
            if key in ("room", "person") and not re.fullmatch(r"[\w.-]+", text, re.ASCII):
                return slug(text)
        except ValueError as error:
            raise self.mistake(place, f"it {error}.") from None
        if key == "days" and word in WEEK:
            return word[:3]
        return word if key in ("days", "entities", "service", "event", "language") else text


def _clock(text: str) -> time:
    if found := CLOCK.fullmatch(text):
        hour, minute, rest, half = int(found[1]), found[2] or "00", found[3] or "", found[4]
        if not half or 1 <= hour <= 12:
            hour = hour % 12 + 12 * (half == "pm") if half else hour
            try:
                return time.fromisoformat(f"{hour:02}:{minute}{rest.upper()}")
            except ValueError:
                pass
    raise ValueError("should be a time of day, such as 07:00 or 7:30 pm")


def _moment(text: str, zone: tzinfo) -> datetime:
    try:
        if not (found := re.fullmatch(r"(.{10})[T ]+([0-9]{1,2})(:.+)", text)):
            raise ValueError(text)
        moment = datetime.fromisoformat(f"{found[1]}T{found[2]:0>2}{found[3]}")
    except ValueError:
        raise ValueError("should be a date and a time, such as 2031-03-09 18:30") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=timezone(zone.utcoffset(moment) or timedelta()))


def _seconds(text: str) -> int:
    if re.fullmatch(r"[-+]?[0-9]{1,12}", text):
        return int(text)
    sizes = {name: size for size, names in UNITS.items() for name in names}
    spans = re.findall(SPAN, text) if len(text) < 100 and re.fullmatch(f"[-+]? *({SPAN})+", text) else []
    if not spans or any(unit not in sizes for _, unit in spans):
        raise ValueError("should be a length of time, such as 45 s, 10 min or 1 h 30 min")
    return round(sum(float(count) * sizes[unit] for count, unit in spans)) * (-1 if text[0] == "-" else 1)


def _span(seconds: int) -> str:
    parts, left = [], abs(seconds)
    for size, names in UNITS.items():
        count, left = divmod(left, size)
        parts += [f"{count} {names[0]}"] if count else []
    return "-" * (seconds < 0) + (" ".join(parts) or "0 s")


def _plain(value: object, key: str, zone: tzinfo) -> object:
    """Without what is at its default, so that a rule is as short as its sentence."""
    if isinstance(value, BaseModel):
        fields = type(value).model_fields
        return {
            name: _plain(each, name, zone)
            for name, each in value
            if name == "kind" or each != (fields[name].default if not isinstance(each, dict) else {})
        }
    if isinstance(value, tuple):
        return [_plain(each, key, zone) for each in value]
    if isinstance(value, datetime):
        return value.astimezone(zone).isoformat(" ")
    if isinstance(value, time):
        return value.isoformat("auto" if value.second or value.microsecond or value.tzinfo else "minutes")
    return _span(value) if key in DURATIONS and isinstance(value, int) else value


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def text(self, text: str) -> yaml.Node:
        doubtful = not text.isprintable() or NUMBER.fullmatch(text) or text.lower() in ("true", "false")
        return self.represent_scalar("tag:yaml.org,2002:str", text, '"' if doubtful else None)

    def items(self, items: list[object]) -> yaml.Node:
        short = len(items) <= 7 and not any(isinstance(each, dict | list) for each in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, short)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(list, _Dumper.items)


def write(entries: Sequence[Entry], zone: tzinfo) -> str:
    return "\n".join(
        yaml.dump([_plain(entry, "", zone)], Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=110)
        for entry in entries
    )
