"""Confirming, undoing, privacy and diagnosis, in the real `home` service and its demo house."""

import asyncio
import logging
import sqlite3
from contextlib import closing

import pytest

from lares.home import challenges, demo
from lares.runtime import pins
from lares.runtime.trouble import Trouble
from lares_contracts.diagnosis import Diagnose, ReadLog
from lares_contracts.guard import Approve
from lares_contracts.house import Act, Read
from tests.rig.broker import until
from tests.rig.dispatcher import graded, guarded_demo

DOOR, GARAGE, BLIND = "lock.front_door", "cover.garage_door", "cover.living_room_blind"
KITCHEN, LAMP, LIST = "light.kitchen_light", "light.floor_lamp", "todo.shopping_list"
PIN = "90417263"
GUARD = {"pin": pins.hashed(PIN)}


@pytest.fixture
async def home(broker, monkeypatch):
    return await guarded_demo(broker, monkeypatch, GUARD)


async def rule(broker, *entities):
    await broker.configure(guard=GUARD, entities=entities)
    await broker.reports("home")


async def test_the_pin_opens_once_what_was_held_and_is_kept_nowhere(home, broker, caplog):
    caplog.set_level(logging.DEBUG)
    watcher, seen = broker.bus("owner"), []
    watcher.observe(seen.append)
    await broker.connect(watcher)
    outcome = await home.anew(Act, entities=(GARAGE, BLIND), service="cover.open_cover")
    assert [graded(result) for result in outcome.results] == ["FAILED/guarded", "CONFIRMED"]
    (waiting,) = home.challenges[-1].waiting
    assert (waiting.id, waiting.entities, waiting.room) == (outcome.challenge, (GARAGE,), "hall")
    (done,) = (await home.confirm(outcome.challenge, pin=PIN)).outcomes
    assert graded(await home.final(done.results[0])) == "CONFIRMED"
    assert (await home.confirm(outcome.challenge, pin=PIN)).verdict == "lapsed"
    assert home.challenges[-1].waiting == ()
    with closing(sqlite3.connect(home.service.folder / "home.sqlite")) as database:
        assert database.execute("SELECT confirmed FROM actions ORDER BY id DESC").fetchone() == ("pin",)
    files = [path.read_bytes() for path in home.service.folder.glob("home.sqlite*")]
    assert seen and PIN.encode() not in b"".join([*files, caplog.text.encode(), *(p.payload for p in seen)])


async def test_a_toggle_is_held_as_what_it_meant_when_it_was_asked(home):
    first, second = [await home.challenge("cover.toggle", GARAGE) for _ in range(2)]
    for challenge in (first, second):
        (done,) = (await home.confirm(challenge, pin=PIN)).outcomes
        assert (done.service, (await home.final(done.results[0])).reading.state) == (
            "cover.open_cover",
            "open",
        )


async def test_tries_at_once_count_as_two_and_the_lock_out_outlives_a_restart_but_not_the_pin(home, broker):
    ids = [await home.challenge("lock.unlock", DOOR) for _ in range(5)]
    verdicts = await asyncio.gather(*(home.confirm(one, pin="0000") for one in ids))
    assert sorted(one.verdict for one in verdicts) == [*["locked_out"] * 4, "wrong"]
    assert len(home.challenges[-1].waiting) == 4
    home.service.running.cancel()
    broker.heartbeats.clear()
    await broker.serve("home")
    challenge = await home.challenge("lock.unlock", DOOR)
    assert (
        home.challenges[-1].locked_until and (await home.confirm(challenge, pin=PIN)).verdict == "locked_out"
    )
    await broker.configure(guard={"pin": pins.hashed("5555")})
    await until(lambda: not home.challenges[-1].locked_until)
    assert [(await home.confirm(challenge, pin=pin)).verdict for pin in (PIN, "5555")] == [
        "wrong",
        "accepted",
    ]


async def test_an_approval_tells_the_room_that_asked_and_a_slow_ending_follows(home, monkeypatch):
    monkeypatch.setattr(demo, "TICK_SECONDS", 0.05)
    challenge = await home.challenge("cover.open_cover", GARAGE)
    home.cancelled = True
    assert (await home.web.ask(Approve(challenge=challenge))).verdict == "accepted"
    assert [graded(await home.ending()) for _ in range(2)] == ["UNCONFIRMED/moving", "CONFIRMED"]


async def test_a_challenge_leaves_the_list_when_it_lapses(home, monkeypatch):
    monkeypatch.setattr(challenges, "CHALLENGE_SECONDS", 0.1)
    challenge = await home.challenge("lock.unlock", DOOR)
    await until(lambda: not home.challenges[-1].waiting)
    assert (await home.web.ask(Approve(challenge=challenge))).verdict == "lapsed"


async def test_the_owner_guards_and_clears_entities_while_it_runs(home, broker):
    await rule(broker, {"id": LAMP, "guard": "always"}, {"id": GARAGE, "guard": "never"})
    await home.challenge("light.turn_on", LAMP)
    await home.challenge("scene.turn_on", "scene.movie_night")
    assert graded(await home.finish("cover.open_cover", GARAGE)) == "CONFIRMED"


