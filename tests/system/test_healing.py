"""A whole hub mends itself. tests/bench/healing.py times each service in turn."""

import json
import os
import signal
import time

import pytest

from lares.runtime.breaker import Record
from tests.rig.healing import HARMS, MEMBERS, Patient, eventually, with_faults
from tests.rig.hub import Hub
from tests.rig.voices import speech

pytestmark = pytest.mark.spoken


@pytest.fixture(scope="module")
def own_hub(tmp_path_factory):
    with Hub(tmp_path_factory.mktemp("healing"), with_faults()) as hub:
        yield hub


@pytest.fixture
def patient(own_hub):
    patient = Patient(own_hub.api, own_hub.children)
    patient.forgive()
    return patient


@pytest.mark.parametrize("kind", ["killed", "frozen", "blocked", "thread"])
def test_all_come_back_and_say_what_happened(patient, kind):
    patient.survives(kind, HARMS[kind][1])


def test_a_loop_that_spins_is_ended_and_nobody_else_is(patient):
    patient.survives("spinning", ["dispatcher"])


def test_each_model_is_reloaded_and_the_index_rebuilt_and_then_they_pass_their_checks(own_hub, patient):
    def passes(name, check):
        return any(each["ok"] for each in patient.conditions()[name]["checks"] if each["name"] == check)

    own_hub.say("remember that the spare key is under the pot")
    repairs = [
        *((name, "reload", "model") for name in ("wake", "stt", "tts", "memory")),
        ("memory", "rebuild", "index"),
    ]
    before = own_hub.children()
    for name, remedy, _ in repairs:
        own_hub.api.post(f"/health/{name}/repair", json={"remedy": remedy}).raise_for_status()
    eventually(lambda: all(passes(name, check) for name, _, check in repairs), 100)
    own_hub.cli("status", "--wait", "60")
    clip = speech(0.3, "Turn on the kitchen light.", 0.3).write(own_hub.folder / "in.wav")
    assert own_hub.ask("--audio", clip, "--out", "out.wav")["actions"][0]["grade"] == "CONFIRMED"
    assert own_hub.children() == before


def test_a_hub_that_was_suspended_whole_loses_nobody(own_hub, patient):
    before = own_hub.children()
    os.killpg(own_hub.process.pid, signal.SIGSTOP)
    try:
        time.sleep(15)  # Longer than any patience.
    finally:
        os.killpg(own_hub.process.pid, signal.SIGCONT)
    patient.survives("killed", ["presence"])
    assert [name for name in MEMBERS if own_hub.children()[name] != before[name]] == ["presence"]


def test_a_crash_loop_opens_the_breaker_and_alerts_once(own_hub, patient):
    database, record = own_hub.data / "budget" / "budget.db", Record(own_hub.data / "budget")
    kept = database.rename(database.with_name("kept"))
    database.mkdir()
    os.kill(own_hub.children()["budget"], signal.SIGKILL)
    eventually(lambda: patient.alerts("budget"))
    doctor = own_hub.run("doctor", "--json")
    faults = [each for each in json.loads(doctor.stdout) if each["level"] == "fault"]
    assert doctor.returncode == 1 and {each["subject"] for each in faults} == {"budget"}
    assert "budget.db" in faults[0]["text"] and "--reset budget" in doctor.stdout

    # Neither another failure nor a new `health` tells it again.
    own_hub.cli("doctor", "--repair", "budget")
    eventually(lambda: sum(each.tripped for each in record.read()) >= 2)
    own_hub.cli("doctor", "--repair", "health")
    eventually(lambda: any("owner" in each["cause"] for each in patient.conditions()["health"]["repairs"]))
    assert own_hub.say("turn off the kitchen light")["actions"][0]["grade"] == "CONFIRMED"

    database.rmdir()
    kept.rename(database)
    eventually(lambda: patient.conditions()["budget"]["breakers"])
    own_hub.cli("doctor", "--reset", "budget")
    eventually(lambda: own_hub.api.get("/health").json()["score"] == 1)
    assert len(patient.alerts("budget")) == 1


def test_web_tells_of_a_crash_loop_of_health_itself(own_hub, patient):
    for _ in range(3):
        patient.harm("killed", ["health"])
    os.kill(own_hub.children()["health"], signal.SIGKILL)
    assert "killed" in str(eventually(lambda: patient.alerts("health")))
    patient.forgive(["health"])
    own_hub.cli("status", "--wait", "60")
