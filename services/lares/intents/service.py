"""Answers `Understand`, `ReadAnswer` and `ReadPin` from the inventory, language, cast and routines."""

from lares.intents.desk import Desk, languages
from lares.runtime.service import Service
from lares_contracts.dialogues import ReadAnswer
from lares_contracts.routines import Callings
from lares_contracts.understanding import ReadPin, Understand


def wire(service: Service) -> None:
    desk = Desk(service)
    service.follows_cast(lambda settings: (settings.wake.phrase, settings.people))(desk.meet)
    service.follows_house(lambda settings: (languages(settings), settings.wake.phrase))(desk.build)
    service.on(Callings)(lambda callings: service.spawn(desk.learn_callings(callings)))

    service.answers(Understand, shared=True)(desk.understand)
    service.answers(ReadAnswer, shared=True)(desk.read_answer)
    service.answers(ReadPin, shared=True)(desk.read_pin)
