"""Rules that an LLM compiles or judges, through the whole hub."""

import pytest

from tests.rig.broker import until
from tests.rig.demo_loops import BACK_DOOR, LAMP, LOCK, clear, listed, poke
from tests.rig.llm import call, control, make_rule, watch

OPENS = [watch(BACK_DOOR, "open")]


@pytest.fixture(autouse=True)
def no_loops(hub):
    clear(hub)
    yield
    clear(hub)


async def test_a_compiled_rule_is_read_back_and_fires_with_no_llm_call(hub, llm):
    llm.will("Consider it done. ", make_rule("state", ("turn_on", LAMP), watch=OPENS))
    answer = hub.say("Whenever the back door gets flung wide, get the workshop lamp glowing", new=True)
    assert (answer["llm_calls"], answer["actions"], hub.state(LAMP)) == (1, [], "off")
    assert "workshop lamp" in answer["reply"].lower() and "Consider" not in answer["reply"]
    poke(hub, BACK_DOOR, "on")
    await until(lambda: hub.state(LAMP) == "on")
    assert len(llm.requests) == 1


async def test_a_compiled_rule_that_unlocks_waits_for_the_same_confirmation(hub, llm):
    hub.say("lock the front door", new=True)
    llm.will(make_rule("state", ("unlock", LOCK), watch=OPENS))
    answer = hub.say("Whenever the back door gets flung wide, make the front door lock let go", new=True)
    assert answer["reply"].endswith("?")
    assert listed(hub) == []
    assert hub.state(LOCK) != "unlocked"
    hub.say("yes")
    await until(lambda: [loop["state"] for loop in listed(hub)] == ["active"])
    poke(hub, BACK_DOOR, "on")
    await until(lambda: hub.state(LOCK) == "unlocked")


async def test_a_judged_loop_composes_a_one_shot_and_then_acts_and_tells(hub, llm):
    said = "When the back door is flung wide, is it still open in ten minutes? Use the workshop lamp"
    llm.will(make_rule("state", ("judge", LAMP), watch=OPENS))
    hub.say(said, new=True)
    llm.will(call("look_again", minutes=10))
    poke(hub, BACK_DOOR, "on")
    await until(lambda: len(listed(hub)) == 2)
    [later] = [loop["rule"] for loop in listed(hub) if loop["rule"]["trigger"]["kind"] == "once"]
    assert (later["trigger"]["after"], later["actions"][0]["instruction"]) == (600, said)

    llm.will(control(LAMP, "turn_on"), call("tell", text="The back door is open."))
    poke(hub, BACK_DOOR, "off")
    poke(hub, BACK_DOOR, "on")
    await until(lambda: hub.state(LAMP) == "on" and "The back door is open." in str(listed(hub, "inbox")))
