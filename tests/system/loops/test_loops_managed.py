"""Making, confirming, finding and changing loops."""

import sqlite3

import pytest

from lares.loops.store import Store
from lares.runtime.trouble import Trouble
from lares_contracts.controls import Commanded
from lares_contracts.guard import Approve
from lares_contracts.loops import Edit, Maker, RestoreLoops
from tests.rig.broker import until
from tests.rig.household import after, do, eventually, say, when
from tests.rig.looping import ALEX, DOOR, HEAT, LAMP, LOCK, OFF, ON, WINDOW, done, gone, stands


def full(*_):
    raise sqlite3.OperationalError("database or disk is full")


async def test_a_change_that_cannot_be_stored_is_refused_and_loops_go_on(house, monkeypatch):
    number = await house.make(when(DOOR, "on"), ON)
    monkeypatch.setattr(Store, "_commit", full)
    with pytest.raises(Trouble, match=r"disk is full. Nothing was changed"):
        await house.work("delete", number=number)
    assert "disk is full" in house.loops.notes[0] and await house.loop(number)
    await house.poke(DOOR, "on")
    await stands(house, LAMP, "on")


async def test_a_toggle_sent_on_a_full_disk_is_not_sent_again_after_a_restart(house, monkeypatch):
    await house.make(after(60), do("light.toggle", LAMP))
    with monkeypatch.context() as disk:
        disk.setattr(Store, "_commit", full)
        house.skew += 61
        await stands(house, LAMP, "on")
        await house.stop()
    await house.start()
    assert [item.about for item in await eventually(house.inbox)] == ["unsure"]
    assert done(house) == ["light.toggle"]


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
