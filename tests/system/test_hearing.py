"""What is and is not part of a spoken sentence, in real time, through every service."""

import pytest

from tests.rig.talking import after_wake, call, ended, sent
from tests.rig.voices import JOHN, noise, speech

pytestmark = pytest.mark.spoken


async def test_one_command_and_a_long_silence_make_one_turn(hub):
    async with hub.satellite("kitchen") as satellite:
        await call(satellite, "Turn on the kitchen light.")
        turn = (await ended(hub))["turn"]
        await satellite.say(speech(30.0))
    assert (
        hub.trace()["turn"] == turn and len(satellite.replies) == len(satellite.received("transcribe")) == 1
    )


async def test_a_question_and_then_a_clap_is_answered(hub):
    async with hub.satellite("kitchen", wake="device") as satellite:
        await after_wake(satellite, "Is the kitchen light on?", 0.2)
        await satellite.say(noise(0.4, 14_000, fade=0.03))
        assert (await ended(hub))["answer"]["reply"].startswith("No")
        assert (await satellite.reply(len(satellite.replies) - 1)).seconds > 0.8


async def test_a_yes_that_comes_at_once_ends_its_turn(hub, llm, record_property):
    llm.will("Shall I begin?")
    llm.will("Very well.")
    async with hub.satellite("kitchen", wake="device") as satellite:
        await after_wake(satellite, "Tell me a story about the sea.")
        question = await satellite.reply()
        await satellite.say(speech(0.05, "Yes.", voice=JOHN))
        answer = await satellite.reply(1)
        trace = await ended(hub)
    record_property("answered_after_s", round(answer.first_audio_at - question.played_at, 2))
    assert trace["answer"]["heard"].lower().startswith("yes") and answer.text == "Very well."


@pytest.mark.parametrize("db", [12, 22])
async def test_quieter_news_after_a_command_is_ignored(hub, llm, db):
    async with hub.satellite("kitchen", wake="device") as satellite:
        await after_wake(satellite, "Turn on the kitchen light.", 0.2)
        await satellite.say(speech("The council has voted to close the old bridge for repairs.").quieter(db))
        trace = await ended(hub)
    assert (
        hub.state("light.kitchen_light") == "on"
        and "council" not in str(trace["answer"])
        and not llm.requests
    )


async def test_a_fan_after_the_wake_word_is_no_sentence_but_a_thank_you_is(hub, llm):
    async with hub.satellite("kitchen", wake="device") as satellite:
        await satellite.wake()
        await satellite.say(noise(4, 1500))
        trace = await ended(hub)
        assert sent(trace, "dispatcher/ended")[0]["reason"] == "silence"
        assert not (trace["answer"]["heard"] or llm.requests or satellite.replies)
        llm.will("You are welcome.")
        await after_wake(satellite, "Thank you.")
        assert (
            "thank you"
            in (await satellite.event("transcript", since=satellite.events[-1].at)).data["text"].lower()
        )


@pytest.mark.parametrize("gap", [0.05, 1.2])
async def test_the_chime_is_played_and_is_no_part_of_the_text(hub, gap):
    async with hub.satellite("kitchen", echo_gain=1) as satellite:
        hub.api.patch(f"/satellites/kitchen_{satellite.port}", json={"chime": True}).raise_for_status()
        await satellite.until(lambda: satellite.received("run-satellite")[1:], "a new call")
        await satellite.say(speech(0.5, "Hey Jarvis.", gap, "Turn on the kitchen light."))
        chime, reply = await satellite.reply(0), await satellite.reply(1)
        trace = await ended(hub)
    assert chime.seconds < 0.3 and not chime.text and reply.text == "The kitchen light is on."
    assert trace["answer"]["heard"].lower().rstrip(".") == "turn on the kitchen light"


async def test_a_timer_for_twelve_minutes_is_read_back(hub):
    async with hub.satellite("kitchen", wake="device") as satellite:
        await after_wake(satellite, "Timer for twelve minutes.")
        assert "12 minutes" in (await satellite.reply()).text
        status = hub.say("timer status")["reply"]
        hub.say("cancel all timers")
    assert status.startswith("The timer has 11 minutes")
