"""Answers `Understand`, `ReadAnswer` and `ReadPin` from the inventory, language, cast and routines."""

import asyncio

from lares.intents.calling import Calling
from lares.intents.company import Company
from lares.intents.polyglot import Polyglot
from lares.intents.responses import responses
from lares.runtime.service import Report, Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import LANGUAGES, Language, now
from lares_contracts.dialogues import Parsed, ReadAnswer
from lares_contracts.house import Inventory, domain
from lares_contracts.personas import Cast
from lares_contracts.routines import Callings
from lares_contracts.settings import Person, Settings
from lares_contracts.understanding import Pin, ReadPin, Understand, Understanding


def _spoken(settings: Settings) -> tuple[Language, ...]:
    """The house's language, then those of its rooms and people."""
    own = [room.language for room in settings.rooms] + [person.language for person in settings.people]
    return tuple(dict.fromkeys((settings.language, *filter(None, own))))


def wire(service: Service) -> None:
    built, met = asyncio.Event(), asyncio.Event()
    polyglot: Polyglot
    company: Company
    callings: dict[Language, Calling] = {}
    learning = asyncio.Lock()

    @service.follows_cast(lambda settings: (settings.wake.phrase, settings.people))
    async def meet(known: tuple[tuple[str, tuple[Person, ...]], Cast], _: Report) -> None:
        nonlocal company
        met.clear()
        company = await asyncio.to_thread(Company, known[1], *known[0])
        company.callings = callings
        met.set()

    async def call(state: Callings) -> None:
        async with learning:
            for code in LANGUAGES:
                callings[code] = await asyncio.to_thread(Calling, code, state, service.settings.wake.phrase)

    service.on(Callings)(lambda state: service.spawn(call(state)))

    @service.follows_house(lambda settings: (_spoken(settings), settings.wake.phrase))
    async def build(house: tuple[tuple[tuple[Language, ...], str], Inventory], _: Report) -> None:
        nonlocal polyglot
        ((language, *also), wake_phrase), inventory = house
        built.clear()  # No request is answered from an outdated house.
        polyglot = await asyncio.to_thread(Polyglot, inventory, language, wake_phrase)
        for other in also:
            await asyncio.to_thread(polyglot.learn, other)
        built.set()
        for other in polyglot.unlearned():
            await asyncio.to_thread(polyglot.learn, other)

    async def current(request: Understand | ReadPin) -> Polyglot:
        try:
            # Give up a little before the asker does, so that it learns why.
            async with asyncio.timeout(0.9 * request.seconds_left()):
                await met.wait()
                await built.wait()
        except TimeoutError:
            raise Trouble("The devices are not known yet. See `lares status`.") from None
        return polyglot

    async def understand(request: Understand) -> Understanding:
        house = await current(request)
        known = service.settings.person(request.person)
        if known and known.tracker and domain(known.tracker) == "person":
            # "I" in "when I get home" is whoever Home Assistant knows them as.
            request = request.model_copy(update={"person": known.tracker.partition(".")[2]})
        return company.understand(request, house, now())

    service.answers(Understand, shared=True)(understand)

    @service.answers(ReadAnswer, shared=True)
    async def read_answer(request: ReadAnswer) -> Parsed:
        return responses(request.language).read(request.text, request.expects)

    @service.answers(ReadPin, shared=True)
    async def read_pin(request: ReadPin) -> Pin:
        return (await current(request)).pin(request.text)
