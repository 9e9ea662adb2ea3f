"""A reading in words that complete "it is ..."."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, datetime, time, tzinfo

from lares.dispatcher.wording.phrasebook import Phrasebook, classes
from lares_contracts.house import BLANK, Entity, Reading, domain

_HOLDS_A_VALUE = {"number", "input_number", "select", "input_select", "text", "input_text"}
_HOLDS_A_TIME = {"input_datetime", "datetime", "date", "time"}
_ON_UNLESS_OFF = {"media_player", "climate", "water_heater"}

# By the key of the service data: the attribute that shows it, its phrase, and what stands for 100%.
_LEVELS = {
    **dict.fromkeys(
        ("brightness", "brightness_pct", "brightness_step", "brightness_step_pct"),
        ("brightness", "level", 255),
    ),
    **dict.fromkeys(("percentage", "percentage_step"), ("percentage", "level", 100)),
    "position": ("current_position", "opening", 100),
    "tilt_position": ("current_tilt_position", "tilt", 100),
    "humidity": ("humidity", "target", 100),
    "volume_level": ("volume_level", "volume", 1),
}
_CHOICES = {
    **dict.fromkeys(("preset_mode", "mode", "sound_mode"), "mode"),
    **dict.fromkeys(("fan_mode", "swing_mode", "fan_speed", "source", "effect", "direction"), "target"),
}
_FLAGS = {
    "is_volume_muted": ("unmuted", "muted"),
    "oscillating": ("steady", "oscillating"),
    "shuffle": ("in_order", "shuffling"),
}
_TARGETS = ("temperature", "target_temp_low", "target_temp_high")
_COLOURS = {"color_name", "rgb_color", "rgbw_color", "rgbww_color", "hs_color", "xy_color"}


def numeric(value: object) -> float | None:
    if isinstance(value, str | int | float) and not isinstance(value, bool):
        with suppress(ValueError, OverflowError):
            return number if math.isfinite(number := float(value)) else None
    return None


class States:
    def __init__(self, book: Phrasebook, zone: tzinfo) -> None:
        self._book, self._zone = book, zone

    def word(self, entity: Entity, state: str) -> str:
        tables = (self._book["states"].get(key, {}) for key in classes(entity))
        return next((table[state] for table in tables if state in table), state.replace("_", " "))

    def matches(self, entity: Entity, reading: Reading, state: str) -> bool:
        """Whether a person would say yes: a playing TV is on, and a door sensor that is on is open."""
        if domain(entity.id) in _ON_UNLESS_OFF and state in ("on", "off"):
            return (reading.state in ("off", "standby")) == (state == "off")
        if domain(entity.id) == "lock" and (state, reading.state) == ("unlocked", "open"):
            return True
        if domain(entity.id) == "alarm_control_panel" and state == "armed":
            return reading.state.startswith("armed")
        return self.word(entity, reading.state).casefold() == self.word(entity, state).casefold()

    def plain(self, entity: Entity, reading: Reading) -> str:
        """The state alone."""
        kind, state = domain(entity.id), reading.state
        if state in BLANK or not state:
            return self.word(entity, state or "unknown")
        if kind in _HOLDS_A_TIME or entity.device_class in ("timestamp", "date"):
            value = self.when(state)
        elif (number := numeric(state)) is not None:
            fine = abs(number) < 10 or entity.device_class == "monetary"
            value = self._book.measure(
                number, reading.attributes.get("unit_of_measurement"), 2 if fine else 1
            )
        else:
            value = self.word(entity, state)
        return self._book.say("aspects", "target", value=value) if kind in _HOLDS_A_VALUE else value

    def full(self, entity: Entity, reading: Reading) -> str:
        """The state, with the one detail that someone who asks would want."""
        kind, attributes = domain(entity.id), reading.attributes
        if reading.state == "open" and 0 < (numeric(attributes.get("current_position")) or 0) < 100:
            return self.aspects(reading, ["position"])
        if reading.state == "playing" and (title := attributes.get("media_title")):
            return self._book.say("aspects", "playing", value=title)
        if kind in ("climate", "water_heater") and reading.state not in ("off", *BLANK):
            return self.aspects(reading, ["temperature"]) or self.plain(entity, reading)
        return self.plain(entity, reading)

    def aspects(self, reading: Reading, keys: Iterable[str], took: Mapping[str, object] | None = None) -> str:
        """How the things that these keys of service data set now stand. `took` is data that was confirmed."""
        found = (self._aspect(reading, key, took) for key in keys)
        return self._book.join(list(dict.fromkeys(filter(None, found))))

    def when(self, text: str, dated: bool = True) -> str:
        """A date, a time or both, in the house's zone."""
        with suppress(ValueError):
            return self._book.date(date.fromisoformat(text))
        with suppress(ValueError, OverflowError):
            at = datetime.fromisoformat(text)
            at = at.astimezone(self._zone) if at.tzinfo else at
            return self._book.moment(at) if dated else self._book.time(at)
        with suppress(ValueError):
            return self._book.time(time.fromisoformat(text))
        return text

    def setting(self, data: Mapping[str, object]) -> str:
        """What service data asks for. Only known keys are said, so never a code."""
        book, said = self._book, []
        for key, value in data.items():
            number = numeric(value)
            if key in _LEVELS and number is not None and "step" not in key:
                said.append(book.percent(number if key.endswith("_pct") else 100 * number / _LEVELS[key][2]))
            elif key in _TARGETS and number is not None:
                said.append(book.degrees(number, None))
            elif key in _CHOICES or key in ("value", "option", "hvac_mode", "operation_mode", "color_name"):
                text = book["colours"].get(str(value), str(value).replace("_", " "))
                said.append(text if number is None else book.number(number, 2))
        return book.join(said)

    def _aspect(self, reading: Reading, key: str, took: Mapping[str, object] | None) -> str | None:
        book, attributes = self._book, reading.attributes
        if key in _LEVELS:
            attribute, phrase, whole = _LEVELS[key]
            level = numeric(attributes.get(attribute))
            if level is None or (phrase == "opening" and level in (0, 100)):
                return None
            return book.say("aspects", phrase, value=book.percent(100 * level / whole))
        if key in _TARGETS:
            return self._target(reading)
        if key in _CHOICES and (choice := attributes.get(key)):
            return book.say("aspects", _CHOICES[key], value=str(choice).replace("_", " "))
        if key in _FLAGS and key in attributes:
            return book.say("aspects", _FLAGS[key][bool(attributes[key])])
        if key == "repeat" and (repeats := f"repeat_{attributes.get(key)}") in book["aspects"]:
            return book.say("aspects", repeats)
        if key == "color_temp_kelvin" and (kelvin := numeric(attributes.get(key))):
            return book.say("aspects", "warmth", value=book.number(round(kelvin, -2)))
        if key in _COLOURS:
            # Lights report numbers, so a colour has a name only once the one asked for is confirmed.
            if took is None:
                return book.say("aspects", "other_colour")
            name = str(took.get(key))
            return book.say(
                "aspects",
                "colour" if key == "color_name" else "some_colour",
                value=book["colours"].get(name, name),
            )
        return None

    def _target(self, reading: Reading) -> str | None:
        target, low, high = (
            None
            if (value := numeric(reading.attributes.get(key))) is None
            else self._book.degrees(value, reading.attributes.get("temperature_unit"))
            for key in _TARGETS
        )
        if target:
            return self._book.say("aspects", "target", value=target)
        return self._book.say("aspects", "range", low=low, high=high) if low and high else None
