"""Two enrolled residents and a stranger, in speech, through every service."""

import asyncio
import json
import os
import signal
from contextlib import contextmanager

import pytest

from tests.rig.hub import Hub
from tests.rig.talking import enrol, says, sent

pytestmark = pytest.mark.spoken
PHONES = {"ana": "person.alex", "ben": "person.sam"}
HINT = "There's something private in the inbox."


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with Hub(tmp_path_factory.mktemp("recognising")) as hub:
        for name, phone in PHONES.items():
            hub.cli("people", "add", name.title(), "--tracker", phone)
            enrol(hub, name)
        yield hub


@pytest.fixture
def hub(home):
    home.api.put("/demo/person.sam", json={"state": "home"}).raise_for_status()
    return home


@contextmanager
def frozen(hub, service):
    os.kill(pid := hub.children()[service], signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def speaker(hub):
    return next((each["person"] for each in reversed(sent(hub.trace(), "dispatcher/recognised"))), None)


def facts(hub, person):
    return json.loads(hub.cli("memory", "list", "--json", "--person", person))


async def announce(hub, text, **options):
    body = {"text": text, "person": "ana", "privacy": "personal", **options}
    return (await asyncio.to_thread(hub.api.post, "/say", json=body)).raise_for_status().json()


async def test_a_message_is_withheld_while_a_phone_says_that_ben_is_home_and_read_to_ana_alone(hub):
    async with hub.satellite("office", wake="device") as satellite:
        assert (await announce(hub, "The clinic rang back."))["why"] == "overheard"
        assert (await satellite.reply()).text == HINT and len(satellite.replies) == 1
        for person, gist in (("ben", "missed anything"), (None, HINT), ("ana", "clinic")):
            reply = await says(hub, satellite, person, "Did I miss anything while I was away?")
            assert speaker(hub) == person and gist in reply and ("clinic" in reply) == (person == "ana")


async def test_alone_she_is_told_unless_presence_is_dead(hub):
    hub.api.put("/demo/person.sam", json={"state": "not_home"}).raise_for_status()
    async with hub.satellite("office", wake="device") as satellite:
        assert (await announce(hub, "Your parcel has come."))["rooms"] == {"office": "played"}
        assert (await satellite.reply()).seconds > 0.5
        with frozen(hub, "presence"):
            assert (await announce(hub, "Your pills.", privacy="intimate"))["why"] == "unwatched"
        assert len(satellite.replies) == 1


async def test_a_model_is_shown_only_what_the_speaker_may_hear(hub, llm):
    hub.cli("memory", "add", "My horse is called Quibbleton", "--person", "ana")

    async def prompt(person, text):
        llm.will("It is a fine animal.")
        await says(hub, satellite, person, text)
        assert speaker(hub) == person
        return json.dumps(llm.requests[-1].body)

    async with hub.satellite("kitchen", wake="device") as satellite:
        assert "Quibbleton" not in await prompt("ana", "Tell me a long story about the open sea.")
        asked = await prompt("ana", "What would my horse like to eat for dinner?")
        assert "Quibbleton" in asked and "open sea" in asked
        assert "Quibbleton" not in json.dumps(hub.trace())
        his = await prompt("ben", "What would my horse like to eat for dinner?")
        assert "Quibbleton" not in his and "open sea" not in his
        assert "Quibbleton" not in await prompt(None, "What would my horse like to eat for dinner?")


async def test_only_its_asker_or_a_bare_yes_completes_a_request(hub):
    for person in PHONES:
        for text in ("My bike is green", "I swim on Sundays"):
            hub.cli("memory", "add", text, "--person", person)
    forget = "Could you please forget everything about me?"
    async with hub.satellite("hall", wake="device") as satellite:
        assert (await says(hub, satellite, "ana", forget)).endswith("?")
        await says(hub, satellite, "ben", "Yes, of course, please go ahead.", wake=False)
        assert hub.trace()["answer"]["route"] == "command"
        assert speaker(hub) == "ben" and facts(hub, "ana") and facts(hub, "ben")
        await says(hub, satellite, "ana", forget)
        await says(hub, satellite, "ana", "Yes.", wake=False)
        assert not facts(hub, "ana") and facts(hub, "ben")


async def test_a_known_voice_does_not_unlock(hub):
    hub.say("lock the front door")
    async with hub.satellite("bedroom", wake="device") as satellite:
        await says(hub, satellite, "ana", "Could you please unlock the front door for me?")
        assert (speaker(hub), hub.state("lock.front_door")) == ("ana", "locked")
        assert sent(hub.trace(), "home/act")


async def test_a_private_light_obeys_its_owner_and_no_stranger_who_speaks_next(hub):
    hub.cli("entities", "set", "light.desk_lamp", "--owner", "ana")
    command = "Could you please turn on the desk lamp for me?"
    async with hub.satellite("garden", wake="device") as satellite:
        await says(hub, satellite, "ana", "Could you please turn off the desk lamp for me?")
        assert (await says(hub, satellite, None, "Could you please turn on the lamp for me?")).endswith("?")
        await says(hub, satellite, None, "The desk lamp.", wake=False)
        await says(hub, satellite, "ben", command)
        assert hub.state("light.desk_lamp") == "off"
        await says(hub, satellite, "ana", command)
        assert hub.state("light.desk_lamp") == "on"


async def test_i_is_the_speaker_and_a_reminder_sounds_where_it_was_set_too(hub):
    hub.api.put("/demo/person.sam", json={"state": "not_home"}).raise_for_status()
    async with (
        hub.satellite("kitchen", wake="device") as kitchen,
        hub.satellite("bedroom", wake="device") as bedroom,
    ):
        await says(hub, kitchen, "ben", "Remind me to water the plants when I get home.")
        await says(hub, bedroom, "ben", "Could you please tell me what time it is?")
        assert speaker(hub) == "ben"
        hub.api.put("/demo/person.sam", json={"state": "home"}).raise_for_status()
        for satellite in (kitchen, bedroom):
            assert "water the plants" in (await satellite.reply(1)).text


async def test_whoever_lives_alone_is_at_home_when_their_voice_is(hub):
    hub.cli("people", "remove", "ben", "--yes")
    hub.api.put("/demo/person.alex", json={"state": "not_home"}).raise_for_status()
    async with hub.satellite("hall", wake="device") as satellite:
        for person, at_home in ((None, False), ("ana", True)):
            await says(hub, satellite, person, "Could you please tell me what time it is?")
            assert hub.api.get("/presence").json()["people"]["ana"]["home"] is at_home
