"""Lares as its users get it: from a wheel, from a git URL, and from a fresh clone."""

import os
import signal
import subprocess
import time
import wave
import zipfile

import pytest

from tests.rig.hub import Hub
from tests.rig.installs import ROOT, build_wheel, install
from tests.rig.llm import Llm
from tests.rig.voices import speech


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return build_wheel(tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="module")
def llm():
    with Llm() as llm:
        yield llm


@pytest.fixture(scope="module")
def hub(wheel, llm, tmp_path_factory):
    program = install(tmp_path_factory.mktemp("venv"), f"lares-home[hub] @ {wheel.as_uri()}")
    with Hub(tmp_path_factory.mktemp("hub"), llm.environment, program) as hub:
        yield hub


@pytest.fixture(scope="module")
def lean(wheel, tmp_path_factory):
    return Hub(tmp_path_factory.mktemp("lean"), program=install(tmp_path_factory.mktemp("venv"), wheel))


def assert_a_recording_turns_on_the_light(hub):
    recording = speech(0.2, "turn on the kitchen light", 0.3).write(hub.folder / "command.wav")
    (action,) = hub.ask("--audio", recording, "--out", "reply.wav")["actions"]
    assert action == {"entity_id": "light.kitchen_light", "service": "light.turn_on", "grade": "CONFIRMED"}
    with wave.open(str(hub.folder / "reply.wav")) as reply:
        assert reply.getnframes() / reply.getframerate() > 0.3


def test_the_wheel_holds_every_file_of_the_packages(wheel):
    tracked = subprocess.check_output(["git", "ls-files", "contracts", "services"], cwd=ROOT, text=True)
    with zipfile.ZipFile(wheel) as archive:
        assert {name.partition("/")[2] for name in tracked.splitlines()} - set(archive.namelist()) == set()


def test_a_hub_installed_from_a_git_url_runs_a_turn(tmp_path):
    program = install(tmp_path / "venv", f"lares-home[hub] @ git+{ROOT.as_uri()}")
    with Hub(tmp_path / "hub", program=program) as hub:
        assert_a_recording_turns_on_the_light(hub)


def test_make_run_in_a_fresh_clone_starts_a_hub_that_runs_a_turn(tmp_path):
    clone = tmp_path / "clone"
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    hub = Hub(tmp_path / "hub", program=clone / ".venv" / "bin" / "lares")
    with hub.log.open("w") as log:
        make = subprocess.Popen(
            ["make", "run"], cwd=clone, env=hub.env, stdout=log, stderr=log, start_new_session=True
        )
    try:
        while not hub.data.exists():
            assert make.poll() is None, hub.log.read_text()
            time.sleep(0.2)
        hub.cli("status", "--wait", "400")
        assert_a_recording_turns_on_the_light(hub)
    finally:
        if make.poll() is None:
            os.killpg(make.pid, signal.SIGINT)  # Ctrl-C
        make.wait(30)


def test_a_hub_installed_from_the_wheel_runs_a_turn(hub):
    assert_a_recording_turns_on_the_light(hub)


def test_a_hub_installed_from_the_wheel_answers_through_an_llm(hub, llm):
    llm.will("Because of scattering.")
    assert hub.ask("why is the sky blue")["reply"] == "Because of scattering."


def test_the_lean_install_has_its_help_and_none_of_the_hubs_libraries(lean):
    assert "satellites" in lean.cli("--help")
    (packages,) = lean.program.parents[1].glob("lib/*/site-packages")
    assert not {"onnxruntime", "litellm", "aiomqtt"} & {path.name for path in packages.iterdir()}


def test_the_lean_install_is_a_client_of_a_hub(lean, hub):
    login = {"LARES_URL": hub.url, "LARES_TOKEN": hub.cli("token", "create", "laptop").split()[-1]}
    assert "ready" in lean.cli("status", "--wait", "30", env=login)
    assert "light.turn_off" in lean.cli("ask", "--json", "turn off the living room light", env=login)


@pytest.mark.parametrize("command", ["up", "run stt"])
def test_the_lean_install_says_what_a_hub_needs(lean, command):
    done = lean.run(*command.split())
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert "lares-home[hub]" in line
