"""Compiling sentences and judging firings, by the real agent with a scripted LLM that has tools or a form."""

import asyncio
import json
from datetime import timedelta

import pytest

from lares.agent import weighing
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.budget import Used
from lares_contracts.conversation import Exchange
from lares_contracts.house import Do, Entity, Inventory, Reading
from lares_contracts.loops import Judgment, Weigh
from lares_contracts.rules import Becomes, Condition, Once, Ring, Rule
from tests.rig.agent import DOOR, FAN, LAMP, Stage
from tests.rig.broker import until
from tests.rig.llm import Call, Gate, Llm, call, control, form, make_rule, watch

SENTENCE = "Whenever somebody comes in the back, get the porch lit"
WHEN_OPENED = make_rule("state", ("turn_on", LAMP), watch=[watch(DOOR, "open")])
RULE = Rule(
    trigger=Becomes(conditions=[Condition(entities=[DOOR], states=["on"])]),
    actions=[Do(entities=[LAMP], service="light.turn_on")],
)
LATER, NO_RULE = Call("set_up_later", ""), call("no_rule", why="not_for_later")
both = pytest.mark.parametrize("stage", ["native", "json"], indirect=True)


@pytest.fixture
async def stage(broker, request):
    tools = getattr(request, "param", "native")
    with Llm() as llm:
        stage = await Stage(broker).start(llm={**llm.settings, "tools": tools})
        loops = await broker.connect(broker.bus("loops"))

        def will(*parts):
            calls = [Call(each.name, each.arguments or "{}") for each in parts if isinstance(each, Call)]
            said = "".join(each for each in parts if isinstance(each, str))
            llm.will(*([form(said, *calls)] if tools == "json" else parts))

        async def defer(text=SENTENCE, **fields):
            return await stage.converse(text, **{"devices": [DOOR, LAMP], "deferred": True, **fields})

        async def weigh(**fields):
            readings = [
                Reading(entity_id=LAMP, state="on", changed=now() - timedelta(hours=3)),
                Reading(entity_id=DOOR, state="on", changed=now() - timedelta(minutes=12)),
                Reading(entity_id="person.ana", state="not_home"),
            ]
            asked = {
                "instruction": "If it looks like I forgot, tell me",
                "changed": [DOOR],
                "readings": readings,
            }
            return await loops.ask(Weigh(**asked | fields))

        stage.llm, stage.will, stage.defer, stage.weigh = llm, will, defer, weigh
        yield stage


@both
async def test_a_sentence_for_later_becomes_a_rule_and_nothing_is_done_or_said(stage):
    stage.will("All set up. ", WHEN_OPENED)
    answer = await stage.defer()
    assert (answer.rule, answer.llm_calls, answer.drafts) == (RULE, 1, 0)

    stage.will(LATER)
    stage.will(make_rule("delay", ("ring",), duration="4m"))
    answer = await stage.converse("Give me a shout once my egg has had its four minutes")
    assert (answer.rule, answer.llm_calls) == (Rule(trigger=Once(after=240), actions=[Ring()]), 2)
    assert (answer.drafts, stage.acts) == (0, [])


@both
async def test_the_half_for_now_is_not_done_and_that_is_said(stage):
    off = {"when": "delay", "duration": "1h", "do": [{"action": "turn_off", "entities": [LAMP]}]}
    stage.will(call("make_rule", **off, also_now=True))
    assert (await stage.defer()).rule.trigger == Once(after=3600)
    assert "haven't done the part for right now" in stage.said

    stage.will(control(LAMP, "turn_on"), LATER)
    stage.will(call("make_rule", **off))
    assert (await stage.defer(deferred=False)).rule
    assert "haven't done the part for right now" in stage.said
    assert stage.acts == []


@both
async def test_what_is_no_rule_gets_words_and_switches_nothing(stage):
    stage.will(NO_RULE)
    stage.will(control(LAMP, "turn_on"))
    stage.will("The porch light is off.")
    answer = await stage.defer()
    assert (answer.rule, answer.llm_calls, stage.said) == (None, 3, "The porch light is off.")

    for reply in (NO_RULE, "Okay!", "I've set that up."):
        stage.will(reply)
    assert ((await stage.defer()).failure, stage.said, stage.acts) == ("bluffed", "", [])


async def test_a_question_never_makes_a_rule(stage):
    for reply in (LATER, WHEN_OPENED):
        stage.will(reply)
    answer = await stage.defer("Does the porch light come on when the door opens?", may_act=False)
    assert (answer.rule, answer.failure) == (None, "bluffed")
    assert not any("make_rule" in json.dumps(each.body) for each in stage.llm.requests)


@both
async def test_a_mistake_goes_back_once_and_a_bad_time_not_at_all(stage):
    stranger = make_rule("state", ("turn_on", FAN), watch=[watch(DOOR, "open")])
    stage.will(stranger)
    stage.will(WHEN_OPENED)
    assert (await stage.defer()).rule == RULE
    assert "only listed ids" in stage.llm.requests[1].said

    for replies, reason in [
        ([stranger] * 2, "no_device"),
        ([call("no_rule", why="device_not_listed")], "no_device"),
        ([make_rule("once_at", ("notify",), time="00:00", days=["today"])], "past_time"),
        ([make_rule("daily", ("notify",), time="25:70")], "impossible_time"),
        ([make_rule("state", ("notify",), watch=[watch("me", "home")])], "who"),
        ([make_rule("delay", ("lock", LAMP), duration="5m")] * 2, "unsupported"),
    ]:
        for reply in replies:
            stage.will(reply)
        answer = await stage.defer("Do that at midnight")
        assert (answer.rule, answer.declined.reason, answer.llm_calls) == (None, reason, len(replies))

    stage.will(make_rule("daily", ("notify",), time="15:00"))
    stage.will(make_rule("daily", ("notify",), time="19:50"))
    assert (await stage.defer("Nudge me nightly at ten to eight")).rule.trigger.times[0].hour == 19

    for reply in ("I'll do that when it opens.", control(LAMP, "turn_on")):
        stage.will(reply)
    assert ((await stage.defer()).failure, stage.said, stage.acts) == ("bluffed", "", [])


