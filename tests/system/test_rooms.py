"""Which room answers, with audio through a running hub."""

import asyncio
from time import monotonic, sleep

import pytest

from lares.dispatcher.contest import LATE_SECONDS
from tests.rig.broker import until
from tests.rig.hub import Hub
from tests.rig.voices import JOHN, LJSPEECH, speech

pytestmark = pytest.mark.spoken


@pytest.fixture(scope="module")
def own_hub(tmp_path_factory):
    with Hub(tmp_path_factory.mktemp("hub")) as hub:
        yield hub


@pytest.fixture
def hub(own_hub):
    yield own_hub
    sleep(LATE_SECONDS)  # Any sooner, the next test's recording is this one's, heard late in another room.


@pytest.mark.parametrize("wake", ["hub", "device"])
async def test_only_the_kitchen_answers_though_the_hall_heard_it_sooner(hub, wake):
    clip = speech(*["Hey Jarvis."] * (wake == "hub"), 0.3, "What time is it?")
    async with hub.satellite("hall", wake=wake) as hall, hub.satellite("kitchen", wake=wake) as kitchen:
        for satellite in (hall, kitchen) if wake == "device" else ():
            await satellite.wake()
        start = monotonic() + (1.5 if wake == "hub" else 0)
        hall.room.add(clip.samples * 10 ** (-12 / 20), start)
        kitchen.room.add(clip.samples, start + 0.08)
        assert (await kitchen.reply()).text
        assert not hall.replies
        await until(lambda: "another microphone answers what hall" in hub.log.read_text(), 30)
        assert not any(event.data["text"] for event in hall.received("transcript"))


async def test_two_people_who_speak_at_once_are_both_answered(hub):
    async with hub.satellite("kitchen") as kitchen, hub.satellite("bedroom") as bedroom:
        await asyncio.gather(
            kitchen.say(speech(1.5, "Hey Jarvis.", 0.3, "What time is it?")),
            bedroom.say(speech(1.5, "Hey Jarvis.", 0.3, "Is the kitchen light on?", voice=JOHN)),
        )
        await asyncio.gather(kitchen.reply(), bedroom.reply())
        assert "time" in kitchen.received("transcript")[0].data["text"]
        assert "light" in bedroom.received("transcript")[0].data["text"]


async def test_a_second_person_who_begins_after_the_verdict_is_known_by_their_words(hub):
    first, second = speech(0.3, "What time is it?"), speech(3.3, "Is the kitchen light on?", voice=JOHN)
    async with (
        hub.satellite("kitchen", wake="device") as kitchen,
        hub.satellite("hall", wake="device") as hall,
    ):
        for satellite in (kitchen, hall):
            await satellite.wake()
        await asyncio.gather(kitchen.say(first), hall.say(second))
        await asyncio.gather(kitchen.reply(), hall.reply())
        assert "light" in hall.received("transcript")[0].data["text"]


async def test_the_same_words_in_two_rooms_at_once_are_answered_once(hub):
    async with (
        hub.satellite("kitchen", wake="device") as kitchen,
        hub.satellite("study", wake="device") as study,
    ):
        rooms, before = {kitchen: LJSPEECH, study: JOHN}, hub.log.read_text().count("another microphone")
        for satellite in rooms:
            await satellite.wake()
        await asyncio.gather(
            *(each.say(speech(0.3, "What is the date today?", voice=voice)) for each, voice in rooms.items())
        )
        await until(
            lambda: (
                hub.log.read_text().count("another microphone") > before
                and (kitchen.replies or study.replies)
            ),
            30,
        )
        assert not (kitchen.replies and study.replies)
