"""Who is where, who could overhear, and the owner's rules for the sensors that tell."""

from typing import Literal

from fastapi import APIRouter

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body, Slug
from lares.web.callers import registered
from lares.web.hub import Hub
from lares_contracts.features import Privacy
from lares_contracts.house import EntityId, domain
from lares_contracts.presence import Earshot, MayHear, Overview, ReadPresence, SensorRules

KINDS = {
    "binary_sensor": ("motion", "radar"),
    "sensor": ("beacon",),
    "device_tracker": ("beacon",),
}
"""What the owner may call an entity of each domain."""


class SensorChange(Body):
    """What is left out stays as it is. A null leaves it to Home Assistant."""

    ignore: bool = False
    room: Slug | None = None
    kind: Literal["motion", "radar", "beacon"] | None = None
    person: Slug | None = None


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/presence")

    def known_room(room: str) -> None:
        if room not in hub.settings.current.voiced_rooms and (doubt := hub.doubt_room(room)):
            raise Trouble(doubt, "unknown")

    @router.get("")
    async def overview() -> Overview:
        """Each person's place, each room's occupancy, and the sensors."""
        hub.require("presence")
        return await hub.bus.ask(ReadPresence())

    @router.get("/check")
    async def check(person: Slug, room: Slug, privacy: Privacy = "personal") -> Earshot:
        """Whether an item of theirs could be said there now, and why. With no `doubt`, it could."""
        known = registered(hub.settings.current, person)
        known_room(room)
        hub.require("presence")
        return await hub.bus.ask(MayHear(room=room, person=known.id, privacy=privacy))

    @router.patch("/sensors/{entity_id}")
    async def rule_sensor(entity_id: EntityId, change: SensorChange) -> SensorRules:
        rules = next((one for one in hub.settings.current.sensors if one.id == entity_id), None)
        found = next((one for one in (await overview()).sensors if one.id == entity_id), None)
        if not (found or rules):
            raise Trouble(f"{entity_id} is not among the sensors. See `lares presence sensors`.", "unknown")
        fixed = domain(entity_id) == "binary_sensor"
        if change.kind and (
            change.kind not in KINDS.get(domain(entity_id), ()) or (found and found.kind == "notifications")
        ):
            raise Trouble(f"{entity_id} cannot be a {change.kind} sensor.", "invalid")
        if change.room:
            if not fixed:
                raise Trouble(f"{entity_id} is carried about, so it has no room.", "invalid")
            known_room(change.room)
        if change.person:
            if (change.kind or (found and found.kind)) != "beacon":
                raise Trouble(
                    "Only a beacon takes a person. For a tracker, see `lares people set`.", "invalid"
                )
            registered(hub.settings.current, change.person)
        return hub.amend("sensors", SensorRules, entity_id, change.model_dump(exclude_unset=True))

    return router
