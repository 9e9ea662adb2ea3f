"""Lares as a device in a real Home Assistant, on that one's broker and on ours."""

import asyncio
import json
import os
import pkgutil
import signal
from contextlib import AsyncExitStack
from functools import partial

import pytest

from lares.routines import builtin
from lares.runtime.controls import Controls
from lares.runtime.service import Service
from lares.web.cast import ERAS
from lares_contracts.controls import Control
from tests.rig.broker import free_port, until
from tests.rig.discovery import LOGIN, TheirBroker, shown_login
from tests.rig.home_assistant import HomeAssistant
from tests.rig.hub import Hub
from tests.rig.voices import speech

LIGHT, LOCK = "light.bed_light", "lock.front_door"
QUIET, HEALTH, TURN = "switch.lares_do_not_disturb", "sensor.lares_health", "event.lares_turn"
VOLUME, MUTE = "number.lares_kitchen_volume", "switch.lares_kitchen_mute"
OF_THE_HUB = {QUIET, HEALTH, TURN, "notify.lares_announce", "text.lares_ask", "switch.lares_guest_mode"}
OF_THE_HUB |= {"select.lares_routing", *(f"select.lares_{era}_persona" for era in ERAS)}
OF_THE_HUB |= {f"{HEALTH}_level", f"{HEALTH}_score", "binary_sensor.lares_breaker"}
OF_THE_BUDGET = {"sensor.lares_budget_left", "sensor.lares_spent_today", "event.lares_budget_alert"}
OF_THE_LOOPS = {"event.lares_loop", "sensor.lares_inbox"}
OF_THE_ROUTINES = {f"switch.lares_routine_{each.name}" for each in pkgutil.iter_modules(builtin.__path__)}
OF_THE_HUB |= OF_THE_BUDGET | OF_THE_LOOPS | OF_THE_ROUTINES
OF_THE_KITCHEN = {VOLUME, MUTE, "sensor.lares_kitchen_state", "notify.lares_kitchen_announce"}
OF_THE_KITCHEN |= {"select.lares_kitchen_persona"}


@pytest.fixture
def ha(tmp_path):
    with HomeAssistant(tmp_path / "ha") as ha:
        yield ha


@pytest.fixture(params=["their broker", "our broker"])
async def hub(request, ha, tmp_path):
    env = {"LARES_HA_URL": ha.url, "LARES_HA_TOKEN": ha.token}
    async with AsyncExitStack() as stack:
        if request.param == "our broker":
            port = free_port()
            hub = stack.enter_context(Hub(tmp_path / "hub", env | {"LARES_DISCOVERY_PORT": str(port)}))
            ha.add_mqtt(port, **shown_login(hub.cli("discovery-login")))
        else:
            theirs = await stack.enter_async_context(TheirBroker(tmp_path / "theirs"))
            ha.add_mqtt(theirs.port, **LOGIN)
            hub = stack.enter_context(Hub(tmp_path / "hub", env))
            for key, value in {"url": theirs.url, **LOGIN}.items():
                hub.api.put(f"/settings/discovery.{key}", json={"value": value}).raise_for_status()
        yield hub


def ours(ha):
    return {entity: state for entity, state in ha.states().items() if ".lares_" in entity}


async def eventually(ha, ready, what):
    return await asyncio.to_thread(ha.wait_until, ready, what, 120)


async def becomes(ha, entity, state):
    await eventually(ha, lambda: ha.state(entity) == state, f"{entity} to be {state}")


async def ask(ha, text):
    """The turn's event."""
    before = ha.state(TURN)
    ha.call("text.set_value", entity_id="text.lares_ask", value=text)
    await eventually(ha, lambda: ha.state(TURN) != before, "the turn's event")
    return ha.attributes(TURN)


