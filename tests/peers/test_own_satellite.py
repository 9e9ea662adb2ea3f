"""`lares satellite` and `lares voice`, from the base install, on virtual sound devices that echo."""

import io
import json
import os
import signal
import subprocess
import wave
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.rig.hub import Hub, clean_environment
from tests.rig.installs import build_wheel, install
from tests.rig.llm import Llm
from tests.rig.sound import Room, wait_for
from tests.rig.sound_machine import Machine
from tests.rig.voices import JOHN, speech

LIGHT = "light.kitchen_light"
LONG = "The washing machine has finished, and the back door is still open. "


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return install(tmp_path_factory.mktemp("venv"), build_wheel(tmp_path_factory.mktemp("dist")))


@pytest.fixture(scope="module")
def running_hub(tmp_path_factory):
    with Hub(tmp_path_factory.mktemp("hub")) as hub:
        hub.no_quiet_hours()
        yield hub


@pytest.fixture
def hub(running_hub):
    running_hub.say("turn off all the lights")
    return running_hub


@pytest.fixture
def room():
    with Room() as room:
        room.echo()
        yield room


@pytest.fixture
def machine(program, room, hub):
    return Machine(program, room, hub)


def assert_a_turn(room, hub, *words):
    hub.say("turn off the kitchen light")
    room.forget()
    room.say(speech(0.5, *words, "turn on the kitchen light", 0.3))
    wait_for(lambda: hub.state(LIGHT) == "on")
    wait_for(lambda: room.sounded > 0.5)
    room.wait_for_silence()


def announce(hub, text):
    return hub.api.post("/say", json={"text": text, "room": "kitchen"}).raise_for_status().json()["rooms"]


def test_it_wakes_answers_and_comes_back_after_the_hub_and_the_sound_have_gone(machine, room, hub):
    with machine.satellite():
        assert_a_turn(room, hub, "hey jarvis", 0.5)
        hub.stop()
        machine.wait_for_log("does not answer")
        room.say(speech("hey jarvis", 0.5, "turn off the hall light"))
        hub.start()
        machine.wait_for_log("Connected", 2)
        assert_a_turn(room, hub, "hey jarvis", 0.5)
        assert hub.state("light.hall_light") == "on"  # As the demo house starts.
        room.unplug()
        wait_for(lambda: not hub.api.get("/satellites").json()[0]["connected"])
        room.plug_in()
        machine.wait_for_log("Connected", 3)
        assert_a_turn(room, hub, "hey jarvis", 0.5)


def test_an_announcement_is_heard_to_its_end_and_wakes_nothing(machine, room, hub):
    with machine.satellite():
        before = hub.trace()["turn"]
        room.forget()
        assert announce(hub, "Hey Jarvis. Turn on the kitchen light. Dinner is ready.") == {
            "kitchen": "played"
        }
        heard = room.sounded
        room.wait_for_silence(3)
        assert heard > 1.5 and room.sounded - heard < 0.5
        assert hub.state(LIGHT) == "off" and hub.trace()["turn"] == before


def test_push_to_talk_hears_nothing_until_it_is_pressed(machine, room, hub):
    with machine.satellite("--push-to-talk") as process:
        room.say(speech(0.5, "hey jarvis", 0.5, "turn on the hall light", 1.5))
        process.send_signal(signal.SIGUSR1)
        assert_a_turn(room, hub)
        assert hub.state("light.hall_light") == "off"


def test_the_button_also_works_beside_the_wake_word(machine, room, hub):
    with machine.satellite() as process:
        process.send_signal(signal.SIGUSR1)
        assert_a_turn(room, hub)
        assert_a_turn(room, hub, 1.5, "hey jarvis", 0.5)


