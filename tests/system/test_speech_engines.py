"""The real `tts` and `stt`, with real Piper and Whisper, and stand-ins for the engines ranked before them."""

import asyncio
import os
import time
from functools import partial

import numpy as np
import pytest

from lares.runtime import places
from lares.runtime.pcm import to_samples
from lares.stt import checkpoint
from lares.tts import library, loaded, voice_models
from lares.tts.sound import RATE
from lares_contracts.engines import Engine
from lares_contracts.hearing import Transcribe
from lares_contracts.personas import Cast, Persona, Voices, Voicing
from lares_contracts.speech import Cued, Hushed, Rehearsal
from tests.rig.audio_engines import HERTZ, KEY, AudioServer, Drop, Refusal, Stall
from tests.rig.broker import free_port, until
from tests.rig.speaking import SPEAKER, Listener
from tests.rig.voices import JOHN, LJSPEECH, Clip, speech

ABSENT = "en_US-nobody-medium"
STILL = {"variation": 0}


@pytest.fixture
async def server():
    async with AudioServer() as server:
        yield server


@pytest.fixture
async def listener(broker, server, tmp_path, monkeypatch):
    """With a model cache of its own that holds two voices, and nothing to download."""
    folders = [voice_models.ensure(name) for name in (LJSPEECH, JOHN)] + [
        checkpoint.ensure("openai/whisper-base")
    ]
    monkeypatch.setenv("LARES_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    for folder in folders:
        link = tmp_path / "models" / folder.parent.name / folder.name
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(folder)
    return await Listener(broker).start()


def cast(**voices):
    everyone = {"lares": {}, **voices}
    return Cast(
        personas=tuple(
            Persona(id=name, name=name, prompt="Be.", voices=Voices(**its)) for name, its in everyone.items()
        )
    )


def stock():
    return list((places.models() / "tts" / "stock").glob("*.pcm"))


def pitch(pcm):
    samples = to_samples(pcm)
    return np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)


async def test_each_persona_has_its_voice_or_the_next_that_can_be_had(broker, listener, monkeypatch):
    broker.cast = cast(
        bob={"piper": {"en": (ABSENT, f"{JOHN}#nobody", JOHN)}}, ann={"piper": {"en": (JOHN,)}}
    )
    await broker.serve("tts")
    (note,) = await listener.noted("tts", "bob")
    assert f"speaks with {JOHN}." in note and ABSENT in note

    tries = []
    monkeypatch.setattr(voice_models, "ensure", lambda *arguments: tries.append(arguments[0]))
    (_, house), (_, bob) = [
        await listener.say("Good evening.", who, delivery=STILL) for who in ("lares", "bob")
    ]
    again, ann = await listener.say("Good evening.", "ann", delivery=STILL)
    assert house != bob and ann == bob and again.cached
    assert (await listener.say("Good evening.", "stranger", delivery=STILL))[1] == house
    _, slow = await listener.say("Good evening.", "bob", delivery=STILL | {"pace": 0.6})
    assert len(slow) > 1.3 * len(bob)
    await until(lambda: [used.cached for used in listener.used] == [False, False, True, True, False])

    # Neither another start nor a use tries again within the hour, and after it only a use does.
    (marker,) = (places.models() / "tts").glob(".*.failed")
    assert not tries
    os.utime(marker, (0, time.time() - library.RETRY_SECONDS - 1))
    await broker.configure()
    await listener.say("Hello.")
    assert not tries
    listener.dispatcher.tell(Cued(voicing=Voicing(persona="bob")))
    await until(lambda: tries == [ABSENT])


