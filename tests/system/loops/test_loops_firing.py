"""Loops that fire on the house's changes."""

import asyncio

from lares.loops import doing, health
from lares_contracts.base import now
from lares_contracts.house import Reading
from lares_contracts.loops import Judgment
from lares_contracts.watching import Changed, Feed, Survey, Surveyed, Vet, Vetted
from tests.rig.broker import until
from tests.rig.household import TELL, after, do, eventually, say, when
from tests.rig.looping import DOOR, HALL, HEAT, JUDGE, LAMP, OFF, ON, WINDOW, done, gone, stands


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
