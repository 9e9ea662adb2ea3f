"""A real Home Assistant runs pipelines through the Wyoming port, and lends its media players."""

import asyncio
import json
import os
import shutil
import signal
import socket
import subprocess
from pathlib import Path

import aiohttp
import httpx
import pytest

from tests.rig import home_assistant
from tests.rig.broker import free_port
from tests.rig.home_assistant import AREAS, HomeAssistant
from tests.rig.hub import Hub
from tests.rig.voices import speech

LIGHT, RADIO, PUCK = "light.bed_light", "media_player.radio", "media_player.puck"
FAN = "fan.living_room_fan"
PORT, PIECE = free_port(), 1024


@pytest.fixture(scope="module")
def ha(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ha")
    (ours := folder / "custom_components" / "loud").mkdir(parents=True)
    (ours / "manifest.json").write_text(json.dumps({"domain": "loud", "name": "Loud", "version": "1.0"}))
    (ours / "__init__.py").touch()
    shutil.copy(
        Path(home_assistant.__file__).with_name("home_assistant_players.py"), ours / "media_player.py"
    )
    areas = AREAS | {"Study": (RADIO,)}
    with HomeAssistant(folder, areas=areas, config={"media_player": [{"platform": "loud"}]}) as ha:
        ha.expose(RADIO, "lock.front_door")
        ha.expose(PUCK, exposed=False)
        yield ha


@pytest.fixture(scope="module")
def hub(ha, tmp_path_factory):
    env = {"LARES_HA_URL": ha.url, "LARES_HA_TOKEN": ha.user_token}
    with Hub(tmp_path_factory.mktemp("hub"), env) as hub:
        hub.no_quiet_hours()
        for key, value in {"wyoming.port": PORT, "wyoming.enabled": "true", "guard.pin": "4729"}.items():
            hub.cli("config", "set", key, value)
        hub.cli("status", "--wait", "60")
        ha.add_wyoming(PORT)
        ha.wait_until(lambda: ha.state("tts.lares"), "our entities")
        yield hub


@pytest.fixture(scope="module")
def pipeline(ha, hub):
    chosen = {
        "conversation": ("conversation.lares", "en-x-barnaby"),
        "stt": ("stt.lares", "en"),
        "tts": ("tts.lares", "en"),
    }
    fields = {
        f"{stage}_{key}": one
        for stage, pair in chosen.items()
        for key, one in zip(("engine", "language"), pair, strict=True)
    }
    fields |= {"tts_voice": "en-x-lares", "wake_word_entity": None, "wake_word_id": None}
    return ha.ws("assist_pipeline/pipeline/create", name="Barnaby", language="en", **fields)["id"]


def device_of(ha, entity):
    return ha.ws("config/entity_registry/get", entity_id=entity)["device_id"]


async def run(ha, pipeline, clip, *, live=True, **fields):
    """A pipeline's events. A `live` microphone never stops, so only Lares can end the sentence."""
    command = {"start_stage": "stt", "end_stage": "tts", "input": {"sample_rate": 16_000}, **fields}
    pcm, events = clip.samples.tobytes(), {}

    async def stream(connection: aiohttp.ClientWebSocketResponse, handler: bytes):
        for at in range(0, 10**9 if live else len(pcm), PIECE):
            await connection.send_bytes(handler + pcm[at : at + PIECE].ljust(PIECE, b"\0"))
            await asyncio.sleep(PIECE / 32_000 * live)
        await connection.send_bytes(handler)

    async with (
        ha._commanded({"type": "assist_pipeline/run", "pipeline": pipeline, **command}) as (_, connection),
        asyncio.timeout(90),
    ):
        runner = (await connection.receive_json())["event"]["data"]["runner_data"]
        streaming = asyncio.create_task(stream(connection, bytes([runner["stt_binary_handler_id"]])))
        while not events.keys() & {"run-end", "error"}:
            event = (await connection.receive_json())["event"]
            events[event["type"]] = event["data"]
        streaming.cancel()
    return events


def converse(ha, text, **fields):
    answer = ha.ws("conversation/process", agent_id="conversation.lares", text=text, language="en", **fields)
    return answer["response"]["speech"]["plain"]["speech"], answer["continue_conversation"]


def heard_in(hub, path):
    wav = path.with_suffix(".heard.wav")
    subprocess.run(["ffmpeg", "-v", "error", "-y", "-i", path, "-ar", "16000", wav], check=True)
    return hub.ask("--new", "--audio", wav)["heard"].lower()


@pytest.mark.parametrize("live", [True, False])
async def test_a_pipeline_runs_from_audio_to_audio_in_the_devices_room(ha, hub, pipeline, tmp_path, live):
    ha.call("light.turn_off", entity_id="all")
    clip = speech(0.4, "Turn on the lights.", 0.2)
    events = await run(ha, pipeline, clip, live=live, device_id=device_of(ha, LIGHT))
    assert "error" not in events, events
    assert (ha.state(LIGHT), ha.state("light.kitchen_lights")) == ("on", "off")
    assert "barnaby" in json.dumps(hub.trace())
    async with httpx.AsyncClient(base_url=ha.url, timeout=60, trust_env=False) as client:
        audio = await client.get(events["tts-end"]["tts_output"]["url"])
    (tmp_path / "reply.mp3").write_bytes(audio.raise_for_status().content)
    assert "is on" in heard_in(hub, tmp_path / "reply.mp3")


def test_another_address_is_refused(hub):
    with socket.create_connection(("127.0.0.1", PORT), 10, ("127.0.0.2", 0)) as stranger:
        assert stranger.recv(1) == b""


@pytest.mark.parametrize("words", ["Four seven two nine.", "Unlock the front door, four seven two nine."])
async def test_the_pin_never_reaches_home_assistant(ha, hub, pipeline, words):
    dropped = ha.log.read_text().count("may be the PIN")
    events = await run(ha, pipeline, speech(0.4, words))
    assert events["error"]["code"] == "stt-stream-failed" and "stt-end" not in events
    ha.wait_until(lambda: ha.log.read_text().count("may be the PIN") > dropped, "the cause in its log")


def test_nothing_is_confirmed_and_nothing_personal_is_read(ha, hub):
    here = {"device_id": device_of(ha, LIGHT)}
    hub.cli("people", "add", "Ana")
    hub.say("remember that my favourite colour is teal", person="ana")
    assert "teal" in hub.say("what do you know about me", person="ana")["reply"]
    assert "teal" not in converse(ha, "what do you know about me", **here)[0]
    assert "approv" in converse(ha, "unlock the front door", **here)[0]
    converse(ha, "yes", **here)
    assert "may be the PIN" in converse(ha, "4729", **here)[0]
    assert ha.state("lock.front_door") == "locked"


def test_a_question_continues_on_its_own_device(ha, hub):
    here, there = ({"device_id": device_of(ha, one)} for one in ("cover.hall_window", "cover.garage_door"))
    ha.call("fan.turn_off", entity_id=FAN)
    reply, continues = converse(ha, "turn on the fan", **here)
    assert continues, reply
    converse(ha, "the living room one", **there)
    assert ha.state(FAN) == "off"
    assert not converse(ha, "the living room one", **here)[1]
    assert ha.state(FAN) == "on"


def give_player(hub, room, player):
    hub.api.patch(f"/rooms/{room}", json={"player": player}).raise_for_status()
    hub.cli("status", "--wait", "60")


def say(hub, room, text="The washing machine has finished."):
    return hub.api.post("/say", json={"text": text, "room": room}).raise_for_status().json()["rooms"][room]


def volume_is(ha, level):
    ha.wait_until(lambda: ha.attributes(RADIO)["volume_level"] == level, f"volume {level}", 60)


def test_a_hidden_player_speaks_for_its_room_and_is_done_when_it_falls_silent(ha, hub):
    give_player(hub, "office", PUCK)
    assert say(hub, "office") == "played"
    assert ha.attributes(PUCK)["ended"] == "played"
    assert "washing machine" in heard_in(hub, ha.folder / "Puck.mp3")


async def test_a_wake_word_stops_the_player(ha, hub):
    give_player(hub, "office", PUCK)
    async with hub.satellite("office", wake="device") as satellite:
        saying = asyncio.create_task(asyncio.to_thread(say, hub, "office", "This goes on and on. " * 12))
        await asyncio.to_thread(ha.wait_for_state, PUCK, "playing")
        await asyncio.sleep(3)  # With nothing fetched yet, it would fall silent before it could be stopped.
        await satellite.wake()
        await asyncio.to_thread(ha.wait_until, lambda: ha.attributes(PUCK)["ended"] == "stopped", "the stop")
        await satellite.say(speech(0.2, "Never mind."))
        assert await saying == "interrupted"


async def test_music_is_announced_over_and_a_deaf_player_gives_way_to_the_satellite(ha, hub):
    give_player(hub, "study", RADIO)
    async with hub.satellite("study", wake="device") as satellite:
        assert await asyncio.to_thread(say, hub, "study") == "played"
        assert [ha.attributes(RADIO)[key] for key in ("announced", "spoke_at")] == [True, 0.6]
        ha.call("media_player.shuffle_set", entity_id=RADIO, shuffle=True)
        assert await asyncio.to_thread(say, hub, "study") == "failed"
        assert await asyncio.to_thread(say, hub, "study", "Dinner is ready.") == "played"
        assert (await satellite.reply()).text == "Dinner is ready."


async def test_music_dips_for_a_turn_and_a_spoken_volume_stays(ha, hub):
    give_player(hub, "study", None)
    async with hub.satellite("study", wake="device") as satellite:
        await satellite.wake()
        await asyncio.to_thread(volume_is, ha, 0.18)
        assert hub.reading(RADIO)["attributes"]["volume_level"] == 0.6
        await satellite.say(speech(0.2, "Turn the radio up."))
        assert "70" in (await satellite.reply()).text
    volume_is(ha, 0.7)


@pytest.mark.parametrize("victim", ["home", "dispatcher"])
async def test_the_volume_returns_after_a_kill(ha, hub, victim):
    give_player(hub, "study", None)
    await asyncio.sleep(4)  # While an earlier turn's lease lasts, a change of volume would be left alone.
    ha.call("media_player.volume_set", entity_id=RADIO, volume_level=0.5)
    async with hub.satellite("study", wake="device") as satellite:
        await satellite.wake()
        await asyncio.to_thread(volume_is, ha, 0.15)
        os.kill(hub.children()[victim], signal.SIGKILL)
        await asyncio.to_thread(volume_is, ha, 0.5)
    hub.cli("status", "--wait", "60")
