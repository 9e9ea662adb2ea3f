import pytest

BED, LIGHT, SPEAKER = "binary_sensor.bed", "light.bedroom_light", "media_player.bedroom_speaker"
TV, PHONE = "media_player.bedroom_tv", "binary_sensor.phone_interactive"


async def in_bed(sim, *people, lit=True, **settings):
    sim.add(TV, "off", room="bedroom", device_class="tv", supported_features=23997, volume_level=0.3)
    sim.add(PHONE, "off")
    await sim.start("22:30", people=people)
    await sim.enable("winddown", awake=[PHONE], **({"ends": "02:00"} | settings))
    for person in people:
        await sim.walk(person, "bedroom")
    await sim.set(LIGHT, "on" if lit else "off")
    await sim.set(BED, "on")


async def scrolling(sim, until):
    """The phone's screen comes on every two minutes."""
    while f"{sim.now:%H:%M}" not in until:
        await sim.set(PHONE, "off" if sim.state(PHONE) == "on" else "on")
        await sim.set(PHONE, "on")
        await sim.advance(seconds=59)


def times(sim):
    return [f"{line.time:%H:%M}" for line in sim.transcript]


async def test_with_nothing_on_it_climbs_four_rungs_softly_and_then_gives_up(sim):
    await in_bed(sim, "alex", lit=False)
    await scrolling(sim, ("00:30", "00:31"))
    assert times(sim) == ["23:03", "23:18", "23:25", "23:30"]
    assert "last word" in sim.transcript[-1].text
    assert all(line.volume <= 40 for line in sim.transcript)


@pytest.mark.parametrize(
    ("ends", "night", "speaks"), [(None, None, False), (None, True, True), ("01:00", False, False)]
)
async def test_quiet_hours_silence_it_unless_the_owner_says_otherwise(sim, ends, night, speaks):
    sim.add(PHONE, "off")
    await sim.start("23:00", features=[{"id": "winddown", "night": night}])
    await sim.enable("winddown", awake=[PHONE], waits=[1], **({"ends": ends} if ends else {}))
    await sim.walk("alex", "bedroom")
    await sim.set(BED, "on")
    await scrolling(sim, ("23:06", "23:07"))
    assert bool(sim.transcript) == speaks


async def test_a_couple_watching_tv_is_offered_the_dark_and_nothing_personal_is_said(sim):
    await in_bed(sim, "alex", "sam")
    await sim.set(TV, "playing", media_title="Sleepless in Seattle")
    await sim.until("23:05")
    await sim.set(TV, "paused")
    await sim.set(TV, "playing")
    await sim.answer("bedroom", "yes please", "sam")
    await scrolling(sim, ("00:00", "00:01"))

    question = sim.transcript[0]
    assert question.text.endswith("the TV too?") and question.hearers == {"alex", "sam"}
    assert all(line.volume <= 40 for line in sim.transcript)
    assert (sim.state(TV), sim.state(LIGHT), set(times(sim))) == ("off", "off", {"23:05"})


async def test_other_media_gives_way_to_sleep_music_and_no_ends_it_for_a_night(sim):
    await in_bed(sim, "alex", music="Rain sounds", player=SPEAKER, waits=[10])
    await sim.set(SPEAKER, "playing", media_title="True Crime Weekly")
    await sim.until("22:42")
    await sim.set(PHONE, "on")
    await sim.answer("bedroom", "no", "alex")
    await scrolling(sim, ("23:30", "23:31"))
    assert set(times(sim)) == {"22:43"} and sim.state(SPEAKER, "media_title") == "True Crime Weekly"

    await sim.set(PHONE, "off")
    await sim.until("20:42")
    await sim.set(PHONE, "on")
    await sim.answer("bedroom", "yes", "alex")
    await sim.advance(minutes=1)
    assert (sim.state(SPEAKER), sim.state(SPEAKER, "media_title"), sim.state(LIGHT)) == (
        "playing",
        "Rain sounds",
        "off",
    )


async def test_sleep_content_is_left_playing_and_brings_one_offer_at_most(sim):
    await in_bed(sim, "alex")
    await sim.set(SPEAKER, "playing", media_title="Deep Sleep")
    await scrolling(sim, ("00:00", "00:01"))
    assert [line.text for line in sim.transcript] == ["Sleep well. Shall I turn off the light?"]
    assert sim.state(SPEAKER) == "playing"


async def test_someone_who_fell_asleep_in_front_of_the_tv_is_never_woken(sim):
    await in_bed(sim, "alex")
    await sim.set(TV, "playing")
    await sim.set(PHONE, "on")
    for episode in range(8):
        await sim.advance(minutes=20)
        await sim.set(TV, "idle")
        await sim.set(TV, "playing", media_title=f"Episode {episode}")
    await sim.set(TV, "paused")
    await sim.set(TV, "playing")
    await sim.until("03:00")
    assert sim.transcript == []


async def test_in_the_dark_a_phone_does_not_show_that_both_are_awake(sim):
    await in_bed(sim, "alex", "sam", lit=False)
    await scrolling(sim, ("00:00", "00:01"))
    assert sim.transcript == []
