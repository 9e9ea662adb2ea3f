"""Answers `Converse`, `Compose`, `Weigh`, `Curate`, `Summarise` and `ProposeLlm`.

A turn sends `Drafted`, `Act` and `Prompted`.
"""

import asyncio

from lares.agent import announcement, curating, honesty, weighing
from lares.agent.casting import Casting
from lares.agent.precedence import Precedence
from lares.agent.proposals import try_out_proposals
from lares.agent.recalling import Memory
from lares.agent.roster import Roster
from lares.agent.scene import House
from lares.agent.stage import Stage
from lares.agent.turn import Turn
from lares.agent.words import words
from lares.runtime.recent import Recent
from lares.runtime.service import Report, Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import LANGUAGES
from lares_contracts.conversation import Compose, Composed, Converse, Conversed
from lares_contracts.curating import Curate, Proposals, Summarise, Summary
from lares_contracts.engines import Engines
from lares_contracts.house import Inventory
from lares_contracts.loops import Judgment, Weigh
from lares_contracts.personas import Cast, Manner
from lares_contracts.revealing import RevealLlm
from lares_contracts.speech import Cued
from lares_contracts.turns import Began, Cancelled


def wire(service: Service) -> None:
    roster, casting = Roster(service), Casting()
    stage = Stage(service, roster, casting, Precedence(), Memory(service), House(Inventory()))
    running: set[Turn] = set()
    # Topics keep no order between them, so a cancel can overtake the request that it is for.
    cancelled: Recent[str, int] = Recent(1024)
    # A turn that is not known to be an ordinary one has no prompt published.
    ordinary: Recent[str, bool] = Recent(1024)

    @service.follows(lambda settings: settings.ranked("llm"))
    async def connect(engines: Engines, report: Report) -> None:
        async with roster.changing():
            if engines.ranked:
                report("starting", f"Preparing {engines.ranked[0].model}.")
                await roster.open(await service.ask(RevealLlm()))
                await asyncio.to_thread(_load_words)

    @service.on(Inventory)
    def learn(inventory: Inventory) -> None:
        stage.house = House(inventory)

    @service.on(Cast)
    def recast(cast: Cast) -> None:
        casting.learn(cast)
        roster.keep([*casting.models(), service.settings.memory.model])

    async def warm(persona: str) -> None:
        await roster.warm((await casting.role(Manner(persona=persona))).model)

    @service.on(Cued)
    def cue(event: Cued) -> None:
        service.spawn(warm(event.voicing.persona))

    @service.on(Began)
    def begin(began: Began) -> None:
        ordinary[began.turn] = not (began.context.secret or began.context.intimate)

    @service.on(Cancelled)
    def cancel(event: Cancelled) -> None:
        cancelled[event.turn] = max(event.revision, cancelled.get(event.turn, event.revision))
        for turn in running:
            if turn.request.turn == event.turn and turn.request.revision <= event.revision:
                turn.cancel()

    @service.answers(Converse, shared=True, once=True)
    async def converse(request: Converse) -> Conversed:
        if request.turn in cancelled and request.revision <= cancelled[request.turn]:
            raise Trouble("The turn was cancelled.", "cancelled")
        traced = (
            ordinary.get(request.turn, False) and not request.secret and request.manner.variant != "therapy"
        )
        running.add(turn := Turn(stage, request, traced))
        try:
            return await turn.run()
        finally:
            running.remove(turn)

    @service.answers(Compose, shared=True, once=True)
    async def compose(request: Compose) -> Composed:
        return Composed(text=await announcement.compose(stage, await casting.role(request.manner), request))

    @service.answers(Weigh, shared=True, once=True)
    async def weigh(request: Weigh) -> Judgment:
        return await weighing.weigh(stage, request, weighing.manner(service.settings, request.maker))

    try_out_proposals(service)

    @service.answers(Curate, shared=True, once=True)
    async def curate(request: Curate) -> Proposals:
        return await curating.curate(stage, request, service.settings.memory.model)

    @service.answers(Summarise, shared=True, once=True)
    async def summarise(request: Summarise) -> Summary:
        return await curating.summarise(stage, request, service.settings.memory.model)


def _load_words() -> None:
    honesty.prepare()
    for language in LANGUAGES:
        words(language)
