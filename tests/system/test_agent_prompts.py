"""What the agent tells a trace of its calls, and the test of one engine."""

import pytest

from lares.runtime.trouble import Trouble
from lares_contracts.prompting import Prompted
from lares_contracts.proposals import ProposeLlm
from lares_contracts.turns import Began, Context
from tests.rig.agent import FAN, LAMP, Stage
from tests.rig.broker import until
from tests.rig.llm import KEY, Llm, Refusal, control

REPLY = "As it happens, the answer is Paris."


@pytest.fixture
async def stage(broker):
    with Llm() as llm:
        stage = await Stage(broker).start(llm=llm.settings, entities=[{"id": FAN, "owner": "ana"}])
        stage.llm, stage.prompts, stage.web = llm, [], broker.bus("web")
        stage.web.on(Prompted)(stage.prompts.append)
        await broker.connect(stage.web)
        yield stage


async def turn(stage, name, reply, context=None, **fields):
    if context is not None:
        await stage.tell(stage.dispatcher, Began(turn=name, context=Context(surface="text", **context)))
    stage.llm.will(reply)
    await stage.converse("What is the capital of France?", turn=name, **fields)


async def test_only_ordinary_turns_have_their_prompts_told_and_private_ones_say_whose(stage):
    await turn(stage, "secret", REPLY, {"secret": True})
    await turn(stage, "intimate", REPLY, {"intimate": True})
    await turn(stage, "unannounced", REPLY)
    await turn(stage, "plain", control(LAMP, "turn_on"), {}, devices=[LAMP], person="ana")
    await turn(stage, "private", REPLY, {}, devices=[FAN], person="ana")
    await until(lambda: any(each.turn == "private" for each in stage.prompts))
    plain, private = stage.prompts
    assert [each.model_dump() for each in plain.prompt] == stage.llm.requests[3].body["messages"]
    assert [(call.name, LAMP in call.arguments) for call in plain.calls] == [("control_devices", True)]
    assert (plain.private_to, private.private_to, private.wrote) == (None, "ana", REPLY)
    assert KEY not in plain.model_dump_json()
    assert plain.topic.startswith("lares-secret/")


async def test_an_engine_is_tried_alone_and_its_failure_is_named(stage, broker):
    (engine,) = broker.settings.ranked("llm").ranked
    stage.llm.will("OK")
    await stage.web.ask(ProposeLlm(engine=engine))
    stage.llm.will(Refusal(401, f"Bad key {KEY}"))
    with pytest.raises(Trouble, match=r"LLM failed.*key") as raised:
        await stage.web.ask(ProposeLlm(engine=engine))
    assert KEY not in str(raised.value)