@both
async def test_the_answer_to_its_one_question_is_compiled_and_not_done_now(stage):
    stage.will(call("ask", question="That is set up. Anything else?"))
    stage.will(call("ask", question="Which light do you mean?"))
    await stage.defer()
    assert stage.said == "One question before that can be set up. Which light do you mean?"

    stage.will(call("ask", question="At what time?"))
    stage.will(WHEN_OPENED)
    history = [Exchange(heard=SENTENCE, reply=stage.said)]
    answer = await stage.defer("The porch one", deferred=False, history=history)
    assert (answer.rule, answer.drafts, stage.acts) == (RULE, 0, [])
    assert SENTENCE in stage.llm.requests[-1].said


@both
async def test_the_worst_requests_are_small_and_their_prefixes_never_change(stage):
    kinds = ("light", "cover", "climate", "media_player")
    things = [Entity(id=f"{kinds[n % 4]}.lampara_de_pie_{n}", name=f"Lámpara de pie {n}") for n in range(500)]
    people = [Entity(id=f"person.habitante_{n}", name=f"Habitante {n}") for n in range(60)]
    await stage.tell(stage.home, Inventory(entities=things, people=people))
    line = "Cuando esté todo tranquilo y sean las diez ya, apágalo. "
    for count in (1, 500):
        ids = [each.id for each in things[:count]]
        for language in ("en", "es", "ca"):
            stage.will(make_rule("delay", ("ring",), duration="4m"))
            history = [Exchange(heard=line * 9, reply=line * 9)]
            await stage.defer(line * 3, devices=ids, history=history, manner={"language": language})
            stage.will()
            readings = [Reading(entity_id=each, state="on", changed=now()) for each in ids]
            await stage.weigh(instruction=line * 8, readings=readings, maker={"language": language})
    requests = stage.llm.requests
    assert max(each.size for each in requests) <= 7000
    assert min(each.said.count("\n- ") for each in requests[6:]) >= 4
    prefixes = [json.dumps([each.body["messages"][0], each.body.get("tools")]) for each in requests]
    assert prefixes[:6] == prefixes[6:] and len(set(prefixes)) == 6


@both
async def test_a_judgment_is_returned_and_not_carried_out(stage, broker):
    used, budget = [], broker.bus("budget")
    budget.on(Used)(used.append)
    await broker.connect(budget)
    said = "The back door has been open for 12 minutes."
    again = call("look_again", minutes=10, question="Is it still open?")
    stage.will("Hmm. ", control(LAMP, "turn_off"), call("tell", text=said), again)
    assert await stage.weigh() == Judgment(
        actions=[Do(entities=[LAMP], service="light.turn_off")],
        say=said,
        again_in=600,
        again_about="If it looks like I forgot, tell me (Is it still open?)",
    )
    shown = stage.llm.requests[0].said
    assert all(each in shown for each in ("open; unchanged_for 12 min", f"Just changed: {DOOR}", "Ana Puig"))
    purpose = (await until(lambda: used))[0].call.purpose
    assert (purpose.feature, purpose.tier, stage.acts) == ("loop", "standard", [])

    for silence in ([], [call("do_nothing")]):
        stage.will(*silence)
        assert await stage.weigh() == Judgment()


@both
async def test_two_bad_judgments_or_no_llm_are_unavailable(stage):
    async def unavailable():
        with pytest.raises(Trouble) as raised:
            await stage.weigh()
        return raised.value.code == "unavailable"

    for bad in [
        "The back door is open.",
        call("tell", text="I've turned off the porch light."),
        call("tell", text="The back door is closed."),
        control(FAN, "turn_on"),
        control("person.ana", "turn_on"),
        call("look_again", minutes=0),
    ]:
        stage.will(bad)
        stage.will(bad)
        assert await unavailable(), bad
    assert len(stage.llm.requests) == 12
    stage.llm.close()
    assert await unavailable()
    await stage.configure()
    assert await unavailable()


async def test_a_judgment_with_no_budget_sends_nothing(stage, broker):
    await stage.configure(llm={**stage.llm.settings, "local": False}, budget={"money": 0})
    await broker.serve("budget")
    with pytest.raises(Trouble, match="budget"):
        await stage.weigh()
    assert stage.llm.requests == []


async def test_a_slow_judgment_holds_up_nothing_and_gives_way_but_not_for_ever(stage, monkeypatch):
    llm = stage.llm
    llm.will(gate := Gate())
    slow = asyncio.create_task(stage.weigh())
    await until(lambda: gate.reached)
    llm.will(call("do_nothing"))
    assert await stage.weigh() == Judgment()

    llm.will(talking := Gate(), "Hello.")
    turn = asyncio.create_task(stage.converse())
    await until(lambda: talking.reached and llm.requests[0].hung_up)

    monkeypatch.setattr(weighing, "PATIENCE_SECONDS", 0.05)
    llm.will(call("look_again", minutes=1))
    assert (await stage.weigh()).again_in == 60
    assert not (slow.done() or turn.done())

    llm.will(call("look_again", minutes=2))
    talking.set()
    assert ((await turn).failure, (await slow).again_in) == (None, 120)
