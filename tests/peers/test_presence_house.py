"""`home` and `presence` against real Home Assistant."""

import asyncio
import json

import pytest

from lares.runtime.trouble import Trouble
from lares_contracts.house import Read
from lares_contracts.presence import MayHear, Notify, ReadPresence, Whereabouts
from tests.rig.broker import until
from tests.rig.home_assistant import HomeAssistant

RADAR, PIR, AREA = "binary_sensor.desk_presence", "binary_sensor.stairs_occupancy", "sensor.ben_watch"
SEEN = "{{ is_state('input_boolean.seen', 'on') }}"
CONFIG = {
    "input_boolean": {"seen": {}},
    "template": [
        {
            "binary_sensor": [
                {"name": "Desk presence", "unique_id": "desk", "device_class": "occupancy", "state": SEEN},
                {
                    "name": "Stairs occupancy",
                    "unique_id": "stairs",
                    "device_class": "occupancy",
                    "state": "off",
                },
            ]
        }
    ],
    "zone": [{"name": "Office", "latitude": 10, "longitude": 10}],
    "person": [
        {"id": name, "name": name.title(), "device_trackers": [f"device_tracker.{name}_phone"]}
        for name in ("ana", "ben")
    ],
    "notify": [
        {"platform": "group", "name": "bens_phone", "services": [{"action": "persistent_notification"}]}
    ],
}


async def test_hidden_sensors_are_watched_and_a_phone_is_reached(broker, tmp_path):
    with HomeAssistant(tmp_path / "ha", config=CONFIG) as ha:

        def put(entity, state, **attributes):
            ha.rest("POST", f"/api/states/{entity}", {"state": state, "attributes": attributes})

        ha.place("Office", RADAR)
        ha.place("Hall", PIR)
        ha.expose(RADAR, PIR, exposed=False)
        put("device_tracker.ana_phone", "home", source_type="router")
        put("device_tracker.ben_phone", "Office", source_type="gps", latitude=10, longitude=10)
        put(AREA, "not_home", distance=0)
        await broker.configure(
            ha={"url": ha.url, "token": ha.user_token},
            people=[
                {"id": "ana", "name": "Ana", "phone": "notify.notifier"},
                {"id": "ben", "name": "Ben", "phone": "notify.bens_phone"},
                {"id": "cai", "name": "Cai", "phone": "notify.lost", "tracker": "person.ben"},
            ],
            sensors=[{"id": AREA, "person": "ben"}, {"id": "person.owner", "ignore": True}],
        )
        dispatcher, told = broker.bus("dispatcher"), []
        dispatcher.on(Whereabouts)(told.append)
        await broker.connect(dispatcher)
        web = await broker.connect(broker.bus("web"))
        await broker.serve("home")

        await dispatcher.ask(Notify(person="ben", text="{{ 1 + 1 }} results"))
        await dispatcher.ask(Notify(person="ben", text="command_dnd"))
        sent = [one["message"] for one in ha.ws("persistent_notification/get")]
        assert sent[-2:] == ["{{ 1 + 1 }} results", "command_dnd."]
        assert ha.state("notify.notifier") == "unknown"
        await dispatcher.ask(Notify(person="ana", text="Yours."))
        assert ha.state("notify.notifier") != "unknown"
        with pytest.raises(Trouble, match=r"notify\.lost"):
            await dispatcher.ask(Notify(person="cai", text="Yours."))

        await broker.configure(**dict(broker.settings) | {"people": broker.settings.people[:2]})
        await broker.serve("presence")

        async def doubt():
            return (await dispatcher.ask(MayHear(room="office", person="ana", privacy="personal"))).doubt

        ha.call("input_boolean.turn_on", entity_id="input_boolean.seen")
        await until(lambda: told and (ana := told[-1].people.get("ana")) and ana.room == "office")
        found = {one.id: (one.kind, one.room, one.state) for one in (await web.ask(ReadPresence())).sensors}
        assert [found[entity] for entity in (RADAR, PIR, AREA, "person.ben")] == [
            ("radar", "office", "on"),
            ("motion", "hall", "off"),
            ("beacon", None, "not_home"),
            ("person", None, "not_home"),
        ], json.dumps(found)
        with pytest.raises(Trouble, match="not exposed"):
            await dispatcher.ask(Read(entities=(RADAR,)))
        assert await doubt() is None

        put(AREA, "office", distance=1.2)
        await until(lambda: told[-1].people["ben"].room == "office")
        assert await doubt() == "overheard"

        await asyncio.to_thread(ha.stop)
        await until(lambda: told[-1].people["ben"].home is None)
        assert await doubt() == "unsure"
        await asyncio.to_thread(ha.start)
        await until(lambda: told[-1].rooms["office"].state != "unknown", 60)
