"""Answers `Converse`: words leave as `Drafted`, and tool calls as `Act`."""

from lares.agent.endpoint import Endpoint
from lares.agent.honesty import prepare
from lares.agent.scene import House
from lares.agent.turn import Turn
from lares.agent.words import DEFAULT_PERSONA, persona
from lares.runtime.recent import Recent
from lares.runtime.service import Report, Service
from lares.runtime.trouble import Trouble
from lares_contracts.conversation import Converse, Conversed
from lares_contracts.engines import LlmSettings
from lares_contracts.house import Inventory
from lares_contracts.settings import RevealLlm
from lares_contracts.turns import Cancelled


def wire(service: Service) -> None:
    endpoint, house, speaker = Endpoint(), House(Inventory()), persona(DEFAULT_PERSONA)
    running: set[Turn] = set()
    # Topics keep no order between them, so a cancel can overtake the request that it is for.
    cancelled: Recent[str, int] = Recent(1024)

    @service.follows(lambda settings: settings.llm)
    async def connect(llm: LlmSettings, report: Report) -> None:
        async with endpoint.changing():
            if llm.model:
                report("starting", f"Preparing {llm.model}.")
                await endpoint.open((await service.ask(RevealLlm())).ranked[0])
                prepare()

    @service.on(Inventory)
    def learn(inventory: Inventory) -> None:
        nonlocal house
        house = House(inventory)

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
        running.add(turn := Turn(service, request, speaker, service.settings.language))
        try:
            return await turn.run(endpoint, house)
        finally:
            running.remove(turn)
