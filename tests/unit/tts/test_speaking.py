import asyncio
from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lares.runtime.calling import Failure
from lares.runtime.pcm import to_samples
from lares.tts import casting, sound, stock
from lares.tts.orders import order
from lares.tts.voice_models import USUAL
from lares_contracts.engines import Engine
from lares_contracts.personas import Persona, Voices, Voicing
from lares_contracts.settings import Settings
from tests.rig.audio_engines import tone, wav_header


def conformed(*chunks):
    async def source():
        for chunk in chunks:
            yield chunk

    async def collect():
        return b"".join([pcm async for pcm in sound.conformed(source())])

    return asyncio.run(collect())


@settings(max_examples=40)
@given(
    st.sampled_from([16_000, 22_050, 24_000, 44_100]),
    st.sampled_from(["<i2", "<i4", "<f4"]),
    st.integers(1, 2),
    st.sampled_from(["told", 0, 0xFFFFFFFF]),
    st.lists(st.integers(0, 90) | st.integers(0, 40_000)),
)
def test_any_wav_cut_anywhere_sounds_the_same(rate, encoding, channels, size, cuts):
    audio = tone(rate, encoding, channels)
    size, trailer = (len(audio), b"LIST\4\0\0\0loud") if size == "told" else (size, b"")
    file, cuts = wav_header(rate, encoding, channels, size) + audio + trailer, sorted(cuts)
    samples = to_samples(conformed(*(file[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True))))
    assert len(samples) == sound.RATE
    assert np.abs(samples - to_samples(tone(sound.RATE)))[50:-50].max() < 0.01


@given(st.binary(max_size=60), st.integers(0, 58))
def test_a_damaged_header_is_a_failure_or_audio(junk, at):
    with suppress(Failure):
        assert len(conformed(wav_header(24_000)[:at] + junk + bytes(64))) % 2 == 0


def test_mp3_is_not_played_as_noise():
    with pytest.raises(Failure, match="not WAV"):
        conformed(b"ID3" + bytes(100))


@pytest.mark.parametrize(
    ("fields", "first", "text", "speed", "stability"),
    [
        ({}, True, "Fine.", 1.2, 0.8),
        ({"model": "eleven_v3"}, True, "[tired] [sighs] Fine.", None, 1),
        ({"model": "eleven_v3"}, False, "[sighs] Fine.", None, 1),
        ({"model": "eleven_v3", "tags": False}, True, "Fine.", None, 1),
        ({"kind": "speech", "tags": True}, True, "[tired] [sighs] Fine.", 1.5, None),
    ],
)
def test_an_engine_is_asked_only_for_what_it_can_do(fields, first, text, speed, stability):
    engine = Engine(**{"id": "e", "kind": "elevenlabs", "key": "k", "url": "https://e.example", **fields})
    voicing = Voicing(delivery={"pace": 1.5, "stability": 0.8, "tags": ("tired",)})
    made = order(engine, Voices(), voicing, "Fine.", "[sighs] Fine.", first)
    assert (made.text, made.speed, made.stability) == (text, speed, stability) and made.usage.money > 0


@pytest.mark.parametrize(
    ("persona", "language", "voice", "wanted"),
    [
        ("bob", "en", None, ["own", USUAL["en"]]),
        ("bob", "en", "set", ["own", "set"]),
        ("lares", "en", "set", ["set"]),
        ("lares", "en", None, ["own", USUAL["en"]]),
        ("lares", "es", "set", [USUAL["es"], "set"]),
        ("bob", "ca", None, [USUAL["ca"], USUAL["en"]]),
    ],
)
def test_the_houses_voice_comes_last(persona, language, voice, wanted):
    who = Persona(id=persona, name="X", prompt="Be.", voices=Voices(piper={"en": ("own",)}))
    assert [wish.name for wish in casting.wishes(who, language, Settings(tts={"voice": voice}))] == wanted


@pytest.mark.parametrize(
    ("name", "speaker"), [("en_GB-vctk-medium#p239", "p239"), ("/a#b/v.onnx", ""), ("/a#b/v.onnx#3", "3")]
)
def test_a_speaker_follows_the_voices_name(name, speaker):
    assert casting.Wish(name, "en").speaker == speaker


def test_the_cache_is_bounded_in_memory_and_on_disk(tmp_path, monkeypatch):
    monkeypatch.setenv("LARES_MODELS", str(tmp_path))
    monkeypatch.setattr(stock, "MOST_BYTES", 300)
    monkeypatch.setattr(stock, "MOST_FILES", 10)
    kept = stock.Stock()
    kept.clauses = ("Okay.",)
    for number in range(30):
        kept.put(("stock", number), "Okay.", bytes(100))
    for number in range(30):
        kept.put((number,), "Other.", bytes(100))
    kept.background.shutdown()
    assert [number for number in range(30) if kept.get((number,))] == [27, 28, 29]
    assert 9 <= len(list(tmp_path.rglob("*.pcm"))) <= 10
