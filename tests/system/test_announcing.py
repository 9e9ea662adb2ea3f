"""The real dispatcher's privacy gate. The test plays presence, tts, the speakers, home and loops."""

import asyncio

import pytest

from lares_contracts.base import Done
from lares_contracts.features import FeatureRules
from lares_contracts.hearing import Link, Links
from lares_contracts.house import Inventory
from lares_contracts.loops import Filed
from lares_contracts.media import Ducked, PlayerLinks
from lares_contracts.presence import Earshot, MayHear, Notify, Place, Whereabouts
from lares_contracts.settings import Person, QuietSettings, RoomSettings, Satellite
from lares_contracts.speech import Hushed, Played, Say, Synthesize, Synthesized, Voiced, Withdrawn
from tests.rig.broker import until

ROOMS = ("hall", "study", "porch")
HOUSE = {
    "satellites": [Satellite(id=room, room=room, url=f"wyoming://{room}:1") for room in ROOMS],
    "people": [Person(id="ana", name="Ana"), Person(id="ben", name="Ben")],
    "quiet": QuietSettings(ends="23:00"),
}
NEWS = Say(text="The clinic rang.", person="ana", privacy="personal")


class House:
    def __init__(self):
        self.doubts, self.slow = dict.fromkeys(ROOMS), set()
        self.spoken, self.hushed, self.filed, self.phoned, self.leases = [], [], [], [], []

    async def start(self, broker):
        names = ("presence", "tts", "satellites", "home", "loops", "owner")
        self.presence, tts, speakers, home, loops, self.owner = buses = [broker.bus(name) for name in names]

        @self.presence.answers(MayHear)
        async def may_hear(request):
            return Earshot(doubt=self.doubts[request.room])

        @tts.answers(Synthesize)
        async def synthesize(request):
            self.spoken.append(request)
            return Synthesized(seconds=1, cached=False)

        @speakers.on(Voiced)
        def play(voiced):
            if voiced.to.device not in self.slow:
                speakers.tell(Played(say=voiced.say, clauses=voiced.clauses))

        @home.answers(Notify)
        async def notify(request):
            self.phoned.append(request)
            return Done()

        speakers.on(Hushed)(self.hushed.append)
        home.on(Ducked)(self.leases.append)
        loops.on(Filed)(self.filed.append)
        self.home, self.loops = home, loops
        for bus in buses:
            await broker.connect(bus)
        home.tell(Inventory())
        speakers.tell(Links(devices={room: Link(connected=True) for room in ROOMS}))
        self.find("study")
        await broker.configure(**HOUSE)
        await broker.serve("dispatcher")
        return self

    def find(self, room):
        self.presence.tell(Whereabouts(people={"ana": Place(home=True, room=room, confidence=95)}))

    def say(self, say):
        return asyncio.create_task(
            self.owner.ask(say.model_copy(update={"id": f"{id(say)}-{len(self.spoken)}"}))
        )

    @property
    def heard(self):
        return [(each.to.device, each.text) for each in self.spoken]


@pytest.fixture
async def house(broker):
    return await House().start(broker)


async def test_a_personal_item_is_said_where_its_person_is_alone_and_by_a_local_voice(house):
    said = await house.say(NEWS)
    assert (said.rooms, said.why, house.heard) == ({"study": "played"}, None, [("study", NEWS.text)])
    assert (house.spoken[0].private, house.spoken[0].caption) == (True, "")
    await until(lambda: len(house.leases) == 2)
    assert house.leases[0].seconds > 1 > house.leases[1].seconds


async def test_in_company_the_room_hears_only_that_something_waits(house):
    house.doubts["study"] = "overheard"
    said = await house.say(NEWS)
    assert (said.rooms, said.why) == ({"study": "withheld"}, "overheard")
    await until(lambda: house.spoken and house.filed)
    assert house.heard == [("study", "There's something private in the inbox.")]
    item = house.filed[0].item
    assert (item.text, item.private, item.maker.person) == (NEWS.text, True, "ana")


async def test_it_breaks_off_when_someone_comes_in(house):
    house.slow.add("study")
    saying = house.say(NEWS)
    await until(lambda: house.spoken)
    house.doubts["study"] = "guest"
    assert (await saying).why == "guest"
    await until(lambda: house.hushed)
    assert house.hushed[0].say == house.spoken[0].say


async def test_it_follows_its_person_into_the_next_room(house):
    house.slow.add("study")
    saying = house.say(NEWS)
    await until(lambda: house.spoken)
    house.find("hall")
    house.doubts["study"] = "absent"
    said = await saying
    assert (said.rooms, said.why) == ({"study": "withheld", "hall": "played"}, None)


async def test_a_reminder_sounds_where_it_was_set_and_finds_a_person_who_walks_on(house):
    house.slow.add("study")
    before = house.say(Say(text="Dinner.", room="study", key="dinner", priority="alert"))
    await until(lambda: house.spoken)
    saying = house.say(Say(text="Bins.", person="ana", room="hall", feature="reminder"))
    await until(lambda: ("hall", "Bins.") in house.heard)
    house.find("porch")
    await house.owner.ask(Say(text="Post.", room="porch"))
    house.loops.tell(Withdrawn(key="dinner"))
    assert (await saying).rooms == {"hall": "played", "study": "withheld", "porch": "played"}
    await before


async def test_nothing_private_goes_to_a_media_player(house, broker):
    rooms = [RoomSettings(id=room, player=f"media_player.{room}") for room in ("study", "lounge")]
    house.home.tell(PlayerLinks(devices={room.speaker.device: Link(connected=True) for room in rooms}))
    house.doubts["lounge"] = None
    await broker.configure(**HOUSE, rooms=rooms)
    await broker.reports("dispatcher")
    await house.say(Say(text="Dinner.", room="study"))
    await house.say(NEWS)
    assert house.heard == [(rooms[0].speaker.device, "Dinner."), ("study", NEWS.text)]
    house.doubts["study"] = "absent"
    said = await house.say(NEWS.model_copy(update={"room": "lounge"}))
    assert (said.rooms, said.why) == ({"lounge": "withheld", "study": "withheld"}, "unsure")


async def test_with_presence_dead_it_goes_to_the_phone(house, broker):
    await broker.configure(**HOUSE, features=[FeatureRules(id="announcement", instead="phone")])
    await broker.reports("dispatcher")
    house.presence.running.cancel()
    said = await house.say(NEWS)
    assert (said.why, said.phoned, house.heard) == ("unwatched", True, [])
    assert [(each.person, each.text) for each in house.phoned] == [("ana", NEWS.text)]


async def test_what_is_intimate_and_nobodys_is_neither_said_nor_kept(house):
    said = await house.say(Say(text="Time for your pills.", privacy="intimate"))
    assert (set(said.rooms.values()), said.why) == ({"withheld"}, "unsure")
    await house.say(Say(text="Dinner.", room="hall"))
    assert (house.heard, house.filed) == ([("hall", "Dinner.")], [])
