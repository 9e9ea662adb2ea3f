from datetime import date, timedelta

LIGHT, BED, PHONE = "light.bedroom_light", "binary_sensor.bed", "sensor.alex_phone_next_alarm"


async def asleep(sim, at="06:30", *, settings=None, **options):
    await sim.start(at, **settings or {})
    for person in sim.broker.settings.people:
        await sim.walk(person.id, "bedroom")
    await sim.set(BED, "on")
    await sim.enable("alarm", person="alex", bed=BED, **options)


def rings(sim):
    return [(f"{line.time:%H:%M}", line.volume) for line in sim.said("alarm") if "[" not in line.text]


async def test_it_climbs_four_rungs_of_sound_and_light_through_a_crash_and_gives_up(sim):
    await asleep(sim)
    await sim.until("07:03:05")
    await sim.restart("routines")
    await sim.until("07:07")
    await sim.restart("dispatcher")
    await sim.until("09:00")

    assert sim.transcript[0].text == "[chime]"
    assert sorted({volume for _, volume in rings(sim)}) == [40, 55, 70, 85, 100]
    assert rings(sim)[0] == ("07:00", 40) and rings(sim)[-1][0] < "07:15"
    levels = [data["brightness_pct"] for _, _, entity, data in sim.calls if entity == LIGHT]
    assert list(dict.fromkeys(levels)) == [25, 50, 75, 100]


async def test_it_is_snoozed_and_stopped_by_voice_and_stays_enabled(sim):
    await asleep(sim)
    await sim.until("07:00:01")
    await sim.speak("bedroom", "snooze", "alex")
    await sim.until("07:05")
    await sim.restart("routines")
    await sim.until("07:09:30")
    await sim.speak("bedroom", "snooze the alarm for five minutes", "alex")
    await sim.until("07:15")
    await sim.speak("bedroom", "I'm up", "alex")
    await sim.until("09:00")

    assert [f"{line.time:%H:%M}" for line in sim.transcript if line.text == "[chime]"] == [
        "07:00",
        "07:09",
        "07:14",
    ]
    assert sim.transcript[-1].time.minute == 15 and sim.state(LIGHT) == "off"
    assert (await sim.routine("alarm")).enabled
    assert {line.volume for line in sim.transcript} == {40}  # The replies too.


async def test_a_spoken_alarm_keeps_its_own_snooze_and_one_stop_ends_both(sim):
    await asleep(sim)
    await sim.speak("bedroom", "set an alarm for 6:52 am", "alex")
    await sim.until("06:52:20")
    await sim.speak("bedroom", "snooze", "alex")
    await sim.until("07:01:45")
    assert sim.said("ringing")[-1].time.minute == 1
    await sim.speak("bedroom", "turn off the alarm", "alex")
    await sim.until("08:00")
    assert f"{sim.transcript[-1].time:%H:%M}" == "07:01" and not sim.overlaps


async def test_getting_up_ends_it_and_it_does_not_ring_for_someone_away_or_wake_their_partner(sim):
    await asleep(sim, settings={"people": ("alex", "sam")})
    await sim.until("07:01")
    await sim.walk("alex", "bathroom")
    await sim.until("22:00")
    assert rings(sim) == [("07:00", 40)]

    await sim.walk("alex", "bedroom")
    await sim.until("06:50")
    await sim.walk("sam", "bathroom")
    await sim.walk("sam", "bedroom")
    await sim.advance(minutes=5)
    await sim.walk("alex", "kitchen")
    await sim.until("12:00")
    assert [line.room for line in sim.transcript[2:]] == ["kitchen", "kitchen"]

    await sim.walk("alex", None)
    await sim.until("08:00")
    assert len(sim.transcript) == 4


async def test_the_earliest_of_calendar_phone_and_clock_rings_on_the_night_that_the_clocks_change(sim):
    await asleep(
        sim,
        "01:30",
        settings={"day": date(2027, 3, 28)},
        calendar="calendar.family",
        lead=45,
        phone=PHONE,
        gap=1,
    )
    await sim.until("12:00")
    assert [at for at, volume in rings(sim) if volume == 40] == ["06:45"]

    await sim.until("05:00")
    await sim.set(PHONE, (sim.now + timedelta(minutes=10)).isoformat())
    await sim.advance(minutes=5)
    await sim.set(PHONE, "unavailable")
    await sim.advance(minutes=10)
    await sim.set(PHONE, (sim.now + timedelta(minutes=5, seconds=5)).isoformat())
    await sim.until("12:00")
    assert [at for at, volume in rings(sim) if volume == 40] == ["06:45", "05:20"]
