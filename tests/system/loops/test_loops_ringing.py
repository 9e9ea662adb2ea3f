"""Timers, alarms and ladders."""

import shutil
import time
from pathlib import Path

from lares import loops
from lares.loops import telling
from lares.runtime import places
from lares.runtime.storage import open_database
from lares_contracts.loops import Maker
from tests.rig.broker import until
from tests.rig.household import after, eventually, say, when
from tests.rig.looping import DOOR, LAMP, ON, gone, stands


async def test_a_timer_keeps_its_length_over_a_restart_and_a_jump_of_the_clock(house):
    await house.timer("start", seconds=60, name="tea")
    house.skew = 20
    await house.stop()
    await house.start()
    assert 30 < (await house.timer("status")).timers[0].left <= 40
    await house.timer("start", seconds=600, name="pasta")
    house.jump = 7200
    item = (await until(lambda: house.announced))[0]
    assert (item.about, item.kind, item.rule.name) == ("ringing", "timer", "tea")
    assert [each.name for each in (await house.timer("cancel")).timers] == ["tea"]
    (pasta,) = (await house.timer("status")).timers
    assert pasta.left > 580 and await until(lambda: house.withdrawn) and await house.inbox() == ()


async def test_released_timers_are_carried_over(people, tmp_path):
    (tmp_path / "released").mkdir()
    shutil.copy(Path(loops.__file__).with_name("migrations") / "001_timers.sql", tmp_path / "released")
    rows = [("a", "kitchen", 'té "x"', 600, time.time() + 500, None), ("b", None, None, 90, None, 42.5)]
    rows.append(("c", "hall", "", 5, time.time() - 9000, None))
    with open_database(places.data() / "loops" / "loops.db", tmp_path / "released") as database:
        database.executemany("INSERT INTO timers VALUES (?, ?, ?, ?, ?, ?)", rows)
    database.close()
    await people.start()
    await until(lambda: people.announced)
    timers = (await people.timer("status")).timers
    assert [(each.room, each.name, each.length, each.state) for each in timers] == [
        ("hall", None, 5, "ringing"),
        (None, None, 90, "paused"),
        ("kitchen", 'té "x"', 600, "running"),
    ]
    assert timers[1].left == 43 and 480 < timers[2].left <= 500
    assert (await people.timer("start", seconds=5)).timers[0].id == "4"


async def test_an_alarm_is_snoozed_then_stopped_and_one_that_nobody_stops_is_filed(house, monkeypatch):
    number = await house.make(after(0), {"kind": "ring"})
    await until(lambda: house.announced)
    assert (await house.work("snooze")).loops[0].state == "active"
    await until(lambda: house.withdrawn)
    house.announced.clear()
    house.skew = 541
    await until(lambda: house.announced)
    assert (await house.loop(number)).state == "ringing"
    house.dismiss()
    await gone(house, number)
    assert await house.inbox() == ()
    monkeypatch.setattr(telling, "RING_SECONDS", 0.1)
    await house.make(after(0), {"kind": "ring"})
    assert [(item.about, item.heard) for item in await eventually(house.inbox)] == [("ringing", False)]


async def test_cancelling_a_daily_alarm_while_it_rings_only_stops_it(house):
    number = await house.make({"kind": "every", "seconds": 600}, {"kind": "ring"})
    house.skew = 601
    await until(lambda: house.announced)
    assert (await house.work("delete", Maker())).outcome == "silenced"
    assert (await house.loop(number)).state == "active"


async def test_a_ladder_climbs_until_someone_says_stop(house):
    ladder = [{"after": 60, "actions": [say(text)]} for text in ("two", "three")]
    ladder.append({"after": 60, "actions": [ON], "regardless": True})
    number = await house.make(when(DOOR, "on"), say("one"), ladder=ladder)
    await house.poke(DOOR, "on")
    await until(lambda: house.announced)
    house.skew = 61
    await until(lambda: len(house.announced) == 2)
    house.dismiss()
    due = (await house.loop(number)).next
    house.skew = 125

    async def climbed():
        return (await house.loop(number)).next != due

    await eventually(climbed)
    house.skew = 190
    await stands(house, LAMP, "on")
    assert [item.text for item in house.announced] == ["one", "two"]
