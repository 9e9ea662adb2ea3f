"""The music routine. The demo house's speakers are Music Assistant's, and the kitchen's is playing."""

import base64

import pytest

from lares_contracts.base import new_id
from lares_contracts.media import AwaitPlayer, PlayDropped, PlayOnPlayer
from lares_contracts.music import CommissionPiece, ComposePiece, Composition, JudgePiece, ListPieces

KITCHEN, BEDROOM = "media_player.kitchen_speaker", "media_player.bedroom_speaker"
IDLE = ("loops", "agent")
AUTOPLAY = [{"room": "bedroom", "media": "Evening Jazz", "starts": "09:00", "ends": "23:30"}]


def calls(sim, service):
    return [(entity, data) for _, name, entity, data in sim.calls if name.endswith(service)]


async def stay(sim, person, room, minutes=3):
    await sim.walk(person, room)
    await sim.advance(minutes=minutes)


async def listening(sim, at="12:00", sam=None, **settings):
    await sim.start(at, people=("alex", "sam"), without=IDLE)
    await sim.enable("music", **settings)
    await sim.walk("sam", sam)
    await stay(sim, "alex", "kitchen")


async def studio(sim, by="fluidsynth"):
    """Stands in for the composer, whose own process the simulated clock would not wait for."""
    tts, orders = sim.broker.bus("tts"), []

    @tts.answers(ComposePiece)
    async def compose(order):
        orders.append(order)
        return Composition(base64=base64.b64encode(bytes(100)).decode(), by=by, about=order.style)

    await sim.broker.connect(tts)
    return orders


async def pieces(sim):
    return (await sim.web.ask(ListPieces())).pieces


async def test_music_follows_by_way_of_rooms_with_no_player_and_not_into_one_passed_through(sim):
    await listening(sim)
    await stay(sim, "alex", "bedroom", 0.1)
    await stay(sim, "alex", "bathroom")
    assert not calls(sim, "transfer_queue")
    await stay(sim, "alex", "bedroom")
    assert calls(sim, "transfer_queue") == [(BEDROOM, {"source_player": KITCHEN, "auto_play": True})]
    await stay(sim, "alex", "kitchen")
    assert (sim.state(KITCHEN), sim.state(BEDROOM)) == ("playing", "idle") and not sim.transcript


async def test_music_goes_with_two_who_move_together(sim):
    await listening(sim, sam="kitchen")
    await sim.walk("sam", "bedroom")
    await stay(sim, "alex", "bedroom")
    assert len(calls(sim, "transfer_queue")) == 1


async def test_music_is_taken_from_nobody_and_forced_on_nobody(sim):
    async def followed():
        await stay(sim, "alex", "bedroom")
        moved = calls(sim, "transfer_queue")
        await stay(sim, "alex", "kitchen", 0.7)
        return bool(moved)

    await listening(sim, "21:50", sam="kitchen")
    assert not await followed()
    await stay(sim, "sam", "bedroom", 11)
    assert not await followed()
    await sim.walk("sam", None)
    await sim.set(BEDROOM, "playing")
    assert not await followed()
    await sim.set(BEDROOM, "idle")
    await sim.set(KITCHEN, "paused")
    assert not await followed()
    await sim.set(KITCHEN, "playing")
    await sim.configure(quiet={"starts": "22:00"})
    assert not await followed()
    await sim.configure(quiet={"starts": "23:00"})
    assert await followed()


async def test_music_does_not_follow_a_guess(sim):
    await sim.start(people=("alex", "sam"), beacons=False, without=IDLE)
    await sim.enable("music")
    await sim.walk("sam", "office")
    await stay(sim, "alex", "kitchen")
    await stay(sim, "alex", "bedroom")
    assert not calls(sim, "transfer_queue")


async def test_autoplay_keeps_its_hours_and_cooldown_and_takes_no_for_an_answer(sim):
    async def visit():
        await stay(sim, "alex", "office")
        await sim.set(BEDROOM, "idle")
        await stay(sim, "alex", "bedroom")
        return sim.state(BEDROOM) == "playing"

    await listening(sim, "08:45", follow=False, autoplay=AUTOPLAY, cooldown=20)
    assert not await visit()
    await sim.until("09:00")
    assert await visit() and calls(sim, "play_media")[0][1]["media_id"] == "Evening Jazz"
    assert not await visit()
    await sim.advance(minutes=20)
    await sim.restart("routines")
    await sim.advance(minutes=2)
    assert sim.state(BEDROOM) == "idle" and await visit()
    await sim.speak("bedroom", "pause the music", "alex")
    await sim.advance(minutes=30)
    assert not await visit()


async def test_each_week_brings_candidates_that_replace_nothing_and_are_not_bought_twice(sim):
    await sim.start(without=("loops", "memory", "agent", "presence", "dispatcher"))
    orders = await studio(sim, "elevenlabs")
    await sim.enable("music")
    await sim.advance(days=7, minutes=1)
    assert [(each.persona, each.kind) for each in orders] == [
        ("lares", kind) for kind in ("theme", "chime", "stinger", "wake")
    ]
    theme = (await pieces(sim))[-1]
    await sim.web.ask(JudgePiece(piece=theme.id, verdict="approve"))
    await sim.advance(days=7)
    assert [each.kind for each in orders[4:]] == ["theme"]
    assert [each.id for each in await pieces(sim) if each.approved] == [theme.id]


