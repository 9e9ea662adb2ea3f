"""`loops` with the real `home` and its demo house."""

import asyncio
import shutil
import sqlite3
import time
from pathlib import Path

import pytest

from lares import loops
from lares.loops import doing, health, judging, telling, warranting
from lares.loops.store import Store
from lares.runtime import clock, places
from lares.runtime.acts import graded
from lares.runtime.storage import open_database
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.controls import Commanded
from lares_contracts.guard import Approve, Challenges
from lares_contracts.house import Reading, Settled
from lares_contracts.loops import Edit, Filed, Item, Judgment, Maker, MarkInbox, RestoreLoops
from lares_contracts.watching import Changed, Enact, Feed, Survey, Surveyed, Vet, Vetted, Warrants
from tests.rig.broker import until
from tests.rig.household import SETTINGS, TELL, Household, after, do, eventually, say, when

DOOR, WINDOW, HEAT = "binary_sensor.back_door", "binary_sensor.office_window", "sensor.bedroom_temperature"
LAMP, HALL, LOCK, ALEX = "light.desk_lamp", "light.hall_light", "lock.front_door", "person.alex"
ON, OFF = do("light.turn_on", LAMP), do("light.turn_off", LAMP)
JUDGE = {"kind": "judge", "instruction": "If it looks like I forgot, tell me.", "entities": [LAMP]}


@pytest.fixture
async def people(broker, monkeypatch):
    for module, name, value in [
        (doing, "FIRST_PAUSE", 0.01),
        (telling, "FIRST_PAUSE", 0.01),
        (telling, "BETWEEN_RINGS", 0.05),
        (judging, "PAUSES", (0.01, 0.01)),
        (warranting, "GRACE_SECONDS", 0.3),
        (clock, "LONGEST_SLEEP", 0.02),
    ]:
        monkeypatch.setattr(module, name, value)
    await broker.configure(**SETTINGS)
    people = Household(broker)
    people.acts, people.warrants, people.skew = [], [], 0
    people.challenges = []
    people.web.on(Challenges)(people.challenges.append)
    people.web.on(Enact)(people.acts.append)
    people.web.on(Warrants)(people.warrants.append)
    # Time passes for both clocks, unless a test moves the wall's alone.
    elapsed = clock._elapsed
    monkeypatch.setattr(clock, "wall", lambda: time.time() + people.skew + people.jump)
    monkeypatch.setattr(clock, "_elapsed", lambda: elapsed() + people.skew)
    people.jump = 0
    return await people.join()


@pytest.fixture
async def house(people, broker):
    await broker.serve("home")
    await people.start()
    return people


def done(house):
    return [act.action.service for act in house.acts]


async def stands(house, entity, state):
    async def look():
        return await house.state(entity) == state

    await eventually(look)


async def gone(house, number):
    async def look():
        return await house.loop(number) is None

    await eventually(look)


async def test_every_pulse_is_caught_in_order_and_only_the_log_hears_of_it(house):
    opens = await house.make(when(DOOR, "on"), ON)
    await house.make(when(DOOR, "off"), OFF)
    await house.poke(DOOR, *["on", "off"] * 15, "unavailable", "off")
    await until(lambda: len(house.acts) == 30)
    assert done(house) == ["light.turn_on", "light.turn_off"] * 15
    await stands(house, LAMP, "off")
    assert (await house.loop(opens)).firings == 15 and await house.inbox() == ()
    assert len(house.events) == 30


async def test_two_conditions_act_and_the_true_outcome_is_told(house):
    both = [{"entities": [HALL], "states": ["on"]}, {"entities": [HEAT], "above": 30}]
    trigger = {"kind": "becomes", "conditions": both}
    await house.make(trigger, do("light.turn_off", HALL), do("switch.turn_on", "switch.sprinkler"), TELL)
    await house.poke(HEAT, 30.5)
    (item,) = await until(lambda: house.announced)
    assert [each.results[0].grade for each in item.outcomes] == ["CONFIRMED", "FAILED"]
    assert [(each.entity_id, each.state) for each in item.readings] == [(HALL, "on"), (HEAT, "30.5")]


async def test_a_failing_action_is_tried_again_and_filed_once(house):
    number = await house.make(when(DOOR, "on"), do("switch.turn_on", "switch.sprinkler"))
    for round_ in (1, 2):
        await house.poke(DOOR, "on", "off")
        await until(lambda: len(house.acts) == round_ * doing.DEVICE_TRIES)  # noqa: B023
    assert [(item.about, item.ailment) for item in await house.inbox()] == [("ailing", "failing")]
    assert (await house.loop(number)).ailment == "failing"


