"""What the memory does unasked, what it believes of a model, and what it keeps from whom."""

import asyncio
import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import timedelta

from lares.memory import curating, todo
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.curating import ContactMessage, NoteMessage, Proposal, Proposals, ReadMessages, Summary
from lares_contracts.facts import StoreFacts
from lares_contracts.memory import Exchanged, NewFact
from tests.rig.broker import until
from tests.rig.memory import Callers, eventually, on_disk, texts

LLM = {"model": "openai/m"}
ORDINARY = (
    "Turn on the kitchen light", "What do I drink?", "Thanks, that's great", "I'm tired", "I drink tea",
    "Tell me a joke", "I want the heating on", "If I had a dog I would walk it", "Good morning",
    "It's raining",
)  # fmt: skip


def say(house, heard, person="ana", persona="a"):
    house.dispatcher.tell(
        Exchanged(turn="t", person=person, persona=persona, heard=heard, reply="I love rum", talk=True)
    )


async def test_of_a_models_junk_only_the_true_fact_is_kept(broker):
    house = await Callers(broker).start(llm=LLM, memory={"curate": True})
    await house.work("remember", "I drink tea")
    junk = (*ORDINARY, "I love rum", "I have a dog", "Ana drinks tea", "I play the cello")
    house.model = lambda _: Proposals(facts=[Proposal(text=t) for t in (*junk, "My sister plays the cello")])
    for heard in ("My sister plays the cello", *ORDINARY * 10):
        say(house, heard)
    for heard in ORDINARY:
        for text in (heard, "I have a dog"):
            assert (await house.work("remember", text, said=heard)).outcome == "junk", heard
        assert (await house.work("forget", "I drink tea", said=heard)).outcome == "junk"
    await house.configure(llm=LLM, memory={"curate": True, "tokens": 301})
    with closing(sqlite3.connect(house.folder / "memory.db")) as database:
        await until(lambda: len(database.execute("SELECT * FROM uncurated").fetchall()) < curating.BATCH)
    assert await house.listed() == ["I drink tea", "My sister plays the cello"]
    kept = await house.work("remember", "I am vegan", said="I'm vegan", scope="household")
    assert kept.facts[0].scope == "personal"
    assert (await house.work("forget", "I am vegan", said="Forget that I'm vegan")).outcome == "forgotten"


async def test_unused_facts_are_archived_and_old_messages_digested(broker):
    house = await Callers(broker).start(memory={"messages": True})
    house.model = lambda request: Summary(text=f"Gist of {len(request.texts)}")
    own = {"owner": "ana", "scope": "personal"}
    facts = [NewFact(text=f"Crate{n} is full", source="curated", **own) for n in range(15)]
    await house.web.ask(StoreFacts(facts=[NewFact(text="Asked for", **own), *facts], verbatim=True))
    for days in (0, 4, 8):
        message = ContactMessage(contact="Mum", text=f"Hello {days}", at=now() - timedelta(days))
        await house.web.ask(NoteMessage(person="ana", message=message))
    say(house, "Lovely weather")
    assert (await house.work("remember", "I like jazz", person="ben")).outcome == "stored"
    await house.configure(llm=LLM, memory={"messages": True, "archive_above": 11, "whispers": False})
    await eventually(house.listed, ["Asked for", *(fact.text for fact in facts[6:]), "Gist of 6"])
    history = await house.web.ask(ReadMessages(person="ana"))
    assert [each.text for each in history.messages] == ["Gist of 1", "Hello 0"]
    assert not (await house.web.ask(ReadMessages(person="ben"))).messages
    assert not on_disk(house.folder, "lovely")
    assert "Crate0 is full" in texts(await house.recall("Crate0", search=True))
    await house.work("forget", "Crate0 is full")
    assert "Gist of 6" not in await house.listed(inactive=True)


async def test_nothing_personal_reaches_anyone_else(broker):
    house, chance = await Callers(broker).start(), random.Random(6)
    people = ("ana", "ben", "cy", "gus", "visitor")
    speakers = [(name, {}) for name in (*people, None)] + [
        (None, {"claimed": "ana"}),
        (None, {"surface": "relayed"}),
    ]
    readers, seen = {}, 0
    for number in range(250):
        person, context = chance.choice(speakers)
        as_them, mark = {"person": person, "context": context}, f"Q{number}x"
        subject = chance.choice(("My name", "The code", "My doctor"))
        match chance.choice(
            ("remember",) * 4 + ("recall", "forget", "correct", "prompt", "prompt", "whisper")
        ):
            case "remember":
                scope = chance.choice((None, "personal", "couple", "household"))
                result = await house.work("remember", f"{subject} is {mark}", scope=scope, **as_them)
            case "correct":
                result = await house.work(
                    "correct", mark, that=True, recent=[chance.randrange(60)], **as_them
                )
            case "prompt":
                result = await house.recall(subject, persona="b", search=chance.random() < 0.3, **as_them)
            case "whisper":
                readers[mark] = {person}
                say(house, mark, person or "nobody")
                continue
            case verb:
                result = await house.work(verb, subject, sure=chance.random() < 0.2, **as_them)
        for fact in result.facts:
            if mark in fact.text and fact.scope != "household":
                readers[mark] = {fact.owner, fact.partner or fact.owner}
        shown = [each for each in readers if each != mark and each in result.model_dump_json()]
        assert all(person in readers[each] for each in shown)
        seen += len(shown)
    assert seen > 30


async def test_what_was_acknowledged_survives_a_kill(broker):
    house = await Callers(broker).start(serve=False)
    process = await asyncio.to_thread(subprocess.Popen, [sys.executable, "-m", "lares", "run", "memory"])
    try:
        await broker.reports("memory")
        writes = [asyncio.create_task(house.work("remember", f"I own crate{n}")) for n in range(40)]
        await writes[10]
    finally:
        process.kill()
        process.wait()
    await until(lambda: broker.heartbeats["memory"].status == "down")
    answers = await asyncio.gather(*writes, return_exceptions=True)
    acknowledged = [answer.facts[0].text for answer in answers if not isinstance(answer, Trouble)]
    await broker.serve("memory")
    assert acknowledged and set(acknowledged) <= set(await house.listed())


async def test_the_todo_list_is_kept_in_step(broker, monkeypatch):
    monkeypatch.setattr(todo, "POLL_SECONDS", 0.05)
    house = await Callers(broker).start(False, memory={"todo": "todo.shopping_list"})
    await broker.serve("home")
    await broker.serve("memory")
    await house.keeps_in_step("todo.shopping_list", ["bread", "olive oil"])
