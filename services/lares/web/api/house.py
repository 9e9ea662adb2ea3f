"""What is in the house, what was done to it, and the owner's rules for its entities and rooms."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query
from pydantic import Field, JsonValue, StringConstraints

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body, Slug
from lares.web.callers import Calling
from lares.web.hub import Hub
from lares_contracts.base import Language
from lares_contracts.diagnosis import Diagnose, Finding, Logged, ReadLog
from lares_contracts.features import Privacy
from lares_contracts.house import Entity, EntityId, Inventory, Read, Reading
from lares_contracts.reach import is_outpost
from lares_contracts.settings import EntityRules, RoomSettings
from lares_contracts.watching import Poke


class RulesChange(Body):
    """What is left out stays as it is. An `owner` of null makes it everyone's."""

    guard: Literal["auto", "always", "never"] = "auto"
    owner: Slug | None = None
    tier: Privacy = "ambient"


class RoomChange(Body):
    """What is left out stays as it is. A `language` or `persona` of null leaves it to the house."""

    volume: int = Field(default=100, ge=0, le=100)
    muted: bool = False
    language: Language | None = None
    persona: str | None = None
    player: (
        Annotated[str, StringConstraints(pattern=r"^media_player\.[a-z0-9_]+$", max_length=255)] | None
    ) = None
    open_to: tuple[Slug, ...] = Field(default=(), max_length=50)


class DemoState(Body):
    state: str = Field(min_length=1, max_length=255)
    attributes: dict[str, JsonValue] | None = Field(default=None, max_length=30)


class RuledEntity(Entity, EntityRules):
    pass


def routes(hub: Hub) -> APIRouter:
    router = APIRouter()

    def reachable(entity_id: str) -> str:
        if not any(entity.id == entity_id for entity in hub.inventory.entities):
            raise Trouble(f"There is no entity {entity_id} that Lares may reach.", "unknown")
        return entity_id

    @router.get("/house")
    async def house(caller: Calling) -> Inventory:
        """The rooms, and the entities that Lares may reach. A resident is not shown those of someone else."""
        barred = caller.barred(hub.settings.current)
        parts = {"entities": hub.inventory.entities, "tools": hub.inventory.tools}
        shown = {name: tuple(each for each in part if each.id not in barred) for name, part in parts.items()}
        return hub.inventory.model_copy(update=shown)

    @router.get("/house/{entity_id}")
    async def entity(entity_id: str) -> Reading:
        """One entity's live state."""
        return (await hub.bus.ask(Read(entities=(reachable(entity_id),)))).readings[0]

    @router.get("/house/{entity_id}/diagnosis")
    async def diagnose(entity_id: str, refresh: bool = False) -> Finding:
        """Its state, recent history, who changed it, and what Lares last asked of it."""
        return (await hub.bus.ask(Diagnose(entities=(reachable(entity_id),), refresh=refresh))).findings[0]

    @router.get("/log")
    async def log(
        entity_id: EntityId | None = None, most: Annotated[int, Query(ge=1, le=1000)] = 50
    ) -> list[Logged]:
        """The latest actions, the latest first."""
        actions = (await hub.bus.ask(ReadLog(entity_id=entity_id, most=most))).actions
        return [each.model_copy(update={"at": each.at.astimezone(hub.inventory.zone)}) for each in actions]

    @router.put("/demo/{entity_id}", response_model_exclude_none=True)
    async def poke(entity_id: EntityId, change: DemoState) -> DemoState:
        """Set a sensor or a person of the demo house, so that a rule can be tried."""
        hub.require("home")
        await hub.bus.ask(Poke(entity=entity_id, state=change.state, attributes=change.attributes))
        return change

    @router.get("/entities")
    async def list_entities() -> list[RuledEntity]:
        ruled = {rules.id: dict(rules) for rules in hub.settings.current.rules}
        return [RuledEntity(**dict(each) | ruled.get(each.id, {})) for each in hub.inventory.entities]

    @router.patch("/entities/{entity_id}")
    async def rule_entity(entity_id: str, change: RulesChange) -> EntityRules:
        if is_outpost(entity_id):
            raise Trouble(
                f"The rules of {entity_id} follow from its machine: see `lares machines`.", "invalid"
            )
        if not any(rules.id == entity_id for rules in hub.settings.current.entities):
            reachable(entity_id)
        return hub.amend("entities", EntityRules, entity_id, change.model_dump(exclude_unset=True))

    @router.get("/rooms")
    async def list_rooms() -> list[RoomSettings]:
        settings = hub.settings.current
        names = [
            *(room.id for room in hub.inventory.rooms),
            *(satellite.room for satellite in settings.satellites),
            *(room.id for room in settings.rooms),
        ]
        return [settings.room(name) for name in dict.fromkeys(names)]

    @router.patch("/rooms/{room}")
    async def set_room(room: Slug, change: RoomChange) -> RoomSettings:
        known = {each.id for each in await list_rooms()}
        for name in (room, *change.open_to):
            if name not in known:
                raise Trouble(hub.doubt_room(name) or f"There is no room {name}.", "unknown")
        return hub.amend("rooms", RoomSettings, room, hub.with_persona(change.model_dump(exclude_unset=True)))

    return router