async def test_the_hub_appears_obeys_and_outlives_either_side(ha, hub):
    ha.expose(LOCK)
    await becomes(ha, HEALTH, "ready")
    assert set(ours(ha)) == OF_THE_HUB
    await eventually(ha, lambda: hub.say("unlock the front door", new=True)["asks"], "the owner to be asked")

    await eventually(ha, lambda: ha.attributes(TURN).get("route") == "command", "that turn's event")

    event = await ask(ha, "turn on the bed light")
    assert event["grades"] == [{"entity_id": LIGHT, "service": "light.turn_on", "grade": "CONFIRMED"}]
    assert ha.state(LIGHT) == "on" and event["route"] == "command"
    event = await ask(ha, "unlock the front door")
    assert event["route"] == "command" and all(each["grade"] == "FAILED" for each in event["grades"])
    await ask(ha, "yes")
    assert ha.state(LOCK) == "locked" and "front door" not in json.dumps(ours(ha))

    hub.cli("people", "add", "Ana")
    await becomes(ha, "sensor.lares_ana_confidence", "0")
    assert ha.state("sensor.lares_ana_room") == "unknown"
    hub.cli("people", "remove", "ana")
    await eventually(ha, lambda: set(ours(ha)) == OF_THE_HUB, "the person's entities to go")

    async with hub.satellite("kitchen", wake="device") as satellite:
        await becomes(ha, VOLUME, "100")
        assert set(ours(ha)) == OF_THE_HUB | OF_THE_KITCHEN
        devices = {each["name"]: each["area_id"] for each in ha.ws("config/device_registry/list")}
        assert devices["Lares Kitchen"] == "kitchen"
        await becomes(ha, HEALTH, "ready")
        ha.call("notify.send_message", entity_id="notify.lares_kitchen_announce", message="Dinner is ready.")
        await becomes(ha, "sensor.lares_kitchen_state", "speaking")
        assert (await satellite.reply()).text == "Dinner is ready."
        await becomes(ha, "sensor.lares_kitchen_state", "idle")
        await satellite.wake()
        await becomes(ha, "sensor.lares_kitchen_state", "listening")
        await satellite.say(speech(0.4, "Turn off the bed light."))
        await eventually(ha, lambda: ha.attributes(TURN)["room"] == "kitchen", "the spoken turn's event")

        ha.call("number.set_value", entity_id=VOLUME, value=40)
        ha.call("switch.turn_on", entity_id=[MUTE, QUIET])
        for entity, state in {VOLUME: "40", MUTE: "on", QUIET: "on"}.items():
            await becomes(ha, entity, state)
        for entity in ("select.lares_kitchen_persona", "select.lares_night_persona"):
            ha.call("select.select_option", entity_id=entity, option="toby")
            await becomes(ha, entity, "toby")
        kept = (hub.data / "web" / "settings.yaml").read_text()
        assert all(line in kept for line in ("volume: 40", "muted: true", "do_not_disturb: true"))
        ha.expose(QUIET, MUTE, "lock.kitchen_door")
        await eventually(ha, lambda: "lock.kitchen_door" in hub.api.get("/house").text, "the inventory")
        assert ".lares_" not in hub.api.get("/house").text
    await eventually(ha, lambda: set(ours(ha)) == OF_THE_HUB, "the room to go")

    def all_unavailable(but=()):
        return {state["state"] for name, state in ours(ha).items() if name not in but} == {"unavailable"}

    for service, spared in (("web", OF_THE_BUDGET | OF_THE_LOOPS | OF_THE_ROUTINES), ("home", ())):
        os.kill(hub.process.pid, signal.SIGSTOP)  # Or it would be back too soon to be missed.
        try:
            os.kill(hub.children()[service], signal.SIGKILL)
            await eventually(ha, partial(all_unavailable, spared), f"{service} to be missed")
        finally:
            os.kill(hub.process.pid, signal.SIGCONT)
        await becomes(ha, HEALTH, "ready")

    os.killpg(hub.process.pid, signal.SIGKILL)
    hub.process.wait()
    await eventually(ha, all_unavailable, "the hub to be missed")
    hub.start()
    await becomes(ha, QUIET, "on")

    ha.restart()
    await becomes(ha, QUIET, "on")
    ha.call("switch.turn_off", entity_id=QUIET)
    await becomes(ha, QUIET, "off")
    assert set(ours(ha)) == OF_THE_HUB


async def test_every_platform_works_and_what_is_dropped_unseen_is_removed(ha, broker, tmp_path):
    def control(platform, **more):
        return Control(platform=platform, key=platform, name=platform, room="Up.stairs-1", **more)

    def entity(platform):
        return f"{platform}.lares_up_stairs_1_{platform}"

    kept = Control(platform="sensor", key="kept", name="Kept", value=3, unit="kWh")
    every = [
        control("sensor", value="é" * 300),
        control("binary_sensor", value=True),
        control("switch", value=False),
        control("number", value=0.5, most=1, step=0.1),
        control("select", value="a", options=("a", "{{ b }}")),
        control("text", value="hello"),
        control("button"),
        control("notify"),
        control("event", options=("rang",)),
    ]
    async with TheirBroker(tmp_path / "theirs") as theirs:
        ha.add_mqtt(theirs.port, **LOGIN)
        await broker.configure(discovery={"url": theirs.url, **LOGIN})
        await broker.serve("home")
        loops, got = Service("loops"), []
        controls = Controls(loops)
        controls.declare({kept: None}, "kept")
        controls.declare(dict.fromkeys(every, got.append))
        await broker.connect(loops)
        shown = {"sensor": "é" * 254 + "…", "binary_sensor": "on", "switch": "off", "number": "0.5"}
        shown |= {
            "select": "a",
            "text": "hello",
            "button": "unknown",
            "notify": "unknown",
            "event": "unknown",
        }
        for platform, state in shown.items():
            await becomes(ha, entity(platform), state)
        assert ha.attributes(entity("sensor"))["text"] == "é" * 300

        for service, data in {
            "switch.turn_on": {},
            "number.set_value": {"value": 0.7},
            "select.select_option": {"option": "{{ b }}"},
            "text.set_value": {"value": "bye"},
            "button.press": {},
            "notify.send_message": {"message": "hi"},
        }.items():
            ha.call(service, entity_id=entity(service.partition(".")[0]), **data)
        await until(lambda: len(got) == 6)
        assert got == [True, 0.7, "{{ b }}", "bye", None, "hi"]

        await asyncio.to_thread(ha.stop)
        controls.declare({})
        await theirs.restart()
        await asyncio.to_thread(ha.start)
        await eventually(ha, lambda: set(ours(ha)) == {"sensor.lares_kept"}, "the dropped entities to go")
        await becomes(ha, "sensor.lares_kept", "3")
        assert "Lares Up" not in json.dumps(ha.ws("config/device_registry/list"))
