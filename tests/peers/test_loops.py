"""Loops against a real Home Assistant, with a resident's token and no LLM: `home` alone, then the hub."""

import asyncio
import json
import os
import signal
from datetime import timedelta

import pytest

from lares.home.assistant import history
from lares_contracts.base import now
from lares_contracts.watching import ReadHistory, Watch
from tests.rig import home_assistant_pulses as pulses
from tests.rig.broker import until
from tests.rig.dispatcher import Dispatcher
from tests.rig.home_assistant import HomeAssistant
from tests.rig.home_assistant_pulses import DOOR, LIGHT
from tests.rig.hub import Hub
from tests.rig.talking import after_wake
from tests.rig.watcher import Watcher

LAMP, HEAT, LOCK, ANA = "light.ceiling_lights", "sensor.kitchen_temperature", "lock.front_door", "person.ana"
PHONE, DICE = "device_tracker.phone", "sensor.dice"
WINDOW = "binary_sensor.attic_window"
MEASURE = (
    "Watch the workshop lamp and the kitchen temperature. "
    "If the lamp is on while it's over 30 degrees, turn the lamp off and tell me."
)


def put(ha, entity, state, **attributes):
    ha.rest("POST", f"/api/states/{entity}", {"state": state, "attributes": attributes})


def warm(ha, degrees):
    put(
        ha,
        HEAT,
        degrees,
        friendly_name="Kitchen Temperature",
        device_class="temperature",
        unit_of_measurement="°C",
    )


def air(ha, state):
    put(ha, WINDOW, state, friendly_name="Attic Window", device_class="window")