async def test_an_undo_can_be_undone_and_is_not_done_twice(home):
    await home.finish("todo.add_item", LIST, item="bread")
    added = home.turn
    await home.undo()
    undoing = home.turn
    assert (await home.undo(added)).outcomes == (await home.undo("never")).outcomes == ()
    assert (await home.read(LIST)).attributes["items"] == ["bread", "olive oil"]
    await home.undo(undoing)
    assert (await home.read(LIST)).attributes["items"].count("bread") == 2


async def test_an_undo_that_was_taken_back_can_be_asked_for_again(home):
    await home.act("light.turn_on", KITCHEN)
    lighting = home.turn
    await home.undo()
    await home.restore()
    assert (await home.read(KITCHEN)).state == "on"
    assert (await home.undo(lighting)).outcomes[0].results[0].reading.state == "off"


async def test_undoing_a_locking_takes_the_pin(home):
    await home.finish("lock.lock", DOOR)
    undone = await home.undo()
    assert (undone.stuck, (await home.read(DOOR)).state) == ((), "locked")
    (done,) = (await home.confirm(undone.outcomes[0].challenge, pin=PIN)).outcomes
    assert (await home.final(done.results[0])).reading.state == "unlocked"


async def test_a_nudge_says_the_value_that_it_came_to(home):
    thermostat = {"entities": ("climate.thermostat",), "service": "climate.set_temperature"}
    outcome = await home.anew(Act, **thermostat, nudge={"temperature": -1})
    assert (outcome.data, outcome.results[0].grade) == ({"temperature": 19}, "CONFIRMED")


async def test_an_owned_entity_serves_its_owner_alone(home, broker):
    await rule(broker, {"id": LAMP, "owner": "ana"})
    for context in (
        {"surface": "text"},
        {"surface": "voice", "person": "bo"},
        {"surface": "relayed", "person": "ana"},
    ):
        home.context = context
        assert graded(await home.act("light.turn_on", LAMP)) == "FAILED/private"
        assert graded(await home.act("scene.turn_on", "scene.movie_night")) == "FAILED/private"
        told = await home.anew(Read, entities=(LAMP, KITCHEN))
        assert ([one.entity_id for one in told.readings], told.withheld) == ([KITCHEN], (LAMP,))
        assert (await home.anew(Diagnose, entities=(LAMP,))).withheld == (LAMP,)
    assert (await home.read(LAMP)).state == "off"
    home.context = {"surface": "voice", "person": "ana"}
    assert graded(await home.act("light.turn_on", LAMP)) == "CONFIRMED"
    home.context = {"surface": "voice"}
    assert graded((await home.undo()).outcomes[0].results[0]) == "FAILED/private"


async def test_a_personal_state_is_told_only_to_someone_known(home, broker):
    await rule(broker, {"id": LIST, "tier": "personal"})
    await home.anew(Read, entities=(KITCHEN,))
    assert home.looked_up == []
    askers = [("voice", None), ("relayed", "ana"), ("voice", "ana"), ("text", None)]
    for (surface, person), known in zip(askers, [False, False, True, True], strict=True):
        home.context = {"surface": surface, "person": person}
        assert bool((await home.anew(Read, entities=(LIST,))).readings) == known
        result = await home.finish("todo.add_item", LIST, item="tea")
        assert (result.grade, bool(result.reading)) == ("CONFIRMED", known)
        assert graded((await home.undo()).outcomes[0].results[0]) == (
            "CONFIRMED" if known else "FAILED/private"
        )
    home.cancelled = True
    with pytest.raises(Trouble):
        await home.anew(Read, entities=(LIST,))


async def test_the_demo_has_a_calendar_a_forecast_and_a_lock_that_jams(home):
    events = (await home.read("calendar.family", day=1)).attributes["events"]
    assert "Walk the dog" in [event["summary"] for event in events]
    assert (await home.read("weather.home", day=1)).attributes["forecast"]["condition"] == "rainy"
    jammed = await home.finish("lock.lock", "lock.shed")
    assert (jammed.grade, jammed.reading.state) == ("MISMATCH", "jammed")


async def test_a_diagnosis_and_the_log_give_final_grades(home):
    await home.act("light.turn_on", KITCHEN)
    await home.finish("switch.turn_on", "switch.fountain")
    (deaf,) = (await home.anew(Diagnose, refresh=True)).findings
    assert (deaf.reading.entity_id, deaf.changed_by) == ("switch.fountain", "unknown")
    assert [(line.grade, line.surface, line.room) for line in deaf.ours] == [("MISMATCH", "voice", "hall")]
    lit = await home.diagnose(KITCHEN)
    assert (lit.changed_by, [change.state for change in lit.history]) == ("lares", ["off", "on"])
    assert (await home.web.ask(ReadLog())).actions == (*deaf.ours, *lit.ours)
