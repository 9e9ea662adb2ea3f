"""The real `routines`, `tts` and `budget`, real FluidSynth, and the SDK against a stand-in ElevenLabs."""

import asyncio
import base64

import numpy as np
import pytest

from lares.runtime import holdings, places
from lares.runtime.pcm import softened, to_samples
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares.tts.chimes import chime
from lares.tts.piper import Piper
from lares_contracts.base import new_id
from lares_contracts.budget import ReadLedger
from lares_contracts.music import PIECE_RATE, CommissionPiece, JudgePiece, ListPieces, ReadPiece, Sound
from lares_contracts.personas import Cast, Persona
from lares_contracts.sounds import PlaySound
from tests.rig.audio_engines import HERTZ, KEY, AudioServer, Drop, Refusal
from tests.rig.broker import until
from tests.rig.speaking import SPEAKER, Listener


class Owner:
    def __init__(self, web):
        self.ask = web.ask

    async def compose(self, kind="stinger", **more):
        return await self.ask(CommissionPiece(persona="toby", kind=kind, **more))

    async def judge(self, piece, verdict="approve"):
        await self.ask(JudgePiece(piece=piece.id, verdict=verdict))
        await self.ask(ListPieces())  # By now `tts` has been told.

    async def audio(self, piece):
        return base64.b64decode((await self.ask(ReadPiece(piece=piece.id))).base64)

    async def pieces(self):
        return {each.id: each.approved for each in (await self.ask(ListPieces())).pieces}


@pytest.fixture
async def owner(broker, monkeypatch):
    monkeypatch.setattr(Piper, "follow", lambda *_: asyncio.sleep(0))  # Nothing here is spoken.
    toby = Persona(id="toby", name="Toby", prompt="Be.", music="ska and disco")
    broker.cast = Cast(personas=(*broker.cast.personas, toby))
    owner = Owner(await broker.connect(broker.bus("web")))
    await broker.serve("tts")
    owner.routines = await broker.serve("routines")
    return owner


async def test_only_an_approved_piece_is_played_and_only_for_its_persona(broker, owner):
    listener = await Listener(broker).start()

    async def rung(persona="toby", **more):
        return (await listener.say("chime", persona, sound=Sound(kind="chime"), **more))[1]

    piece = await owner.compose("chime")
    assert piece.by == "fluidsynth" and await rung() == chime("chime")
    await owner.judge(piece)
    assert await rung() == await owner.audio(piece) and await rung("lares") == chime("chime")
    assert await rung(volume=50) == softened(await owner.audio(piece), 50)

    await owner.judge(wake := await owner.compose("wake"))
    await listener.dispatcher.ask(PlaySound(name="wake", persona="toby", say=(say := new_id()), to=SPEAKER))
    (woke,) = await until(lambda: [each for each in listener.pieces if each.say == say])
    assert woke.pcm == await owner.audio(wake)

    (places.data() / "routines" / "music" / f"{piece.id}.wav").unlink()
    assert await rung() == chime("chime")
    assert not listener.grants


async def test_candidates_are_bounded_and_the_approved_outlasts_them_and_a_restart(broker, owner):
    await owner.judge(first := await owner.compose())
    *_, older, newer = [await owner.compose() for _ in range(4)]
    await stop([owner.routines.running])
    broker.heartbeats.pop("routines")
    await broker.serve("routines")
    assert await owner.pieces() == {newer.id: False, older.id: False, first.id: True}
    await owner.judge(older)
    await owner.judge(newer, "delete")
    assert await owner.pieces() == {older.id: True, first.id: False}
    backed_up = {path for path in holdings.kept_files(places.data() / "routines") if "/music/" in path}
    assert backed_up == {
        f"routines/music/{name}" for name in (f"{first.id}.wav", f"{older.id}.wav", "pieces.json")
    }
    with pytest.raises(Trouble, match="no piece"):
        await owner.judge(newer)
    with pytest.raises(Trouble, match="no persona"):
        await owner.ask(CommissionPiece(persona="nobody", kind="theme"))


async def test_elevenlabs_composes_while_the_budget_allows_a_luxury_and_fluidsynth_otherwise(broker, owner):
    async with AudioServer() as server:
        await broker.configure(engines=[server.engine("elevenlabs", local=False)], budget={"money": 1})
        await broker.serve("budget")
        await broker.reports("tts")

        server.will(Refusal(402), Refusal(500), Drop())
        for cause in ("does not cover music", "error 500", "connection broke"):
            piece = await owner.compose()
            assert piece.by == "fluidsynth" and cause in piece.about
        assert [(await owner.compose("wake")).by, (await owner.compose(paid=False)).by] == ["fluidsynth"] * 2

        for server.channels, kind, seconds in ((2, "stinger", 3), (1, "theme", 20)):
            samples = to_samples(await owner.audio(piece := await owner.compose(kind)))
            assert (piece.by, piece.seconds) == ("elevenlabs", seconds)
            assert np.abs(np.fft.rfft(samples)).argmax() * PIECE_RATE / len(samples) == HERTZ
        asked = server.received[-1]
        assert (asked.key, asked.body["music_length_ms"], asked.body["force_instrumental"]) == (
            KEY,
            20_000,
            True,
        )
        assert "ska and disco" in asked.body["prompt"]

        piece = await owner.compose()
        assert piece.by == "fluidsynth" and "budget" in piece.about and len(server.received) == 5
        (line,) = (await owner.ask(ReadLedger())).lines
        assert (line.feature, line.persona, line.calls) == ("music", "toby", 3)
        assert line.used.money == pytest.approx(26 / 60)
