"""The commands, against a running hub."""

import json
import re
import subprocess
import wave
from pathlib import Path

import numpy as np
import pytest

from lares.cli import broker, main
from tests.rig.broker import free_port
from tests.rig.voices import JOHN, Clip, speech

KITCHEN_ON = [{"entity_id": "light.kitchen_light", "service": "light.turn_on", "grade": "CONFIRMED"}]


def refused(done, cause):
    assert done.returncode != 0 and len(done.stderr.strip().splitlines()) == 1, done.stderr
    assert cause in done.stderr


def test_a_recorded_command_switches_the_light_and_is_answered_aloud(hub, tmp_path):
    said, reply = (
        speech(0.5, "Turn on the kitchen light.", 0.5, voice=JOHN).write(tmp_path / "in.wav"),
        tmp_path / "out.wav",
    )
    answer = hub.ask("--audio", said, "--out", reply)
    assert answer["actions"] == KITCHEN_ON and hub.state("light.kitchen_light") == "on"
    assert set(answer) == {"turn", "heard", "reply", "persona", "route", "llm_calls", "actions", "timings_ms"}
    assert (answer["reply"], answer["llm_calls"]) == ("The kitchen light is on.", 0)
    with wave.open(str(reply)) as file:
        assert 0.8 < file.getnframes() / file.getframerate() < 3
    assert "kitchen" in hub.ask("--audio", reply)["heard"].lower()


@pytest.mark.parametrize("level", [0, 2000], ids=["silence", "noise"])
def test_a_recording_with_no_speech_invents_no_words(hub, tmp_path, level):
    noise = Clip(np.random.default_rng(0).normal(0, level, 64_000).astype(np.int16))
    answer = hub.ask("--audio", noise.write(tmp_path / "noise.wav"))
    assert (answer["heard"], answer["route"], answer["actions"]) == ("", "none", []) and answer["reply"]


@pytest.mark.parametrize(
    ("text", "grade"),
    [
        ("turn on the desk lamp", "CONFIRMED"),
        ("turn on the fountain", "UNCONFIRMED"),
        ("turn on the sprinkler", "FAILED"),
    ],
)
def test_success_is_spoken_only_when_the_device_confirms_it(hub, text, grade):
    answer = hub.ask(text)
    assert [action["grade"] for action in answer["actions"]] == [grade]
    assert answer["reply"].endswith(" is on.") == (grade == "CONFIRMED")


@pytest.mark.parametrize(
    "text", ["don't turn on the kitchen light", "is the kitchen light on?", "sing me a song"]
)
def test_what_is_no_command_gets_a_reply_and_changes_nothing(hub, text):
    answer = hub.ask(text)
    assert answer["reply"] and not answer["actions"] and hub.state("light.kitchen_light") == "off"


def test_the_room_decides_which_light(hub):
    assert hub.ask("--room", "Kitchen", "turn", "on", "the", "light")["actions"] == KITCHEN_ON


def test_chat_answers_each_line(hub):
    said = hub.cli("chat", input="turn on the kitchen light\r\n\nis the kitchen light on\n")
    assert len(said.splitlines()) == 2 and said.splitlines()[1].startswith("Yes")


def test_a_newcomer_with_no_llm_is_greeted_and_told_what_to_try(hub):
    assert "ask what I can do" in hub.ask("Hello!")["reply"]
    assert "timers" in hub.ask("What can you do?")["reply"]
    assert hub.ask("Muchas gracias")["reply"] == "De nada."


def test_a_trace_shows_the_path_and_the_timings(hub):
    turn = hub.ask("turn on the kitchen light")["turn"]
    shown = hub.cli("trace", turn)
    assert re.search(r"intents/understand.*home/act/reply.*CONFIRMED.*Timings: .*acted", shown, re.DOTALL)
    assert hub.cli("trace") == shown


