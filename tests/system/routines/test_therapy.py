"""The listening session, and that nothing of it is left where anyone else could look."""

import logging
import re
from importlib.resources import files

import pytest
import yaml

from lares.runtime import places
from lares_contracts.base import LANGUAGES
from lares_contracts.confiding import Confide, ReadConfidence
from lares_contracts.facts import ForgetFacts, ListFacts, ListWhispers, Reader
from lares_contracts.personas import Cast, Variant
from lares_contracts.speech import Say
from tests.rig.llm import Refusal

COUPLE = ({"id": "alex", "partner": "sam"}, {"id": "sam", "partner": "alex"})
SAID, ANSWERED, SUMMED = "quokka", "wombat", "numbat"
MARKS = re.compile(f"{SAID}|{ANSWERED}|{SUMMED}|clinician".encode(), re.IGNORECASE)


def asked(request):
    return request.body["messages"][-1]["content"]


def listener(request):
    return f"They fear the {SUMMED}." if "private notes" in asked(request) else f"And the {ANSWERED}?"


def marked_files():
    stored = (file for file in places.data().rglob("*") if file.is_file())
    return {file.parent.name for file in stored if MARKS.search(file.read_bytes())}


async def kept(sim, *people):
    return (await sim.services["routines"].ask(ReadConfidence(people=people))).text


async def test_a_session_leaves_no_trace_but_its_own_summary(sim, caplog):
    caplog.set_level(logging.DEBUG, "lares")
    await sim.start(people=COUPLE, llm=True)
    await sim.walk("alex", "office")
    sim.llm.otherwise, seen, owner = listener, [], sim.broker.bus("owner")
    owner.observe(seen.append)
    await sim.broker.connect(owner)
    await sim.settle()
    seen.clear()

    assert "not a clinician" in (await sim.speak("office", "I need to talk in private", "alex")).reply
    begun = len(seen)
    held = sim.web.spawn(sim.web.ask(Say(text="The wash is done.", room="office")))
    for words in (
        f"I keep dreaming of a {SAID}",
        f"why does the {SAID} scare me?",
        f"remember that I hate the {SAID}",
    ):
        assert ANSWERED in (await sim.answer("office", words, "alex")).reply
    assert not held.done() and not (await sim.routine("therapy")).running
    assert "leave it there" in (await sim.answer("office", "stop", "alex")).reply
    await held
    await sim.advance(minutes=1)

    assert not [packet.topic for packet in seen if MARKS.search(packet.payload)]
    assert not [packet.topic for packet in seen[begun:] if re.search(b"therapy|intimate", packet.payload)]
    assert not MARKS.search(caplog.text.encode()) and "therapy" not in caplog.text
    assert marked_files() == {"memory"} and await kept(sim, "alex") == f"They fear the {SUMMED}."
    assert not (await sim.web.ask(ListWhispers(person="alex"))).whispers
    assert not (await sim.web.ask(ListFacts(reader=Reader(everyone=True), inactive=True))).facts
    assert {line.feature for line in (await sim.spent()).lines} == {"conversation"}
    assert not any("tools" in request.body for request in sim.llm.requests)

    sim.llm.otherwise = lambda _: "Fine."
    await sim.speak("office", "tell me something amusing", "alex")
    assert not MARKS.search(str(sim.llm.requests[-1].body["messages"][1:]).encode())

    sim.llm.otherwise = listener
    assert "last talked" in (await sim.speak("office", "start therapy", "alex")).reply
    await sim.answer("office", "a little better", "alex")
    assert SUMMED in asked(sim.llm.requests[-1])
    await sim.answer("office", "that's all for today, thanks", "alex")

    await sim.walk("sam", "office")
    await sim.speak("office", "start couples therapy", "alex")
    await sim.answer("office", "we argue about money", "sam")
    assert SUMMED not in asked(sim.llm.requests[-1]) and "Sam: we argue" in asked(sim.llm.requests[-1])
    await sim.answer("office", "stop", "alex")
    await sim.advance(minutes=1)
    assert await kept(sim, "sam", "alex") and not await kept(sim, "sam")

    await sim.web.ask(ForgetFacts(reader=Reader(person="sam")))
    assert not await kept(sim, "sam", "alex") and await kept(sim, "alex")
    await sim.speak("office", "forget my therapy sessions", "alex")
    assert not marked_files()


async def test_a_crisis_in_any_language_gets_real_help_from_code(sim):
    await sim.start(llm=True)
    await sim.walk("alex", "office")
    await sim.enable("therapy", help="Or call Eva.")
    await sim.services["routines"].ask(Confide(people=("alex",), text=SUMMED))
    await sim.speak("office", "start therapy", "alex")
    for words in ("Sometimes I don't want to live.", "Pienso en quitarme la vida.", "Em vull morir."):
        reply = (await sim.answer("office", words, "alex")).reply
        assert all(help in reply for help in ("1 1 2", "9 8 8", "Or call Eva."))
    assert not sim.llm.requests
    sim.llm.otherwise = listener
    for words in ("stop", "forget everything about me", "yes"):
        await sim.speak("office", words, "alex")
    assert not await kept(sim, "alex")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_its_own_help_and_its_own_warning(language):
    words = yaml.safe_load((files("lares.routines") / "words" / language / "therapy.yaml").read_bytes())
    assert "1 1 2" in words["crisis"] and "0 2 4" in words["crisis"]
    assert all(re.search("cl[ií]nic", opening) for opening in words["opening"].values())


async def test_with_no_llm_it_listens_until_the_time_is_up_or_someone_comes_in(sim):
    await sim.start(people=COUPLE, room_settings=[{"id": "kitchen", "open_to": ["hall"]}])
    await sim.walk("alex", "kitchen")
    await sim.enable("therapy", minutes=5, patience=60)
    await sim.speak("kitchen", "start therapy", "alex")
    for _ in range(3):
        await sim.hears("no hurry")
        await sim.advance(seconds=40)
        answer = await sim.answer("kitchen", "it has been a hard week", "alex")
    assert "our time" in answer.reply and not await kept(sim, "alex")

    await sim.speak("kitchen", "start therapy", "alex")
    lines = len(sim.transcript)
    sim.web.spawn(sim.answer("kitchen", "it has been a hard week", "alex"))
    reply = await sim.wait(lambda: len(sim.transcript) > lines and sim.transcript[-1])
    await sim.walk("sam", "hall")
    await sim.hears("nobody else can hear")
    assert reply.cut
    assert "nobody else can hear" in (await sim.speak("kitchen", "start therapy", "alex")).reply


async def test_a_session_that_cannot_speak_is_not_named_in_the_log(sim, caplog):
    await sim.start(without=("dispatcher",))
    await sim.run("therapy", person="alex")
    assert "could not speak" in caplog.text and "therapy" not in caplog.text


async def test_no_model_stands_in_for_the_one_chosen_to_listen(sim):
    own = sim.broker.cast.house.model_copy(update={"variants": {"therapy": Variant(model="openai/own")}})
    sim.broker.cast = Cast(personas=(own, own.model_copy(update={"id": "other", "name": "Other"})))
    await sim.start(llm=True)
    sim.llm.otherwise = lambda _: Refusal(404, "model not found")
    lines = (await sim.run("therapy", answers=["a hard week", "stop"], person="alex")).lines
    assert len(lines) == 3 and {request.body["model"] for request in sim.llm.requests} == {"own"}
