"""A few plain verbs, and the actions that they become. A model names no service or data."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pydantic import JsonValue

from lares_contracts.house import Do, Entity, domain
from lares_contracts.reach import TAKES_VALUE

Data = dict[str, JsonValue]
Recipe = tuple[str, Callable[[object], Data]]


class Order(NamedTuple):
    entities: tuple[str, ...]
    service: str
    data: Data
    possible: bool = True
    """False when such a device has no such action."""

    @property
    def deed(self) -> Do:
        return Do(entities=self.entities, service=self.service, data=self.data)


class Miscalled(ValueError):
    """A call that cannot be read, or that reaches for a device which was not shown."""


class Unshown(Miscalled):
    """It names a device that was not shown."""


def number(value: object) -> float:
    try:
        found = float(str(value).rstrip("%°CFcf "))
    except ValueError:
        found = math.nan
    if not math.isfinite(found):
        raise Miscalled("the value is not a number")
    return int(found) if found.is_integer() else found


def _percent(value: object) -> int:
    if not 0 <= (level := number(value)) <= 100:
        raise Miscalled("the value is not from 0 to 100")
    # A model that writes 0.5 means a half.
    return round(100 * level if level < 1 else level)


def _text(value: object) -> str:
    if not isinstance(value, str | int | float) or not 0 < len(text := str(value).strip()) <= 255:
        raise Miscalled("the value is missing or too long")
    return text


def _plain(action: str, *domains: str, **data: JsonValue) -> dict[str, Recipe]:
    return dict.fromkeys(domains, (action, lambda _: dict(data)))


def _valued(action: str, key: str, read: Callable[[object], JsonValue], *domains: str) -> dict[str, Recipe]:
    return dict.fromkeys(domains, (action, lambda value: {key: read(value)}))


_SWITCHED = (
    "light", "switch", "fan", "climate", "water_heater", "humidifier", "media_player", "remote", "siren",
    "input_boolean", "script",
)  # fmt: skip
_START = _plain("start", "vacuum") | _plain("start_mowing", "lawn_mower")
_DOCK = _plain("return_to_base", "vacuum") | _plain("dock", "lawn_mower")
_PRESS = _plain("press", "button", "input_button")
VERBS: dict[str, dict[str, Recipe]] = {
    "turn_on": _plain("turn_on", *_SWITCHED, "scene") | _START | _plain("open_valve", "valve"),
    "turn_off": _plain("turn_off", *_SWITCHED) | _DOCK | _plain("close_valve", "valve"),
    "open": _plain("open_cover", "cover") | _plain("open_valve", "valve"),
    "close": _plain("close_cover", "cover") | _plain("close_valve", "valve"),
    "stop": _plain("stop_cover", "cover")
    | _plain("stop_valve", "valve")
    | _plain("media_stop", "media_player")
    | _plain("stop", "vacuum")
    | _plain("pause", "lawn_mower"),
    "lock": _plain("lock", "lock"),
    "unlock": _plain("unlock", "lock"),
    "arm": _plain("alarm_arm_away", "alarm_control_panel"),
    "disarm": _plain("alarm_disarm", "alarm_control_panel"),
    "press": _PRESS,
    "play": _plain("media_play", "media_player"),
    "pause": _plain("media_pause", "media_player") | _plain("pause", "vacuum", "lawn_mower"),
    "next": _plain("media_next_track", "media_player"),
    "previous": _plain("media_previous_track", "media_player"),
    "mute": _plain("volume_mute", "media_player", is_volume_muted=True),
    "unmute": _plain("volume_mute", "media_player", is_volume_muted=False),
    "set_level": _valued("turn_on", "brightness_pct", _percent, "light")
    | _valued("set_percentage", "percentage", _percent, "fan")
    | _valued("set_cover_position", "position", _percent, "cover")
    | _valued("set_valve_position", "position", _percent, "valve")
    | _valued("set_humidity", "humidity", _percent, "humidifier"),
    "set_volume": _valued("volume_set", "volume_level", lambda value: _percent(value) / 100, "media_player"),
    "set_temperature": _valued("set_temperature", "temperature", number, "climate", "water_heater"),
    "set_color": _valued("turn_on", "color_name", lambda value: _text(value).lower(), "light"),
    "set_mode": _valued("set_hvac_mode", "hvac_mode", _text, "climate")
    | _valued("set_preset_mode", "preset_mode", _text, "fan")
    | _valued("set_mode", "mode", _text, "humidifier")
    | _valued("set_operation_mode", "operation_mode", _text, "water_heater")
    | _valued("select_source", "source", _text, "media_player"),
    "set_value": _valued("set_value", "value", number, "number", "input_number")
    | _valued("set_value", "value", _text, "input_text")
    | _valued("select_option", "option", _text, "select", "input_select"),
    "add_item": _valued("add_item", "item", _text, "todo"),
}


PARAMETERS: dict[str, Data] = {
    "entities": {"type": "array", "items": {"type": "string"}},
    "action": {"type": "string", "enum": list(VERBS)},
    "value": {"type": "string"},
}


def orders(arguments: Data, listed: Sequence[Entity]) -> list[Order]:
    verb, named, value = str(arguments.get("action")), arguments.get("entities"), arguments.get("value")
    if verb not in VERBS or not named:
        raise Miscalled("the arguments do not fit the tool")
    known = {each.id for each in listed}
    names = map(str, named if isinstance(named, list) else [named])
    ids = dict.fromkeys(each if each in known else find(each, listed) for each in names)
    found = []
    if verb in ("turn_on", "set_value") and value not in (None, ""):
        commands = [each.id for each in listed if each.id in ids and each.device_class == TAKES_VALUE]
        found = [Order((each,), "script.turn_on", {"value": _text(value)}) for each in commands]
        ids = dict.fromkeys(each for each in ids if each not in commands)
    for kind in dict.fromkeys(map(domain, ids)):
        entities = tuple(each for each in ids if domain(each) == kind)
        # Models ask for "on, at 30" as often as for a level.
        levelled = verb in ("turn_on", "open") and value not in (None, "") and kind in VERBS["set_level"]
        if recipe := VERBS["set_level" if levelled else verb].get(kind):
            found.append(Order(entities, f"{kind}.{recipe[0]}", recipe[1](value)))
        else:
            found.append(Order(entities, f"{kind}.{verb}", {}, possible=False))
    return found


def find(named: object, entities: Sequence[Entity]) -> str:
    wanted = str(named).strip().casefold()
    fits = [each.id for each in entities if wanted in (each.id, each.name.casefold())]
    fits = fits or [each.id for each in entities if wanted == each.id.partition(".")[2]]
    if len(fits) != 1:
        raise Unshown("a device is not among those shown")
    return fits[0]
