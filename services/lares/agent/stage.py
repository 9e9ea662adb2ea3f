"""What every call of a model shares."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

from lares.agent.casting import Casting
from lares.agent.precedence import Precedence
from lares.agent.recalling import Memory
from lares.agent.roster import Roster
from lares.agent.scene import House, Scene
from lares.runtime import outside
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.conversation import Converse
from lares_contracts.house import Read, Reading, domain

log = logging.getLogger(__name__)

_READ_SECONDS = 2
_CHANGED_BLIND = ("media_player", "todo", "input_text")


@dataclass
class Stage:
    bus: Service
    roster: Roster
    casting: Casting
    precedence: Precedence
    memory: Memory
    house: House

    async def scene(self, request: Converse) -> Scene:
        house, readings = self.house, {}
        if ids := house.reachable(request.devices):
            try:
                read = Read(turn=request.turn, revision=request.revision, entities=ids)
                answer = await self.bus.ask(read, _READ_SECONDS)
                readings = {reading.entity_id: reading for reading in answer.readings}
            except Trouble as trouble:
                log.warning("The model is shown no states: %s", trouble)
        shown = [readings.get(each) or Reading(entity_id=each, state="unknown") for each in ids]
        if request.may_act:
            shown = [_wary(each, each.entity_id in request.devices[: request.hinted]) for each in shown]
        return replace(house.scene(now(), request.room, shown), private=self.private(shown))

    def private(self, readings: Sequence[Reading]) -> bool:
        settings, ids = self.bus.settings, [each.entity_id for each in readings]
        # Only `home` knows all that is in a group.
        grouped = any({"entity_id", "group_entities"} & each.attributes.keys() for each in readings)
        return settings.any_private([*ids, *(each.id for each in settings.entities if grouped)])


def _wary(reading: Reading, hinted: bool) -> Reading:
    """Outside text makes each action wait for a yes, so a model that may act sees it only if it matters."""
    return reading if hinted and domain(reading.entity_id) not in _CHANGED_BLIND else outside.blanked(reading)
