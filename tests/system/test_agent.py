"""The real agent on a real broker, with a scripted LLM. The test plays `dispatcher` and `home`."""

import asyncio
import json
import logging

import pytest

from lares.agent import endpoint
from lares.runtime.trouble import Trouble
from lares_contracts.conversation import Exchange
from lares_contracts.personas import Cast
from lares_contracts.understanding import Understand
from tests.rig.agent import CLOCK, CROWD, DOOR, FAN, LAMP, Stage
from tests.rig.broker import until
from tests.rig.llm import KEY, Call, Drop, Gate, Llm, Reasoning, Refusal, control


@pytest.fixture
async def stage(broker):
    with Llm() as llm:
        stage = await Stage(broker).start(llm=llm.settings)
        stage.llm = llm
        yield stage


async def test_the_first_clause_is_drafted_while_the_model_is_still_talking(stage):
    stage.llm.will("As it happens, the", gate := Gate(), " answer is Paris.")
    turn = asyncio.create_task(stage.converse(turn="t1", revision=2))
    await until(lambda: stage.drafts)
    assert stage.said == "As it happens, "
    gate.set()
    answer = await turn
    assert (stage.said, answer.engine, answer.llm_calls) == (
        "As it happens, the answer is Paris.",
        "main",
        1,
    )
    assert [(d.turn, d.revision, d.seq) for d in stage.drafts] == [("t1", 2, 0), ("t1", 2, 1)]
    assert stage.llm.requests[0].authorization == f"Bearer {KEY}"


async def test_actions_cost_one_llm_call_and_the_models_words_are_dropped(stage):
    stage.llm.will("Of course. All done. ", control(LAMP, "turn_on"), control(FAN, "set_level", "30"))
    answer = await stage.converse("Turn on the porch light", turn="t1", revision=3, devices=[LAMP, FAN])
    # For a private device `home` looks the turn up, and any other revision of it is cancelled.
    assert [(read.turn, read.revision) for read in stage.reads] == [("t1", 3)]
    assert [(a.turn, a.revision, a.entities, a.service, a.data) for a in stage.acts] == [
        ("t1", 3, (LAMP,), "light.turn_on", {}),
        ("t1", 3, (FAN,), "fan.set_percentage", {"percentage": 30}),
    ]
    assert [each.service for each in answer.outcomes] == ["light.turn_on", "fan.set_percentage"]
    assert (answer.drafts, answer.llm_calls, len(stage.llm.requests)) == (0, 1, 1)


async def test_a_turn_that_streams_may_still_act_and_its_claim_is_not_heard(stage):
    stage.llm.will("Poor you. I've turned on the porch light. ", control(LAMP, "turn_on"))
    answer = await stage.converse("Tell me a joke", devices=[LAMP])
    assert (stage.said, len(answer.outcomes), answer.llm_calls) == ("Poor you. ", 1, 1)


async def test_a_question_causes_no_write_and_gets_the_true_state(stage):
    stage.llm.will(control(LAMP, "turn_on"))
    stage.llm.will("The porch light is off.")
    answer = await stage.converse("Is the porch light on?", devices=[LAMP], may_act=False)
    assert (stage.acts, stage.said, answer.llm_calls) == ([], "The porch light is off.", 2)
    assert "tools" not in stage.llm.requests[1].body


async def test_a_bluff_is_retried_once_and_never_drafted(stage):
    for bluff in [
        "Fine. I've turned on the porch light.",
        "The porch light is on.",
        "Sure!",
        "The porch light is glowing.",
        '{"name": "control_devices", "arguments": {}}',
        control(FAN, "turn_on"),
        Call("control_devices", "{"),
    ]:
        stage.llm.will(bluff)
        stage.llm.will(bluff)
        answer = await stage.converse("Turn on the porch light", devices=[LAMP])
        assert (answer.failure, answer.llm_calls, answer.drafts, stage.acts) == ("bluffed", 2, 0, []), bluff


async def test_a_model_that_bluffed_may_act_on_its_second_try(stage):
    stage.llm.will("Done.")
    stage.llm.will(control(LAMP, "turn_on"))
    answer = await stage.converse(devices=[LAMP])
    assert (answer.failure, answer.drafts, len(answer.outcomes)) == (None, 0, 1)


async def test_a_streaming_reply_stops_at_a_claim_and_carries_on_honestly(stage):
    stage.llm.will("Good idea. I have set a timer. More", Gate())
    stage.llm.will("Timers are beyond me.")
    await stage.converse()
    assert stage.said == "Good idea. Timers are beyond me."
    assert "Good idea." in stage.llm.requests[1].said


async def test_reasoning_with_no_content_is_retried_once(stage):
    stage.llm.will(Reasoning("Let me see."))
    stage.llm.will("<think>Let me see. Hm.</think>")
    answer = await stage.converse()
    assert (answer.failure, answer.llm_calls, answer.drafts) == ("empty", 2, 0)


