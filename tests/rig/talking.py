"""Speaking to a hub, and reading its traces."""

import asyncio

from tests.rig.voices import JOHN, speech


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
