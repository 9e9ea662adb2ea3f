"""Talking over Lares, and Lares hearing itself: speech in real time, through every service."""

import asyncio
import os
import signal
from time import monotonic

import pytest

from lares_contracts.hearing import LATEST_PLAYBACK
from tests.rig.broker import until
from tests.rig.llm import Gate
from tests.rig.talking import after_wake, call, ended, sent
from tests.rig.voices import JOHN, noise, speech

pytestmark = pytest.mark.spoken

STORY = (
    "Once upon a time there was a lighthouse. It stood alone on a rock. Every night its keeper climbed the "
    "stairs. He lit the great lamp and watched the sea. No ship was ever lost there."
)
NEWS = "In other news, the council has voted to close the old bridge for repairs until the spring."
ECHO = {"echo_gain": 10 ** (-10 / 20)}


async def story(satellite, llm, text=STORY, after=2.0):
    """Ask for a long reply, and return when so much of it has been played."""
    llm.will(text)
    await call(satellite, "Tell me a story about the sea.")
    await satellite.event("audio-chunk")
    await asyncio.sleep(after)


def announce(hub, text, room):
    return asyncio.create_task(asyncio.to_thread(hub.api.post, "/say", json={"text": text, "room": room}))


async def fate(announcement):
    (outcome,) = (await announcement).json()["rooms"].values()
    return outcome


async def turn_after(hub, earlier):
    async with asyncio.timeout(30):
        while (trace := await ended(hub))["turn"] == earlier:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    return trace


@pytest.mark.parametrize(("words", "device"), [("Shut up.", {}), ("Stop.", ECHO)], ids=["clean", "echo"])
async def test_a_bare_stop_silences_a_reply_for_good(hub, llm, words, device, record_property):
    phrase = speech(words, voice=JOHN)
    async with hub.satellite("kitchen", **device) as satellite:
        await story(satellite, llm, f"{STORY} Would you like another?")
        asked = hub.trace()["turn"]
        over = await satellite.say(phrase) + phrase.speech_end
        record_property("silent_after_ms", round(((await satellite.reply()).played_at - over) * 1000))
        assert (await turn_after(hub, asked))["answer"]["reply"] == ""
        await satellite.say(speech(0.5, "Yes please.", 1.5))
        assert len(satellite.replies) == len(llm.requests) == len(satellite.received("transcribe")) == 1
    assert sent(hub.trace(asked), "dispatcher/ended")[0]["reason"] == "interrupted"


@pytest.fixture
def long_amendment(hub):
    """So that a slow machine's microphone is still open when its answer begins."""
    hub.api.put("/settings/turn.amend_ms", json={"value": 5000}).raise_for_status()
    yield
    hub.api.delete("/settings/turn.amend_ms").raise_for_status()


async def test_shut_up_as_the_answer_begins_is_no_part_of_the_sentence(hub, llm, long_amendment):
    hush = speech("Shut up.", voice=JOHN)
    async with hub.satellite("kitchen", wake="device") as satellite:
        await satellite.wake()
        satellite.start_saying(speech(0.3, "Turn on the kitchen light.", voice=JOHN))
        await satellite.event("audio-start")
        await satellite.say(hush)
        await satellite.event("transcript")
        await satellite.reply()
        assert (await ended(hub))["answer"]["heard"] == "shut up"
    assert not llm.requests and len(satellite.replies) == 1 and hub.state("light.kitchen_light") == "on"


@pytest.mark.parametrize("late", [0, 2])
async def test_a_reply_that_echoes_back_plays_out(hub, llm, late):
    async with hub.satellite("kitchen", plays_late=late, **ECHO) as satellite:
        await story(satellite, llm)
        trace = await ended(hub)
    assert trace["answer"]["reply"] == STORY and not sent(trace, "dispatcher/hushed")


async def test_a_command_over_a_reply_stops_it_and_is_a_turn(hub, llm):
    async with hub.satellite("kitchen") as satellite:
        await story(satellite, llm)
        await satellite.say(speech("Turn on the kitchen light."))
        assert (await satellite.reply(1)).text == "The kitchen light is on."
    assert len(llm.requests) == 1


async def test_a_count_that_is_talked_over_is_remembered_as_far_as_it_was_heard(hub, llm):
    instead = speech("Wait, tell me a joke about a whale instead.")
    count = ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Eleven"]
    async with hub.satellite("kitchen") as satellite:
        await story(satellite, llm, " ".join(f"{word}." for word in count), after=3)
        llm.will("Very well.")
        await satellite.say(instead)
        assert (await satellite.reply(1)).text == "Very well."
    history = next(m for m in llm.requests[1].body["messages"] if "One." in str(m["content"]))["content"]
    assert history.startswith("One. Two.") and "Ten." not in history


