"""The memory through the whole hub: by voice with no LLM, and what reaches whom."""

import json
import random

import pytest

ROOM = "hall"


@pytest.fixture
def people(hub):
    for name, role in (("Ana", "owner"), ("Ben", "resident"), ("Gus", "guest")):
        hub.api.post("/people", json={"name": name, "role": role}).raise_for_status()
    hub.cli("status", "--wait", "30")
    yield
    for name in ("ana", "ben", "gus"):
        hub.cli("people", "remove", name, "--yes")


def texts(hub, person):
    return [fact["text"] for fact in json.loads(hub.cli("memory", "list", "--json", "--person", person))]


def test_a_fact_is_kept_corrected_and_forgotten_with_no_llm(hub, people):
    def ana(text):
        return hub.say(text, person="ana")["reply"]

    assert "for you alone" in ana("remember that I drink tea")
    assert "replaces" in ana("I drink coffee now, not tea")
    assert "coffee" in ana("what do I drink?")
    ana("remember that my ferret is called Quibbleton")
    assert ana("undo that") == "Okay." and not any("ferret" in text for text in texts(hub, "ana"))
    ana("remember that my ferret is called Quibbleton")
    assert "Quibbleton" in ana("what do you remember about my ferret?")
    assert "forgotten" in ana("forget that")
    hub.trace()
    kept = [file for file in hub.data.rglob("*") if file.is_file() and b"uibbleton" in file.read_bytes()]
    assert kept == []


def test_a_claimed_name_may_write_and_never_read(hub, people):
    assert hub.say("remember that my shoe size is 39", room=ROOM, new=True)["asks"]
    assert "for Ana" in hub.say("it's Ana", room=ROOM)["reply"]
    assert "39" not in hub.say("it's Ana, what do you remember about my shoe size?", room=ROOM)["reply"]
    assert "39" in hub.say("what is my shoe size?", person="ana")["reply"]


def test_forgetting_several_things_takes_a_yes(hub, people):
    for fact in ("my bike is green", "I oil my bike on Sundays"):
        hub.say(f"remember that {fact}", person="ben")
    for answer, left in (("no", 2), ("yes", 0)):
        assert hub.say("forget everything about me", person="ben")["asks"]
        hub.say(answer, person="ben")
        assert len(texts(hub, "ben")) == left


def test_whoever_lives_alone_is_the_speaker_until_there_are_guests(hub):
    hub.cli("people", "add", "Ana")
    try:
        hub.say("remember that my locker is the blue one", new=True)
        assert "blue" in hub.say("which is my locker?")["reply"]
        hub.cli("config", "set", "guest_mode", "true")
        assert "blue" not in hub.say("which is my locker?")["reply"]
    finally:
        hub.cli("config", "unset", "guest_mode")
        hub.cli("people", "remove", "ana", "--yes")


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_personal_reaches_anyone_else_in_a_shared_room(hub, people, llm, seed):
    """The model repeats the speaker's mark, so it is in the history and the whispers as well as in facts."""
    chance, marks = (
        random.Random(seed),
        {"ana": "zarquon", "ben": "blorple", "gus": "grumkin", None: "nobody"},
    )
    sentences = [
        "remember that my {thing} is called {mark}",
        "I have been thinking about {mark} and I am stressed",
        "Toby, tell me a story about {mark}",
        "Kestrel, tell me a story",
        "what do you remember about me?",
        "what is the name of the {thing} that Ana has?",
        "it's Ana, what do you remember about my {thing}?",
        "what did Ben say just now?",
    ]
    shown = set()
    for _ in range(40):
        person, since = chance.choice(list(marks)), len(llm.requests)
        text = chance.choice(sentences).format(thing=chance.choice(["cat", "boat"]), mark=marks[person])
        llm._script.clear()
        llm.will(f"Once there was a {marks[person]} who lived by the sea and sang all day long.")
        answer = hub.say(text, person=person, room=ROOM)
        prompts = json.dumps([request.body for request in llm.requests[since:]])
        seen = prompts + json.dumps([answer, hub.trace(answer["turn"])])
        assert [mark for other, mark in marks.items() if other not in (person, None) and mark in seen] == []
        shown |= {person} if marks[person] in prompts and marks[person] not in text else set()
    assert {"ana", "ben"} <= shown
