"""Turns that lean on the one before: choices, pronouns, undoing and asking why."""

import asyncio

import pytest

from tests.rig.llm import control
from tests.rig.talking import after_wake, ended
from tests.rig.voices import JOHN, speech

pytestmark = pytest.mark.spoken


def touched(answer):
    return {action["entity_id"]: action["service"] for action in answer["actions"]}


def test_an_ambiguous_command_gets_a_question_whose_answer_completes_it(hub):
    asked = hub.say("turn on the lamp", new=True)
    assert asked["asks"] and not asked["actions"] and asked["reply"].endswith("?")
    assert touched(hub.say("the desk one")) == {"light.desk_lamp": "light.turn_on"}


def test_a_question_is_dropped_by_another_sentence_and_by_another_room(hub):
    hub.say("turn on the lamp", new=True)
    assert not hub.say("the desk one", room="hall")["actions"]
    hub.say("what time is it")
    assert not hub.say("the desk one")["actions"] and hub.state("light.desk_lamp") == "off"


@pytest.mark.parametrize("wake", ["hub", "device"])
async def test_a_spoken_question_is_answered_with_no_wake_word(hub, wake):
    async with hub.satellite("garden", wake=wake) as satellite:
        if wake == "hub":
            await satellite.say(speech(0.5, "Hey Jarvis.", 0.3, "Turn on the lamp."))
        else:
            await after_wake(satellite, "Turn on the lamp.")
        question = await satellite.reply(0)
        await satellite.say(speech(0.1, "The desk lamp.", voice=JOHN))
        assert (await satellite.reply(1)).text == "The desk lamp is on."
        await satellite.event("transcript", since=question.played_at)


def test_it_means_the_last_thing_whoever_answered(hub, llm):
    llm.will(control("light.desk_lamp", "turn_on"))
    assert hub.say("my eyes would appreciate the desk lamp doing its job", new=True)["route"] == "agent"
    assert touched(hub.say("turn it off")) == {"light.desk_lamp": "light.turn_off"}
    hub.say("turn on the floor lamp")
    assert touched(hub.say("turn it off")) == {"light.floor_lamp": "light.turn_off"}


def test_it_means_nothing_after_a_sentence_that_was_not_understood(hub):
    hub.say("turn on the floor lamp", new=True)
    hub.say("polish the chandelier")
    assert not hub.say("turn it off")["actions"]


def test_undo_puts_back_the_last_thing_done(hub):
    assert not hub.say("undo that", new=True)["actions"]
    hub.say("set the desk lamp to 30%")
    hub.say("set the desk lamp to 80%")
    hub.say("is the desk lamp on?")
    assert [action["grade"] for action in hub.say("undo that")["actions"]] == ["CONFIRMED"]
    assert hub.reading("light.desk_lamp")["attributes"]["brightness"] in (76, 77)


def test_a_relative_change_starts_from_the_live_value(hub):
    hub.say("set the thermostat to 20 degrees")
    hub.say("turn the heating up by two degrees")
    assert hub.reading("climate.thermostat")["attributes"]["temperature"] == 22


def test_why_is_answered_from_the_log(hub):
    hub.say("turn on the sprinkler", new=True)
    assert "unavailable" in hub.say("why didn't the sprinkler turn on?")["reply"]
    hub.say("turn on the hall light")
    assert "asked" in hub.say("why did you do that?")["reply"]
    assert "CONFIRMED" in hub.cli("log", "light.hall_light", "--most", "1")


def test_an_entity_with_an_owner_is_theirs_alone(hub):
    hub.cli("entities", "set", "light.desk_lamp", "--owner", "Ana")
    try:
        hub.cli("status", "--wait", "30")
        for person in ("ben", None):
            assert hub.say("turn on the desk lamp", person=person)["actions"][0]["grade"] == "FAILED"
            assert " off" not in hub.say("is the desk lamp on?", person=person)["reply"]
        assert hub.say("turn on the desk lamp", person="ana")["actions"][0]["grade"] == "CONFIRMED"
    finally:
        hub.cli("entities", "set", "light.desk_lamp", "--owner", "")


async def test_a_room_can_be_turned_down_muted_and_left_undisturbed(hub):
    async def say(**options):
        response = await asyncio.to_thread(hub.api.post, "/say", json={"text": "Okay.", **options})
        return response.json()["rooms"]["bathroom"]

    async def run(*command):
        await asyncio.to_thread(hub.cli, *command)

    async with hub.satellite("bathroom", wake="device") as satellite:
        await say()
        await run("rooms", "set", "bathroom", "--volume", "30", "--muted")
        await run("config", "set", "do_not_disturb", "true")
        assert (await say(), await say(priority="alert")) == ("withheld", "played")
        loud, soft = (reply.clip().samples.std() for reply in satellite.replies)
        await after_wake(satellite, "Turn on the kitchen light.")
        assert soft < loud / 4 and (await satellite.event("transcript")).data["text"] == ""
        await run("config", "unset", "do_not_disturb")
        await run("rooms", "set", "bathroom", "--volume", "100", "--no-muted")
        await after_wake(satellite, "What time is it?")
        assert (await ended(hub))["answer"]["route"] == "command"
    assert hub.state("light.kitchen_light") == "off"


def test_stop_stops_a_blind_that_is_on_its_way(hub):
    away = "open" if hub.state("cover.living_room_blind") == "closed" else "close"
    hub.say(f"{away} the living room blind", new=True)
    assert touched(hub.say("stop")) == {"cover.living_room_blind": "cover.stop_cover"}
