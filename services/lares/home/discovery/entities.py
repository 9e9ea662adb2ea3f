"""A declared control, in the terms of Home Assistant's MQTT discovery."""

import json
import re

from pydantic import JsonValue

from lares_contracts.base import Value
from lares_contracts.catalogue import MIRROR_ROOT
from lares_contracts.controls import LONGEST_STATE, Control
from lares_contracts.house import Inventory

ONLINE = f"{MIRROR_ROOT}/online"
COMMANDS = f"{MIRROR_ROOT}/+/+/set"
HUB = "lares_hub"
LONGEST_ATTRIBUTE = 2500
"""Home Assistant records no attributes beyond 16 kB, and JSON may spend six bytes on a character."""

STATEFUL = ("sensor", "binary_sensor", "switch", "number", "select", "text")
COMMANDED = ("switch", "number", "select", "text", "button", "notify")


class Component(Value):
    """One entity as Home Assistant was told of it."""

    service: str
    room: str | None
    config: dict[str, JsonValue]


def device_id(room: str | None) -> str:
    # A discovery topic allows no dot, and two rooms must never share an id.
    return f"lares_room_{re.sub('[.-]', lambda mark: f'-{ord(mark[0]):x}', room)}" if room else HUB


def topic(control: Control, leaf: str) -> str:
    return f"{MIRROR_ROOT}/{device_id(control.room)}/{control.key}/{leaf}"


def component_id(control: Control) -> str:
    """It names the platform, so that an entity which changes platform is removed and made anew."""
    return f"{device_id(control.room)}-{control.platform}-{control.key}"


def _particulars(control: Control) -> dict[str, JsonValue]:
    options: JsonValue = list(control.options)
    match control.platform:
        case "sensor" if options:
            return {"device_class": "enum", "options": options}
        case "sensor":
            return {"unit_of_measurement": control.unit, "json_attributes_topic": topic(control, "more")}
        case "number":
            span = {"min": control.least, "max": control.most, "step": control.step}
            return {**span, "unit_of_measurement": control.unit}
        case "select":
            return {"options": options}
        case "event":
            return {"event_types": options, "state_topic": topic(control, "event")}
    return {}


def component(service: str, control: Control) -> Component:
    config: dict[str, JsonValue] = {
        "platform": control.platform,
        "unique_id": f"{device_id(control.room)}-{control.key}",
        "default_entity_id": control.entity_id,
        "name": control.name,
        "icon": control.icon,
        "device_class": control.device_class,
        "availability": [{"topic": ONLINE}, {"topic": f"{ONLINE}/{service}"}],
        "availability_mode": "all",
        "state_topic": topic(control, "state") if control.platform in STATEFUL else None,
        "command_topic": topic(control, "set") if control.platform in COMMANDED else None,
        **_particulars(control),
    }
    given = {option: value for option, value in config.items() if value is not None}
    return Component(service=service, room=control.room, config=given)


def states(control: Control) -> dict[str, str]:
    """Its value, by topic. A sensor's long text is cut, and has more of itself in the attribute `text`."""
    if control.platform not in STATEFUL:
        return {}
    if isinstance(control.value, bool):
        text = "ON" if control.value else "OFF"
    else:
        text = "" if control.value is None and control.platform == "text" else str(control.value)
    long = len(text) > LONGEST_STATE
    found = {topic(control, "state"): f"{text[: LONGEST_STATE - 1]}…" if long else text}
    if control.platform == "sensor" and not control.options:
        more = {"text": text[:LONGEST_ATTRIBUTE]} if long else {}
        found[topic(control, "more")] = json.dumps(more, ensure_ascii=False)
    return found


def device(room: str | None, house: Inventory, version: str, components: dict[str, JsonValue]) -> str:
    """The discovery message of the hub, or of one room."""
    # Home Assistant makes any area that is suggested, so only its own are.
    area = next((each.name for each in house.rooms if each.id == room and not house.demo), None)
    about = {
        "identifiers": [device_id(room)],
        "name": f"Lares {area or room.replace('_', ' ').capitalize()}" if room else "Lares",
        "manufacturer": "Lares",
        "model": "Room" if room else "Hub",
        "sw_version": version,
        **({"suggested_area": area} if area else {}),
    }
    origin = {"name": "Lares", "sw_version": version}
    return json.dumps({"device": about, "origin": origin, "components": components})