async def test_a_clap_and_a_television_do_not_end_a_reply(hub, llm):
    async with hub.satellite("kitchen") as satellite:
        await story(satellite, llm)
        asked = hub.trace()["turn"]
        await satellite.say(noise(0.5, 14_000, fade=0.03))
        await satellite.say(speech(NEWS, voice=JOHN).quieter(12))
        trace = await ended(hub)
    assert (trace["turn"], sent(trace, "dispatcher/ended")[0]["reason"]) == (asked, "answered")
    assert len(llm.requests) == 1 and "council" not in str(trace)


async def test_over_an_announcement_only_stop_is_heard(hub, llm):
    # The last test's noises would count against the kitchen, where a voice would then pause nothing.
    async with hub.satellite("porch") as satellite:
        before, said = hub.trace()["turn"], announce(hub, f"{STORY} {NEWS}", "porch")
        await satellite.event("audio-chunk")
        await satellite.say(speech(1.5, "Turn on the kitchen light.", voice=JOHN))
        await satellite.until(lambda: satellite.replies[1:], "the announcement to go on")
        assert hub.trace()["turn"] == before and hub.state("light.kitchen_light") == "off"
        await satellite.say(speech(1.5, "Stop.", voice=JOHN))
        assert await fate(said) == "interrupted" and not llm.requests


async def test_a_bare_stop_between_two_rings_stops_a_timer(hub):
    async with hub.satellite("kitchen") as satellite:
        hub.say("set a timer for 1 second", room="kitchen")
        await satellite.reply()
        await satellite.say(speech(1.0, "Stop.", voice=JOHN))
        try:
            await ended(hub)
            assert hub.say("timer status")["reply"] == "There is no such timer."
        finally:
            hub.say("stop", room="kitchen")


async def test_a_reply_that_holds_the_wake_word_wakes_no_room(hub):
    text = "You can always say, hey Jarvis, turn on the kitchen light. That is all there is to it."
    async with (
        hub.satellite("kitchen", **ECHO) as kitchen,
        hub.satellite("hall") as hall,
        hub.satellite("office", wake="device") as office,
    ):
        kitchen.carries_to = {hall.room: 0.2, office.room: 0.2}
        before, said = hub.trace()["turn"], announce(hub, text, "kitchen")
        await kitchen.event("audio-chunk")
        await asyncio.sleep(2.2)
        await office.wake()
        assert await fate(said) == "played"
        assert hub.trace()["turn"] == before and len(kitchen.replies) == 1 and not office.streaming
        assert not any(each.received("transcribe") for each in (kitchen, hall, office))
    await asyncio.sleep(LATEST_PLAYBACK)  # Until then, the next test's wake would be taken for this one too.


async def test_the_next_rooms_speech_is_no_command_in_an_open_turn(hub):
    async with hub.satellite("kitchen") as kitchen, hub.satellite("hall", wake="device") as hall:
        kitchen.carries_to = {hall.room: 0.3}
        await hall.wake()
        assert await fate(announce(hub, "Turn on the kitchen light.", "kitchen")) == "played"
        await ended(hub)
    assert hub.state("light.kitchen_light") == "off" and not hall.replies


async def test_the_follow_up_microphone_waits_for_late_playback(hub, llm):
    async with hub.satellite("kitchen", plays_late=3) as satellite:
        await story(satellite, llm, "I know one about a lighthouse, and one about a whale. Which will it be?")
        question = await satellite.reply()
        opened = await satellite.event("transcribe", since=question.first_audio_at)
        assert opened.at >= question.played_at
        await satellite.event("transcript", since=opened.at)


async def test_a_device_that_wakes_itself_can_answer_a_slow_question(hub, llm):
    llm.will(gate := Gate(), "A long one or a short one?")
    llm.will("Very well.")
    async with hub.satellite("kitchen", wake="device") as satellite:
        await after_wake(satellite, "Tell me a story about the sea.")
        await until(lambda: llm.requests, 30)
        await asyncio.sleep(3)
        gate.set()
        await satellite.reply()
        await satellite.say(speech(0.2, "A short one, about a whale.", voice=JOHN))
        assert (await satellite.reply(1)).text == "Very well."


async def test_a_device_that_never_reports_playback_is_woken_again(hub):
    async with hub.satellite("kitchen", sends_played=False) as satellite:
        await call(satellite, "Turn on the kitchen light.")
        await satellite.reply()
        await ended(hub)
        await call(satellite, "Turn off the kitchen light.")
        assert (await satellite.reply(1)).text == "The kitchen light is off."


async def test_a_broker_that_restarts_during_a_reply_replays_nothing(hub, llm, record_property):
    async with hub.satellite("kitchen") as satellite:
        await story(satellite, llm, after=0.5)
        os.kill(hub.children()["broker"], signal.SIGKILL)
        killed = monotonic()
        await asyncio.sleep(1)
        await asyncio.to_thread(hub.cli, "status", "--wait", "60")
        record_property("ready_after_s", round(monotonic() - killed, 1))
        await call(satellite, "Turn on the kitchen light.")
        assert (await satellite.reply(1)).text == "The kitchen light is on."
    assert len(satellite.replies) == 2 and len(llm.requests) == 1