async def test_after_a_gap_the_net_change_fires_once_and_a_hold_goes_on(house):
    opens = await house.make(when(DOOR, "on"), say("door"))
    report = await house.save(when(WINDOW, "on"), say("baseline"))
    await house.make(when(WINDOW, "on", held=600), say("held"))
    assert report.holds
    await house.stop()
    await house.poke(DOOR, "on", "off", "on")
    house.skew = 601
    await house.start()
    await until(lambda: len(house.announced) == 2)
    assert {item.text for item in house.announced} == {"door", "held"}
    assert [(await house.loop(each)).firings for each in (opens, report.loops[0].id)] == [1, 0]


async def test_what_was_missed_catches_up_or_is_reported(house):
    numbers = [await house.make(after(1800), deed) for deed in (ON, do("light.turn_off", HALL), say("pills"))]
    listed = (await house.work("list")).loops
    assert [round((loop.next - now()).total_seconds(), -2) for loop in listed] == [1800] * 3
    await house.stop()
    house.skew, house.fates = 2000, ["expired", "failed"]
    await house.start()
    for number in numbers:
        await gone(house, number)
    assert done(house) == ["light.turn_off"] and len(house.announced) == 3 and not house.weighed
    items = {(item.about, item.heard, item.due) for item in await house.inbox()}
    assert items == {("missed", False, listed[0].next), ("reminder", True, listed[2].next)}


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


async def test_a_cycle_is_paused_and_a_chain_on_a_busy_sensor_is_not(house):
    await house.make({"kind": "changes", "entities": [DOOR]}, do("light.toggle", HALL))
    await house.make(when(HALL, "on"), do("light.toggle", "light.garage_light"))
    await house.poke(DOOR, *["on", "off"] * 16)
    await until(lambda: len(house.acts) == 48)
    await house.make(when(LAMP, "on"), OFF)
    await house.make(when(LAMP, "off"), ON)
    await house.make(after(0), ON)
    (item,) = await eventually(house.inbox)
    paused = [(loop.id, loop.ailment) for loop in (await house.work("list")).loops if loop.state == "paused"]
    assert paused == [(item.loop, "runaway")] and item.loop == 3


async def test_a_judged_loop_looks_again_and_owns_up_when_the_llm_is_down(house):
    stray = do("light.turn_off", HALL)
    house.judgments = [Judgment(again_in=600, again_about="Is it still open?", actions=[stray])]
    house.judgments.append(Judgment(actions=[ON], say="It is still open."))
    number = await house.make(when(DOOR, "on"), JUDGE)
    await house.poke(DOOR, "on")
    look = await eventually(lambda: house.loop(number + 1))
    assert (look.rule.trigger.kind, look.rule.actions[0].instruction) == ("once", "Is it still open?")
    house.skew = 601
    (item,) = await until(lambda: house.announced)
    assert (item.about, item.outcomes[0].results[0].grade) == ("judged", "CONFIRMED")
    assert [(act.action.entities, act.digest) for act in house.acts] == [((LAMP,), None)]
    assert house.weighed[1].looked_before == 1
    await gone(house, look.id)
    await house.web.ask(MarkInbox(remove=True))
    await house.poke(DOOR, "off", "on")
    (item,) = await eventually(house.inbox)
    assert item.ailment == (await house.loop(number)).ailment == "unjudged" and len(house.weighed) == 5


async def test_a_firing_that_was_being_judged_at_a_crash_is_finished(house):
    house.thinking.clear()
    house.judgments = [Judgment(say="Forgotten.")] * 2
    await house.make(when(DOOR, "on"), JUDGE)
    await house.poke(DOOR, "on")
    await until(lambda: house.weighed)
    await house.stop()
    await house.start()
    house.thinking.set()
    assert [(item.text, item.again) for item in await until(lambda: house.announced)] == [
        ("Forgotten.", False)
    ]


