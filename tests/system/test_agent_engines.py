"""The agent on each provider's wire, with models that cannot call tools, and when engines fail."""

import asyncio
import json
from contextlib import ExitStack

import pytest

from lares.runtime import ranking
from lares_contracts.budget import Used
from lares_contracts.personas import Persona, Voicing
from lares_contracts.speech import Cued
from tests.rig.agent import FAN, LAMP, Stage
from tests.rig.broker import free_port, until
from tests.rig.llm import KEY, Counted, Drop, Gate, Llm, Refusal, black_hole, control, form
from tests.rig.llm_wires import WIRES

NO_TOOLS = {"chat_template_caps": {"supports_tools": False, "supports_tool_calls": False}}


def engine(name, llm, **more):
    return {"id": name, "kind": "llm", **llm.settings, **more}


def persona(name, **more):
    return Persona(id=name, name=name.title(), prompt="Be brief.", **more)


async def test_each_provider_talks_acts_counts_and_refuses_on_its_own_wire(broker):
    budget, used = broker.bus("budget"), []
    budget.on(Used)(used.append)
    await broker.connect(budget)
    stage = await Stage(broker).start()
    for wire in WIRES:
        with Llm(wire) as llm:
            await stage.configure(llm={**llm.settings, "tools": "native"})
            used.clear()
            stage.acts.clear()
            llm.will("Good evening, friend.", Counted(120, 7))
            llm.will(control(LAMP, "turn_on"), control(FAN, "set_level", "30"), Counted(300, 40))
            llm.will(Refusal(401, "Wrong key."))
            await stage.converse()
            assert stage.said == "Good evening, friend.", wire
            answer = await stage.converse(devices=[LAMP, FAN])
            assert [act.service for act in stage.acts] == ["light.turn_on", "fan.set_percentage"], wire
            await until(lambda: len(used) == 2)
            assert ([each.used.tokens for each in used], answer.llm_calls) == ([127, 340], 1), wire
            assert llm.requests[1].authorization.removeprefix("Bearer ") == KEY
            assert "set_temperature" in json.dumps(llm.requests[1].body["tools"])
            answer = await stage.converse()
            assert (answer.failure, answer.llm_calls, len(llm.requests)) == ("unreachable", 0, 3), wire


async def test_a_model_with_no_tools_is_found_out_and_fills_in_a_form(broker):
    stage = await Stage(broker).start()
    for wire, routes, refusal in [
        ("openai", {"/props": NO_TOOLS}, None),
        ("ollama", {"/api/show": {"capabilities": ["completion"]}}, None),
        ("ollama", {}, Refusal(400, "library/stand-in:latest does not support tools")),
        ("openai", {"/props": [1]}, Refusal(500, "tools param requires --jinja flag")),
        ("openrouter", {}, Refusal(404, "No endpoints found that support tool use.")),
    ]:
        with Llm(wire) as llm:
            llm.routes = routes
            await stage.configure(llm=llm.settings)
            if refusal:
                llm.will(refusal)
            for _ in range(2):
                llm.will(form("It is done.", control(LAMP, "turn_on")))
                answer = await stage.converse(devices=[LAMP])
                assert (len(answer.outcomes), answer.llm_calls, stage.said) == (1, 1, ""), wire
            body = llm.requests[-1].body
            assert (len(llm.requests), "tools" in body) == (2 + bool(refusal), False)
            assert "turn_on" in json.dumps(body.get("format") or body["response_format"])
            assert len(llm.asides) <= 1


async def test_a_form_streams_its_words_and_a_question_cannot_write_through_it(broker):
    with Llm() as llm:
        stage = await Stage(broker).start(llm={**llm.settings, "tools": "json"})
        llm.will(form("", control(LAMP, "turn_on")))
        llm.will(['{"calls": [], "say": "Let me see, the'], gate := Gate(), [' answer is Paris."}'])
        turn = asyncio.create_task(
            stage.converse("What is the capital of France?", devices=[LAMP], may_act=False)
        )
        await until(lambda: stage.drafts)
        gate.set()
        await turn
        assert (stage.said, stage.acts) == ("Let me see, the answer is Paris.", [])
        assert "turn_on" not in json.dumps(llm.requests[0].body["response_format"])