async def test_voices_in_memory_are_few_and_only_stock_is_on_disk(broker, listener, monkeypatch):
    loads, load = [], loaded._load
    monkeypatch.setattr(loaded, "_load", lambda choice: loads.append(choice.folder.name) or load(choice))
    broken = voice_models.place("en_US-broken-medium")
    broken.mkdir()
    (broken / "voice.json").write_bytes((voice_models.place(JOHN) / "voice.json").read_bytes())
    broker.cast = cast(bob={"piper": {"en": ("en_US-broken-medium", JOHN)}})
    monkeypatch.setattr(loaded, "IDLE_SECONDS", 0.05)
    await broker.serve("tts")
    listener.dispatcher.tell(Rehearsal(clauses=("Okay.",)))
    await until(stock)
    assert (await listener.say("Okay."))[0].cached
    assert not (await listener.say("Okay.", delivery={"pace": 1.2}, private=True))[0].cached
    for private, cached in [(True, False), (True, False), (False, False), (False, True)]:
        assert (await listener.say("Take your pills.", private=private))[0].cached == cached
    assert len(stock()) == 1

    for text in ("One.", "Two."):
        assert (await listener.say(text, "bob"))[1]
    await listener.noted("tts", "damaged")
    assert [name.split("-")[1] for name in loads] == ["ljspeech", "broken", "john", "john"]


async def test_elevenlabs_performs_is_paid_once_and_says_why_it_stops(broker, listener, server):
    broker.cast = cast(bob={"elevenlabs": "bob/1"}, ann={"elevenlabs": "ann"})
    engine = server.engine("elevenlabs", model="eleven_v3", price=200)
    await broker.configure(engines=(engine,))
    await broker.serve("tts")
    listener.dispatcher.tell(Rehearsal(voicing=Voicing(persona="bob"), clauses=("Fine.",)))
    await until(stock)
    assert not server.received

    tipsy = {"stability": 0.3, "tags": ("slurring",), "pace": 1.1}
    made, pcm = await listener.say("Fine.", "bob", delivery=tipsy, performed="[sighs] Fine.")
    (call,) = server.received
    assert (made.engine, made.seconds, round(pitch(pcm))) == ("elevenlabs", 1, HERTZ)
    assert (call.path, call.key) == ("/v1/text-to-speech/bob%2F1/stream", KEY)
    assert (call.body["text"], call.body["voice_settings"]) == (
        "[slurring] [sighs] Fine.",
        {"stability": 0.5},
    )
    (paid,) = await until(lambda: listener.settled)
    assert (paid.characters, paid.money) == (24, pytest.approx(24 * 200 / 1e6))
    await until(lambda: len(stock()) == 2)

    # A repeated request, and the same words for another room.
    server.will(stall := Stall())
    request = listener.request("Dinner.", "bob")
    asked = [asyncio.create_task(listener.dispatcher.ask(one)) for one in (request, request)]
    asked.append(asyncio.create_task(listener.dispatcher.ask(listener.request("Dinner.", "bob"))))
    await until(lambda: listener.heard(request))
    stall.set()
    assert [made.cached for made in await asyncio.gather(*asked)] == [False, False, True]

    assert (await listener.say("Hi.", "bob", private=True))[0].engine is None
    assert (await listener.say("Hi."))[0].engine is None
    await listener.noted("tts", "no ElevenLabs voice")
    listener.affordable = False
    assert (await listener.say("Hi.", "bob"))[0].engine is None
    assert len(server.received) == 2
    listener.affordable = True

    server.will(Stall())
    request = listener.request("A long story.", "bob")
    asking = asyncio.create_task(listener.dispatcher.ask(request))
    await until(lambda: listener.heard(request))
    listener.dispatcher.tell(Hushed(say=request.say, to=SPEAKER))
    assert (await asking).seconds < 1
    await until(lambda: server.received[-1].hung_up)
    assert not (await listener.say("A long story.", "bob"))[0].cached

    refusals = [
        (401, "quota_exceeded", "credits are spent", None),
        (401, "invalid_api_key", "refused the key", None),
        (429, "too_many_concurrent_requests", "too many requests", None),
        (402, "paid_plan_required", "does not cover this voice", "elevenlabs"),
    ]
    for number, (status, reason, note, for_another) in enumerate(refusals):
        await broker.configure(engines=(engine.model_copy(update={"price": number + 1}),))
        await broker.reports("tts")
        await until(lambda: len(listener.settled) == len(listener.grants) - 1)
        server.will(Refusal(status, {"detail": {"status": reason, "message": "No."}}))
        before, settled = len(server.received), len(listener.settled)
        assert [(await listener.say("Hi.", "bob"))[0].engine for _ in range(2)] == [None, None]
        assert len(server.received) == before + 1
        await listener.noted("tts", note)
        assert await until(lambda settled=settled: listener.settled[settled:]) == [None]
        assert (await listener.say("Hi.", "ann"))[0].engine == for_another


