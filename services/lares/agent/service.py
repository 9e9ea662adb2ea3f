"""Answers `Converse`, `Compose`, `Weigh`, `Curate`, `Summarise` and `ProposeLlm`.

A turn sends `Drafted`, `Act` and `Prompted`.
"""

from lares.agent.desk import Desk
from lares.agent.proposals import try_out_proposals
from lares.agent.turns import Turns
from lares.runtime.service import Service
from lares_contracts.conversation import Compose, Converse
from lares_contracts.curating import Curate, Summarise
from lares_contracts.house import Inventory
from lares_contracts.loops import Weigh
from lares_contracts.personas import Cast
from lares_contracts.speech import Cued
from lares_contracts.turns import Began, Cancelled


def wire(service: Service) -> None:
    desk = Desk(service)
    turns = Turns(desk.stage)

    service.follows(lambda settings: settings.ranked("llm"))(desk.connect)
    service.on(Inventory)(desk.take_inventory)
    service.on(Cast)(desk.take_cast)
    service.on(Cued)(lambda cued: service.spawn(desk.warm(cued.voicing.persona)))

    service.on(Began)(turns.begin)
    service.on(Cancelled)(turns.cancel)
    service.answers(Converse, shared=True, once=True)(turns.converse)

    service.answers(Compose, shared=True, once=True)(desk.compose)
    service.answers(Weigh, shared=True, once=True)(desk.weigh)
    service.answers(Curate, shared=True, once=True)(desk.curate)
    service.answers(Summarise, shared=True, once=True)(desk.summarise)
    try_out_proposals(service)
