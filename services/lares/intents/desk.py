"""What has been learnt of the house, the cast and the routines, and answers once it is up to date."""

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


def languages(settings: Settings) -> tuple[Language, ...]:
    """The house's language, then those of its rooms and people."""
    own = [room.language for room in settings.rooms] + [person.language for person in settings.people]
    return tuple(dict.fromkeys((settings.language, *filter(None, own))))


class Desk:
    _polyglot: Polyglot
    _company: Company

    def __init__(self, service: Service) -> None:
        self._service = service
        self._built, self._met, self._learning = asyncio.Event(), asyncio.Event(), asyncio.Lock()
        self._callings: dict[Language, Calling] = {}

    async def meet(self, known: tuple[tuple[str, tuple[Person, ...]], Cast], _: Report) -> None:
        (wake_phrase, people), cast = known
        self._met.clear()
        self._company = await asyncio.to_thread(Company, cast, wake_phrase, people)
        self._company.callings = self._callings
        self._met.set()

    async def learn_callings(self, callings: Callings) -> None:
        async with self._learning:
            for code in LANGUAGES:
                wake_phrase = self._service.settings.wake.phrase
                self._callings[code] = await asyncio.to_thread(Calling, code, callings, wake_phrase)

    async def build(self, house: tuple[tuple[tuple[Language, ...], str], Inventory], _: Report) -> None:
        ((language, *also), wake_phrase), inventory = house
        self._built.clear()  # No request is answered from an outdated house.
        polyglot = self._polyglot = await asyncio.to_thread(Polyglot, inventory, language, wake_phrase)
        for other in also:
            await asyncio.to_thread(polyglot.learn, other)
        self._built.set()
        for other in polyglot.unlearned():
            await asyncio.to_thread(polyglot.learn, other)

    async def understand(self, request: Understand) -> Understanding:
        house = await self._current(request)
        known = self._service.settings.person(request.person)
        if known and known.tracker and domain(known.tracker) == "person":
            # "I" in "when I get home" is whoever Home Assistant knows them as.
            request = request.model_copy(update={"person": known.tracker.partition(".")[2]})
        return self._company.understand(request, house, now())

    async def read_answer(self, request: ReadAnswer) -> Parsed:
        return responses(request.language).read(request.text, request.expects)

    async def read_pin(self, request: ReadPin) -> Pin:
        return (await self._current(request)).pin(request.text)

    async def _current(self, request: Understand | ReadPin) -> Polyglot:
        try:
            # Give up a little before the asker does, so that it learns why.
            async with asyncio.timeout(0.9 * request.seconds_left()):
                await self._met.wait()
                await self._built.wait()
        except TimeoutError:
            raise Trouble("The devices are not known yet. See `lares status`.") from None
        return self._polyglot
