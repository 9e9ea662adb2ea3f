"""Asking the guard about every entity, with the step that would be the worst."""

import asyncio
from collections import ChainMap

from lares.home import guard
from lares.home.acting import Acting
from lares.home.backend import Backend, Failed, Step
from lares_contracts.guard_review import ReviewGuard, Suspect, Suspects
from lares_contracts.house import Entity, domain
from lares_contracts.reach import is_outpost
from lares_contracts.settings import EntityRules

OPENING = {"lock": "unlock", "alarm_control_panel": "alarm_disarm", "cover": "open_cover"}
JUDGED = frozenset({*OPENING, *guard.GUARD["judged_by_name"], "scene", "script", "group"})
AT_ONCE = 20
"""Each script is a question to Home Assistant, and commands must get a turn in between."""


class Reviewing:
    def __init__(self, acting: Acting) -> None:
        self._acting = acting

    async def review(self, _: ReviewGuard) -> Suspects:
        house, ruled = self._acting.live_house(), dict(self._acting.ruled)
        judged = [
            entity
            for entity in house.mirror.entities.values()
            if (domain(entity.id) in JUDGED or guard.members(entity.id, house.mirror))
            and not is_outpost(entity.id)
        ]
        found: list[Suspect | None] = []
        for at in range(0, len(judged), AT_ONCE):
            found += await asyncio.gather(*(_judge(one, house, ruled) for one in judged[at : at + AT_ONCE]))
        return Suspects(suspects=tuple(filter(None, found)))


async def _judge(entity: Entity, house: Backend, ruled: dict[str, EntityRules]) -> Suspect | None:
    kind = domain(entity.id)
    step = Step(f"{kind}.{OPENING.get(kind, 'turn_on')}", entity.id)
    try:
        why = await guard.danger(step, house, ChainMap({entity.id: EntityRules(id=entity.id)}, ruled))
    except Failed as failed:
        why = str(failed)
    sure = entity.device_class in guard.GUARD["door_classes"] if kind == "cover" else kind in OPENING
    return Suspect(id=entity.id, why=why, sure=sure) if why else None
