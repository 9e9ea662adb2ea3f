"""The real `home` service ducks the demo house's kitchen speaker. The test plays the dispatcher."""

import asyncio

import pytest

from lares.home.demo import DemoHouse
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares_contracts.diagnosis import ReadLog
from lares_contracts.media import Ducked, PlayOnPlayer
from lares_contracts.watching import Changed, Survey, Watch
from tests.rig.broker import until
from tests.rig.dispatcher import Dispatcher, graded

SPEAKER = "media_player.kitchen_speaker"


@pytest.fixture
async def home(broker, monkeypatch):
    """`volumes` is what the speaker itself has been set to, in order."""
    dispatcher, set_state = await Dispatcher.join(broker), DemoHouse._set
    dispatcher.volumes = []

    def spy(house, entity, state=None, **changes):
        dispatcher.mirror = house.mirror
        if "volume_level" in changes:
            dispatcher.volumes.append(changes["volume_level"])
        set_state(house, entity, state, **changes)

    monkeypatch.setattr(DemoHouse, "_set", spy)
    dispatcher.service = await broker.serve("home")
    return dispatcher


async def talk(home, seconds=30, until_set=None, room="kitchen"):
    home.bus.tell(Ducked(room=room, lease="turn", seconds=seconds))
    if until_set is not None:
        await until(lambda: home.volumes[-1:] == [until_set])


async def volume(home):
    return (await home.read(SPEAKER)).attributes["volume_level"]


async def test_the_dip_is_in_no_answer_no_loop_and_no_log(home, broker):
    loops, web, changes = broker.bus("loops"), broker.bus("web"), []
    loops.on(Changed)(changes.append)
    await asyncio.gather(broker.connect(loops), broker.connect(web))
    await loops.ask(Survey(entities={SPEAKER: Watch(attributes=("volume_level",))}))
    await talk(home, room="living_room")
    await talk(home, until_set=0.12)
    assert await volume(home) == 0.4
    await talk(home, 0.2, until_set=0.4)
    assert home.volumes == [0.12, 0.4] and not (await web.ask(ReadLog())).actions
    await home.act("media_player.volume_set", SPEAKER, volume_level=0.7)
    await until(lambda: changes)
    assert [one.attributes["volume_level"] for change in changes for one in change.readings] == [0.7]


async def test_what_is_asked_in_the_turn_counts_from_the_real_volume_and_stays(home):
    orders = [
        (lambda: home.finish("media_player.volume_up", SPEAKER), 0.5),
        (lambda: home.nudge("media_player.volume_set", SPEAKER, volume_level=0.1), 0.6),
        (lambda: home.finish("media_player.volume_set", SPEAKER, volume_level=0.6), 0.6),
        (lambda: home.finish("media_player.volume_set", SPEAKER, volume_level=0.18), 0.18),
    ]
    for order, wanted in orders:
        await talk(home, until_set=round(await volume(home) * 0.3, 4))
        result = await order()
        assert (graded(result), result.reading.attributes["volume_level"]) == ("CONFIRMED", wanted)
        await talk(home, 0)
        assert await volume(home) == home.volumes[-1] == wanted


async def test_the_volume_returns_when_the_house_does_and_on_an_orderly_exit(home):
    await talk(home, until_set=0.12)
    home.mirror.set_live(False)
    await talk(home, 0)
    with pytest.raises(Trouble, match="cannot be reached"):
        await volume(home)
    assert home.volumes == [0.12]
    home.mirror.set_live(True)
    await until(lambda: home.volumes == [0.12, 0.4])

    await talk(home, until_set=0.12)
    for work in home.service._last_work:
        await work()
    await stop([home.service.running])
    assert home.volumes == [0.12, 0.4] * 2


async def test_only_a_rooms_own_player_speaks(home, broker):
    await broker.configure(rooms=[{"id": "hall", "player": "lock.front_door"}])
    await broker.reports("home")
    satellites = await broker.connect(broker.bus("satellites"))
    for room, cause in (("kitchen", "has no player"), ("hall", "no media player")):
        with pytest.raises(Trouble, match=cause):
            await satellites.ask(PlayOnPlayer(room=room, play="one", url="http://127.0.0.1/speech.mp3"))
