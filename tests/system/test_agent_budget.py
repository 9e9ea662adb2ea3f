"""Paid turns, with the real agent and the real budget."""

import asyncio

import pytest

from lares_contracts.base import new_id
from lares_contracts.budget import ReadLedger
from lares_contracts.conversation import Converse
from tests.rig.agent import Stage
from tests.rig.broker import until
from tests.rig.llm import Counted, Gate, Llm, Refusal

PRICED = {"price_in": 10, "price_out": 100, "tools": "native"}


async def settled(broker, wanted):
    """Today's spend, once `wanted` holds for it."""
    async with asyncio.timeout(20):
        while not wanted(spent := (await broker._web.ask(ReadLedger())).balance.spent):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return spent


async def test_fifty_concurrent_turns_cannot_overspend(broker, monkeypatch):
    monkeypatch.setattr("lares.runtime.metering.GRANT_SECONDS", 20)
    with Llm() as llm:
        stage = await Stage(broker).start(llm=llm.settings | PRICED, budget={"money": 1})
        await broker.serve("budget")
        gate = Gate()
        for _ in range(50):
            llm.will(gate, "Hello.", Counted(1500, 2048))
        asked = [Converse(turn=new_id(), text="Hello") for _ in range(50)]
        turns = [asyncio.create_task(stage.dispatcher.ask(each)) for each in asked]
        await until(lambda: len(llm.requests) + sum(turn.done() for turn in turns) == 50)
        gate.set()
        failures = [answer.failure for answer in await asyncio.gather(*turns)]
        assert (len(llm.requests), failures.count(None), failures.count("unpaid")) == (4, 4, 46)
        assert llm.requests[0].body["max_tokens"] == 2048
        spent = await settled(broker, lambda spent: spent.tokens == 4 * 3548)
        assert spent.money == pytest.approx(4 * 0.2198)
        assert (await stage.dispatcher.ask(Converse(turn=new_id(), text="Hello"))).failure == "spent"


async def test_a_refusal_is_free_and_a_call_with_no_count_is_estimated(broker):
    with Llm() as llm:
        stage = await Stage(broker).start(llm={**llm.settings, "local": False})
        await broker.serve("budget")
        await until(lambda: "no known price" in stage.notes)
        llm.will(Refusal(429, "Later."))
        await stage.converse()
        await settled(broker, lambda spent: spent.money == 0)
        llm.will("Hello.")
        await stage.converse()
        once = await settled(broker, lambda spent: 0 < spent.tokens < llm.requests[1].size / 2)
        assert once.money >= once.tokens * 15 / 1e6
        llm.will("Once upon a time, there", Gate())
        turn = asyncio.create_task(stage.converse(turn="t1"))
        await until(lambda: llm.requests[2:] and "Once" in stage.said)
        await stage.cancel("t1")
        await asyncio.gather(turn, return_exceptions=True)
        await settled(broker, lambda spent: 2 * once.tokens <= spent.tokens < 3 * once.tokens)


async def test_with_no_money_or_no_budget_service_the_free_engine_answers(broker, monkeypatch):
    monkeypatch.setattr("lares.runtime.metering.GRANT_SECONDS", 0.2)
    with Llm() as paid, Llm() as free:
        engines = [{"id": "free", "kind": "llm", **free.settings}]
        stage = await Stage(broker).start(llm=paid.settings | PRICED, engines=engines, budget={"money": 0})
        free.will("Hello.")
        assert (await stage.converse()).engine == "free"
        await broker.serve("budget")
        free.will("Hello.")
        answer = await stage.converse()
        assert (answer.engine, answer.llm_calls, paid.requests) == ("free", 1, [])
