"""The real `home` and `presence` services in the demo house. The test plays the dispatcher and `web`."""

from types import SimpleNamespace

import pytest

from lares.presence import keeping
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares_contracts.presence import MayHear, Notify, ReadPresence, Spoke, Whereabouts
from lares_contracts.sensing import Sensed
from lares_contracts.watching import Poke
from tests.rig.broker import until

PEOPLE = [
    {"id": "ana", "name": "Ana", "tracker": "person.alex"},
    {"id": "ben", "name": "Ben", "tracker": "person.sam", "phone": "notify.lares_announce"},
]
OFFICE, KITCHEN = "binary_sensor.office_presence", "binary_sensor.kitchen_presence"


@pytest.fixture
async def house(broker):
    await broker.configure(people=PEOPLE)
    dispatcher, told = broker.bus("dispatcher"), []
    dispatcher.on(Whereabouts)(told.append)
    await broker.connect(dispatcher)
    web = await broker.connect(broker.bus("web"))
    home = await broker.serve("home")
    await broker.serve("presence")
    await until(lambda: told and (ana := told[-1].people.get("ana")) and ana.home)

    async def doubt():
        return (await dispatcher.ask(MayHear(room="office", person="ana", privacy="personal"))).doubt

    def poke(entity, state):
        return web.ask(Poke(entity=entity, state=state))

    return SimpleNamespace(dispatcher=dispatcher, web=web, home=home, told=told, doubt=doubt, poke=poke)


async def test_a_message_is_withheld_while_only_a_phone_says_that_ben_is_home(house):
    await house.poke(OFFICE, "on")
    assert await house.doubt() is None
    await until(lambda: house.told[-1].people["ana"].room == "office")
    assert house.told[-1].rooms["office"].state == "occupied"

    await house.poke("person.sam", "home")
    assert await house.doubt() == "overheard"

    await house.poke(KITCHEN, "on")
    await house.web.ask(ReadPresence())
    house.dispatcher.tell(Spoke(room="kitchen", person="ben"))
    await until(lambda: house.told[-1].people["ben"].basis == "voice")
    assert await house.doubt() == "unsure"
    house.dispatcher.tell(Spoke(room="office", person="ana"))
    await until(lambda: house.told[-1].people["ana"].basis == "voice")
    assert await house.doubt() is None

    for person, code in (("ana", "unknown"), ("ben", "invalid")):
        with pytest.raises(Trouble) as refused:
            await house.dispatcher.ask(Notify(person=person, text="Your results are in."))
        assert refused.value.code == code


async def test_a_lost_change_is_caught_up_with_and_a_dead_home_means_withhold(house, monkeypatch):
    tell = house.home.tell
    monkeypatch.setattr(house.home, "tell", lambda message: isinstance(message, Sensed) or tell(message))
    await house.poke("person.sam", "home")
    assert await house.doubt() == "overheard"

    monkeypatch.setattr(keeping, "CHECK_SECONDS", 0.1)
    await stop([house.home.running])
    assert await house.doubt() == "unsure"
    await until(lambda: house.told[-1].people["ben"].home is None)
    assert {room.state for room in house.told[-1].rooms.values()} == {"unknown"}


def test_the_owner_sees_checks_and_mends_from_the_command_line(hub):
    def refused(*args):
        done = hub.run("presence", *args)
        assert done.returncode
        return done.stderr

    hub.api.post("/people", json={"name": "Alex"}).raise_for_status()
    try:
        hub.cli("demo", "set", OFFICE, "on")
        assert hub.cli("presence").split()[:3] == ["alex", "office", "100%"]
        assert hub.cli("presence", "check", "alex", "kitchen").strip() == "Withheld. Alex is in office."
        assert "no room attic" in refused("sensors", "set", OFFICE, "--room", "attic")
        assert "cannot be a beacon" in refused("sensors", "set", OFFICE, "--kind", "beacon")
        assert "ignored" in hub.cli("presence", "sensors", "set", OFFICE, "--ignore")
        assert hub.api.get("/presence").json()["rooms"]["office"]["state"] == "unknown"
    finally:
        hub.api.put(f"/demo/{OFFICE}", json={"state": "off"})
        hub.api.patch(f"/presence/sensors/{OFFICE}", json={"ignore": False})
        hub.api.delete("/people/alex")
