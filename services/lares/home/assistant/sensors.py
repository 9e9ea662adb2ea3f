"""Finding what tells of people among all of Home Assistant's entities."""

import re
from collections.abc import Mapping
from typing import Any

from lares.home.assistant.registry import area_of, name_of
from lares.home.backend import Data
from lares_contracts.house import BLANK, Reading, domain
from lares_contracts.sensing import Kind, Sensor

RADAR = re.compile(r"radar|mm.?wave|presen[cz]|presència|still|ld24\d\d|\bfp(1e?|2|300)\b")
"""The class does not tell: Zigbee's infrared sensors call themselves `occupancy` too."""
FLEETING = re.compile(r"\b(pir|moving|motion)\b")
"""A radar's device often has such entities beside it."""


def _kind(reading: Reading, entry: Data, device: Data) -> Kind | None:
    platform, key, has = entry.get("platform"), str(entry.get("unique_id")), reading.attributes
    match domain(reading.entity_id):
        case "person":
            return "person"
        case "device_tracker":
            return "tracker"
        case "sensor" if platform == "mobile_app":
            return "notifications" if key.endswith("_last_notification") else None
        case "sensor" if platform == "bermuda":
            # Its other sensors give a distance, a floor, or the area in which it was last seen.
            return "beacon" if entry.get("original_name") == "Area" else None
        case "sensor" if platform == "mqtt_room" or (
            not entry and has.keys() - {"friendly_name"} == {"distance"}
        ):
            return "beacon"
        case "binary_sensor" if platform != "mobile_app" and has.get("device_class") == "motion":
            return "motion"
        case "binary_sensor" if platform != "mobile_app" and has.get("device_class") in (
            "occupancy",
            "presence",
        ):
            own = f"{reading.entity_id} {name_of(reading)}".replace("_", " ").casefold()
            words = f"{own} {has['device_class']} {device.get('model')}".casefold()
            return "radar" if RADAR.search(words) and not FLEETING.search(own) else "motion"
    return None


def sensors_in(
    readings: Mapping[str, Reading], entries: list[Data], devices: list[Data]
) -> tuple[Sensor, ...]:
    listed = {entry["entity_id"]: entry for entry in entries}
    by_id: dict[Any, Data] = {device["id"]: device for device in devices}
    carriers: dict[object, str] = {}
    """By entity, and by device."""
    for person in (reading for entity, reading in readings.items() if domain(entity) == "person"):
        trackers = person.attributes.get("device_trackers")
        if trackers or person.state not in BLANK:
            carriers[person.entity_id] = person.entity_id
        for tracker in map(str, trackers if isinstance(trackers, list) else ()):
            carriers[tracker] = carriers[listed.get(tracker, {}).get("device_id") or tracker] = (
                person.entity_id
            )

    found = []
    for entity in sorted(readings):
        reading, entry = readings[entity], listed.get(entity, {})
        if kind := _kind(reading, entry, by_id.get(entry.get("device_id"), {})):
            fixed = kind in ("motion", "radar")
            found.append(
                Sensor(
                    id=entity,
                    name=name_of(reading),
                    kind=kind,
                    room=area_of(entry, by_id) if fixed else None,
                    person=None if fixed else carriers.get(entity) or carriers.get(entry.get("device_id")),
                )
            )
    return tuple(found)
