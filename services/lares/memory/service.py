"""Works orders, recalls for prompts, and serves the API. Publishes `Touched` and `Forgetting`."""

from lares.memory.chores import Chores
from lares.memory.confidences import Confidences
from lares.memory.curating import Curating
from lares.memory.desk import Desk
from lares.memory.journal import Journal
from lares.memory.keeping import Keeper
from lares.memory.messages import Messages
from lares.memory.recalling import Recalling
from lares.memory.telling import Telling
from lares.memory.todo import Todo
from lares.memory.whispers import Whispers
from lares.memory.working import Working
from lares.runtime.service import Service
from lares_contracts.confiding import Confide, EraseConfidences, ReadConfidence
from lares_contracts.curating import NoteMessage, ReadMessages
from lares_contracts.facts import ChainFacts, EditFact, ForgetFacts, ListFacts, ListWhispers, StoreFacts
from lares_contracts.memory import Exchanged, Recall, RestoreMemory, WorkMemory
from lares_contracts.settings import CurrentSettings


def wire(service: Service) -> None:
    keeper = Keeper(service)
    journal, whispers, desk = Journal(keeper), Whispers(keeper), Desk(keeper)
    telling = Telling(keeper, journal)
    curating, messages = Curating(keeper, telling), Messages(keeper)
    chores = Chores(keeper, whispers, curating, messages)

    service.answers(WorkMemory, once=True)(Working(keeper, journal, telling).work)
    service.answers(RestoreMemory)(journal.restore)
    service.answers(Recall)(Recalling(keeper, whispers).recall)
    service.on(Exchanged)(whispers.note)
    service.on(Exchanged)(curating.note)

    service.answers(ListFacts)(desk.page)
    service.answers(StoreFacts)(desk.add)
    service.answers(EditFact)(desk.edit)
    service.answers(ForgetFacts)(desk.forget)
    service.answers(ChainFacts)(desk.chain)
    service.answers(ListWhispers)(whispers.show)
    service.answers(NoteMessage, once=True)(messages.note)
    service.answers(ReadMessages)(messages.read)

    confidences = Confidences(keeper)
    service.answers(Confide)(confidences.keep)
    service.answers(ReadConfidence)(confidences.read)
    service.answers(EraseConfidences)(confidences.erase)

    service.on(CurrentSettings)(lambda current: keeper.hand_over(current.settings))
    service.follows(lambda settings: (settings.memory, settings.people, settings.ranked("llm")))(
        chores.follow
    )
    service.spawn(Todo(keeper).follow())
    service.on_ending(chores.close)