SAID = {
    "en": (
        "compose a new stinger for Toby",
        "yes",
        "let me hear Toby's stinger",
        "list your themes",
        "delete that piece",
    ),
    "es": (
        "compón una cortinilla para Toby",
        "sí",
        "déjame oír la cortinilla de Toby",
        "qué música has compuesto",
        "borra esa pieza",
    ),
    "ca": (
        "compon una cortineta per a en Toby",
        "sí",
        "vull sentir la cortineta d'en Toby",
        "quina música has compost",
        "esborra aquesta peça",
    ),
}


@pytest.mark.parametrize("language", SAID)
async def test_a_piece_is_composed_approved_played_listed_and_deleted_by_voice(sim, language):
    compose, yes, play, tell, delete = SAID[language]
    await sim.start(language=language)
    orders = await studio(sim)
    await sim.enable("music")
    await sim.walk("alex", "kitchen")
    await sim.speak("kitchen", compose, "alex")
    await sim.answer("kitchen", yes, "alex", minutes=2)
    assert [(each.persona, each.kind, each.approved) for each in await pieces(sim)] == [
        ("toby", "stinger", True)
    ]
    await sim.speak("kitchen", play, "alex")
    await sim.advance(minutes=1)
    assert [line.persona for line in sim.transcript if "[stinger]" in line.text] == ["toby"] * 2
    assert "Toby" in (await sim.speak("kitchen", tell, "alex")).reply
    await sim.speak("kitchen", delete, "alex")
    assert not await pieces(sim) and len(orders) == 1 and not sim.overlaps
    assert (
        min(data["volume_level"] for _, data in calls(sim, "volume_set"))
        < 0.4
        == sim.state(KITCHEN, "volume_level")
    )


async def test_stop_ends_a_theme_and_no_question_follows(sim):
    await sim.start()
    await studio(sim)
    await sim.enable("music")
    await sim.walk("alex", "kitchen")
    sim.web.spawn(sim.speak("kitchen", "play your theme", "alex"))
    await sim.wait(lambda: any("[theme]" in line.text for line in sim.transcript), 1)
    await sim.speak("kitchen", "stop", "alex")
    await sim.advance(minutes=2)
    (theme,) = [line for line in sim.transcript if "[theme]" in line.text]
    assert theme.cut and not any("?" in line.text for line in sim.transcript)


async def test_a_debate_opens_with_an_approved_stinger(sim):
    await sim.start()
    await studio(sim)
    for persona in ("toby", "barnaby"):
        piece = await sim.web.ask(CommissionPiece(persona=persona, kind="stinger"))
        await sim.web.ask(JudgePiece(piece=piece.id, verdict="approve"))
    await sim.enable("debate", personas=["toby", "barnaby"], turns=2)
    await sim.walk("alex", "kitchen")
    await sim.speak("kitchen", "start the debate", "alex")
    await sim.advance(minutes=1)
    assert (
        sim.transcript[0].text.startswith("[stinger]") and len({one.persona for one in sim.transcript}) == 2
    )


async def test_it_can_be_tried_with_no_satellite(sim):
    await sim.start(rooms=())
    await studio(sim)
    run = await sim.run("music")
    assert run.state == "done" and any("Lares's theme" in line.text for line in run.lines)


async def test_what_speech_displaced_on_a_rooms_player_is_put_back(sim):
    song, sent = {"media_content_id": "library://track/7", "media_content_type": "music"}, []
    await sim.start(
        room_settings=[{"id": "kitchen", "player": KITCHEN}], without=(*IDLE, "intents", "memory")
    )
    satellites = sim.rooms.buses[0]

    async def call(step):
        """The demo house's players fetch no addresses."""
        sent.append(step.data)

    async def after(speeches=1, interrupted=False, state=None, features=2 | 512 | 4096):
        place = {
            "media_duration": 300,
            "media_position": 40,
            "media_position_updated_at": sim.now.isoformat(),
        }
        await sim.set(KITCHEN, "playing", supported_features=features, **song, **place)
        await sim.advance(seconds=10)
        for play in (new_id() for _ in range(speeches)):
            await satellites.ask(
                PlayOnPlayer(room="kitchen", play=play, url=(url := f"http://127.0.0.1/{play}"))
            )
            await sim.set(KITCHEN, "playing", media_content_id=url)
            await sim.advance(seconds=3)
            await sim.set(KITCHEN, "idle")
            if interrupted:
                satellites.tell(PlayDropped(play=play))
            await satellites.ask(AwaitPlayer(play=play))
        if state:
            await sim.set(KITCHEN, state, media_content_id="radio")
        sent.clear()
        await sim.advance(seconds=10)
        return sent

    sim._house.call, back = call, [song, {"seek_position": pytest.approx(50, abs=1)}]
    assert await after() == back and await after(speeches=2) == back
    assert await after(features=512) == [song]
    assert not await after(features=512 | 1 << 20) and not await after(interrupted=True)
    assert not await after(state="off") and not await after(state="playing")


async def test_the_wake_chime_is_that_of_whoever_would_answer(sim):
    await sim.start(rooms=("kitchen",), room_settings=[{"id": "kitchen", "persona": "toby"}], without=IDLE)
    await sim.configure(satellites=[sim.broker.settings.satellites[0].model_copy(update={"chime": True})])
    await sim.speak("kitchen", "what time is it", "alex")
    assert (sim.transcript[0].text, sim.transcript[0].persona) == ("[wake]", "toby")
