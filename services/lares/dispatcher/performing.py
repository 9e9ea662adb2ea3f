"""The steps that act on the house, for good or for a while."""

import asyncio
from collections.abc import AsyncIterator

from lares.dispatcher.arranging import Arranging
from lares.dispatcher.confirming import Confirming
from lares.dispatcher.turn import Attempt, Turn
from lares.runtime.acts import perform
from lares.runtime.service import Service
from lares_contracts.house import Act, Outcome
from lares_contracts.understanding import Arrange, Step


class Performing:
    def __init__(self, service: Service, confirming: Confirming, arranging: Arranging) -> None:
        self._service, self._confirming, self._arranging = service, confirming, arranging

    async def act(
        self, turn: Turn, attempt: Attempt, steps: list[Step], sequel: Arrange | None = None
    ) -> None:
        if sequel:
            return await self._act_for_a_while(turn, attempt, steps, sequel)
        tried = []
        async for outcomes in self._perform(turn, attempt, steps):
            tried += await self._confirming.collect(turn, attempt, outcomes)
        return attempt.report(tried)

    async def _act_for_a_while(
        self, turn: Turn, attempt: Attempt, steps: list[Step], sequel: Arrange
    ) -> None:
        """The way back is on disk before anything guarded can be confirmed, or else that is dropped."""
        idle = await self._arranging.idle(turn, attempt, sequel)
        outcomes = [outcome async for batch in self._perform(turn, attempt, steps) for outcome in batch]
        reports = await self._arranging.reverse(turn, attempt, sequel.rule, outcomes, idle)
        unsafe = [awaits for awaits, report in reports if awaits and (not report or report.objection)]
        outcomes = await self._confirming.drop(turn, attempt, outcomes, unsafe)
        attempt.report(await self._confirming.collect(turn, attempt, outcomes))
        for awaits, report in reports:
            if report:
                await self._arranging.tell(turn, attempt, report, bool(awaits and attempt.waiting))
            else:
                attempt.say(attempt.wording.loops.unreversed(sent=not awaits))

    async def _perform(self, turn: Turn, attempt: Attempt, steps: list[Step]) -> AsyncIterator[list[Outcome]]:
        attempt.effects = attempt.revision
        acts = [
            Act(turn=turn.id, revision=attempt.revision, **step.model_dump(exclude={"kind"}))
            for step in steps
        ]
        named = [entity for act in acts for entity in act.entities]
        # Together, so that slow devices cost one wait; but in order where they touch the same device.
        batches = [acts] if len(set(named)) == len(named) else [[act] for act in acts]
        for batch in batches:
            yield await asyncio.gather(*(perform(self._service, act) for act in batch))
