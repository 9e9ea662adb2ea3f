from datetime import date


def greeted(sim):
    return [(f"{line.time:%H:%M}", line.room, line.text) for line in sim.said("greeting")]


async def visit(sim, at, room="living_room", person="alex"):
    await sim.walk(person, "hall")
    await sim.until(at)
    await sim.walk(person, room)
    await sim.advance(minutes=1)


async def test_coming_in_is_greeted_once_by_day_and_passing_through_is_not(sim):
    await sim.start("07:40", people=("alex", {"id": "sam", "language": "es"}))
    await sim.enable("greeting", rooms=["living_room", "kitchen"], welcome=False)
    await visit(sim, "07:45")
    await sim.walk("alex", "hall")
    await sim.until("08:10")
    await sim.walk("alex", "living_room")
    await sim.advance(seconds=20)
    await visit(sim, "08:20")
    await visit(sim, "08:40")  # Within the cooldown.
    await sim.until("09:00")
    await sim.walk("alex", "kitchen")
    await sim.restart("routines")
    await sim.restart("presence")
    await visit(sim, "09:10", person="sam")
    await visit(sim, "23:01")
    (first, second) = greeted(sim)
    assert first[:2] == ("08:20", "living_room") and "Alex" in first[2]
    assert second[0] == "09:10" and "Sam" in second[2] and second[2].startswith(("Buenos días", "Hola"))


async def test_a_couple_get_one_hello_and_none_comes_after_popping_out_or_on_top_of_talk(sim):
    await sim.start(people=("alex", "sam"))
    await sim.walk("sam", "hall")
    await sim.enable("greeting", rooms=["living_room"], welcome=False)
    await sim.walk("alex", "hall")
    await sim.until("12:05")
    for person in ("alex", "sam"):
        await sim.walk(person, "living_room")
        await sim.advance(seconds=5)
    await sim.until("14:00")
    await visit(sim, "14:05")
    await sim.walk("alex", "hall")
    await sim.until("15:00")
    await sim.speak("living_room", "what time is it", "sam")
    await visit(sim, "15:01")
    ((at, _, text),) = greeted(sim)
    assert at == "12:05" and "Alex and Sam" in text


async def test_someone_who_could_be_anyone_is_not_greeted(sim):
    await sim.start(people=("alex", "sam"), beacons=False)
    await sim.enable("greeting", welcome=False)
    await sim.set("person.sam", "home")
    await sim.set("person.alex", "home")
    await sim.advance(minutes=30)
    await visit(sim, "13:00")
    assert not greeted(sim)


async def test_the_weekend_has_its_own_hours_and_words(sim):
    await sim.start("08:25", day=date(2027, 3, 5))
    weekend = {"starts": "10:00", "text": "Lazy day, {name}."}
    await sim.enable("greeting", welcome=False, text="{name} is in the {room}.", weekend=weekend)
    for at in ("08:30", "08:15", "10:15"):
        await visit(sim, at)
    assert [(at, text.lower()) for at, _, text in greeted(sim)] == [
        ("08:30", "alex is in the living room."),
        ("10:15", "lazy day, alex."),
    ]


async def test_nagging_is_bounded_and_ends_with_leaving_or_stop(sim):
    await sim.start()
    await sim.enable("greeting", welcome=False, nags=2, cooldown=10)
    await visit(sim, "12:01")
    await sim.until("13:00")
    await visit(sim, "13:11")
    await sim.walk("alex", "hall")
    await sim.until("14:00")
    await sim.walk("alex", "living_room")
    await sim.wait(lambda: len(greeted(sim)) == 5)
    await sim.speak("living_room", "stop", person="alex")
    await sim.until("15:00")
    assert [at for at, _, _ in greeted(sim)] == ["12:01", "12:11", "12:21", "13:11", "14:00"]


async def test_no_to_bedtime_is_final_and_yes_starts_it(sim):
    await sim.start("21:00")
    await sim.enable("greeting", welcome=False, ask_bedtime="21:00", nags=3, cooldown=5, stay=90)
    await visit(sim, "21:01")
    await sim.answer("living_room", "no", person="alex")
    await sim.until("21:30")
    await visit(sim, "21:36")
    await sim.until("22:00")
    assert ["?" in text for _, _, text in greeted(sim)] == [False, True, False]
    assert not (await sim.routine("bedtime")).last_run

    await visit(sim, "21:05")
    await sim.answer("living_room", "yes please", person="alex")
    await sim.advance(seconds=10)
    assert (await sim.routine("bedtime")).running


async def test_the_house_is_seen_to_once_when_all_are_out_and_the_first_is_welcomed(sim):
    await sim.start(people=("alex", "sam"))
    for person in ("alex", "sam"):
        await sim.walk(person, "office")
    lamp = "light.floor_lamp"
    await sim.set(lamp, "on")
    await sim.enable("greeting", away_off=[lamp], home_on=[lamp])
    await sim.walk("alex", None)
    await sim.set("person.sam", "unknown")
    await sim.until("12:30")
    assert not sim.calls
    await sim.walk("sam", None)
    await sim.until("12:45")
    await sim.restart("routines")
    await sim.until("13:00")
    await sim.walk("alex", "living_room")
    await sim.until("13:10")
    assert [(f"{at:%H:%M}", service) for at, service, _, _ in sim.calls] == [
        ("12:41", "light.turn_off"),
        ("13:00", "light.turn_on"),
    ]
    ((at, room, text),) = greeted(sim)
    assert (at, room) == ("13:00", "living_room") and "Alex" in text


async def test_a_persona_words_it_from_the_owners_prompt_and_what_is_not_private(sim):
    sim.add("sensor.pollen", "extreme", name="Pollen")
    sim.add("sensor.weight", "eighty", name="Weight")
    await sim.start(llm=True, entities=[{"id": "sensor.weight", "owner": "alex"}])
    context = ["sensor.pollen", "sensor.weight"]
    await sim.enable("greeting", welcome=False, prompt="Tease {name} a little.", context=context)
    sim.llm.will("Ah, Alex. Mind the pollen.")
    await visit(sim, "12:01")
    assert greeted(sim) == [("12:01", "living_room", "Ah, Alex. Mind the pollen.")]
    sent = str(sim.llm.requests[-1])
    assert "Tease Alex a little." in sent and "extreme" in sent and "eighty" not in sent


async def test_it_can_be_tried_at_once_with_nobody_added(sim):
    await sim.start(people=(), rooms=(), language="ca")
    (line,) = (await sim.run("greeting", quick=True)).lines
    assert line.text in ("Hola.", "Bon dia.")
