"""Loops that leave judgment to the LLM."""

from lares_contracts.loops import Judgment, Maker, MarkInbox
from tests.rig.broker import until
from tests.rig.household import do, eventually, when
from tests.rig.looping import DOOR, HALL, JUDGE, LAMP, ON, gone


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


async def test_a_judgment_that_drew_on_a_personal_fact_is_told_in_private(house):
    house.judgments = [
        Judgment(say="Take your pills.", private=True),
        Judgment(say="It is shut."),
    ]
    await house.make(when(DOOR, "on"), JUDGE)
    await house.poke(DOOR, "on")
    await until(lambda: house.announced)
    await house.poke(DOOR, "off", "on")
    await until(lambda: len(house.announced) == 2)
    assert [item.private for item in house.announced] == [True, False]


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


async def test_a_judged_loop_is_hidden_from_other_speakers(house):
    await house.make(when(DOOR, "on"), JUDGE, person="ana")
    assert [(await house.work("list", Maker(person=who))).total for who in ("ana", "ben")] == [1, 0]
