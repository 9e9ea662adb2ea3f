"""Personas in the prompt, handoff, and announcements."""

import asyncio
import json

import pytest

from lares_contracts.budget import Purpose, Used
from lares_contracts.conversation import Compose, Exchange
from lares_contracts.house import Entity, Inventory, Room
from lares_contracts.personas import Cast, Persona
from tests.rig.agent import LAMP, Stage
from tests.rig.broker import until
from tests.rig.llm import Call, Gate, Llm, control, form

LARES = Persona(id="lares", name="Lares", prompt="You are Lares.")
ADA = Persona(
    id="ada",
    name="Ada",
    aliases=["the professor"],
    prompt="You are Ada.",
    dials={"humour": 0},
    variants={"bedtime": {"prompt": "Whisper."}},
    blocks=[{"starts": hour, "prompt": f"Mood {hour:02}."} for hour in range(24)],
)


def hand_off(name):
    return Call("hand_off", json.dumps({"to": name}))


@pytest.fixture
async def stage(broker):
    with Llm() as llm:
        broker.cast = Cast(personas=[LARES, ADA])
        stage = await Stage(broker).start(llm=llm.settings)
        stage.llm = llm
        yield stage


async def test_a_persona_has_only_its_own_words_under_its_name(stage):
    history = [
        Exchange(heard="Lamp on", reply="The lamp is on.", persona="ada", worded=True),
        Exchange(heard="Who are you?", reply="A professor.", persona="ada"),
        Exchange(heard="And you?", reply="A spirit.", persona="lares"),
    ]
    stage.llm.will("Hush.")
    await stage.converse(manner={"persona": "ada", "variant": "bedtime"}, history=history)
    system, *rest = stage.llm.requests[0].body["messages"]
    assert system["content"].startswith("You are Ada.\nWhisper.\n") and "Lares" in system["content"]
    assert [each["content"] for each in rest if each["role"] == "assistant"] == ["A professor."]
    assert "the house answered 'The lamp is on.'" in rest[0]["content"]
    last = rest[-1]["content"]
    hour = last.partition("Time: ")[2].split()[2][:2]
    assert all(part in last for part in ("Lares answered 'A spirit.'", "no jokes", f"Mood {hour}."))


async def test_a_handoff_leaves_the_whole_sentence_to_the_next_who_cannot_pass_it_back(stage):
    stage.llm.will(control(LAMP, "turn_on"), hand_off("The Professor"))
    answer = await stage.converse(devices=[LAMP])
    assert (answer.handoff, answer.llm_calls, stage.acts) == ("ada", 1, [])
    stage.llm.will(hand_off("Lares"))
    stage.llm.will("Ada speaking.")
    answer = await stage.converse(manner={"persona": "ada"}, may_hand_off=False, first_draft=3)
    assert (answer.handoff, [(each.seq, each.text) for each in stage.drafts]) == (
        None,
        [(3, "Ada speaking.")],
    )
    stage.llm.will(hand_off("Nobody"))
    stage.llm.will(hand_off("Lares"))
    assert (await stage.converse()).failure == "bluffed"


async def test_an_announcement_gives_way_to_a_live_turn_and_is_screened(stage, broker):
    budget, used = broker.bus("budget"), []
    budget.on(Used)(used.append)
    await broker.connect(budget)
    llm, purpose = stage.llm, Purpose(feature="bedtime", tier="standard")
    llm.will("It is", writing := Gate())
    llm.will(talking := Gate(), "Hello.")
    llm.will("I have turned off the lights.")
    llm.will("Time for bed.")
    composing = asyncio.create_task(stage.dispatcher.ask(Compose(prompt="Say it is late.", purpose=purpose)))
    await until(lambda: writing.reached)
    turn = asyncio.create_task(stage.converse())
    await until(lambda: talking.reached and llm.requests[0].hung_up)
    assert len(llm.requests) == 2
    talking.set()
    await turn
    assert ((await composing).text, stage.said) == ("Time for bed.", "Hello.")
    assert ["tools" in request.body for request in llm.requests] == [False, True, False, False]
    await until(lambda: [each.call.purpose for each in used].count(purpose) == 3)
    assert (await stage.dispatcher.ask(Compose(prompt="With no reply.", purpose=purpose))).text is None


@pytest.mark.parametrize("tools", ["native", "json"])
async def test_the_worst_request_is_small_in_any_house_and_its_prefix_never_changes(broker, tools):
    line = "Eres una psicoanalista de La Habana, con mucha ironía y más paciencia que nadie. "
    broker.cast = Cast(
        personas=[
            Persona(
                id=name,
                name=f"Doctora {name}",
                prompt=(line * 12)[:900],
                variants={"standard": {"prompt": line * 2}},
                blocks=[{"starts": 0, "prompt": line * 2}],
            )
            for name in ("lares", "b", "c", "d", "e", "f")
        ]
    )
    rooms = [Room(id=f"r{n}", name=f"Habitación {n}") for n in range(2)]
    lamps = [
        Entity(id=f"light.lampara_de_pie_{n}", name=f"Lámpara de pie {n}", room="r0") for n in range(5000)
    ]
    history = [Exchange(heard=line * 20, reply=line * 20, worded=n % 2) for n in range(20)]
    with Llm() as llm:
        stage = await Stage(broker).start(llm={**llm.settings, "tools": tools})
        for count, room in ((50, "r0"), (5000, "r1")):
            await stage.tell(stage.home, Inventory(rooms=rooms, entities=lamps[:count]))
            for language in ("en", "es", "ca"):
                llm.will(form("Hmm, París.") if tools == "json" else "Hmm, París.")
                devices, manner = [each.id for each in lamps[:12]], {"language": language}
                await stage.converse(line, room=room, devices=devices, history=history, manner=manner)
    assert max(request.size for request in llm.requests) <= 7000 - 600
    assert min(request.said.count("- light.") for request in llm.requests) >= 8
    prefixes = [json.dumps([each.body["messages"][0], each.body.get("tools")]) for each in llm.requests]
    assert prefixes[:3] == prefixes[3:] and len(set(prefixes)) == 3
