from lares.runtime import profile
from lares_contracts.facts import StoreFacts

LAMP, CEILING, TV = "light.floor_lamp", "light.living_room_light", "media_player.tv"


def done(sim, entity):
    """What reached a device, but for the ducking."""
    return [
        (f"{at:%H:%M}", service)
        for at, service, one, _ in sim.calls
        if one == entity and "volume" not in service
    ]


async def watching_tv(sim, at="22:00", **settings):
    await sim.start(at, **settings)
    await sim.walk("alex", "living_room")
    await sim.set(TV, "playing")


async def test_a_negotiated_bedtime_with_a_bathroom_visit_and_a_crash(sim):
    await watching_tv(sim, "22:30")
    await sim.enable("bedtime", at="23:00", music="Night songs", player="media_player.bedroom_speaker")

    assert f"{(await sim.hears('fifteen minutes')).time:%H:%M}" == "22:45"
    await sim.until("22:59:59")
    assert "ten minutes" in (
        await sim.answer("living_room", "give me ten more minutes", "alex")
    ).reply.replace("10", "ten")
    await sim.until("23:05")
    await sim.restart("routines")
    await sim.until("23:10")
    assert sim.state(TV) == "playing"

    await sim.until("23:12")
    assert [sim.state(one) for one in (TV, CEILING, LAMP)] == ["off", "off", "on"]
    assert sim.state("media_player.bedroom_speaker", "media_title") == "Night songs"
    await sim.walk("alex", "bathroom")
    await sim.until("23:17")
    await sim.walk("alex", "bedroom")
    await sim.until("23:18:50")
    assert sim.state(LAMP) == "on"

    await sim.until("02:00")
    assert done(sim, LAMP) == [("23:10", "light.turn_on"), ("23:20", "light.turn_off")]
    assert [line.room for line in sim.transcript] == ["living_room"] * 4


async def test_stop_calls_off_tonight_and_no_other_night_and_an_empty_house_is_left_alone(sim):
    await watching_tv(sim)
    await sim.enable("bedtime", at="22:30")
    await sim.hears("bedtime")
    await sim.speak("living_room", "stop", "alex")
    await sim.until("12:00")
    assert sim.transcript[-1].text == "No bedtime routine tonight, then."

    await sim.until("22:29")
    assert "tonight" in (await sim.answer("living_room", "stop", "alex")).reply + sim.transcript[-1].text
    await sim.until("12:00")
    await sim.walk("alex", None)
    said = len(sim.transcript)
    await sim.until("23:30")
    assert (len(sim.transcript), done(sim, TV), done(sim, CEILING)) == (said, [], [])


async def test_one_residents_own_bedtime_leaves_the_other_their_light_and_their_tv(sim):
    await sim.start("22:00", people=("alex", "sam"))
    await sim.walk("sam", "living_room")
    await sim.walk("alex", "office")
    await sim.set(TV, "playing")
    await sim.set("light.desk_lamp", "on")
    await sim.web.ask(StoreFacts(facts=[profile.entry("alex", "schedule.bedtime", "22:30", "en")]))
    await sim.enable("bedtime", lamp="light.hall_light", tv=TV, rooms=["office", "living_room"], last_call=0)

    await sim.until("23:00")

    assert {line.room for line in sim.transcript} == {"office"}
    assert [sim.state(one) for one in (TV, CEILING, "light.desk_lamp", "light.hall_light")] == [
        "playing",
        "on",
        "off",
        "off",
    ]


async def test_a_profiles_bedtime_in_quiet_hours_says_nothing_and_leaves_them_their_light(sim):
    await watching_tv(sim, "23:00")
    await sim.web.ask(StoreFacts(facts=[profile.entry("alex", "schedule.bedtime", "23:30", "en")]))
    await sim.enable("bedtime", tv=TV)
    await sim.until("23:50")
    assert (sim.transcript, sim.state(TV), sim.state(CEILING)) == ([], "playing", "on")


async def test_a_toggling_remote_is_used_only_on_a_tv_that_is_known_to_be_on(sim):
    await watching_tv(sim)
    assert (await sim.enable("bedtime", enabled=False, remote="remote.ir_blaster")).lacks[0].setting == "tv"
    await sim.enable("bedtime", enabled=False, tv=TV)
    for state in ("off", "unavailable", "on"):
        await sim.set(TV, state)
        assert (await sim.run("bedtime", ["no"], quick=True, person="alex")).state == "done"
        assert len(done(sim, "remote.ir_blaster")) == (state == "on")
    assert sim.state(TV) == "off"


async def test_asked_for_in_spanish_it_waits_ten_minutes_for_an_unknown_bathroom_and_does_not_come_again(sim):
    await watching_tv(sim, language="es")
    await sim.enable("bedtime", at="22:45")
    await sim.set("binary_sensor.bathroom_presence", "unavailable")

    await sim.speak("living_room", "me voy a la cama", "alex")
    await sim.answer("living_room", "media hora", "alex")
    await sim.until("23:30")

    assert done(sim, LAMP) == [("22:15", "light.turn_on"), ("22:29", "light.turn_off")]
    assert "ni uno más" in sim.transcript[1].text and len(sim.transcript) == 3


async def test_someone_who_is_in_bed_already_is_not_woken(sim):
    await sim.start("22:00")
    await sim.walk("alex", "bedroom")
    await sim.enable("bedtime", at="22:30")
    await sim.until("23:00")
    assert (sim.transcript, done(sim, LAMP), sim.state(CEILING)) == ([], [], "off")


async def test_the_three_can_be_tried_at_once_in_a_demo_house_with_no_people_and_no_satellites(sim):
    await sim.start(people=(), rooms=())
    began = sim.now
    runs = [await sim.run(name, ["yes"], quick=True) for name in ("bedtime", "alarm", "winddown")]
    bedtime, alarm, winddown = ([line.text for line in run.lines if line.text] for run in runs)
    assert [run.state for run in runs] == ["done"] * 3 and (sim.now - began).seconds < 30
    assert "5 minutes" in bedtime[1] and "Last call" in alarm[-1] and "the light?" in winddown[0]
    assert [sim.state(one) for one in (CEILING, LAMP, "light.bedroom_light")] == ["off"] * 3
