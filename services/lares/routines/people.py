"""Who lives here, where they are, and what they have told Lares of themselves."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import time
from typing import TYPE_CHECKING

from lares.routines.glimpsing import Glimpses
from lares.runtime import profile
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.confiding import Preferences, ReadPreferences
from lares_contracts.facts import ListFacts, Reader, StoreFacts
from lares_contracts.house import Inventory
from lares_contracts.loops import Item, Maker
from lares_contracts.minding import PeekAtInbox
from lares_contracts.presence import Occupancy, Place, Whereabouts
from lares_contracts.settings import Person, Settings

if TYPE_CHECKING:
    from lares.routines.house import House

ANSWER_SECONDS = 3
CLOCK = re.compile(r"(?<![\d:.])([01]?\d|2[0-4])(?:[:.h]([0-5]\d))?(?!\d)(?:\s*([ap])\.?\s?m\b)?")


def bedtime_in(text: str) -> time | None:
    """The first time in digits. "11" and "11:30" are at night, and "06:00" is in the morning."""
    if not (found := CLOCK.search(text.casefold())):
        return None
    hour, half = int(found[1]), found[3]
    if half and hour <= 12:
        hour = hour % 12 + 12 * (half == "p")
    elif 6 <= hour <= 12 and not found[1].startswith("0"):
        hour += 12
    return time(hour % 24, int(found[2] or 0))


def stand_ins(settings: Settings, inventory: Inventory) -> tuple[Person, ...]:
    persons = inventory.people if inventory.demo and not settings.people else ()
    return tuple(Person(id=one.id.partition(".")[2], name=one.name) for one in persons)


class Household:
    """Made once. When `presence` falls silent, nobody's place is known."""

    def __init__(self, service: Service) -> None:
        self.known = Whereabouts()
        self._followers: set[Glimpses[Whereabouts]] = set()
        self._lapse: asyncio.TimerHandle | None = None
        service.on(Whereabouts)(self._take)
        service.on_connection(lambda connected: None if connected else self._show(Whereabouts()))

    @contextmanager
    def following(self) -> Iterator[Glimpses[Whereabouts]]:
        self._followers.add(glimpses := Glimpses[Whereabouts]())
        glimpses.put(self.known)
        try:
            yield glimpses
        finally:
            self._followers.remove(glimpses)

    def _take(self, known: Whereabouts) -> None:
        if self._lapse:
            self._lapse.cancel()
        self._lapse = asyncio.get_running_loop().call_later(
            known.route.expiry or 0, self._show, Whereabouts()
        )
        self._show(known)

    def _show(self, known: Whereabouts) -> None:
        self.known = known
        for glimpses in self._followers:
            glimpses.put(known)


class People:
    """`house.people`."""

    def __init__(self, shared: Household, house: "House") -> None:
        self._shared, self._house = shared, house

    @property
    def residents(self) -> tuple[Person, ...]:
        """All but guests. Until someone is added, the demo house's own persons stand in."""
        people = self._house.settings.people or stand_ins(self._house.settings, self._house.inventory)
        return tuple(one for one in people if one.role != "guest")

    def ids(self, chosen: Iterable[str | None] = ()) -> list[str]:
        """Those chosen, or with none, every resident."""
        return [*filter(None, chosen)] or [one.id for one in self.residents]

    @property
    def whereabouts(self) -> Whereabouts:
        return self._shared.known

    def place(self, person: str | None) -> Place:
        return self.whereabouts.people.get(person or "", Place())

    def room(self, room: str | None) -> Occupancy:
        return self.whereabouts.rooms.get(room or "", Occupancy(state="unknown"))

    def in_room(self, room: str | None, sure: int = 50) -> tuple[str, ...]:
        """The ids of those who are there, with at least that confidence."""
        places = self.whereabouts.people.items()
        return tuple(who for who, place in places if room and place.room == room and place.confidence >= sure)

    async def moves(self) -> AsyncIterator[Whereabouts]:
        """How things stand now, and then at each change, be it only of a confidence."""
        with self._shared.following() as glimpses:
            while True:
                yield await glimpses.next()

    async def arrivals(self, sure: int = 50) -> AsyncIterator[tuple[str, str]]:
        """Each person who comes into a room from now on, and the room."""
        rooms: dict[str, str | None] = {}
        async for known in self.moves():
            for person, place in known.people.items():
                if rooms.setdefault(person, room := place.room if place.confidence >= sure else None) != room:
                    rooms[person] = room
                    if room:
                        yield person, room

    async def until(self, test: Callable[[Whereabouts], object], held: float = 0) -> Whereabouts:
        """Wait until the test is passed for `held` seconds. What is unknown may be missing altogether."""

        def passes(known: Whereabouts) -> object:
            with suppress(KeyError):
                return test(known)
            return False

        with self._shared.following() as glimpses:
            return await glimpses.until(passes, held, self._house.clock)

    async def profile(self, person: str | None) -> dict[str, str]:
        """Their entries, such as `schedule.bedtime`. Empty while `memory` is away."""
        if not person:
            return {}
        try:
            asked = ListFacts(reader=Reader(person=person), groups=profile.GROUPS)
            facts = (await self._house.bus.ask(asked, ANSWER_SECONDS)).facts
        except Trouble:
            return {}
        return {
            f"{one.group}.{one.key}": profile.value_of(one)
            for one in facts
            if one.key and one.owner == person
        }

    async def note(self, person: str, entries: Mapping[str, str]) -> None:
        """Set entries of their profile, all or none. Raises `Trouble` if they were not stored."""
        language = self._house.settings.language_of(None, person)
        if facts := tuple(profile.entry(person, name, value, language) for name, value in entries.items()):
            await self._house.bus.ask(StoreFacts(facts=facts))

    async def preferences(self, person: str | None) -> Preferences:
        """What their profile says of how to talk to them."""
        with suppress(Trouble):
            if person:
                return (await self._house.bus.ask(ReadPreferences())).people.get(person, Preferences())
        return Preferences()

    async def called(self, person: str | None) -> str | None:
        """How they like to be addressed."""
        name = next((one.name for one in self.residents if one.id == person), None)
        return name and ((await self.preferences(person)).nickname or name)

    async def to(self, *people: str | None) -> str:
        """For the end of a phrase: ", Ana". Empty if there is nobody to name."""
        return "".join([f", {name}" for person in people if (name := await self.called(person))])

    async def bedtime(self, person: str | None) -> time | None:
        return bedtime_in((await self.profile(person)).get("schedule.bedtime", ""))

    async def inbox(self, person: str | None) -> tuple[Item, ...]:
        """What they may see and have not heard, the latest last. Empty while `loops` is away."""
        try:
            asked = PeekAtInbox(asker=Maker(person=person), unheard=True, most=500)
            return (await self._house.bus.ask(asked, ANSWER_SECONDS)).items
        except Trouble:
            return ()