def test_the_documented_mosquitto_lines_watch_and_run_a_turn(hub):
    page = (Path(__file__).parents[2] / "docs" / "bus.md").read_text()
    watch, ask = (
        re.search(rf"^.*\b{tool} .*$", page, re.MULTILINE)[0]
        for tool in ("mosquitto_sub -t", "mosquitto_pub -t")
    )
    shell = {"shell": True, "env": hub.env, "text": True}
    lines = []
    with subprocess.Popen(f"exec env {watch} -W 60", stdout=subprocess.PIPE, **shell) as watcher:
        watcher.stdout.readline()  # A retained state: it is subscribed.
        subprocess.run(ask, check=True, **shell)
        for line in watcher.stdout:
            lines.append(line.split(" ", 1))
            if line.startswith("lares/dispatcher/ask/reply"):
                break
        watcher.terminate()
    assert {"lares/dispatcher/heard", "lares/home/act", "lares/dispatcher/ended"} <= {
        topic for topic, _ in lines
    }
    assert [json.loads(payload) for _, payload in lines][-1]["result"]["actions"] == KITCHEN_ON


def test_a_setting_applies_live_and_a_secret_is_never_shown(hub):
    hub.cli("config", "set", "llm.key", input="sk-typed-unseen\n")
    hub.cli("config", "set", "wake.word", "open sesame")
    assert "sk-typed" not in hub.cli("config", "list") + hub.cli("config", "get", "llm.key")
    refused(hub.run("status", "--wait", "2"), "wake.word should be")
    for key in ("wake.word", "llm.key"):
        hub.cli("config", "unset", key)
    assert hub.cli("config", "get", "wake.word") == "hey_jarvis\n"
    assert "the demo house" in hub.cli("status", "--wait", "60")


def test_a_token_works_until_it_is_revoked(hub, tmp_path):
    token = hub.cli("token", "create", "Ana's laptop").split()[-1]
    elsewhere = {"LARES_URL": hub.url, "LARES_TOKEN": token, "LARES_DATA": str(tmp_path)}
    assert "Ana's laptop" in hub.cli("token", "list", env=elsewhere)
    assert not any(token.encode() in file.read_bytes() for file in hub.data.rglob("*") if file.is_file())
    hub.cli("token", "revoke", "Ana's laptop")
    refused(hub.run("status", "--wait", "60", env=elsewhere), "refused the token")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["ask", "--audio", __file__], "not audio"),
        (["ask", "--audio", "missing.wav"], "missing.wav: No such file"),
        (["ask"], "text or --audio"),
        (["ask", " "], "text"),
        (["ask", "x" * 3000], "2000 characters"),
        (["ask", "--room", "a/#", "hello"], "room: should be"),
        (["ask", "hello", "--out", "no/such/folder.wav"], "Cannot write"),
        (["config", "set", "wake.treshold", "1"], "Did you mean wake.threshold"),
        (["config", "set", "wake.threshold", "loud"], "valid number"),
        (["satellites", "add", "kitchen.local", "--room", "kitchen"], "wyoming://host:port"),
        (["satellites", "remove", "nobody"], "no satellite nobody"),
        (["trace", "nothing"], "no trace"),
        (["run", "butler"], "no service"),
        (["dance"], "dance"),
        (["up"], "already running"),
    ],
    ids=lambda value: " ".join(value)[:30] if isinstance(value, list) else "",
)
def test_bad_input_gets_one_clear_line(running_hub, command, cause):
    refused(running_hub.run(*command), cause)


@pytest.mark.parametrize(
    ("env", "cause"),
    [
        ({}, "set LARES_MQTT_PORT"),
        ({"LARES_MQTT_PORT": "free"}, "set LARES_WEB_PORT"),
        ({"LARES_MQTT_PORT": "http"}, "should be a port"),
        ({"LARES_MQTT_PORT": "free", "LARES_WEB_PORT": "free", "LARES_HA_URL": "ha"}, "LARES_HA_URL"),
    ],
)
def test_up_names_what_is_in_its_way(running_hub, tmp_path, env, cause):
    env = {name: str(free_port()) if value == "free" else value for name, value in env.items()}
    refused(running_hub.run("up", env={"LARES_DATA": str(tmp_path), **env}), cause)


def test_without_mosquitto_it_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(broker, "SYSTEM_FOLDERS", str(tmp_path))
    with pytest.raises(SystemExit, match="apt install mosquitto"):
        monkeypatch.setattr("sys.argv", ["lares", "up"])
        main.main()


def test_with_no_hub_it_says_how_to_start_one(running_hub):
    refused(running_hub.run("ask", "hello", env={"LARES_WEB_PORT": str(free_port())}), "lares up")
