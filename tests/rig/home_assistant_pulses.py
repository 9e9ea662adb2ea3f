"""A door in Home Assistant that opens for 100 ms, and the light that should follow it."""

import asyncio
from contextlib import suppress
from datetime import datetime

from tests.rig.broker import until

DOOR, LIGHT, CONTACT = "binary_sensor.back_door", "light.bed_light", "input_boolean.contact"
RULE = "When the back door opens, turn on the bed light."
SENSOR = {
    "name": "Back Door",
    "unique_id": "back_door",
    "device_class": "door",
    "state": f"{{{{ is_state('{CONTACT}', 'on') }}}}",
}
PULSE = [
    {"action": "input_boolean.turn_on", "target": {"entity_id": CONTACT}},
    {"delay": {"milliseconds": 100}},
    {"action": "input_boolean.turn_off", "target": {"entity_id": CONTACT}},
]
CONFIG = {
    "input_boolean": {"contact": {}},
    "template": [{"binary_sensor": [SENSOR]}],
    "script": {"pulse": {"sequence": PULSE}},
}


def _note(change):
    new = change["new_state"] or {}
    return (change["entity_id"], new.get("state")), new.get("last_changed")


async def reaction(ha, patience=10):
    """Seconds from the door opening to the light coming on, by Home Assistant's clock. None: missed."""
    await asyncio.to_thread(ha.call, "light.turn_off", entity_id=LIGHT)
    async with ha.changes(_note) as seen:
        await asyncio.to_thread(ha.call, "script.pulse")
        with suppress(AssertionError):
            await until(lambda: (LIGHT, "on") in dict(seen), patience)
    times = dict(seen)
    if (LIGHT, "on") not in times:
        return None
    opened, lit = (datetime.fromisoformat(times[entity, "on"]) for entity in (DOOR, LIGHT))
    return (lit - opened).total_seconds()
