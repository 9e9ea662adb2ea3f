"""What a model is shown of the house."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from pydantic import JsonValue

from lares.runtime import outside
from lares_contracts.house import Entity, Inventory, Reading, domain

MOST_DEVICES = 12
MOST_WATCHED = 24
_LONGEST_TEXT = 80
_LONGEST_LIST = 15
# All else, such as coordinates and picture addresses with their tokens, stays in the house.
_SHOWN = (
    "unit_of_measurement", "temperature_unit", "current_temperature", "temperature", "target_temp_low",
    "target_temp_high", "current_humidity", "humidity", "hvac_modes", "percentage", "current_position",
    "preset_mode", "mode", "is_volume_muted", "media_title", "media_artist", "source", "options",
    "min", "max", "wind_speed", "wind_speed_unit", "items", "message", "start_time", "takes",
)  # fmt: skip
_FRACTIONS = {"brightness": ("brightness_percent", 255), "volume_level": ("volume_percent", 1)}
_OPENINGS = dict.fromkeys(("door", "garage_door", "opening", "window"), ("closed", "open"))
_BINARY = {**_OPENINGS, "lock": ("locked", "unlocked")}


@dataclass(frozen=True)
class Device:
    entity: Entity
    room: str | None
    state: str
    details: dict[str, JsonValue]
    stood: str | None = None
    """How long it has been in that state."""


@dataclass(frozen=True)
class Scene:
    time: datetime
    room: str | None = None
    devices: tuple[Device, ...] = ()
    private: bool = False
    """One of the devices is a private entity, or may hold one."""
    tainted: bool = False
    """One of them shows an outsider's text."""


class House:
    def __init__(self, inventory: Inventory) -> None:
        self._entities = {entity.id: entity for entity in inventory.entities}
        self._rooms = {room.id: room.name for room in inventory.rooms}
        self._zone, self.people, self.inventory = inventory.zone, inventory.people, inventory

    def reachable(self, entity_ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(each for each in dict.fromkeys(entity_ids) if each in self._entities)[:MOST_DEVICES]

    def scene(self, now: datetime, room: str | None, readings: Sequence[Reading]) -> Scene:
        devices = tuple(self._device(self._entities[each.entity_id], each) for each in readings)
        tainted = any(map(outside.texts, readings))
        return Scene(now.astimezone(self._zone), self._rooms.get(room or ""), devices, tainted=tainted)

    def watched(
        self, now: datetime, room: str | None, readings: Iterable[Reading], changed: Collection[str]
    ) -> Scene:
        """What a loop watches, people included, with what changed first."""
        people, devices = {each.id: each for each in self.people}, []
        first = sorted(readings, key=lambda each: each.entity_id not in changed)[:MOST_WATCHED]
        for reading in (shown := [*map(outside.untitled, first)]):
            one = reading.entity_id
            entity = self._entities.get(one) or people.get(one) or Entity(id=one, name=one)
            stood = _span((now - reading.changed).total_seconds()) if reading.changed else None
            devices.append(replace(self._device(entity, reading), stood=stood))
        return replace(
            self.scene(now, room, ()), devices=tuple(devices), tainted=any(map(outside.texts, shown))
        )

    def _device(self, entity: Entity, reading: Reading) -> Device:
        state, attributes = reading.state, reading.attributes
        if domain(entity.id) == "binary_sensor" and entity.device_class in _BINARY and state in ("on", "off"):
            state = _BINARY[entity.device_class][state == "on"]
        elif entity.device_class == "timestamp":
            with suppress(ValueError, OverflowError):
                state = f"{datetime.fromisoformat(state).astimezone(self._zone):%Y-%m-%d %H:%M}"
        details = {key: _short(attributes[key]) for key in _SHOWN if attributes.get(key) is not None}
        for key, (name, whole) in _FRACTIONS.items():
            if isinstance(level := attributes.get(key), int | float):
                details[name] = round(100 * level / whole)
        return Device(entity, self._rooms.get(entity.room or ""), state[:_LONGEST_TEXT], details)


def _span(seconds: float) -> str:
    for unit, length in (("days", 86_400), ("h", 3600), ("min", 60)):
        if seconds >= 2 * length:
            return f"{seconds // length:.0f} {unit}"
    return f"{max(seconds, 0):.0f} s"


def _short(value: JsonValue) -> JsonValue:
    if isinstance(value, list):
        return [_short(each) for each in value[:_LONGEST_LIST]]
    if isinstance(value, dict):
        return _short(value.get("summary"))
    return value[:_LONGEST_TEXT] if isinstance(value, str) else value
