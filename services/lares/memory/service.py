"""Works orders, recalls for prompts, and serves the API. Publishes `Touched` and `Forgetting`."""

from lares.memory.desk import Desk
from lares.memory.journal import Journal
from lares.memory.keeping import Keeper
from lares.memory.recalling import Recalling
from lares.memory.telling import Telling
from lares.memory.whispers import Whispers
from lares.memory.working import Working
from lares.runtime.service import Service
from lares_contracts.facts import EditFact, ForgetFacts, ListFacts, StoreFacts
from lares_contracts.memory import Exchanged, Recall, RestoreMemory, WorkMemory


def wire(service: Service) -> None:
    keeper = Keeper(service)
    journal, whispers, desk = Journal(keeper), Whispers(keeper), Desk(keeper)
    telling = Telling(keeper, journal)

    service.answers(WorkMemory, once=True)(Working(keeper, journal, telling).work)
    service.answers(RestoreMemory)(journal.restore)
    service.answers(Recall)(Recalling(keeper, whispers).recall)
    service.on(Exchanged)(whispers.note)

    service.answers(ListFacts)(desk.page)
    service.answers(StoreFacts)(desk.add)
    service.answers(EditFact)(desk.edit)
    service.answers(ForgetFacts)(desk.forget)