async def test_the_prompt_is_small_with_a_stable_prefix_and_live_states_last(stage):
    stage.states = {CLOCK: "2027-01-02T12:53:00+00:00"}
    stage.llm.will("Shut.")
    await stage.converse(room="hall", devices=[DOOR, CLOCK, "lock.hidden"], may_act=False)
    stage.states = {DOOR: "on"}
    stage.llm.will("Open.")
    history = [Exchange(heard=f"Question {n}", reply="An answer of some length. " * 4) for n in range(200)]
    await stage.converse(room="attic", devices=[DOOR, FAN, *(each.id for each in CROWD)], history=history)
    first, second = stage.llm.requests
    assert json.dumps([first.body["messages"][0], first.body["tools"]]) == json.dumps(
        [second.body["messages"][0], second.body["tools"]]
    )
    assert all(part in first.said for part in ("(Back Door, door): closed", "13:53", "Room: Hall"))
    assert all(part in second.said for part in ("(Back Door, door): open", FAN, "Room: Attic"))
    assert not any(part in first.said for part in ("lock.hidden", "token"))
    assert second.body["messages"][-3]["content"] == "Question 199"
    assert second.size < 7000


async def test_a_loose_request_among_1500_entities_shows_the_right_fan(stage, broker):
    await broker.serve("intents")
    text = "It is like an oven under the roof, so maybe get that attic thing whirring like a fan should"
    understood = await stage.dispatcher.ask(Understand(text=text, room="hall"))
    stage.llm.will(control(FAN, "turn_on"))
    await stage.converse(text, devices=understood.mentions, may_act=not understood.question)
    assert [act.entities for act in stage.acts] == [(FAN,)]
    assert stage.llm.requests[0].size < 7000


async def test_a_turn_that_comes_before_the_cast_waits_for_it(broker):
    with Llm() as llm:
        cast, broker.cast = broker.cast, Cast()
        stage = await Stage(broker).start(llm=llm.settings)
        llm.will("Hello.")
        turn = asyncio.create_task(stage.converse())
        await asyncio.sleep(0)
        await stage.cancel("another")  # Sent after the request, so that has arrived.
        await stage.recast(*cast.personas)
        assert (await turn).engine == "main"


async def test_a_cancel_hangs_up_on_the_model_and_nothing_is_done(stage):
    stage.llm.will(control(LAMP, "turn_on"), gate := Gate())
    turn = asyncio.create_task(stage.converse(turn="t1", devices=[LAMP]))
    await until(lambda: gate.reached)
    await stage.cancel("t1")
    with pytest.raises(Trouble, match="cancelled"):
        await turn
    await until(lambda: stage.llm.requests[0].hung_up)
    assert stage.acts == []


async def test_a_cancel_that_comes_first_stops_its_own_revision_alone(stage):
    await stage.cancel("t1")
    with pytest.raises(Trouble, match="cancelled"):
        await stage.converse(turn="t1")
    stage.llm.will("Hello.")
    await stage.converse(turn="t1", revision=2)
    assert (stage.said, len(stage.llm.requests)) == ("Hello.", 1)


async def test_a_cancel_keeps_the_read_back_and_stops_what_was_not_sent(stage):
    stage.home_answers.clear()
    stage.llm.will(control(LAMP, "turn_on"), control(LAMP, "set_level", 10))
    turn = asyncio.create_task(stage.converse(turn="t1", devices=[LAMP]))
    await until(lambda: stage.acts)
    await stage.cancel("t1")
    stage.home_answers.set()
    results = [each.results[0] for each in (await turn).outcomes]
    assert [(each.grade, each.cause) for each in results] == [("CONFIRMED", None), ("FAILED", "cancelled")]
    assert len(stage.acts) == 1


async def test_an_action_that_home_cannot_take_is_a_failed_outcome(stage):
    stage.home_trouble = Trouble("Home Assistant cannot be reached.")
    stage.llm.will(control(LAMP, "turn_on"), control(FAN, "lock"))
    answer = await stage.converse(devices=[LAMP, FAN])
    assert [each.results[0].cause for each in answer.outcomes] == ["unreachable", "unsupported"]
    assert len(stage.acts) == 1


async def test_a_refusal_costs_one_request_and_an_outage_one_log_line_without_the_key(stage, caplog):
    for count, status in enumerate([401, 429, 500], 1):
        stage.llm.will(Refusal(status, f"No luck for\n{KEY}"))
        answer = await stage.converse()
        assert (answer.failure, len(stage.llm.requests)) == ("unreachable", count)
    [line] = [each.getMessage() for each in caplog.records if each.levelno >= logging.WARNING]
    assert "No luck for [key]" in line


async def test_a_broken_stream_does_nothing_and_a_dead_endpoint_is_unreachable(stage):
    stage.llm.will(control(LAMP, "turn_on"), Drop())
    assert (await stage.converse(devices=[LAMP])).failure == "unreachable"
    stage.llm.close()
    assert (await stage.converse()).failure == "unreachable"
    assert stage.acts == []


async def test_a_model_that_never_starts_is_given_up_on(stage, monkeypatch):
    monkeypatch.setattr(endpoint, "FIRST_TOKEN_SECONDS", 0.2)
    stage.llm.will(Gate())
    assert (await stage.converse()).failure == "unreachable"


async def test_the_model_follows_the_settings(stage, broker):
    await broker.configure()
    await broker.reports("agent")
    answer = await stage.converse()
    assert (answer.failure, answer.llm_calls) == ("unreachable", 0)
    await broker.configure(llm={"model": "no-such-model"})
    assert "provider/model" in (await broker.reports("agent", "unwell")).detail
    await broker.configure(llm={"model": "bare-name", "url": stage.llm.url})
    await broker.reports("agent")
    stage.llm.will("Hello.")
    await stage.converse()
    assert (stage.said, stage.llm.requests[0].body["model"]) == ("Hello.", "bare-name")