@pytest.fixture(scope="module")
def ha(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ha")
    (parcels := folder / "www" / "parcels").mkdir(parents=True)
    config = pulses.CONFIG | {
        "recorder": {"commit_interval": 0},
        "history": {},
        "person": [{"id": "ana", "name": "Ana", "device_trackers": [PHONE]}],
        "sensor": [{"platform": "random", "name": "Dice", "maximum": 10**12, "scan_interval": 3600}],
    }
    (parcels / "list").touch()
    with HomeAssistant(folder, config=config) as ha:
        ha.add_entry("filesize", {"file_path": str(parcels / "list")})
        ha.rename(LAMP, "Workshop Lamp")
        ha.ws("config/core/update", latitude=41.38879, longitude=2.15899)
        warm(ha, "21")
        air(ha, "off")
        put(ha, PHONE, "not_home", source_type="gps")
        ha.expose(DOOR, HEAT, LOCK, WINDOW, DICE)
        yield ha


@pytest.fixture
async def loops(broker, ha):
    watcher = await Watcher.join(broker)
    watcher.home = await Dispatcher.join(broker)
    await broker.configure(ha={"url": ha.url, "token": ha.user_token})
    await broker.serve("home")
    await watcher.live()
    return watcher


async def test_a_person_is_only_ever_home_or_not_now_and_in_the_past(ha, loops):
    inventory, began = loops.home.inventories[-1], now()
    assert ANA in {one.id for one in inventory.people} and ANA not in loops.home.entities()
    assert inventory.location == (41.4, 2.2)
    surveyed = await loops.watch(ANA, attributes=("latitude",))
    for place in ("Clinic", "home", "Clinic", "Office", "home", "not_home"):
        put(ha, PHONE, place, source_type="gps", latitude=1.5, longitude=2.5, gps_accuracy=5)
    assert await loops.heard(4) == ["home", "not_home", "home", "not_home"]
    asking = ReadHistory(entities={ANA: Watch(attributes=("latitude",))}, since=began)
    async with asyncio.timeout(20):
        while len(past := (await loops.bus.ask(asking)).readings or ()) < 5:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    assert [one.state for one in past] == ["not_home", *await loops.heard(4)]
    assert not any(one.attributes for one in (*surveyed.readings, *loops.readings, *past))


async def test_history_has_watched_attributes_and_units(ha, loops, monkeypatch):
    watches = {"cover.living_room_window": Watch(attributes=("current_position",)), HEAT: Watch()}
    for entities in (watches, {HEAT: Watch()}):
        past = await loops.bus.ask(ReadHistory(entities=entities, since=now() - timedelta(days=7)))
        assert {key for one in past.readings for key in one.attributes} == {
            "unit_of_measurement",
            *(key for watch in entities.values() for key in watch.attributes),
        }
    hidden = ReadHistory(entities={pulses.CONTACT: Watch()}, since=now() - timedelta(days=7))
    assert (await loops.bus.ask(hidden)).readings is None
    monkeypatch.setattr(history, "MOST_BYTES", 100)
    assert (await loops.bus.ask(ReadHistory(entities=watches, since=hidden.since))).readings is None


async def test_what_stops_being_exposed_goes_silent_and_is_missing(ha, loops):
    epoch = (await loops.watch(DOOR, HEAT)).epoch
    ha.expose(DOOR, exposed=False)
    try:
        await until(lambda: loops.feeds[-1].epoch != epoch)
        assert (await loops.watch(DOOR, HEAT)).missing == (DOOR,)
        ha.call("script.pulse")
        warm(ha, "22")
        assert await loops.heard(1) == ["22"]
    finally:
        ha.expose(DOOR)


async def test_only_an_integration_that_polls_is_polled(ha, loops):
    size = next(one for one in ha.states() if one.startswith("sensor.list"))
    ha.expose(size)
    await until(lambda: size in loops.home.entities())
    (ha.folder / "www" / "parcels" / "list").write_bytes(bytes(2_000_000))
    await loops.watch(DICE, size, poll=5)
    assert [float(state) for state in await loops.heard(1)] == [2]
    assert loops.readings[0].entity_id == size


@pytest.fixture(scope="module")
def running_hub(ha, tmp_path_factory):
    with Hub(
        tmp_path_factory.mktemp("hub"), {"LARES_HA_URL": ha.url, "LARES_HA_TOKEN": ha.user_token}
    ) as hub:
        yield hub


def listed(hub, what):
    return json.loads(hub.cli(what, "list", "--json"))


async def test_a_spoken_rule_catches_every_pulse_even_after_everything_is_killed(ha, running_hub):
    hub = running_hub
    async with hub.satellite("kitchen", wake="device") as satellite:
        await after_wake(satellite, pulses.RULE)
        read_back = (await satellite.reply()).text.lower()
    assert "back door" in read_back and "bed light" in read_back
    assert None not in [await pulses.reaction(ha) for _ in range(15)]
    os.killpg(hub.process.pid, signal.SIGKILL)
    hub.process.wait()
    ha.call("light.turn_off", entity_id=LIGHT)
    await asyncio.to_thread(hub.start)
    assert ha.state(LIGHT) == "off"
    assert None not in [await pulses.reaction(ha) for _ in range(15)]


def test_the_lamp_goes_off_once_it_is_on_in_the_heat_and_the_inbox_says_so(ha, running_hub):
    hub = running_hub
    ha.call("light.turn_on", entity_id=LAMP)
    answer = hub.say(MEASURE, new=True)
    assert (answer["llm_calls"], len(answer["loops"])) == (0, 1)
    assert all(words in answer["reply"].lower() for words in ("workshop lamp", "kitchen temperature", "30"))
    warm(ha, "29")
    assert hub.state(LAMP) == "on"
    warm(ha, "31")
    ha.wait_for_state(LAMP, "off")
    ha.wait_until(
        lambda: [one for one in listed(hub, "inbox") if one.get("loop") in answer["loops"]], "an item"
    )
    ha.call("light.turn_on", entity_id=LAMP)
    ha.wait_for_state(LAMP, "off")


def test_the_read_back_counts_last_weeks_firings_from_the_recorder(ha, running_hub):
    for state in ["on", "off"] * 3:
        air(ha, state)
    since = (now() - timedelta(days=1)).isoformat()
    ha.wait_until(
        lambda: (
            len(ha.ws("history/history_during_period", start_time=since, entity_ids=[WINDOW])[WINDOW]) == 7
        ),
        "the recorder",
    )
    reply = running_hub.say("tell me when the attic window opens", new=True)["reply"]
    assert "3 times" in reply or "three times" in reply


def test_unlocking_on_arrival_takes_the_same_yes_as_unlocking(ha, running_hub):
    hub, sentence = running_hub, "unlock the front door when I get home"
    hub.cli("people", "add", "Ana")

    def arrive():
        for place in ("not_home", "home"):
            put(ha, PHONE, place, source_type="router")
            ha.wait_for_state(ANA, place)

    assert hub.say(sentence, person="ana", new=True)["asks"]
    arrive()
    answer = hub.say("yes", person="ana")
    assert not answer["actions"] and ha.state(LOCK) == "locked"
    arrive()
    ha.wait_for_state(LOCK, "unlocked")


async def test_a_restart_of_home_assistant_is_owned_up_to_and_the_feed_goes_on(ha, loops):
    epoch = (await loops.watch(DOOR)).epoch
    await asyncio.to_thread(ha.stop)
    await until(lambda: not loops.feeds[-1].live)
    await asyncio.to_thread(ha.start)
    feed = await loops.live()
    loops.changes.clear()
    ha.call("script.pulse")
    assert await loops.heard(2) == ["on", "off"]
    assert loops.changes[-1].epoch == feed.epoch != epoch