async def test_a_change_that_cannot_be_stored_is_refused_and_loops_go_on(house, monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    number = await house.make(when(DOOR, "on"), ON)
    monkeypatch.setattr(Store, "_commit", full)
    with pytest.raises(Trouble, match=r"disk is full. Nothing was changed"):
        await house.work("delete", number=number)
    assert "disk is full" in house.loops.notes[0] and await house.loop(number)
    await house.poke(DOOR, "on")
    await stands(house, LAMP, "on")


async def test_slow_loops_delay_no_other_and_their_bursts_are_merged(house):
    house.thinking.clear()
    house.speaking.clear()
    house.judgments = [Judgment()] * 2
    for deed in (JUDGE, TELL, ON):
        await house.make(when(DOOR, "on"), deed)
    await house.poke(DOOR, "on", "off")
    await until(lambda: house.weighed and house.announced)
    await house.poke(DOOR, *["on", "off"] * 9)
    await until(lambda: len(house.acts) == 10)
    house.thinking.set()
    house.speaking.set()
    await until(lambda: not house.judgments and len(house.announced) == 2)
    assert [item.count for item in house.announced] == [1, 9] and len(house.weighed) == 2


async def test_a_guarded_loop_waits_for_its_warrant_and_lapses_without(house):
    unlock = do("lock.unlock", LOCK)
    first = await house.save(when(ALEX, "home"), unlock)
    number = first.loops[0].id
    await house.poke(ALEX, "not_home", "home")
    await house.stop()
    await house.start()
    assert (await house.loop(number)).state == "unconfirmed"
    await house.web.ask(Approve(challenge=first.waiting[0].challenge))
    await until(lambda: house.warrants[-1].loops)
    second = await house.save(when(DOOR, "on"), unlock, options={"replaces": number})
    await house.poke(ALEX, "not_home", "home")
    assert [act.digest for act in await until(lambda: house.acts)] == [first.loops[0].rule.digest]
    third = await house.save(when(WINDOW, "off"), unlock)
    for report in (second, third):
        await house.web.ask(Approve(challenge=report.waiting[0].challenge, deny=True))
    await gone(house, third.loops[0].id)
    assert (await house.loop(number)).rule == first.loops[0].rule
    fourth = await house.save(when(WINDOW, "off"), unlock)
    await until(lambda: house.challenges[-1].waiting)
    await house.work("delete", number=fourth.loops[0].id)
    await until(lambda: not house.challenges[-1].waiting)

    # Home Assistant may pause it, and not resume it.
    await until(lambda: any(each.key == f"loop_{number}" for each in house.controls[-1].controls))
    home = await house.broker.connect(house.broker.bus("home"))
    for text in ("OFF", "ON"):
        home.tell(Commanded(reader="loops", key=f"loop_{number}", text=text))
    await until(lambda: any(each.value is False for each in house.controls[-1].controls))
    assert (await house.loop(number)).state == "paused"
    await house.work("delete", number=number)
    await until(lambda: not house.warrants[-1].loops)


async def test_loops_are_questioned_found_changed_and_put_back(house):
    ana, ben = Maker(person="ana"), Maker(person="ben")
    hot = {"kind": "becomes", "conditions": [{"entities": [HEAT], "above": 30}]}
    fan = await house.make(hot, ON, person="ana", name="Calefacción")
    await house.make({"kind": "daily", "times": ["19:00"]}, say("see the doctor"), person="ana")
    await house.make({"kind": "daily", "times": ["08:00"]}, OFF)
    for parts, reason in [
        ((hot, ON), "duplicate"),
        (({"kind": "once", "at": "2020-01-01T00:00Z"}, ON), "past"),
        ((hot, do("light.turn_on", "light.nowhere")), "unknown_device"),
    ]:
        assert (await house.save(*parts)).objection.reason == reason
    assert [(await house.work("list", asker)).total for asker in (None, ana, ben, Maker())] == [3, 3, 2, 2]
    assert (await house.work("delete", ben, words="doctor")).outcome == "none"
    assert (await house.work("delete", entities=[LAMP])).outcome == "ambiguous"
    (edited,) = (await house.work("edit", ben, words="CALEFACCION", edit=Edit(number=25))).loops
    assert (edited.id, edited.rule.conditions[0].above, edited.maker.person) == (fan, 25, "ben")
    assert (await house.work("delete", turn="t", entities=[LAMP], every=True)).total == 2
    await house.dispatcher.ask(RestoreLoops(turn="t", revision=1))
    await house.poke(HEAT, 26)
    assert (await until(lambda: house.acts))[0].maker.person == "ben"
    names = await until(lambda: len(each := house.controls[-1].controls) == 5 and [one.name for one in each])
    assert names[2:] == ["Calefacción", "Loop 2", "When daily"]


async def test_a_judged_loop_is_hidden_from_other_speakers(house):
    await house.make(when(DOOR, "on"), JUDGE, person="ana")
    assert [(await house.work("list", Maker(person=who))).total for who in ("ana", "ben")] == [1, 0]


async def test_200_devices_going_at_once_are_one_item_and_a_loop_stays_in_its_house(people, monkeypatch):
    monkeypatch.setattr(health, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(health, "BLIP_SECONDS", 0.5)
    sensors, home = [f"binary_sensor.s{number}" for number in range(200)], people.broker.bus("home")

    @home.answers(Survey)
    async def survey(request):
        return Surveyed(
            epoch="e", seq=0, readings=[Reading(entity_id=one, state="off") for one in request.entities]
        )

    @home.answers(Vet)
    async def vet(_):
        return Vetted()

    def turn(seq, state, **attributes):
        readings = [Reading(entity_id=one, state=state, attributes=attributes) for one in sensors]
        home.tell(Changed(epoch="e", seq=seq, readings=readings))

    await people.broker.connect(home)
    home.tell(Feed(epoch="e", house="demo", live=True))
    await people.start()
    for start in range(0, 200, 50):
        await people.make({"kind": "changes", "entities": sensors[start : start + 50]}, JUDGE)
    await people.make(after(600), say("tea"))
    turn(1, "unavailable")
    turn(2, "off", linkquality=7)
    turn(3, "unavailable")
    await eventually(people.inbox)
    await asyncio.sleep(0.1)
    assert [(item.ailment, item.count) for item in await people.inbox()] == [("unavailable", 200)]
    assert not people.weighed and (await people.loop(1)).ailment == "unavailable"
    home.tell(Feed(epoch="f", house="real", live=False))
    await gone(people, 1)
    assert [loop.kind for loop in (await people.work("list")).loops] == ["reminder"]


@pytest.fixture
async def played(people):
    """The test plays `home`, whose back door stands as `door` says, and which answers with `grades`."""
    home = people.home = people.broker.bus("home")
    people.door, people.seq, people.grades = "off", 0, []

    @home.answers(Survey)
    async def survey(request):
        readings = [Reading(entity_id=one, state=people.door) for one in request.entities]
        return Surveyed(epoch="e", seq=people.seq, readings=readings)

    @home.answers(Vet)
    async def vet(_):
        return Vetted()

    @home.answers(Enact)
    async def enact(request):
        return graded(request.action, *(people.grades.pop(0) if people.grades else ("CONFIRMED", None)), "")

    await people.broker.connect(home)
    home.tell(Feed(epoch="e", house="demo", live=True))
    await people.start()
    return people


async def test_a_slow_device_is_followed_to_its_end_before_it_is_told_of(played):
    played.grades = [("UNCONFIRMED", "moving")]
    await played.make(after(0), ON, TELL)
    (act,) = await until(lambda: played.acts)
    played.home.tell(Settled(turn=act.firing, outcome=graded(act.action, "MISMATCH", None, "")))
    (item,) = await until(lambda: played.announced)
    assert [each.results[0].grade for each in item.outcomes] == ["MISMATCH"]


async def test_an_action_is_tried_for_as_long_as_the_house_is_away(played):
    played.home.tell(Feed(epoch="e", house="demo", live=False))
    played.grades = [("FAILED", "unreachable")] * (doing.DEVICE_TRIES + 2)
    await gone(played, await played.make(after(0), OFF))
    assert len(played.acts) == doing.DEVICE_TRIES + 3 and await played.inbox() == ()


async def test_a_way_back_that_is_still_being_tried_outlives_its_rule(played):
    ladder = [{"after": 60, "actions": [OFF], "regardless": True}]
    number = await played.make(after(0), ON, ladder=ladder)
    await until(lambda: played.acts)
    played.home.tell(Feed(epoch="e", house="demo", live=False))
    played.grades, played.skew = [("FAILED", "unreachable")] * 1000, 61
    await until(lambda: len(played.acts) > 1)
    (heir,) = (await played.work("delete", number=number)).promised
    played.grades = []
    await gone(played, heir.id)
    assert (played.acts[-1].loop, done(played)[-1]) == (heir.id, "light.turn_off")


async def test_a_change_that_was_lost_within_an_epoch_is_found(played):
    await played.make(when(DOOR, "on"), say("door"))
    played.door, played.seq = "on", 2
    played.home.tell(Changed(epoch="e", seq=2, readings=[Reading(entity_id=WINDOW, state="on")]))
    assert [item.text for item in await until(lambda: played.announced)] == ["door"]


async def test_a_full_inbox_drops_what_was_heard_and_then_the_busiest_loops_oldest(played, monkeypatch):
    monkeypatch.setattr("lares.loops.inbox.MOST_ITEMS", 4)
    for text, loop in zip("abcdef", (1, 2, 2, 3, 2, 4), strict=True):
        played.dispatcher.tell(
            Filed(item=Item(at=now(), about="text", text=text, loop=loop, heard=text == "d"))
        )

    async def filed():
        return (items := await played.inbox()) and items[-1].text == "f" and items

    assert [item.text for item in await eventually(filed)] == list("acef")
