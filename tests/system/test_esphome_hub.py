"""An ESPHome device through the whole hub, added as a user adds it."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from tests.rig.broker import until
from tests.rig.esphome import KEY, SPEAKER, VOICE_PE, Esphome
from tests.rig.hub import Hub
from tests.rig.voices import JOHN, speech

pytestmark = pytest.mark.spoken


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    with Hub(tmp_path_factory.mktemp("hub")) as hub:
        hub.no_quiet_hours()
        yield hub


async def lares(hub, *args, input=""):
    done = await asyncio.to_thread(hub.run, "satellites", *args, input=input)
    return done.returncode, done.stdout + done.stderr


@asynccontextmanager
async def added(hub, room, **options):
    async with Esphome(**options) as device:
        body = {"url": device.url, "room": room, "id": f"pe_{device.port}", "key": device.key}
        assert (await asyncio.to_thread(hub.api.post, "/satellites", json=body)).json()["connected"]
        try:
            yield device
        finally:
            await asyncio.to_thread(hub.api.delete, f"/satellites/{body['id']}")


async def command(device, text):
    clip = await asyncio.to_thread(speech, 0.2, text)
    device.wake()
    await device.reaches("listening")
    device.say(clip)


async def test_adding_a_device_is_guided_and_its_key_is_never_shown(hub):
    async with Esphome(key=KEY) as device:
        _, said = await lares(hub, "add", device.url, "--room", "kitchen")
        assert "needs its encryption key" in said and "2. Run `lares satellites set kitchen --key`" in said
        assert "44 characters" in (await lares(hub, "set", "kitchen", "--key", input="short"))[1]
        assert "refuses" in (await lares(hub, "set", "kitchen", "--key", input="A" * 43 + "="))[1]
        assert (await lares(hub, "test", "kitchen"))[0] == 1
        assert (await lares(hub, "set", "kitchen", "--key", input=KEY))[1].endswith(": connected.\n")
        assert (await lares(hub, "add", device.url, "--room", "kitchen"))[1].endswith(": connected.\n")
        assert (await lares(hub, "test", "kitchen"))[0] == 0
        assert (await device.played()).text == "Lares, kitchen."
        for path in ("/satellites", "/settings", "/doctor"):
            assert KEY not in hub.api.get(path).text
        assert KEY not in hub.log.read_text()
    async with Esphome(key=KEY, host="127.0.0.2") as moved:
        _, said = await lares(hub, "set", "kitchen", "--url", moved.url)
        assert "Its key was cleared" in said and "needs its encryption key" in said
        await lares(hub, "remove", "kitchen")
    assert "satellites pair" in (await lares(hub, "add", "lares://hall", "--room", "hall"))[1]


@pytest.mark.parametrize(("features", "key"), [(VOICE_PE, KEY), (SPEAKER, None)])
async def test_a_command_is_done_and_answered(hub, features, key):
    hub.say("turn off all the lights")
    async with added(hub, "kitchen", features=features, key=key) as device:
        await command(device, "Turn on the kitchen light.")
        reply = await device.played()
        await device.reaches("idle")
    assert reply.text == "The kitchen light is on." and reply.seconds > 0.8 and not device.overflows
    assert hub.state("light.kitchen_light") == "on"


async def test_the_hub_hears_the_wake_word_of_a_device_that_has_none(hub):
    async with added(hub, "kitchen", wake="hub") as device:
        await device.reaches("listening")
        device.say(speech(1.0, "Hey Jarvis.", 0.5, "Turn off the kitchen light."))
        assert "off" in (await device.played()).text
        await device.reaches("listening")
    assert device.flow[:4] == ["RUN_START", "WAKE_WORD_START", "WAKE_WORD_END", "STT_START"]


@pytest.mark.parametrize("wake", ["device", "hub"])
async def test_a_question_is_answered_with_no_wake_word(hub, wake):
    answer = speech(0.2, "The desk lamp.", voice=JOHN)
    async with added(hub, "garden", wake=wake) as device:
        if wake == "hub":
            await device.reaches("listening")
            device.say(speech(1.0, "Hey Jarvis.", 0.5, "Turn on the lamp."))
        else:
            await command(device, "Turn on the lamp.")
        assert (await device.played()).text.endswith("?")
        await device.reaches("listening")
        device.say(answer)
        assert (await device.played(1)).text == "The desk lamp is on."


async def test_a_timer_rings_on_the_device_and_not_from_the_hub(hub):
    async with added(hub, "office") as device:
        await command(device, "Set a timer for five seconds.")
        await until(lambda: device.timers, 60)
        await until(lambda: device.rung, 60)
        await asyncio.to_thread(hub.api.post, "/say", json={"text": "Tea.", "room": "office"})
    assert [each.text for each in device.playbacks if each.announced] == ["Tea."] and len(device.rung) == 1
