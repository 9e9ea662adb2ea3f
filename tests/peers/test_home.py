"""The real `home` service against real Home Assistant."""

import asyncio

import pytest
import yaml

from lares.home import grading
from lares.home.assistant import house as home_assistant
from lares_contracts.health import Ordered
from lares_contracts.house import Act, Read
from tests.rig.broker import until
from tests.rig.dispatcher import Dispatcher, graded
from tests.rig.home_assistant import HomeAssistant

BED, CEILING, LOCK, LIST = "light.bed_light", "light.ceiling_lights", "lock.front_door", "todo.shopping_list"
JAMMING, SLOW_LOCK = "lock.poorly_installed_door", "lock.kitchen_door"
CROWD = [f"input_boolean.flag_{number}" for number in range(5000)]
LIGHT_ON = {"action": "light.turn_on", "target": {"area_id": "bedroom"}}
UNLOCK = {"action": "lock.unlock", "target": {"entity_id": LOCK}}
SCRIPTS = {
    "lights": [LIGHT_ON, {"action": "lock.lock", "target": {"entity_id": LOCK}}],
    "welcome": [LIGHT_ON, {"if": "{{ true }}", "then": [UNLOCK]}],
    "nested": [{"action": "script.welcome"}],
    "templated": [
        LIGHT_ON,
        {"action": "lock.unlock", "target": {"entity_id": "{{ 'lock.front' ~ '_door' }}"}},
    ],
}
SCENES = [
    {"id": "1", "name": "Reading", "entities": {BED: "on"}},
    {"id": "2", "name": "Night", "entities": {BED: "off", LOCK: "locked"}},
    {"id": "3", "name": "Arrival", "entities": {BED: "on", LOCK: "unlocked"}},
]
IGNORES = {"turn_on": [{"delay": 0}], "turn_off": [{"delay": 0}]}
SWITCHES = [
    {"name": "Deaf", "unique_id": "deaf", "state": "{{ false }}", **IGNORES},
    {"name": "Gone", "unique_id": "gone", "state": "{{ false }}", "availability": "{{ false }}", **IGNORES},
    {"name": "Assumed", "unique_id": "assumed", **IGNORES},
    {"name": "Gate Relay", "unique_id": "relay", **IGNORES},
]
COVERS = ["cover.hall_window", "cover.garage_door"]


