"""Routines with real speech, through every service."""

import asyncio

import pytest

from tests.rig.voices import speech

pytestmark = pytest.mark.spoken

ASKING = """
from lares.routines.routine import Routine
from lares_contracts.fields import Section
class Options(Section): ...
routine = Routine("kettle", Options, about="A test.")
@routine.watches
async def watch(house, options):
    answer = await house.voice.ask(text="How long?", room="kitchen", expects="duration")
    await house.voice.say(text=f"That is {answer.seconds:.0f}.", room="kitchen")
"""


def played(satellite, words):
    return satellite.until(
        lambda: any(words in each.text and each.played_at for each in satellite.replies), words
    )


async def test_an_unasked_question_is_answered_and_an_alarm_snoozed_with_no_wake_word(hub):
    minutes, snooze = speech(0.4, "Five more minutes."), speech(0.4, "Snooze.")
    (file := hub.data / "routines" / "own" / "kettle.py").parent.mkdir(exist_ok=True)
    file.write_text(ASKING)

    async def change(name, **body):
        (await asyncio.to_thread(hub.api.patch, f"/routines/{name}", json=body)).raise_for_status()

    async with hub.satellite("kitchen") as satellite:
        try:
            await change("kettle", enabled=True)
            await played(satellite, "How long?")
            await satellite.say(minutes)
            await played(satellite, "That is 300.")

            await change("alarm", settings={"room": "kitchen"})
            await asyncio.to_thread(hub.api.post, "/routines/alarm/runs", json={})
            await played(satellite, "morning")
            await satellite.say(snooze)
            await played(satellite, "ring again")
        finally:
            await change("kettle", enabled=False)
            await change("alarm", enabled=False, settings={"room": None})
            file.unlink()
