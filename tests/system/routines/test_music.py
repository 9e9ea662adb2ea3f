"""The music routine. The demo house's speakers are Music Assistant's, and the kitchen's is playing."""

import base64

import pytest

from lares_contracts.media import AwaitPlayer, PlayDropped, PlayOnPlayer
from lares_contracts.music import ComposePiece, Composition, JudgePiece, ListPieces

KITCHEN, BEDROOM = "media_player.kitchen_speaker", "media_player.bedroom_speaker"
AUTOPLAY = [{"room": "bedroom", "media": "Evening Jazz", "starts": "09:00", "ends": "23:30"}]


def calls(sim, service):
    return [(entity, data) for _, name, entity, data in sim.calls if name.endswith(service)]


async def stay(sim, person, room, minutes=3):
    await sim.walk(person, room)
    await sim.advance(minutes=minutes)


async def listening(sim, at="12:00", sam=None, **settings):
    await sim.start(at, people=("alex", "sam"))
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


@pytest.mark.parametrize(
    "why", ["someone stays", "someone is there", "something plays", "paused", "quiet hours", "unsure"]
)
async def test_music_stays_put(sim, why):
    sam = {"someone stays": "kitchen", "someone is there": "bedroom", "unsure": "office"}.get(why)
    await sim.start(
        "23:10" if why == "quiet hours" else "12:00", people=("alex", "sam"), beacons=why != "unsure"
    )
    await sim.enable("music")
    await sim.walk("sam", sam)
    await stay(sim, "alex", "kitchen")
    if why in ("something plays", "paused"):
        await sim.set(*((KITCHEN, "paused") if why == "paused" else (BEDROOM, "playing")))
    await stay(sim, "alex", "bedroom", 5)
    assert not calls(sim, "transfer_queue") and not (await sim.routine("music")).trouble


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
    await sim.walk("alex", "kitchen")
    sim.web.spawn(sim.speak("kitchen", "play your theme", "alex"))
    await sim.wait(lambda: any("[theme]" in line.text for line in sim.transcript), 1)
    await sim.speak("kitchen", "stop", "alex")
    await sim.advance(minutes=2)
    (theme,) = [line for line in sim.transcript if "[theme]" in line.text]
    assert theme.cut and not any("?" in line.text for line in sim.transcript)


async def test_it_can_be_tried_with_no_satellite(sim):
    await sim.start(rooms=())
    await studio(sim)
    run = await sim.run("music")
    assert run.state == "done" and any("Lares's theme" in line.text for line in run.lines)


@pytest.mark.parametrize("then", ["nothing", "more speech", "interrupted", "turned off", "other music"])
async def test_what_speech_displaced_on_a_rooms_player_is_put_back(sim, then):
    song = {"media_content_id": "library://track/7", "media_content_type": "music"}
    sim.add(KITCHEN, "playing", room="kitchen", supported_features=2 | 512 | 4096, **song)
    await sim.start(room_settings=[{"id": "kitchen", "player": KITCHEN}])
    began = sim.now.isoformat()
    await sim.set(KITCHEN, media_duration=300, media_position=40, media_position_updated_at=began)
    await sim.advance(seconds=10)
    satellites = sim.rooms.buses[0]
    for play in ("one", "two") if then == "more speech" else ("one",):
        url = f"http://127.0.0.1/{play}.mp3"
        await satellites.ask(PlayOnPlayer(room="kitchen", play=play, url=url))
        await sim.set(KITCHEN, "playing", media_content_id=url)
        await sim.advance(seconds=3)
        await sim.set(KITCHEN, "idle")
        if then == "interrupted":
            satellites.tell(PlayDropped(play=play))
        await satellites.ask(AwaitPlayer(play=play))
    if then in ("turned off", "other music"):
        await sim.set(KITCHEN, "off" if then == "turned off" else "playing", media_content_id="radio")
    spoken = len(sim.calls)
    await sim.advance(seconds=30)
    back = [song, {"seek_position": pytest.approx(50, abs=1)}] if then in ("nothing", "more speech") else []
    assert [data for *_, data in sim.calls[spoken:]] == back
