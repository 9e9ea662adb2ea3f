"""The decisions behind self-healing."""

import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lares.cli.launch import last_words
from lares.cli.ward import LONGEST_REST, RUNNING, STARTING, rest
from lares.runtime import vitals
from lares.runtime.breaker import HOUR, Record, Try, spent, trips
from lares.runtime.playbook import BETWEEN_TRIES, Playbook
from lares.runtime.roll import Roll
from lares.runtime.scoring import assess, level
from lares.runtime.stalls import Glance, Stall, glance
from lares.runtime.trouble import Trouble
from lares_contracts.base import SERVICES, now
from lares_contracts.health import Breaker, Check, Heartbeat, Repair

FAILED = Check(name="model", ok=False, detail="No.", remedy="reload")


def beat(service, **fields):
    return Heartbeat(**{"service": service, "instance": service, "status": "ready", "settings": "r"} | fields)


def health(*beats, at=0, **options):
    roll = Roll()
    for each in (*map(beat, SERVICES), *beats):
        roll.note(each, 0)
    return assess(roll, "r", at, **options)


@pytest.mark.parametrize(
    ("down", "expected"),
    [
        ((), "healthy"),
        (("budget",), "healthy"),
        (("stt",), "degraded"),
        (("agent", "memory"), "degraded"),
        (("dispatcher",), "unhealthy"),
        (("home",), "unhealthy"),
    ],
)
def test_the_level_follows_what_is_lost(down, expected):
    assert health(*(beat(name, status="down") for name in down)).level == expected


def test_the_levels_begin_at_their_scores():
    assert [level(score) for score in (0.8, 0.79, 0.5, 0.49)] == [
        "healthy",
        "degraded",
        "degraded",
        "unhealthy",
    ]


def test_heartbeats_expire_and_nothing_works_without_the_broker():
    assert (health(at=70).score, health(at=80).level, health(connected=False).score) == (1, "unhealthy", 0)


def test_one_copys_failed_check_shows():
    sound = FAILED.model_copy(update={"ok": True, "detail": None})
    found = health(beat("stt", checks=(FAILED,), status="unwell"), beat("stt", instance="b", checks=(sound,)))
    (stt,) = (each for each in found.services if each.name == "stt")
    assert (stt.status, stt.checks, stt.score) == ("ready", (FAILED,), 0.8)


def test_the_brokers_outages_are_its_own():
    repairs = tuple(Repair(at=now(), remedy=remedy, cause="") for remedy in ("reconnect", "restart"))
    found = health(beat("health", repairs=repairs)).services
    assert {each.name: each.repairs for each in found if each.repairs} == {
        "broker": repairs[:1],
        "health": repairs[1:],
    }


def test_a_remedy_is_given_time_and_stops_at_its_breaker():
    playbook, ailing = Playbook(), beat("stt", checks=(FAILED,))
    assert [len([*playbook.orders([ailing], at)]) for at in (0, 2, BETWEEN_TRIES)] == [1, 0, 1]
    tripped = beat("stt", checks=(FAILED,), breakers=(Breaker(remedy="reload", since=now(), cause=""),))
    assert not [*Playbook().orders([tripped], 0)]


def test_a_bad_setting_or_a_full_disk_is_not_repaired():
    full = Check(name="disk", ok=False, detail="Full.")
    assert not [*Playbook().orders([beat("wake", status="unwell", detail="wake.word", checks=(full,))], 0)]


def test_the_fourth_try_trips_the_breaker_of_its_own_kind_and_that_lasts(tmp_path):
    assert [Record(tmp_path).spend("reload", "No.") for _ in range(4)] == [True, True, True, False]
    record = Record(tmp_path)
    assert record.spend("restart", "No.") and record.spend("reload", "No.", by_owner=True)
    assert trips(record.read(), "reload", time.time())
    assert not spent(record.read(), "reload", time.time() + HOUR)
    record.reset()
    assert record.spend("reload", "No.")