def test_the_wake_word_is_heard_over_its_own_voice(machine, room, hub):
    room.muffle_echo()
    with machine.satellite(), ThreadPoolExecutor() as pool:
        room.forget()
        said = pool.submit(announce, hub, LONG * 8)
        wait_for(lambda: room.sounded > 4)
        for _ in range(3):  # The canceller takes some of a voice along with the echo.
            if hub.state(LIGHT) == "off":
                room.say(speech("hey jarvis", 0.7, "turn on the kitchen light", 3.0))
        wait_for(lambda: hub.state(LIGHT) == "on")
        assert not said.done()
        assert said.result() == {"kitchen": "played"}  # It goes on after the turn.


def test_what_is_said_while_the_link_is_stalled_is_never_acted_on(machine, room, hub):
    with machine.satellite():
        os.kill(hub.process.pid, signal.SIGSTOP)  # Or it would replace `web`.
        os.kill(web := hub.children()["web"], signal.SIGSTOP)
        try:
            room.say(speech(0.3, "hey jarvis", 0.5, "turn on the hall light", 1.5))
            machine.wait_for_log("was lost")
        finally:
            os.kill(web, signal.SIGCONT)
            os.kill(hub.process.pid, signal.SIGCONT)
        machine.wait_for_log("Connected", 2)
        hub.cli("status", "--wait", "60")
        assert_a_turn(room, hub, "hey jarvis", 0.5)
        assert hub.state("light.hall_light") == "off"


def test_its_own_echo_is_cancelled(machine):
    raw, cancelled = (machine.echo_db(speech(LONG * 3, voice=JOHN), cancel) for cancel in (False, True))
    assert raw > 55 and raw - cancelled > 15


def test_a_recording_has_what_was_said(program, room):
    script = "import sys; from lares.client.recording import record; sys.stdout.buffer.write(record())"
    command = [program.with_name("python"), "-c", script]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=clean_environment() | room.env, **pipes) as process:
        wait_for(room.recorded)
        room.say(clip := speech(0.3, "good morning", 0.5))
        with wave.open(io.BytesIO(process.communicate(b"\n")[0])) as file:
            samples = np.frombuffer(file.readframes(file.getnframes()), np.int16)
    assert 0.8 < np.linalg.norm(samples) / np.linalg.norm(clip.samples) < 1.2


def test_devices_are_listed_and_a_missing_one_is_named(machine, room):
    assert "microphone (default), speaker (default)" in machine.run("satellite", "--list-devices").stdout
    login = room.home / "login.json"
    login.write_text(json.dumps({"url": machine.hub.url, "token": "none"}))
    with machine.started("satellite", "--file", login, "--microphone", "Gramophone"):
        machine.wait_for_log("There is no microphone named 'Gramophone'")


def test_lares_voice_shows_and_plays_a_turn_and_a_key_stops_the_reply(machine, room, hub):
    with machine.started("voice", "--room", "kitchen", LARES_URL=hub.url, LARES_TOKEN=hub.token) as process:

        def talk(number, words):
            machine.wait_for_log("Enter to talk", number)
            room.forget()
            process.stdin.write(b"\n")
            machine.wait_for_log("Listening", number)
            room.say(speech(0.3, words, 0.5))
            process.stdin.write(b" ")

        talk(1, "turn on the kitchen light")
        machine.wait_for_log("Enter to talk", 2)
        shown = machine.log.read_text().lower()
        assert "you: turn on the kitchen light" in shown and "lares: " in shown
        assert hub.state(LIGHT) == "on" and room.sounded > 0.3

        with Llm() as llm:
            for key in ("url", "key", "model"):
                hub.api.put(f"/settings/llm.{key}", json={"value": llm.settings[key]}).raise_for_status()
            hub.cli("status", "--wait", "120")
            llm.will("The air scatters blue light far more than it does red. " * 8)
            talk(2, "why is the sky blue")
            wait_for(lambda: room.sounded > 1)
            process.stdin.write(b"\n")
            machine.wait_for_log("Stopped")
            room.wait_for_silence()
            assert room.sounded < 6
        process.stdin.write(b"q")
        assert process.wait(10) == 0
