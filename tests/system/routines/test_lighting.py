"""The lighting routine, on a simulated clock."""

from datetime import timedelta

KITCHEN, LOUNGE, HALL, BATH = (
    f"light.{room}_light" for room in ("kitchen", "living_room", "hall", "bathroom")
)


def sent(sim, light):
    return [service for _, service, entity, _ in sim.calls if entity == light]


async def test_lit_lights_dim_and_warm_but_yield_to_a_hand_until_they_are_turned_off(sim):
    await sim.start("21:20")
    await sim.enable("lighting", vacant_off=False)
    await sim.advance(seconds=5)
    first = sim.state(LOUNGE, "brightness")
    assert sim.state(LOUNGE, "color_temp_kelvin") == 2400

    await sim.set(HALL, brightness=250)
    await sim.restart("routines")
    await sim.advance(minutes=20)
    assert sim.state(LOUNGE, "brightness") < first and sim.state(HALL, "brightness") == 250

    await sim.set(HALL, "off")
    await sim.set(HALL, "on")
    await sim.wait(lambda: sim.state(HALL, "brightness") < 170, 1)
    assert not sent(sim, KITCHEN)

    await sim.set(HALL, "off")
    await sim.set(HALL, "on", brightness=20)
    await sim.advance(minutes=6)
    assert sim.state(HALL, "brightness") == 20
    assert "now suit the hour" in (await sim.run("lighting")).lines[-1].text
    assert sim.state(HALL, "brightness") > 100


async def test_only_a_room_known_to_be_empty_goes_dark_and_the_routine_owns_up(sim):
    await sim.start("12:00")
    await sim.walk("alex", "living_room")
    await sim.set("binary_sensor.hall_presence", "unavailable")
    await sim.enable("lighting", circadian=False)
    await sim.advance(minutes=8)
    await sim.walk("alex", "kitchen")
    await sim.advance(minutes=4)
    assert sim.state(LOUNGE) == "on"
    await sim.wait(lambda: sim.state(LOUNGE) == "off", 3)
    await sim.speak("kitchen", "why did the living room light go off", person="alex")
    assert "the lighting routine" in sim.said()[-1].text

    await sim.set(LOUNGE, "on")
    await sim.advance(minutes=10)
    assert sim.state(LOUNGE) == sim.state(HALL) == "on"


async def test_a_level_chosen_on_three_days_becomes_the_scene_of_that_part_of_the_day(sim):
    await sim.start("19:00", people=(), rooms=(), without=("presence", "memory", "loops", "budget", "agent"))
    await sim.enable("lighting", lights=[KITCHEN])
    for level in (60, 70, 65):
        await sim.set(KITCHEN, "on")
        await sim.advance(seconds=5)
        assert sim.state(KITCHEN, "brightness") == 255
        await sim.set(KITCHEN, brightness=level)
        await sim.set(KITCHEN, "off")
        await sim.until(sim.now + timedelta(hours=13))
        await sim.set(KITCHEN, "on")
        await sim.wait(lambda: sim.state(KITCHEN, "brightness") == 255, 1)
        await sim.set(KITCHEN, "off")
        await sim.until("19:00")
    await sim.set(KITCHEN, "on")
    await sim.wait(lambda: sim.state(KITCHEN, "brightness") == 65, 1)


async def make_a_habit(sim, times, *rooms):
    for room in rooms * times:
        await sim.walk("alex", room)
        await sim.advance(seconds=90)


async def test_the_usual_next_room_is_lit_and_goes_dark_again_if_nobody_comes(sim):
    await sim.start("20:00")
    await make_a_habit(sim, 4, "kitchen", "bathroom", "office")
    await sim.enable("lighting", lights=[BATH], prelight=True, vacant_off=False)
    await sim.walk("alex", "kitchen")
    await sim.wait(lambda: sim.state(BATH) == "on", 1)
    await sim.walk("alex", "bathroom")
    await sim.advance(minutes=3)
    assert sim.state(BATH) == "on"

    await sim.set(BATH, "off")
    await make_a_habit(sim, 1, "office")
    await sim.walk("alex", "kitchen")
    await sim.wait(lambda: sim.state(BATH) == "on", 1)
    await sim.restart("routines")
    await sim.wait(lambda: sim.state(BATH) == "off", 3)


async def test_a_stay_far_longer_than_ever_brings_one_question(sim):
    await sim.start("13:00")
    await sim.walk("alex", "hall")
    await sim.enable("lighting", check_in=True, circadian=False, scenes=False, vacant_off=False)
    await make_a_habit(sim, 5, "kitchen", "hall")
    await sim.walk("alex", "kitchen")
    began = sim.now
    assert (await sim.hears("all right", room="kitchen")).time - began > timedelta(minutes=20)
    await sim.answer("kitchen", "no", person="alex")
    await sim.wait(lambda: "can't call anyone" in sim.story(), 1)
    await sim.advance(minutes=30)
    assert sum("all right" in line.text for line in sim.said()) == 1
