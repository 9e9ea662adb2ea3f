"""The six nudges."""

from datetime import timedelta

import pytest

from lares.runtime import profile
from lares_contracts.facts import StoreFacts
from lares_contracts.routines import SetRoutine
from lares_contracts.watching import Poke

COUPLE = ({"id": "alex", "partner": "sam"}, {"id": "sam", "partner": "alex"})


async def start(sim, at, room, *nudges, house=None, **options):
    await sim.start(at, **(house or {}))
    await sim.walk("alex", room)
    await sim.enable("focus", **options, **({"nudges": list(nudges)} if nudges else {}))


def nudged(sim):
    return [f"{line.time:%H:%M}" for line in sim.said("focus") if not line.reply]


async def book(sim, summary, minutes):
    at = sim.now.replace(second=0, microsecond=0) + timedelta(minutes=minutes)
    event = {"summary": summary, "start": at.isoformat(), "end": (at + timedelta(hours=1)).isoformat()}
    await sim.web.ask(Poke(entity="calendar.family", state="off", attributes={"events": [event]}))


@pytest.mark.parametrize(("room", "word"), [("office", "break"), ("living_room", "walk")])
async def test_two_hours_in_one_place_bring_three_nudges_of_rising_tone(sim, room, word):
    await start(sim, "12:00", room, "work", "still")
    await sim.until("14:10")
    await sim.restart("routines")
    await sim.until("15:45")
    assert nudged(sim) == ["14:00", "14:30", "15:00"]
    last = sim.said("focus", room)[-1].text
    assert last.startswith("Last time") and word in last


@pytest.mark.parametrize(
    ("language", "answer", "unasked"),
    [
        ("en", "I ate at two", "I just ate"),
        ("es", "he comido a las dos", "acabo de comer"),
        ("ca", "he dinat a les dues", "he menjat fa deu minuts"),
    ],
)
async def test_it_asks_about_a_meal_and_counts_from_the_answer(sim, language, answer, unasked):
    await start(sim, "13:30", "kitchen", "meal", meal_minutes=90, meal_rooms=[], house={"language": language})
    await sim.answer("kitchen", answer, "alex", minutes=95)
    await sim.until("15:40")
    assert nudged(sim) == ["15:00", "15:30"]
    await sim.speak("kitchen", unasked, "alex")
    await sim.until("16:40")
    assert len(nudged(sim)) == 2


async def test_a_meal_that_is_told_of_unasked_puts_the_question_off(sim):
    await start(sim, "11:00", "kitchen", "meal", meal_rooms=[])
    await sim.until("14:30")
    await sim.speak("kitchen", "I had lunch at two", "alex")
    await sim.until("18:05")
    assert nudged(sim) == ["18:00"]


async def test_a_stay_in_the_kitchen_is_a_meal_and_an_answer_ends_the_asking(sim):
    await start(sim, "12:00", "kitchen", "meal", meal_minutes=60)
    await sim.until("13:31")
    await sim.walk("alex", "office")
    await sim.answer("office", "no", "alex", minutes=61)
    await sim.until("16:00")
    assert nudged(sim) == ["14:30"]


async def test_nudges_wait_for_the_end_of_ones_own_appointment_and_have_a_daily_limit(sim):
    calendars = [{"calendar": "calendar.family", "person": "alex"}]
    await start(sim, "12:00", "office", "work", work_minutes=20, calendars=calendars, daily=2)
    await book(sim, "Review", 10)
    await sim.until("15:00")
    assert nudged(sim) == ["13:10", "13:40"]


async def test_a_snooze_mutes_all_but_appointments(sim):
    await start(sim, "12:00", "office", work_minutes=20)
    await book(sim, "Dentist", 70)
    await sim.web.ask(SetRoutine(name="focus", snooze=7200))
    await sim.until("13:20")
    assert nudged(sim) == ["12:10", "12:40", "12:55"]
    assert all("Dentist" in line.text for line in sim.said("focus"))


async def test_a_partner_who_comes_home_is_mentioned_only_while_they_work_alone(sim):
    await start(sim, "17:00", "office", "partner", house={"people": COUPLE})
    await sim.until("17:30")
    await sim.walk("sam", "kitchen")
    assert (await sim.hears("Sam is home", room="office")).hearers == {"alex"}
    await sim.walk("sam", "office")
    await sim.until("18:30")
    assert nudged(sim) == ["17:45"]


async def test_a_partner_who_has_looked_in_is_not_announced(sim):
    await start(sim, "17:00", "office", "partner", house={"people": COUPLE})
    await sim.until("17:30")
    await sim.walk("sam", "office")
    await sim.advance(minutes=2)
    await sim.walk("sam", "kitchen")
    await sim.until("19:00")
    assert not nudged(sim)


async def test_bedtime_comes_from_the_profile(sim):
    await start(sim, "21:00", "living_room", "bedtime")
    await sim.web.ask(StoreFacts(facts=(profile.entry("alex", "schedule.bedtime", "22:30", "en"),)))
    await sim.until("22:50")
    assert nudged(sim) == ["21:30", "22:00"]


async def test_nobody_is_nudged_in_bed_or_while_out(sim):
    await start(sim, "15:00", "bedroom", still_minutes=10, meal_minutes=10, beds=["binary_sensor.bed"])
    await sim.set("binary_sensor.bed", "on")
    await book(sim, "Dentist", 70)
    await sim.advance(minutes=30)
    await sim.walk("alex", None)
    await sim.advance(minutes=45)
    assert not sim.transcript


async def test_every_nudge_can_be_tried_at_once(sim):
    await sim.start(people=())
    for routine in ("focus", "notifications"):
        for cue in ("start", *(await sim.routine(routine)).cues):
            run = await sim.run(routine, ["at two"], name=cue, quick=True)
            assert run.state == "done" and run.lines, cue
