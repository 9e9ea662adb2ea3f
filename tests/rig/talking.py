"""Speaking to a hub, and reading its traces."""

import asyncio

from tests.rig.voices import JOHN, LJSPEECH, speech

VOICES = {"ana": LJSPEECH, "ben": JOHN, None: "en_US-kristin-medium"}


async def after_wake(satellite, *parts):
    await satellite.wake()
    await satellite.say(speech(0.3, *parts, voice=JOHN))


async def call(satellite, *parts):
    """For a satellite whose wake word the hub hears."""
    await satellite.say(speech(0.5, "Hey Jarvis.", 0.3, *parts))


async def ended(hub):
    """The trace of the latest turn, once it is over."""

    def over():
        trace = hub.trace()
        return (
            trace["answer"] and sent(trace, "dispatcher/began")[0]["context"]["surface"] == "voice" and trace
        )

    async with asyncio.timeout(40):
        while not (trace := await asyncio.to_thread(over)):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    return trace


def sent(trace, topic):
    return [step["message"] for step in trace["steps"] if step["topic"] == topic]


def grades(answer):
    return {each["entity_id"]: each["grade"] for each in answer["actions"]}


def enrol(hub, name):
    files = [
        speech(0.2, text, 0.2, voice=VOICES[name]).write(hub.folder / f"{name}{number}.wav")
        for number, text in enumerate(hub.api.get(f"/people/{name}/voice").json()["sentences"])
    ]
    hub.cli("people", "enrol", name, *files)


async def says(hub, satellite, person, *parts, wake=True):
    """The reply, once the turn is over."""
    number = len(satellite.replies)
    if wake:
        await satellite.wake()
    await satellite.say(speech(0.3, *parts, voice=VOICES[person]))
    reply = await satellite.reply(number, 60)
    if not reply.text.endswith("?"):  # Or else the latest turn is the one that waits for the answer.
        await ended(hub)
    return reply.text
