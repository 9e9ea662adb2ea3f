"""Who answers, through the whole hub."""

import asyncio
import json
from contextlib import contextmanager

import pytest

from tests.rig.llm import Call, control
from tests.rig.talking import after_wake, ended, sent
from tests.rig.voices import JOHN, speech

TIME = "what time is it"


def who(answer):
    return answer["persona"], answer["reason"]


@contextmanager
def setting(hub, **values):
    for key, value in values.items():
        hub.api.put(f"/settings/personas.{key}", json={"value": value}).raise_for_status()
    try:
        yield
    finally:
        for key in values:
            hub.api.delete(f"/settings/personas.{key}").raise_for_status()


@pytest.fixture(autouse=True)
def untied(hub):
    yield
    for room in (None, "office", "hall", "garden"):
        hub.say(TIME, room=room, new=True)


def test_a_handoff_holds_in_its_room_until_someone_else_is_called(hub):
    greeted = hub.say("let me talk to the inventor", room="office", new=True)
    assert who(greeted) == ("barnaby", "handoff") and greeted["asks"] and "Barnaby" in greeted["reply"]
    with setting(hub, fixed="toby"):
        assert who(hub.say(TIME, room="office")) == ("barnaby", "handoff")
        assert who(hub.say(TIME, room="hall")) == ("toby", "fixed")
    assert who(hub.say(f"Kestrel, {TIME}", room="office")) == ("kestrel", "addressed")
    assert who(hub.say(TIME, room="office")) == ("kestrel", "continuity")
    assert who(hub.say(TIME, room="office", new=True)) == ("lares", "default")


def test_a_person_takes_their_persona_along_and_has_a_favourite(hub):
    hub.cli("people", "add", "Ana")
    hub.cli("people", "set", "ana", "--persona", "delphine")
    try:
        assert who(hub.say(TIME, person="ana", new=True)) == ("delphine", "favourite")
        hub.say(f"Toby, {TIME}", person="ana", room="office")
        assert who(hub.say(TIME, person="ana", room="hall")) == ("toby", "continuity")
        with setting(hub, night="kestrel", morning="kestrel", afternoon="kestrel", evening="kestrel"):
            assert who(hub.say(TIME, person="ana")) == ("kestrel", "era")
    finally:
        hub.say(TIME, person="ana", new=True)
        hub.cli("people", "remove", "ana")
    with setting(hub, default="random"):
        assert hub.say(TIME, new=True)["reason"] == "random"


def test_topics_are_pinned_or_learned_and_only_on_request(hub):
    assert who(hub.say("explain some physics", new=True)) == ("lares", "default")
    with setting(hub, by_topic=True):
        assert who(hub.say("explain some physics", new=True)) == ("barnaby", "topic")
        for _ in range(3):
            assert who(hub.say("anything on ferrets?", new=True)) == ("lares", "default")
            hub.say("Toby, tell me about ferrets")
        assert who(hub.say("anything on ferrets?", new=True)) == ("toby", "topic")


def test_the_analyst_answers_a_command_in_spanish(hub):
    answer = hub.say("Caridad, turn on the desk lamp", new=True)
    assert "encendid" in answer["reply"] and answer["actions"][0]["grade"] == "CONFIRMED"


def test_a_room_can_have_its_own_language(hub):
    hub.cli("rooms", "set", "office", "--language", "ca")
    try:
        hub.cli("status", "--wait", "30")
        assert "no ho he entès" in hub.say("fiddle faddle", room="office", new=True)["reply"].lower()
    finally:
        hub.cli("rooms", "set", "office", "--language", "none")


def test_a_dial_turned_by_voice_is_kept_for_that_persona(hub):
    assert hub.say("Toby, set your humour to 35 percent", new=True)["reply"] == "Humour is at 35%."
    assert hub.say("be funnier")["reply"] == "Humour is at 55%."
    assert "0 to 100" in hub.say("set humour to 300")["reply"]
    assert hub.say("Lares, what's your humour setting?")["reply"] == "Humour is at 70%."
    assert "humour: 55" in (hub.data / "web" / "settings.yaml").read_text()


def test_the_model_can_hand_over_and_offer_and_be_taken_up(hub, llm):
    llm.will(Call("hand_off", json.dumps({"to": "delphine"})))
    llm.will("Try a **gimlet**, darling.")
    answer = hub.say("who knows about mixing drinks around here", new=True)
    assert (who(answer), answer["reply"]) == (("delphine", "handoff"), "Try a gimlet, darling.")
    assert "You are Delphine" in llm.requests[1].body["messages"][0]["content"]

    llm.will("Shall I turn on the desk lamp?")
    assert hub.say("the desk lamp could be pulling its weight")["asks"]
    llm.will(control("light.desk_lamp", "turn_on"))
    assert hub.say("yes please")["reply"].startswith("The desk lamp is on.")


def test_a_therapy_turn_leaves_no_trace(hub, llm):
    llm.will("Cuéntame más.")
    turn = hub.say("I have been feeling low", persona="caridad", variant="therapy", new=True)["turn"]
    assert hub.api.get(f"/traces/{turn}").status_code == 404
    assert not any(b"feeling low" in file.read_bytes() for file in (hub.data / "web").glob("web.db*"))


async def test_after_a_spoken_handoff_the_new_voice_greets_and_the_microphone_opens(hub):
    async with hub.satellite("garden", wake="device") as satellite:
        await after_wake(satellite, "Let me talk to Toby.")
        assert "Toby" in (await satellite.reply(0)).text
        await satellite.say(speech(0.1, "What time is it?", voice=JOHN))
        await satellite.reply(1)
        trace = await ended(hub)
    assert who(trace["answer"]) == ("toby", "handoff")
    assert {clause["voicing"]["persona"] for clause in sent(trace, "tts/synthesize")} == {"toby"}


async def test_an_announcement_is_put_in_character_or_else_read_as_written(hub, llm):
    say = {"text": "Dinner is ready.", "prompt": "Call them to dinner.", "persona": "kestrel", "room": "hall"}
    async with hub.satellite("hall") as satellite:
        llm.will("Rations.")
        for said in ("Rations.", "Dinner is ready."):
            count = len(satellite.replies)
            await asyncio.to_thread(hub.api.post, "/say", json=say)
            assert (await satellite.reply(count)).text == said
    assert "You are Kestrel" in llm.requests[0].body["messages"][0]["content"]