def test_a_clock_set_back_holds_no_breaker_open():
    assert not trips([Try(1e9, "restart", "", tripped=True)], "restart", 1e9 - 2 * HOUR)


@pytest.mark.parametrize(
    "content", ["", "{", "3", '[["a", 1]]', "[[null, 1, 2]]", "[[NaN, 1, 2]]", '{"abc": 1}']
)
def test_a_damaged_record_is_an_empty_one(tmp_path, content):
    (tmp_path / "repairs.json").write_text(content)
    assert Record(tmp_path).read() == []


def test_the_breaker_opens_though_its_record_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    record = Record(tmp_path / "file")
    assert [record.spend("restart", "No.") for _ in range(4)] == [True, True, True, False]


def test_a_crash_loop_rests_longer_each_time_and_a_steady_service_never():
    assert [rest(count, 1) for count in (0, 1, 2, 40)] == [0, 20, 40, LONGEST_REST]
    assert rest(5, 600) == 0


def verdicts(patience, glances):
    stall = Stall(patience)
    return [stall.verdict(each) for each in glances]


@given(st.lists(st.floats(0, 0.05), min_size=200, max_size=200))
def test_a_process_that_waits_for_a_processor_or_a_disk_is_never_wedged(shares):
    glances = [Glance(False, True, sum(shares[:n]), 0) for n in range(len(shares))]
    assert not any(verdicts(RUNNING, glances))


def test_a_loop_that_waits_on_a_working_thread_or_migrates_is_only_slow():
    assert not any(verdicts(RUNNING, (Glance(False, False, 1, n) for n in range(500))))
    assert not any(verdicts(STARTING, (Glance(False, True, n, 0) for n in range(1500))))


@pytest.mark.parametrize(
    ("seen", "looks", "verdict"),
    [
        (lambda _: Glance(True, False, 1, 1), 3, "was frozen"),
        (lambda _: Glance(False, False, 1, 1), 10, "hung"),
        (lambda n: Glance(False, True, 100 + n, 1), 14, "ran on without end"),
    ],
)
def test_a_wedged_process_is_found_out(seen, looks, verdict):
    assert verdicts(RUNNING, map(seen, range(looks))) == [None] * (looks - 1) + [verdict]


def test_a_glance_sees_a_real_process_stopped_and_gone():
    with subprocess.Popen([sys.executable, "-S", "-c", "while True: pass"]) as child:
        try:
            child.send_signal(signal.SIGSTOP)
            os.waitid(os.P_PID, child.pid, os.WSTOPPED)
            assert glance(child.pid)[:2] == (True, False)
        finally:
            child.kill()
    assert glance(child.pid) is None and glance(os.getpid()).busy


def test_a_database_is_really_read_and_one_in_use_passes(tmp_path):
    path = tmp_path / "a #1?.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript("CREATE TABLE t (a); BEGIN EXCLUSIVE")
        vitals.databases(vitals.databases_in(tmp_path))
    path.write_bytes(b"rubbish" * 100)
    with pytest.raises(Trouble, match="not a database"):
        vitals.databases([path])
    path.unlink()
    with pytest.raises(Trouble, match="unable to open"):
        vitals.databases([path])
    assert not path.exists()


def test_a_disk_without_room_and_a_clock_in_the_past_are_named(tmp_path, monkeypatch):
    with pytest.raises(Trouble, match="MB free"):
        vitals.disk(tmp_path / "not" / "yet", 10**18)
    monkeypatch.setattr(time, "time", lambda: 0)
    with pytest.raises(Trouble, match="clock"):
        vitals.clock()


def test_last_words_hold_no_strangers_text():
    with pytest.raises(ValueError, match="hunter2") as caught:
        int("hunter2")
    words = last_words(caught.value)
    assert "hunter2" not in words and f"ValueError in {Path(__file__).name}" in words
