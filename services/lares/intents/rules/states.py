"""What each state that people speak of is called by each type of device."""

from dataclasses import dataclass

from lares.intents.language import Kind
from lares.intents.rules.times import Unclear
from lares_contracts.house import domain
from lares_contracts.rules import Changes, Condition
from lares_contracts.understanding import Decline


@dataclass(frozen=True)
class Test:
    """One clause about the house."""

    what: Condition | Changes | Decline
    event: bool
    """It tells of a happening ("opens"), and not of how things stand ("is open")."""
    resting: bool = False
    """Things stay so once they are: off, closed, gone."""


def _sensors(state: str, *classes: str) -> dict[str, str]:
    return {f"binary_sensor.{name}": state for name in classes}


_SWITCHED = ("light", "switch", "fan", "input_boolean", "binary_sensor", "humidifier", "siren", "remote")
_OPENINGS = ("door", "window", "garage_door", "opening", "None")
_MOTION = ("motion", "occupancy", "presence")
_ARMED = "armed_away armed_home armed_night armed_vacation"
_ON = {
    **dict.fromkeys(_SWITCHED, "on"),
    **dict.fromkeys(("climate", "water_heater"), "!off"),
    "media_player": "!off standby",
    "valve": "open",
}
_OFF = {
    **dict.fromkeys((*_SWITCHED, "climate", "water_heater"), "off"),
    "media_player": "off standby",
    "valve": "closed",
}
_DONE = {"vacuum": "returning docked", "lawn_mower": "returning docked", **_sensors("off", "running")}

STATES: dict[str, dict[str, str]] = {
    # A leading "!" means any state but these.
    "on": _ON,
    "off": _OFF,
    "open": {"cover": "open", "valve": "open", **_sensors("on", *_OPENINGS)},
    "closed": {"cover": "closed", "valve": "closed", **_sensors("off", *_OPENINGS)},
    "locked": {"lock": "locked"},
    "unlocked": {"lock": "unlocked"},
    "playing": {"media_player": "playing"},
    "paused": {"media_player": "paused"},
    "started": _ON | {"media_player": "playing", "vacuum": "cleaning", "lawn_mower": "mowing"},
    "stopped": _OFF | _DONE | {"media_player": "!playing buffering"},
    # A plug stays on when its washer has finished, so no switch is here.
    "finished": _DONE | _sensors("off", "None", "power", "vibration"),
    "docked": {"vacuum": "docked", "lawn_mower": "docked"},
    "armed": {"alarm_control_panel": _ARMED},
    "disarmed": {"alarm_control_panel": "disarmed"},
    "triggered": {"alarm_control_panel": "triggered", "binary_sensor": "on", "siren": "on"},
    # A lamp that goes off is dark, and an alarm that goes off is loud.
    "gone_off": {
        **{name: state for name, state in _OFF.items() if name not in ("binary_sensor", "siren")},
        **_sensors("on", "smoke", "gas", "carbon_monoxide", "moisture", *_MOTION),
        "alarm_control_panel": "triggered",
        "siren": "on",
    },
    "motion": _sensors("on", *_MOTION),
    "still": _sensors("off", *_MOTION),
    "leak": _sensors("on", "moisture"),
    "smoke": _sensors("on", "smoke"),
    "low": _sensors("on", "battery"),
}
KINDS = {
    **dict.fromkeys(("motion", "still"), Kind(types=tuple(STATES["motion"]), together=True)),
    **{state: Kind(types=tuple(STATES[state]), housewide=True) for state in ("leak", "smoke")},
}
"""What is meant where no device is named: "when there's motion in the hall"."""

_ATTRIBUTES = {
    "temperature": {
        "climate": "current_temperature",
        "water_heater": "current_temperature",
        "weather": "temperature",
    },
    "humidity": {"climate": "current_humidity", "humidifier": "current_humidity", "weather": "humidity"},
}
_NUMBERS = ("sensor", "number", "input_number")
QUANTITIES = {
    "temperature": (*_ATTRIBUTES["temperature"], "sensor.temperature", "sensor.None", "input_number"),
    "humidity": (*_ATTRIBUTES["humidity"], "sensor.humidity"),
    "any": (*_NUMBERS, "climate", "humidifier", "weather", "water_heater"),
}


def types_in(state: str) -> tuple[str, ...]:
    return tuple(STATES[state])


def attribute_of(entities: tuple[str, ...], quantity: str | None, optional: bool) -> str | None:
    """Where these keep their number. None: in their state."""
    table = _ATTRIBUTES.get(quantity or "", {})
    attributes = {table.get(domain(entity)) for entity in entities}
    numeric = all(domain(entity) in (*_NUMBERS, *table) for entity in entities)
    if len(attributes) > 1 or not (numeric or optional):
        raise Unclear
    return attributes.pop()


def negated(condition: Condition) -> Condition:
    every = not condition.every and len(condition.entities) > 1
    if condition.states:
        return condition.model_copy(update={"other": not condition.other, "every": every})
    if condition.above is not None and condition.below is not None:
        raise Unclear
    return condition.model_copy(update={"above": condition.below, "below": condition.above, "every": every})