@pytest.fixture(scope="module")
def ha(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home-assistant")
    (folder / "scenes.yaml").write_text(yaml.safe_dump(SCENES))
    config = {
        "scene": SCENES,
        "script": {name: {"sequence": steps} for name, steps in SCRIPTS.items()},
        "template": [{"switch": SWITCHES}],
        "cover": [{"platform": "group", "name": "Openings", "unique_id": "openings", "entities": COVERS}],
        "input_boolean": {entity.partition(".")[2]: {} for entity in CROWD},
    }
    with HomeAssistant(folder, config=config) as ha:
        ha.expose(LOCK, JAMMING, SLOW_LOCK, *(f"script.{name}" for name in SCRIPTS))
        yield ha


@pytest.fixture
def join(broker, ha, monkeypatch):
    monkeypatch.setattr(grading, "PACE", grading.Pace(patience=0.3))
    monkeypatch.setattr(home_assistant, "EXPOSURE_SECONDS", 0.5)

    async def join(token=ha.user_token, status="ready"):
        dispatcher = await Dispatcher.join(broker)
        await broker.configure(ha={"url": ha.url, "token": token})
        dispatcher.service = await broker.serve("home", status)
        await until(lambda: dispatcher.inventories)
        return dispatcher

    return join


async def test_with_a_residents_token_each_change_is_confirmed_and_put_back(join, ha):
    home = await join()
    assert not home.inventories[-1].demo and home.entities()[BED].room == "bedroom"
    changes = [
        ("light.toggle", BED, {}, ()),
        ("light.turn_off", CEILING, {}, ("brightness",)),
        ("light.turn_on", CEILING, {"brightness_step_pct": -20}, ("brightness",)),
        ("light.turn_on", CEILING, {"color_name": "blue", "brightness_pct": 7}, ("brightness", "color_mode")),
        ("light.turn_on", CEILING, {"color_temp_kelvin": 5000}, ("color_temp_kelvin",)),
        ("fan.set_percentage", "fan.living_room_fan", {"percentage": 50}, ()),
        ("cover.set_cover_position", "cover.hall_window", {"position": 33}, ("current_position",)),
        ("climate.set_temperature", "climate.hvac", {"temperature": 23.3}, ("temperature",)),
        ("climate.turn_off", "climate.hvac", {}, ()),
        ("todo.add_item", LIST, {"item": "Milk {{ 1 }}"}, ("items",)),
    ]
    for change in changes:
        await home.changes_and_restores(*change)
    assert (await home.read("climate.hvac")).attributes["temperature_unit"] == "°C"


async def test_humidifiers_players_and_lists_are_read_back(join, ha):
    home = await join(ha.token)
    player, humidifier = "media_player.walkman", "humidifier.humidifier"
    await home.changes_and_restores("humidifier.set_humidity", humidifier, {"humidity": 40}, ("humidity",))
    await home.changes_and_restores("media_player.media_pause", player, {}, ())
    await home.changes_and_restores("media_player.volume_down", player, {}, ("volume_level",))
    assert "entity_picture" in ha.attributes(player).keys() - (await home.read(player)).attributes.keys()
    for _ in range(2):
        assert graded(await home.finish("todo.add_item", LIST, item="Tea")) == "CONFIRMED"
        assert (await home.read(LIST)).attributes["items"] == ["Tea"]
        assert (
            graded(await home.finish("todo.update_item", LIST, item="tea", status="completed")) == "CONFIRMED"
        )
    await home.changes_and_restores("todo.remove_item", LIST, {"item": "tea"})


async def test_only_what_a_device_reports_is_confirmed(join, ha):
    home = await join(ha.token)
    assert graded(await home.act("switch.turn_on", "switch.deaf")) == "UNCONFIRMED/silent"
    assert graded(await home.ending()) == "MISMATCH"
    assert graded(await home.finish("switch.turn_off", "switch.deaf")) == "CONFIRMED"
    assert graded(await home.finish("switch.turn_on", "switch.assumed")) == "UNCONFIRMED/unreadable"
    assert graded(await home.act("switch.turn_on", "switch.gone")) == "FAILED/unavailable"
    assert graded(await home.act("lock.lock", SLOW_LOCK)) == "UNCONFIRMED/moving"
    assert graded(await home.ending()) == "CONFIRMED"
    jammed = await home.finish("lock.lock", JAMMING)
    assert (jammed.grade, jammed.reading.state) == ("MISMATCH", "jammed")
    rejected = await home.finish("cover.set_cover_position", "cover.kitchen_window", position=50)
    assert graded(rejected) == "FAILED/rejected" and "support" in rejected.detail


@pytest.mark.parametrize("admin", [True, False])
async def test_the_guard_looks_as_far_inside_as_the_token_allows(join, ha, admin):
    home = await join(ha.token if admin else ha.user_token)
    sent, refused = "UNCONFIRMED/unreadable", "FAILED/guarded"
    expected = {
        "scene.reading": sent,
        "scene.night": sent if admin else refused,
        "script.lights": sent if admin else refused,
        **dict.fromkeys(["scene.arrival", "script.welcome", "script.nested", "script.templated"], refused),
        "switch.gate_relay": refused,
    }
    found = {one: graded(await home.finish(f"{one.partition('.')[0]}.turn_on", one)) for one in expected}
    assert found == expected
    assert graded(await home.act("cover.open_cover", "cover.openings")) == refused
    assert ha.state(LOCK) in ("locked", "locking") and ha.state("cover.garage_door") == "closed"


async def test_the_inventory_follows_exposure_names_and_rooms(join, ha):
    home, lamp = await join(), "light.office_rgbw_lights"
    ha.expose(lamp, exposed=False)
    await until(lambda: lamp not in home.entities())
    assert graded(await home.act("light.turn_off", lamp)) == "FAILED/unknown" and ha.state(lamp) == "on"
    ha.update_entity(lamp, name="Banker", aliases=[None, "green lamp"])
    ha.place("Attic", lamp)
    ha.expose(lamp)
    entity = await until(lambda: home.entities().get(lamp))
    assert ("Banker" in entity.name, entity.aliases, entity.room) == (True, ("green lamp",), "attic")
    assert all(one != other for one, other in zip(home.inventories, home.inventories[1:], strict=False))


@pytest.mark.parametrize("admin", [True, False])
async def test_an_entity_outside_the_registry_is_reached_only_while_exposed(join, ha, admin):
    home, player = await join(ha.token if admin else ha.user_token), "media_player.bedroom"
    assert {player, LOCK} <= home.entities().keys() and "lock.openable_lock" not in home.entities()
    ha.expose(player, exposed=False)
    await until(lambda: player not in home.entities())
    assert graded(await home.act("media_player.turn_off", player)) == "FAILED/unknown"
    ha.expose(player)
    await until(lambda: player in home.entities())


async def test_a_wrong_token_says_how_to_mend_it_and_a_right_one_mends_it(join, broker, ha):
    home = await join("wrong", "unwell")
    assert "refused the token" in broker.heartbeats["home"].detail
    assert (home.inventories[-1].demo, home.entities()) == (False, {})
    await broker.configure(ha={"url": f"{ha.url}/lovelace", "token": ha.user_token})
    assert "is not Home Assistant" in (await broker.reports("home", "unwell")).detail
    await broker.configure(ha={"url": ha.url, "token": ha.user_token})
    await broker.reports("home")
    await until(lambda: BED in home.entities())


async def test_the_link_is_made_afresh_on_order_and_then_passes_its_check(join, broker):
    await join()
    broker._web.tell(Ordered(reader="home", remedy="reconnect", by_owner=True))
    await until(lambda: any(each.name == "link" and each.ok for each in broker.heartbeats["home"].checks), 60)
    assert [each.remedy for each in (await broker.reports("home")).repairs] == ["reconnect"]


async def test_five_thousand_entities_are_listed_switched_and_read(join, ha):
    ha.expose(*CROWD)
    try:
        home = await join()
        await until(lambda: set(CROWD) <= home.entities().keys())
        outcome = await home.bus.ask(Act(turn="all", entities=CROWD, service="input_boolean.turn_on"), 60)
        results = {result.entity_id: result.grade for result in outcome.results}
        if "UNCONFIRMED" in results.values():
            settled = (await until(lambda: home.settled, 120))[0]
            results |= {result.entity_id: result.grade for result in settled.outcome.results}
        assert results == dict.fromkeys(CROWD, "CONFIRMED")
        readings = (await home.bus.ask(Read(entities=CROWD), 60)).readings
        assert {reading.state for reading in readings} == {"on"}
    finally:
        ha.expose(*CROWD, exposed=False)


async def test_the_inventory_outlives_a_restart_of_either_side(join, broker, ha):
    home = await join()
    known = home.inventories[-1]
    await asyncio.to_thread(ha.stop)
    await broker.reports("home", "unwell")
    assert graded(await home.act("light.turn_on", BED)) == "FAILED/unreachable"
    assert home.inventories == [known]
    home.service.running.cancel()
    await broker.serve("home", "unwell")
    await until(lambda: len(home.inventories) == 2)
    await asyncio.to_thread(ha.start)
    await broker.reports("home")
    assert graded(await home.finish("light.turn_on", BED)) == "CONFIRMED" and ha.state(BED) == "on"
    assert all(BED in {entity.id for entity in inventory.entities} for inventory in home.inventories)
    assert home.inventories[1] == known
