"""What each verb does in each domain, as Home Assistant's services and fields."""

from collections.abc import Mapping
from typing import Any

from pydantic import JsonValue

from lares_contracts.house import Do

Data = dict[str, JsonValue]

_STEPS = {"light": 20, "cover": 20, "valve": 20, "humidifier": 5}
"""How far "up" goes, where that is not by 1 or by the device's own step."""
_SPEEDS = 10
"""A fan's "3" is a gear, and we do not know how many it has."""

_SWITCHED = (
    "light", "switch", "fan", "media_player", "input_boolean", "climate", "humidifier", "water_heater",
    "siren", "remote",
)  # fmt: skip
_RUN = {"scene": "turn_on", "script": "turn_on"}
_START = {"vacuum": "start", "lawn_mower": "start_mowing"}
_ON = dict.fromkeys(_SWITCHED, "turn_on") | _RUN | _START | {"valve": "open_valve"}
_OFF = dict.fromkeys(_SWITCHED, "turn_off") | {"valve": "close_valve", "vacuum": "stop", "lawn_mower": "dock"}
_OPEN = {"cover": "open_cover", "valve": "open_valve"}
_CLOSE = {"cover": "close_cover", "valve": "close_valve"}
_PRESS = {"button": "press", "input_button": "press"}
_POSITION = {"cover": "set_cover_position", "valve": "set_valve_position"}
_LIGHT, _SPEED, _VOLUME = {"light": "turn_on"}, {"fan": "set_percentage"}, {"media_player": "volume_set"}
_DEGREES = dict.fromkeys(("climate", "water_heater"), "set_temperature")
_VALUE, _HUMIDITY = dict.fromkeys(("number", "input_number"), "set_value"), {"humidifier": "set_humidity"}
_LEVELS = _LIGHT | _SPEED | _VOLUME | _POSITION | _HUMIDITY | _VALUE
_ARMINGS = ("away", "home", "night", "vacation")

SERVICES: dict[str, dict[str, str]] = {
    "turn_on": _ON,
    "turn_off": _OFF,
    # Upstream has one intent for each of these, and its templates say which domains they are for.
    "activate": _ON | _OPEN | _PRESS | {"lock": "lock"},
    "deactivate": _OFF | _CLOSE | {"lock": "unlock"},
    "toggle": dict.fromkeys(("light", "switch", "fan", "input_boolean", "media_player"), "toggle"),
    "open": _OPEN,
    "close": _CLOSE,
    # Some languages have one word for both.
    "open_or_unlock": _OPEN | {"lock": "unlock"},
    "close_or_lock": _CLOSE | {"lock": "lock"},
    "lock": {"lock": "lock"},
    "unlock": {"lock": "unlock"},
    "press": _PRESS,
    "start": {
        key: _ON[key] for key in (*_RUN, *_START, "fan", "switch", "valve", "humidifier", "climate", "siren")
    }
    | {"media_player": "media_play"},
    "stop": {key: _OFF[key] for key in ("vacuum", "fan", "switch", "valve", "humidifier", "siren", "climate")}
    | {"cover": "stop_cover", "media_player": "media_pause", "lawn_mower": "dock"},
    "dock": {"vacuum": "return_to_base", "lawn_mower": "dock"},
    "pause": {"media_player": "media_pause", "vacuum": "pause", "lawn_mower": "pause"},
    "resume": {"media_player": "media_play"} | _START,
    "next": {"media_player": "media_next_track"},
    "previous": {"media_player": "media_previous_track"},
    "mute": {"media_player": "volume_mute"},
    "unmute": {"media_player": "volume_mute"},
    "volume": _VOLUME,
    "brightness": _LIGHT,
    "color": _LIGHT,
    "speed": _SPEED,
    "position": _POSITION,
    "temperature": _DEGREES | _VALUE,
    "fan_mode": {"climate": "set_fan_mode"},
    "hvac_mode": {"climate": "set_hvac_mode"},
    "preset": dict.fromkeys(("climate", "fan"), "set_preset_mode")
    | {"humidifier": "set_mode", "water_heater": "set_operation_mode"},
    "oscillate": {"fan": "oscillate"},
    "shuffle": {"media_player": "shuffle_set"},
    "source": {"media_player": "select_source"},
    "option": dict.fromkeys(("select", "input_select"), "select_option"),
    "text": {"input_text": "set_value"},
    "value": _VALUE,
    "humidity": _HUMIDITY | {"climate": "set_humidity"},
    "tilt": {"cover": "set_cover_tilt_position"},
    "locate": {"vacuum": "locate"},
    **{f"arm_{how}": {"alarm_control_panel": f"alarm_arm_{how}"} for how in _ARMINGS},
    "disarm": {"alarm_control_panel": "alarm_disarm"},
    "level": _LEVELS,
    "up": _LEVELS | _DEGREES | {"fan": "increase_speed", "media_player": "volume_up", "cover": "open_cover"},
    "down": _LEVELS
    | _DEGREES
    | {"fan": "decrease_speed", "media_player": "volume_down", "cover": "close_cover"},
    "add_item": {"todo": "add_item"},
    "complete_item": {"todo": "update_item"},
    "remove_item": {"todo": "remove_item"},
}