async def test_a_reply_falls_down_the_ranks_and_loses_no_words(broker, listener, server):
    dead = Engine(id="dead", kind="speech", url=f"http://127.0.0.1:{free_port()}")
    broker.cast = cast(bob={"server": "bob_cloned"})
    await broker.configure(engines=(dead, server.engine("speech", model="kokoro")))
    await broker.serve("tts")
    server.rate, server.encoding = 48_000, "<f4"
    made, pcm = await listener.say(
        "Fine.", "bob", delivery={"pace": 1.5, "tags": ("x",)}, performed="[a] Fine."
    )
    assert (made.engine, made.seconds, round(pitch(pcm))) == ("speech", 1, HERTZ)
    wanted = {
        "model": "kokoro",
        "input": "Fine.",
        "voice": "bob_cloned",
        "response_format": "wav",
        "speed": 1.5,
    }
    assert (server.received[0].body, server.received[0].key) == (wanted, f"Bearer {KEY}")
    await listener.noted("tts", "dead has failed")
    assert not listener.grants and (await until(lambda: listener.used))[0].used.characters == 5

    _, whole = await listener.say("The door is locked.", delivery=STILL, private=True)
    server.will(Drop())
    made, pcm = await listener.say("The door is locked.", delivery=STILL, say="broken")
    assert made.engine is None and pcm.endswith(whole) and len(pcm) > len(whole)
    await listener.noted("tts", "connection broke")

    await broker.configure(engines=(server.engine("speech"),))
    await broker.reports("tts")
    assert (await listener.say("And so on.", say="broken", seq=1))[0].engine is None
    assert (await listener.say("And so on."))[0].engine == "speech"

    listener.dispatcher.tell(Rehearsal(clauses=("Okay.",)))
    await until(lambda: len(stock()) == 2)
    made, _ = await listener.say("Okay.")
    assert made.cached and made.engine == "speech"


async def test_a_server_hears_only_what_it_may(broker, listener, server):
    broker.cast = cast(marlow={})
    engine = server.engine("transcription", price=3.6)
    await broker.configure(engines=(engine,))
    await broker.serve("stt")
    words = speech("Turn on the kitchen light.")

    async def hear(clip=words, kind=Transcribe, window="full", **fields):
        return await listener.dispatcher.ask(
            kind(turn="t", window=window, pcm=clip.samples.tobytes(), **fields)
        )

    assert (await hear(language="ca")).text == "What the server heard."
    (call,) = server.received
    assert (
        call.body["language"] == "ca"
        and call.body["file"].startswith(b"RIFF")
        and "marlow" in call.body["prompt"]
    )
    (paid,) = await until(lambda: listener.settled)
    assert paid.seconds == pytest.approx(words.seconds, abs=0.3) and paid.money == pytest.approx(
        paid.seconds / 1000
    )

    assert "kitchen" in (await hear(window="short")).text
    assert "kitchen" in (await hear(kind=partial(Transcribe, secret=True))).text
    assert (await hear(Clip(words.in_noise(5, tail=2).samples[-24_000:]))).text == ""
    assert len(server.received) == 1
    server.transcript = {"text": "Thank you.", "segments": [{"avg_logprob": -1.1, "no_speech_prob": 0.8}]}
    assert (await hear(names=False)).text == "" and "prompt" not in server.received[-1].body

    # Were it not barred, it would ask for a grant, and be refused before any connection.
    outside = Engine(id="cloud", kind="transcription", url="https://stt.example/v1")
    listener.affordable = False
    await broker.configure(
        engines=(outside, engine.model_copy(update={"price": None})), guard={"pin": "stamp"}
    )
    await broker.reports("stt")
    await listener.noted("stt", "not used: cloud.")
    server.transcript, grants = {"text": "Unlock it, one two three four."}, len(listener.grants)
    assert (await hear()).withheld and len(listener.grants) == grants

    server.will(Refusal(500))
    assert "kitchen" in (await hear()).text
    await listener.noted("stt", "error 500")
