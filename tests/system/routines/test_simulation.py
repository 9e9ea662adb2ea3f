"""The simulated house itself, tried on what Lares does with no routine."""

import time
from datetime import timedelta

from lares_contracts.presence import ReadPresence
from lares_contracts.speech import Say
from tests.rig import llm


async def test_a_reminder_is_heard_hours_later_though_every_service_was_killed(sim):
    await sim.start("09:00", people=("alex", "sam"))
    await sim.walk("alex", "kitchen")
    await sim.walk("sam", "office")
    await sim.speak("kitchen", "turn on the kitchen light", person="alex")
    await sim.speak("kitchen", "remind me at 1 pm to call the bank", person="alex")
    for name in list(sim.services):
        await sim.restart(name)

    await sim.until("12:59")
    line = await sim.hears("bank", room="kitchen")

    assert (f"{line.time:%H:%M}", line.hearers, line.feature) == ("13:00", {"alex"}, "reminder")
    assert sim.state("light.kitchen_light") == "on"
    await sim.walk("sam", "bedroom")
    assert (await sim.web.ask(ReadPresence())).people["sam"].room == "bedroom"
    assert not sim.overlaps


async def test_a_sleeper_is_not_taken_for_the_partner_who_gets_up(sim):
    await sim.start("03:00", people=("alex", "sam"))
    for person in ("alex", "sam"):
        await sim.walk(person, "bedroom")
    await sim.until("07:00")
    await sim.walk("sam", "kitchen")
    await sim.until("07:10")
    people = (await sim.web.ask(ReadPresence())).people
    assert (people["alex"].room, people["alex"].confidence, people["sam"].room) == ("bedroom", 60, "kitchen")


async def test_a_day_passes_and_quiet_hours_follow_the_clock(sim):
    await sim.start("00:00")
    await sim.walk("alex", "kitchen")
    began, say = sim.now, {"text": "Hello there.", "room": "kitchen", "priority": "low"}
    assert (await sim.web.ask(Say(**say))).why == "quiet_hours"
    await sim.until("22:00")
    assert (await sim.web.ask(Say(**say))).rooms == {"kitchen": "played"}
    assert sim.now - began < timedelta(hours=22, seconds=5)


async def test_the_llm_takes_no_simulated_time_however_slow_it_is(sim, monkeypatch):
    for at_once in (llm._Handler._begin, llm._Handler._send):

        def slowly(*arguments, at_once=at_once):
            time.sleep(0.06)
            at_once(*arguments)

        monkeypatch.setattr(llm._Handler, at_once.__name__, slowly)
    await sim.start(llm=True)
    sim.llm.otherwise = lambda request: "Because of the air. Shall I go on?"
    await sim.speak("office", "why is the sky blue")
    sim.llm.will("It scatters blue light most.")
    assert (await sim.answer("office", "tell me all about it")).reply == "It scatters blue light most."