_AMOUNT_FIELDS = {
    "light": "brightness_pct",
    "fan": "percentage",
    "cover": "position",
    "valve": "position",
    "humidifier": "humidity",
    "climate": "temperature",
    "water_heater": "temperature",
    "media_player": "volume_level",
    "number": "value",
    "input_number": "value",
}
_TEXT_FIELDS = {
    "color": "color_name",
    "fan_mode": "fan_mode",
    "hvac_mode": "hvac_mode",
    "source": "source",
    "option": "option",
    "text": "value",
}
_PRESET_FIELDS = {"humidifier": "mode", "water_heater": "operation_mode"}
_FLAGS = {"oscillate": "oscillating", "shuffle": "shuffle"}
_ONE_WAY_DOMAINS = {
    "alarm_control_panel",
    "siren",
    "scene",
    "script",
    "button",
    "input_button",
    "lock",
    "vacuum",
    "lawn_mower",
}
_ONE_WAY_SERVICES = {"media_next_track", "media_previous_track"}


def _number(value: Any) -> int | float:
    number = float(value)
    return int(number) if number.is_integer() else number


def reach(verb: str, slots: Mapping[str, Any]) -> tuple[str, ...]:
    """The domains that a verb applies to. Degrees move no lamp, and percent no thermostat."""
    domains = SERVICES[verb].keys()
    if verb in ("up", "down") and "unit" in slots:
        heat = _DEGREES.keys() | _VALUE.keys()
        return tuple(sorted(domains & heat if slots["unit"] == "degrees" else domains - _DEGREES.keys()))
    return tuple(domains)


def call(verb: str, domain: str, entities: tuple[str, ...], slots: Mapping[str, Any]) -> Do | None:
    """None where the amount makes no sense for the device."""
    service = SERVICES[verb][domain]
    if verb not in ("up", "down"):
        if domain == "fan" and 1 < float(slots.get("value", 0)) < _SPEEDS and "unit" not in slots:
            return None
        return Do(entities=entities, service=f"{domain}.{service}", data=_data(verb, domain, slots))
    step = _number(slots.get("step", _STEPS.get(domain, 1))) * (1 if verb == "up" else -1)
    if domain == "light":
        return Do(entities=entities, service="light.turn_on", data={"brightness_step_pct": step})
    partly = "step" in slots or (domain == "cover" and "slightly" in slots)
    if not partly and domain in ("fan", "media_player", "cover"):
        return Do(entities=entities, service=f"{domain}.{service}")
    nudge = {_AMOUNT_FIELDS[domain]: step / 100 if domain == "media_player" else step}
    return Do(entities=entities, service=f"{domain}.{(_LEVELS | _DEGREES)[domain]}", nudge=nudge)


def _data(verb: str, domain: str, slots: Mapping[str, Any]) -> Data:
    if verb in ("mute", "unmute"):
        return {"is_volume_muted": verb == "mute"}
    if verb in _FLAGS:
        return {_FLAGS[verb]: "stop" not in slots}
    if verb == "preset":
        return {_PRESET_FIELDS.get(domain, "preset_mode"): slots["preset"]}
    if "kelvin" in slots:
        return {"color_temp_kelvin": _number(slots["kelvin"])}
    if "item" in slots and verb not in _TEXT_FIELDS:
        return {"item": slots["item"]} | ({"status": "completed"} if verb == "complete_item" else {})
    data: Data = {_TEXT_FIELDS[verb]: slots.get(verb) or slots["item"]} if verb in _TEXT_FIELDS else {}
    if "value" in slots and verb not in ("open", "close"):
        value = _number(slots["value"])
        field = {"humidity": "humidity", "tilt": "tilt_position"}.get(verb) or _AMOUNT_FIELDS[domain]
        data[field] = value / 100 if domain == "media_player" else value
    return data


def relative(step: Do) -> bool:
    """Doing it again goes further."""
    stepped = step.service.endswith(("_speed", "volume_up", "volume_down"))
    return bool(step.nudge) or "brightness_step_pct" in step.data or stepped


def one_way(domain: str, service: str) -> bool:
    return domain in _ONE_WAY_DOMAINS or service in _ONE_WAY_SERVICES
