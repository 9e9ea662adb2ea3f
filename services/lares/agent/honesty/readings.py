"""Whether the readings that a model was shown bear out what it says."""

import json
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from lares.agent.honesty.language import WORD, Language, bare, prepare
from lares.agent.scene import Device
from lares_contracts.house import BLANK

_ROUNDING = 0.5
_NUMBER = re.compile(r"(?<![\w.,])\d+(?:[.,]\d+)?")
_NAMED = re.compile(r"device_(\d+)")
_CHOICES = ("hvac_modes", "options", "min", "max")
"""Details that say what a device could be, and not what it is."""
_RUNNING = {
    "on",
    "playing",
    "paused",
    "idle",
    "heat",
    "cool",
    "heat_cool",
    "auto",
    "dry",
    "fan_only",
    "cleaning",
}
_ARMED = {"armed_away", "armed_home", "armed_night", "armed_vacation", "triggered"}
_AJAR = {"open", "opening", "closing"}
_UNLOCKED = {"unlocked", "unlocking", "locking", "jammed", "open"}
# For each key of a language's `states`: the states that make it true, and those that make it false.
_MEANINGS = {
    "on": (_RUNNING | _ARMED, {"off", "standby", "disarmed", "docked"}),
    "off": ({"off", "standby", "disarmed", "docked"}, _RUNNING | _ARMED),
    "open": ({"open", "unlocked"}, {"closed", "closing", "locked"}),
    "closed": ({"closed", "locked"}, _AJAR | _UNLOCKED),
    "locked": ({"locked"}, _UNLOCKED),
    "unlocked": ({"unlocked", "open"}, {"locked", "locking", "unlocking", "jammed"}),
    "playing": ({"playing"}, {"paused", "idle", "off", "standby"}),
    "paused": ({"paused", "idle"}, {"playing", "off"}),
    "armed": (_ARMED, {"disarmed", "arming"}),
    "disarmed": ({"disarmed"}, _ARMED),
}


class Known(NamedTuple):
    state: str
    labels: set[str]
    facts: set[str]
    numbers: list[float]


class Readings:
    def __init__(self, shown: Sequence[Device]) -> None:
        self.devices = [_known(each) for each in shown]
        names = {bare(name) for each in shown for name in (each.entity.name, *each.entity.aliases)}
        self._names = sorted((name for name in names if len(name) > 1), key=len, reverse=True)

    def marked(self, text: str) -> str:
        """With a token for each device's name, so that the patterns hold no user's text."""
        for number, name in enumerate(self._names):
            if name in text:
                text = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", f"device_{number}", text)
        return text

    def unmarked(self, text: str) -> str:
        return _NAMED.sub(lambda name: self._names[int(name[1])], text)

    def meant(self, phrase: str) -> list[Known]:
        """The devices that a noun phrase fits best. None, if half of its words fit no device shown."""
        said = stems(self.unmarked(phrase))
        if "lamp" in said and not any("lamp" in each.labels for each in self.devices):
            said = said - {"lamp"} | {"light"}
        fits = [(len(said & each.labels), each) for each in self.devices]
        best = max((fit for fit, _ in fits), default=0)
        return [each for fit, each in fits if fit == best and (2 * fit > len(said) or not said)]


def states_in(clause: str, language: Language) -> list[str]:
    return [name for name, pattern in language.states.items() if pattern.search(clause)]


def stand_so(devices: Sequence[Known], state: str, negated: bool) -> bool:
    """Of a door's lock and its contact, only the one that can be in that state counts."""
    true, false = _MEANINGS[state][:: -1 if negated else 1]
    telling = [each for each in devices if each.state in true | false | {*BLANK}]
    return bool(telling) and all(each.state in true for each in telling)


def numbers_in(text: str) -> list[float]:
    return [float(number.replace(",", ".")) for number in _NUMBER.findall(text)]


def have_number(devices: Sequence[Known], number: float) -> bool:
    return any(abs(number - known) <= _ROUNDING for each in devices for known in each.numbers)


def have_fact(devices: Sequence[Known], text: str) -> bool:
    said = stems(text)
    return any(said & each.facts for each in devices)


def _known(device: Device) -> Known:
    entity = device.entity
    labels = (entity.id, entity.name, *entity.aliases, device.room or "", entity.device_class or "")
    details = [value for key, value in device.details.items() if key not in _CHOICES]
    facts = json.dumps([device.state, *details], ensure_ascii=False)
    # "On" is also a preposition, so the states that have patterns count only by those.
    words = {word for word in stems(facts) - stems(" ".join(_MEANINGS)) if len(word) > 2}
    return Known(device.state, stems(" ".join(labels)), words, numbers_in(facts))


@cache
def _vocabulary() -> tuple[dict[str, str], set[str]]:
    languages = prepare().values()
    english = {word: to for each in languages for word, to in each.english.items()}
    return english, {word for each in languages for word in each.fillers}


def stems(text: str) -> set[str]:
    """In English where possible, since a house may be named in one language and told of in another."""
    english, fillers = _vocabulary()
    words = (word for word in WORD.findall(text.casefold()) if word not in fillers)
    return {english.get(word) or english.get(one := word.removesuffix("s"), one) for word in words}
