"""Reading and acting for a routine, with the rights of the person whom it runs for."""

import asyncio
from contextlib import suppress

from lares.home import grading, privacy
from lares.home.acting import Acting
from lares.home.attempt import look
from lares.home.backend import Failed
from lares.home.glimpses import glimpse
from lares.home.minding import mindable
from lares.home.orders import Firing, Order, in_time, steps_of
from lares.home.reading import on_day
from lares.runtime.acts import graded
from lares_contracts.house import Outcome, Reading, Readings
from lares_contracts.minding import Glance, RoutineAct
from lares_contracts.turns import Context
from lares_contracts.watching import Watch

SETTLING_SECONDS = 20


class Errands:
    def __init__(self, acting: Acting) -> None:
        self._acting = acting

    async def glance(self, request: Glance) -> Readings:
        house = self._acting.live_house()
        mirror, asker = house.mirror, Context(surface="voice", person=request.person)
        readings, withheld = [], []
        for entity in request.entities:
            binding = privacy.over_reading(entity, mirror, self._acting.private)
            if entity not in request.named and not privacy.may_know(binding, asker):
                withheld.append(entity)
            elif not (mirror.reaches(entity) and mindable(mirror, entity)):
                readings.append(Reading(entity_id=entity, state="unavailable"))
            elif entity in mirror.people:
                readings.append(glimpse(mirror.reading(entity), Watch()))
            else:
                try:
                    readings.append(
                        grading.public(await on_day(house, await look(house, entity), request.day))
                    )
                except Failed:
                    readings.append(Reading(entity_id=entity, state="unavailable"))
        return Readings(readings=tuple(readings), withheld=tuple(withheld))

    async def act(self, request: RoutineAct) -> Outcome:
        action = request.action
        maker = Context(surface="voice", room=request.maker.room, person=request.maker.person)
        try:
            self._check_source(action.data.get("source_player"), maker)
        except Failed as failed:
            return graded(action, "FAILED", failed.cause, str(failed))
        settled = asyncio.Queue[Outcome]()
        order = Order(
            (request.id, 1),
            in_time(request, maker),
            maker,
            nudge=action.nudge,
            firing=Firing(0, routine=request.routine),
            settled=settled.put_nowait,
        )
        (outcome,) = await self._acting.carry_out(order, [steps_of(action)])
        results = {result.entity_id: result for result in outcome.results}
        if any(map(grading.is_interim, outcome.results)):
            with suppress(TimeoutError):
                final = await asyncio.wait_for(settled.get(), SETTLING_SECONDS)
                results |= {result.entity_id: result for result in final.results}
        return outcome.model_copy(update={"results": tuple(results.values())})

    def _check_source(self, source: object, maker: Context) -> None:
        """The player that a queue is taken from is worked too, though it is named only in the data."""
        if source is None or (house := self._acting.house) is None:
            return
        if not isinstance(source, str) or source not in house.mirror.entities:
            raise Failed("unknown", "source_player does not exist, or is not exposed to Assist.")
        if not privacy.may_work(privacy.over_reading(source, house.mirror, self._acting.private), maker):
            raise Failed("private", f"{source} is someone else's.")
        if (rules := self._acting.ruled.get(source)) and rules.guard == "always":
            raise Failed("guarded", f"The owner guards {source}.")
