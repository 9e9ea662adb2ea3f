"""Finding what a routine's settings might name among the entities that are not exposed to Assist."""

from collections.abc import Mapping
from typing import Any

from lares.home.assistant.registry import entity_of, off_limits
from lares.home.backend import Data
from lares_contracts.house import Inventory, Reading, domain
from lares_contracts.minding import Phone, Unexposed

TELLING = ("binary_sensor", "input_boolean", "media_player", "calendar", "weather", "todo")


def _phones(entries: list[Data]) -> tuple[Phone, ...]:
    # The app's own keys, since an entity id follows the phone's language, and can be renamed.
    keyed = {
        str(one.get("unique_id")): one["entity_id"] for one in entries if one.get("platform") == "mobile_app"
    }
    return tuple(
        Phone(posted=entity, removed=keyed.get(f"{key.removesuffix('notification')}removed_notification"))
        for key, entity in sorted(keyed.items())
        if key.endswith("_last_notification")
    )


def unexposed_in(
    readings: Mapping[str, Reading], entries: list[Data], devices: list[Data], inventory: Inventory
) -> Unexposed:
    listed = {entry["entity_id"]: entry for entry in entries if entry["entity_id"] in readings}
    by_id: dict[Any, Data] = {device["id"]: device for device in devices}
    phones = _phones(list(listed.values()))

    def telling(entity: str) -> bool:
        timed = readings[entity].attributes.get("device_class") == "timestamp"
        return (timed or domain(entity) in TELLING) and not off_limits(listed.get(entity, {}))

    found = {*filter(telling, readings), *(phone.posted for phone in phones)}
    found -= {entity.id for entity in inventory.entities}
    entities = (entity_of(readings[entity], listed.get(entity, {}), by_id) for entity in sorted(found))
    return Unexposed(entities=tuple(entities), phones=phones)
