"""Home Assistant's registries and states, in Lares's terms."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from lares.home.backend import Data
from lares.home.locating import location_of, rounded
from lares.home.rules import DOMAINS, number
from lares.runtime.nesting import too_deep
from lares_contracts.house import Entity, Floor, Inventory, Reading, Room, domain

LISTED = ("friendly_name", "device_class", "supported_features")
"""The attributes that the inventory draws on."""
LONGEST_ATTRIBUTE = 1_000_000
LONGEST_NAME = 255
"""A device may name itself, and every service holds the inventory."""


@dataclass(frozen=True)
class Registries:
    floors: list[Data]
    areas: list[Data]
    devices: list[Data]
    entries: Mapping[str, Data | None]
    """Of exposed entities, in full. None for one that is in no registry."""


def exposed_in(entries: list[Data]) -> set[str]:
    """What the registry says of exposure, which any user may read."""
    return {
        entry["entity_id"]
        for entry in entries
        if (entry.get("options") or {}).get("conversation", {}).get("should_expose")
    }


def off_limits(entry: Data) -> bool:
    """Lares's own entities, and a phone's sensors that hold its notifications."""
    platform, key = entry.get("platform"), str(entry.get("unique_id"))
    return (platform == "mqtt" and key.startswith("lares_")) or (
        platform == "mobile_app" and "notification" in key
    )


def updated(entity: str, old: Reading | None, added: Data, removed: Collection[str] = ()) -> Reading:
    """A reading after one of `subscribe_entities`' compressed states or differences."""
    attributes = {**(old.attributes if old else {}), **added.get("a", {})}
    removed = {*removed, *(key for key, value in added.get("a", {}).items() if _unwieldy(value))}
    changed = old.changed if old else None
    return Reading.model_construct(
        entity_id=entity,
        state=added.get("s", old.state if old else "unknown"),
        attributes={key: value for key, value in attributes.items() if key not in removed},
        changed=datetime.fromtimestamp(added["lc"], UTC) if "lc" in added else changed,
    )


def _unwieldy(value: object) -> bool:
    """A device may report any JSON, and one such value would spoil each message that held its reading."""
    return isinstance(value, str | list | dict) and (too_deep(value) or len(str(value)) > LONGEST_ATTRIBUTE)


def _aliases(entry: Data) -> tuple[str, ...]:
    # Null stands for the entity's own name.
    return tuple(sorted({alias for alias in entry.get("aliases") or () if alias}))


def name_of(reading: Reading) -> str:
    return str(
        reading.attributes.get("friendly_name") or reading.entity_id.partition(".")[2].replace("_", " ")
    )[:LONGEST_NAME]


def area_of(entry: Data, devices: Mapping[Any, Data]) -> str | None:
    device = devices.get(entry.get("device_id"), {})
    parent = devices.get(device.get("parent_device_id"), {})
    return entry.get("area_id") or device.get("area_id") or parent.get("area_id") or None


def entity_of(reading: Reading, entry: Data, devices: Mapping[Any, Data]) -> Entity:
    attributes: Any = reading.attributes
    features = number(attributes.get("supported_features")) or 0
    return Entity(
        id=reading.entity_id,
        name=name_of(reading),
        aliases=_aliases(entry),
        room=area_of(entry, devices),
        device_class=str(attributes.get("device_class") or "")[:LONGEST_NAME] or None,
        features=int(features) if 0 <= features < 2**63 else 0,
    )


def inventory_of(registries: Registries, readings: Mapping[str, Reading], config: Data) -> Inventory:
    devices = {device["id"]: device for device in registries.devices}

    floors = (Floor(id=one["floor_id"], name=one["name"], aliases=_aliases(one)) for one in registries.floors)
    rooms = (
        Room(id=one["area_id"], name=one["name"], aliases=_aliases(one), floor=one.get("floor_id"))
        for one in registries.areas
    )
    people = (entity_of(readings[one], {}, devices) for one in sorted(readings) if domain(one) == "person")
    zone, place = config["time_zone"], (config.get("latitude") or 0, config.get("longitude") or 0)
    return Inventory(
        time_zone=zone,
        # Home Assistant gives noughts until it is told where it is.
        location=rounded(*place) if any(place) else location_of(zone),
        people=tuple(people),
        floors=tuple(sorted(floors, key=lambda floor: floor.id)),
        rooms=tuple(sorted(rooms, key=lambda room: room.id)),
        entities=tuple(
            entity_of(readings[entity], registries.entries[entity] or {}, devices)
            for entity in sorted(registries.entries)
            if entity in readings
            and domain(entity) in DOMAINS
            and not off_limits(registries.entries[entity] or {})
        ),
    )
