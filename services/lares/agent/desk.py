"""Keeps the stage set, and answers what is asked of a model outside a turn."""

import asyncio

from lares.agent import announcement, curating, honesty, weighing
from lares.agent.casting import Casting
from lares.agent.precedence import Precedence
from lares.agent.recalling import Memory
from lares.agent.roster import Roster
from lares.agent.scene import House
from lares.agent.stage import Stage
from lares.agent.words import words
from lares.runtime.service import Report, Service
from lares_contracts.base import LANGUAGES
from lares_contracts.conversation import Compose, Composed
from lares_contracts.curating import Curate, Proposals, Summarise, Summary
from lares_contracts.engines import Engines
from lares_contracts.house import Inventory
from lares_contracts.loops import Judgment, Weigh
from lares_contracts.personas import Cast, Manner
from lares_contracts.revealing import RevealLlm


def _load_words() -> None:
    honesty.prepare()
    for language in LANGUAGES:
        words(language)


class Desk:
    def __init__(self, service: Service) -> None:
        self._service, self._roster, self._casting = service, Roster(service), Casting()
        self.stage = Stage(
            service, self._roster, self._casting, Precedence(), Memory(service), House(Inventory())
        )

    async def connect(self, engines: Engines, report: Report) -> None:
        async with self._roster.changing():
            if engines.ranked:
                report("starting", f"Preparing {engines.ranked[0].model}.")
                await self._roster.open(await self._service.ask(RevealLlm()))
                await asyncio.to_thread(_load_words)

    def take_inventory(self, inventory: Inventory) -> None:
        self.stage.house = House(inventory)

    def take_cast(self, cast: Cast) -> None:
        self._casting.learn(cast)
        self._roster.keep([*self._casting.models(), self._service.settings.memory.model])

    async def warm(self, persona: str) -> None:
        await self._roster.warm((await self._casting.role(Manner(persona=persona))).model)

    async def compose(self, request: Compose) -> Composed:
        role = await self._casting.role(request.manner)
        return Composed(text=await announcement.compose(self.stage, role, request))

    async def weigh(self, request: Weigh) -> Judgment:
        return await weighing.weigh(
            self.stage, request, weighing.manner(self._service.settings, request.maker)
        )

    async def curate(self, request: Curate) -> Proposals:
        return await curating.curate(self.stage, request, self._service.settings.memory.model)

    async def summarise(self, request: Summarise) -> Summary:
        return await curating.summarise(self.stage, request, self._service.settings.memory.model)