async def test_a_black_hole_on_any_wire_is_waited_for_once(broker, monkeypatch):
    monkeypatch.setattr("lares.agent.model.CONNECT_SECONDS", 0.1)
    monkeypatch.setattr("lares.agent.endpoint.CONNECT_SECONDS", 0.5)
    with Llm() as llm, ExitStack() as stack:
        dead = [
            {"id": name, "kind": "llm", "model": wire.model, "key": KEY, "tools": "native"}
            | {"url": stack.enter_context(black_hole())}
            for name, wire in WIRES.items()
        ]
        stage = await Stage(broker).start(engines=[*dead, engine("spare", llm)])
        llm.will("Here.")
        answer = await stage.converse()
        assert (answer.engine, answer.llm_calls, stage.said) == ("spare", 1, "Here.")
        await until(lambda: stage.notes.count("no connection") == len(WIRES))
        # Now a second wait for any of them would outlast the turn.
        for module in ("model", "endpoint"):
            monkeypatch.setattr(f"lares.agent.{module}.CONNECT_SECONDS", 100)
        monkeypatch.setattr("lares.agent.endpoint.FIRST_TOKEN_SECONDS", 100)
        llm.will("Still here.")
        assert (await stage.converse()).engine == "spare"
        llm.will(Refusal(500, "Oh dear."))
        assert (await stage.converse()).failure == "unreachable"


async def test_an_endpoint_that_returns_is_used_again(broker, monkeypatch):
    monkeypatch.setattr(ranking, "PROBE_SECONDS", 0.02)
    port = free_port()
    main = {"model": "openai/stand-in", "url": f"http://127.0.0.1:{port}/v1"}
    with Llm() as spare:
        stage = await Stage(broker).start(llm=main, engines=[engine("spare", spare)])
        spare.will("Spare.")
        assert (await stage.converse()).engine == "spare"
        await until(lambda: "main has failed" in stage.notes)
        with Llm(port=port) as llm:
            await until(lambda: not stage.notes)
            llm.will("Main.")
            assert (await stage.converse()).engine == "main"
    monkeypatch.setattr(ranking, "PROBE_SECONDS", 100)
    await stage.configure(llm=main)
    assert (await stage.converse()).failure == "unreachable"
    with Llm(port=port) as llm:
        llm.will("Back, before any probe.")
        assert (await stage.converse()).engine == "main"


async def test_after_a_broken_stream_no_word_and_no_action_is_repeated(broker):
    with Llm() as first, Llm() as second:
        engines = [engine("second", second)]
        stage = await Stage(broker).start(llm=first.settings, engines=engines)
        first.will("Well, Paris is old. It was", gate := Gate(), Drop())
        second.will("Well, Paris is old. It was Roman once.")
        turn = asyncio.create_task(stage.converse())
        await until(lambda: "old" in stage.said)
        gate.set()
        assert ((await turn).llm_calls, stage.said) == (2, "Well, Paris is old. It was Roman once.")
        await stage.configure(llm={**first.settings, "tools": "native"}, engines=engines)
        first.will(control(LAMP, "turn_on"), Drop())
        second.will(control(LAMP, "turn_on"))
        assert ((await stage.converse(devices=[LAMP])).engine, len(stage.acts)) == ("second", 1)


async def test_a_persona_or_variant_picks_its_model_and_no_key_strays(broker):
    with Llm("ollama") as home, Llm() as strong:
        broker.cast = broker.cast.model_copy(
            update={
                "personas": (
                    persona("lares", variants={"therapy": {"model": "strong"}}),
                    persona("ada", model="ollama/other:1b"),
                    persona("bo", model="anthropic/claude-haiku-4-5"),
                )
            }
        )
        engines = [engine("strong", strong, key="sk-its-own", reserved=True)]
        stage = await Stage(broker).start(llm=home.settings, engines=engines)
        strong.will("Go on.")
        assert (await stage.converse(manner={"variant": "therapy"})).engine == "strong"
        assert strong.requests[0].authorization == "Bearer sk-its-own"
        for name in ("lares", "ada", "bo"):
            home.will("Hello.")
            assert (await stage.converse(manner={"persona": name})).engine == "main"
        home.will(Refusal(404, "model 'other:1b' not found"))
        home.will("Hello.")
        assert not (await stage.converse(manner={"persona": "ada"})).failure
        asked = [request.body["model"] for request in home.requests]
        assert asked == ["stand-in", "other:1b", "stand-in", "other:1b", "stand-in"]
        await until(lambda: "anthropic/claude-haiku-4-5" in stage.notes and "not found" in stage.notes)
        await stage.recast(persona("lares"))
        await until(lambda: not stage.notes)
        home.close()
        assert ((await stage.converse()).failure, len(strong.requests)) == ("unreachable", 1)


@pytest.mark.parametrize(("wire", "loads"), [("ollama", 1), ("openai", 0)])
async def test_a_cue_loads_a_free_model_once_and_starts_no_chat(broker, wire, loads):
    with Llm("ollama") as paid, Llm(wire) as free:
        settings = {"llm": {**paid.settings, "price_in": 1}, "engines": [engine("free", free)]}
        stage = await Stage(broker).start(**settings)
        for _ in range(3):
            await stage.tell(stage.dispatcher, Cued(voicing=Voicing()))
            await until(lambda: len(free.asides) > loads)
        load = {"model": "stand-in", "keep_alive": -1, "options": {"num_ctx": 8192}}
        assert free.asides[1:] == [("/api/generate", load)] * loads
        assert paid.asides + paid.requests + free.requests == []
