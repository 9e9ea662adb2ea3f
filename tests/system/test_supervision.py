"""`lares up` keeps its children alive, and takes them with it."""

import asyncio
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from lares_contracts.base import SERVICES
from tests.rig.broker import until
from tests.rig.hub import Hub, clean_environment
from tests.rig.voices import speech


def alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize("name", ["broker", "dispatcher", "web", "intents"])
async def test_a_killed_child_comes_back(hub, name):
    before = hub.children()
    assert set(before) == {"broker", *SERVICES}
    assert {os.getpgid(pid) for pid in before.values()} == {hub.process.pid}
    os.kill(before[name], signal.SIGKILL)
    await until(lambda: hub.children().get(name, before[name]) != before[name], 60)
    hub.cli("status", "--wait", "60")
    assert hub.say("turn on the kitchen light")["actions"][0]["grade"] == "CONFIRMED"


@pytest.mark.spoken
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
async def test_no_child_outlives_it_and_what_was_stored_does(running_hub, tmp_path, number):
    with Hub(tmp_path) as hub:
        hub.cli("config", "set", "wake.threshold", "0.6")
        children = hub.children().values()
        hub.process.send_signal(number)
        await until(lambda: not any(map(alive, children)))
    with hub:
        assert hub.cli("config", "get", "wake.threshold") == "0.6\n"
    assert "Traceback" not in hub.log.read_text()


@pytest.mark.spoken
def test_with_its_models_cached_it_needs_no_network(running_hub, tmp_path):
    """In a network namespace that has loopback alone."""
    clip = speech(0.3, "Turn on the kitchen light.", 0.3).write(tmp_path / "in.wav")
    inside = f"""
import fcntl, socket, struct
fcntl.ioctl(socket.socket(), 0x8914, struct.pack("16sH22x", b"lo", 1))  # Bring loopback up.
from tests.rig.hub import Hub
with Hub({str(tmp_path)!r}) as hub:
    print(hub.ask("--audio", {str(clip)!r}, "--out", "out.wav")["actions"])
"""
    command = [
        shutil.which("unshare"),
        "--net",
        *(["--map-root-user"] if os.getuid() else []),
        sys.executable,
        "-c",
        inside,
    ]
    done = subprocess.run(
        command, env=clean_environment(), cwd=Path(__file__).parents[2], capture_output=True, text=True
    )
    assert "CONFIRMED" in done.stdout, done.stderr


def announce(hub, text):
    return asyncio.create_task(asyncio.to_thread(hub.api.post, "/say", json={"text": text}))


async def test_a_say_that_the_dispatcher_died_in_does_not_keep_the_speaker(hub):
    async with hub.satellite("hall", wake="device") as satellite:
        story = " ".join(f"This is sentence number {number} of a very long story." for number in range(35))
        publish = f"mosquitto_pub -t lares/dispatcher/say -m '{json.dumps({'text': story})}'"
        await asyncio.to_thread(
            subprocess.run, publish, shell=True, env=hub.env | {"XDG_CONFIG_HOME": str(hub.data / "owner")}
        )
        await satellite.event("audio-chunk")
        dispatcher = hub.children()["dispatcher"]
        os.kill(dispatcher, signal.SIGKILL)
        await satellite.wake()
        assert (await satellite.event("transcript")).data["text"] == ""
        await asyncio.to_thread(hub.cli, "status", "--wait", "60")
        assert (await announce(hub, "Smoke!")).json() == {"rooms": {"hall": "played"}}


async def test_what_a_satellite_dropped_out_of_is_not_reported_as_played(hub):
    async with hub.satellite("hall", wake="device") as satellite:
        said = announce(hub, "There is smoke in the kitchen, so please leave the house now.")
        await satellite.event("audio-chunk")
        satellite.disconnect()
        assert (await said).json() == {"rooms": {"hall": "failed"}}


@pytest.mark.spoken
def test_ctrl_c_stops_everything_quietly(running_hub, tmp_path):
    with Hub(tmp_path) as hub:
        os.killpg(hub.process.pid, signal.SIGINT)
        assert hub.process.wait(20) == 0
    # Not every persona's voice can be downloaded everywhere.
    assert [
        line for line in hub.log.read_text().splitlines() if "WARNING" in line and "speaks with" not in line
    ] == []
