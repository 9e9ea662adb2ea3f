"""The interview that fills a profile."""

from datetime import time
from functools import partial
from importlib.resources import files
from random import Random

import pytest
import yaml

from lares.routines.deciding.interview import QUESTIONS, value
from lares.routines.voice import Answer
from lares.routines.words import Words
from lares.runtime import profile
from lares_contracts.base import LANGUAGES
from lares_contracts.facts import ListFacts, Reader, StoreFacts
from lares_contracts.memory import PROFILE


async def entries(sim, person="alex"):
    facts = (await sim.web.ask(ListFacts(reader=Reader(person=person), groups=PROFILE))).facts
    return {f"{fact.group}.{fact.key}": profile.value_of(fact) for fact in facts}


async def test_it_resumes_after_a_restart_and_fills_all_nine_groups(sim):
    await sim.start()
    await sim.walk("alex", "office")
    await sim.web.ask(StoreFacts(facts=[profile.entry("alex", "work.job", "a nurse", "en")]))
    say = partial(sim.answer, "office", person="alex")
    assert "call you" in (await sim.speak("office", "interview me", "alex")).reply
    await say("Just call me Lex.")
    await say("skip")
    assert "working hours" in (await say("we have two cats")).reply

    await sim.restart("routines")
    await sim.advance(minutes=5)
    reply = (await sim.speak("office", "continue the interview", "alex")).reply
    assert "left off" in reply and "working hours" in reply
    await say("nine to five")
    await say("half past seven")
    assert "I need a time" in (await say("whenever I feel like it")).reply
    await say("around eleven")
    assert "leave it there" in (await say("stop")).reply

    assert "allergic" in (await sim.speak("office", "interview me", "alex")).reply
    for words in ("I'm allergic to peanuts", "none", "twenty one degrees", "jazz", "skip", "short ones"):
        await say(words)
    assert "everything" in (await say("politics")).reply
    assert await entries(sim) == {
        "identity.nickname": "Lex",
        "household.pets": "two cats",
        "work.job": "a nurse",
        "work.hours": "nine to five",
        "schedule.wake": "07:30",
        "schedule.bedtime": "23:00",
        "health.allergies": "peanuts",
        "environment.temperature": "21 °C",
        "media.music": "jazz",
        "communication.verbosity": "brief",
        "privacy.off_limits": "politics",
    }


async def test_health_waits_until_they_are_alone(sim):
    await sim.start(people=("alex", "sam"), language="es")
    await sim.walk("alex", "office")
    await sim.walk("sam", "office")
    await sim.enable("interview", leave_out=[each for each in PROFILE if each not in ("health", "media")])
    assert "música" in (await sim.speak("office", "entrevístame", "alex")).reply
    await sim.answer("office", "me gusta el jazz", "alex")
    assert "a solas" in (await sim.answer("office", "paso", "alex")).reply
    await sim.run("interview", answers=["al kiwi", "no"], person="alex")
    assert await entries(sim) == {"media.music": "el jazz", "health.allergies": "kiwi"}
    assert not any("alergia" in line.text for line in sim.transcript)


def phrases(language):
    text = (files("lares.routines") / "words" / language / "interview.yaml").read_bytes()
    return partial(
        Words("interview", {language: yaml.safe_load(text)}, Random(0)).variants, language=language
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_question_has_its_words(language):
    assert all(
        phrases(language)(key)
        for e, kind in QUESTIONS.items()
        for key in (f"questions.{e}", f"leads.retry.{kind}")
    )


@pytest.mark.parametrize(
    ("language", "entry", "answer", "stored"),
    [
        ("en", "schedule.bedtime", Answer("twelve", time=time(12)), "00:00"),
        ("en", "schedule.bedtime", Answer("half past one", time=time(13, 30)), "01:30"),
        ("en", "schedule.bedtime", Answer("eight in the morning", time=time(8)), "08:00"),
        ("es", "schedule.wake", Answer("a las siete", time=time(19)), "07:00"),
        ("es", "schedule.wake", Answer("a las 15:00", time=time(15)), "15:00"),
        ("en", "environment.temperature", Answer("70", number=70), "70 °F"),
        ("en", "environment.temperature", Answer("400", number=400), None),
        ("ca", "communication.verbosity", Answer("Més aviat curtes."), "breus"),
        ("en", "communication.verbosity", Answer("not long"), None),
        ("ca", "identity.nickname", Answer("Doncs, digues-me Txell."), "Txell"),
        ("en", "identity.nickname", Answer("I really do not mind what you say"), None),
        ("en", "household.pets", Answer("Yes."), None),
        ("en", "work.job", Answer("Why do you ask?"), None),
    ],
)
def test_an_answer_is_checked_before_it_is_stored(language, entry, answer, stored):
    assert value(entry, answer, phrases(language)) == stored
