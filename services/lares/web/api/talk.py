"""What a chat window needs beside the turns themselves."""

from contextlib import suppress

from fastapi import APIRouter
from pydantic import BaseModel, Field

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body
from lares.web.callers import Calling
from lares.web.hub import Hub
from lares.web.suggestions import suggestions
from lares_contracts.base import Id
from lares_contracts.diagnosis import ReadLog
from lares_contracts.house import Cause, EntityId
from lares_contracts.turns import Graded

LOG_LINES = 200


class Opening(BaseModel):
    """`personas` and `rooms` give names by id."""

    personas: dict[str, str] = {}
    rooms: dict[str, str] = {}
    suggestions: list[str] = []


class Told(Body):
    """`actions` are those of the turn's answer, if it had one."""

    turn: Id
    actions: tuple[Graded, ...] = Field(default=(), max_length=500)


class Deed(Graded):
    name: str | None = None
    cause: Cause | None = None


class Aftermath(BaseModel):
    """`confirms` is true while a guarded action of the turn waits for a yes."""

    actions: list[Deed]
    confirms: bool = False


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/talk")

    def private(caller: Calling) -> set[EntityId]:
        person, ruled = caller.person, hub.settings.current.rules
        return {rules.id for rules in ruled if rules.private and person and rules.owner != person.id}

    @router.get("")
    async def opening(caller: Calling) -> Opening:
        """Whom to talk to, from where, and what to try."""
        hidden = private(caller)
        return Opening(
            personas={persona.id: persona.name for persona in hub.cast.personas},
            rooms={room.id: room.name for room in hub.inventory.rooms},
            suggestions=suggestions([one for one in hub.inventory.entities if one.id not in hidden]),
        )

    @router.post("/aftermath")
    async def aftermath(told: Told, caller: Calling) -> Aftermath:
        """A turn's actions with their devices' names, and their grades as they now stand."""
        hidden = private(caller)
        names = {one.id: one.name for one in hub.inventory.entities if one.id not in hidden}
        deeds = {(one.entity_id, one.service): Deed(**dict(one)) for one in told.actions}
        with suppress(Trouble):
            hub.require("home")
            for line in reversed((await hub.bus.ask(ReadLog(most=LOG_LINES))).actions):
                if line.turn == told.turn and line.entity_id in names and line.cause != "guarded":
                    deeds[line.entity_id, line.service] = Deed(
                        **line.model_dump(include=set(Deed.model_fields))
                    )
        return Aftermath(
            actions=[one.model_copy(update={"name": names.get(one.entity_id)}) for one in deeds.values()],
            confirms=any(challenge.turn == told.turn for challenge in hub.challenges.waiting),
        )

    return router
