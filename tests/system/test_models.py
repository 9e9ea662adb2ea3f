"""The surgery on the real nets must not change what they compute."""

from itertools import accumulate

import numpy as np
import pytest
import soxr

from lares.runtime import models
from lares.runtime.onnx import session
from lares.runtime.pcm import to_samples
from lares.runtime.trouble import Trouble
from lares.stt import checkpoint, pace, whisper
from lares.tts import voice_models
from lares.tts.voice import Voice
from lares.wake import word_models
from lares.wake.echo import PROMINENCE, find
from lares.wake.word import OVERLAP, STEP, Vocabulary, WakeWord
from lares_contracts.settings import SttSettings
from tests.rig.broker import free_port
from tests.rig.voices import JOHN, LJSPEECH, speech, voice_file


def samples(*parts, **options):
    return to_samples(speech(*parts, **options).in_noise(40).samples.tobytes())


def test_the_streaming_wake_net_scores_as_the_original_does():
    folder = word_models.ensure(print)
    file = folder / "hey_jarvis_v0.1.onnx"
    to_mel, original, classifier = map(
        session, (folder / "melspectrogram.onnx", folder / "embedding_model.onnx", file)
    )
    audio = samples(3.0, "Hey Jarvis.", 1.0)
    padded = np.concatenate([np.zeros(OVERLAP, np.float32), audio]) * 32768
    steps = [padded[None, at : at + OVERLAP + STEP] for at in range(0, len(audio) - STEP + 1, STEP)]
    mel = np.concatenate([to_mel.run(None, {"input": step})[0].squeeze() / 10 + 2 for step in steps])
    windows = [mel[None, end - 76 : end, :, None] for end in range(80, len(mel) + 1, 8)]
    embeddings = np.array([original.run(None, {"input_1": window})[0].ravel() for window in windows])
    ends = range(17, len(embeddings) + 1)
    expected = [classifier.run(None, {"x.1": embeddings[None, end - 16 : end]})[0].item() for end in ends]
    assert max(expected) > 0.9
    vocabulary, word = Vocabulary(folder), WakeWord("hey_jarvis", file)
    places = accumulate((step[0] / 32768 for step in steps), vocabulary.advance, initial=vocabulary.start)
    assert [word.score(place.embeddings) for place in places][-len(expected) :] == pytest.approx(
        expected, abs=1e-3
    )


def test_a_voice_sounds_the_same_in_pieces_as_whole():
    voice = Voice(voice_models.ensure(LJSPEECH, print))
    (frames,) = voice.frames(voice._piper.phonemize("The kitchen light is on, and the door is locked.")[0])
    (whole,) = voice._vocoder.run(None, {voice._vocoder.get_inputs()[0].name: frames})
    pieces = list(voice.vocode(frames))
    assert len(pieces) > 2 and np.abs(np.concatenate(pieces) - whole.ravel()).max() < 1e-4


def test_a_voice_can_be_a_file_and_whisper_a_ready_folder(tmp_path, monkeypatch):
    ready = checkpoint.ensure("openai/whisper-base")
    monkeypatch.setenv("LARES_MODELS", str(tmp_path))
    voice = Voice(voice_models.ensure(str(voice_file(JOHN)), print))
    audio = soxr.resample(to_samples(b"".join(voice.speak("Good morning, how are you?"))), voice.rate, 16_000)
    heard = whisper.load(SttSettings(model=str(ready)), "en").decode(audio, "full", [])
    assert "morning" in heard.text.lower()


def test_the_machine_is_timed_once_and_a_slow_one_gets_the_smaller_model(tmp_path, monkeypatch):
    ready, told = checkpoint.ensure(pace.USUAL), []
    monkeypatch.setenv("LARES_MODELS", str(tmp_path))
    assert pace.timing(ready, told.append) == pace.timing(ready, told.append) > 0 and len(told) == 1

    (kept,) = tmp_path.glob("stt/*/ms")
    monkeypatch.setattr(checkpoint, "ensure", lambda name, progress: ready)
    for ms, expected in [(10, (pace.USUAL, pace.WIDE)), (5000, (pace.SMALLER, pace.NARROW))]:
        kept.write_text(str(ms))
        chosen = whisper.load(SttSettings(device="cpu"), "en")
        assert (chosen.name, chosen.windows) == expected


def test_a_model_that_cannot_be_prepared_names_the_cause_and_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("LARES_MODELS", str(tmp_path / "models"))
    (tmp_path / "model.safetensors").touch()
    (tmp_path / "config.json").write_text('{"model_type": "bert"}')
    with pytest.raises(Trouble, match="not a Whisper model"):
        checkpoint.ensure(str(tmp_path))
    assert not [path for path in (tmp_path / "models" / "stt").iterdir() if path.is_dir()]


def test_with_no_network_and_no_cache_it_says_so(tmp_path, monkeypatch):
    monkeypatch.setenv("LARES_MODELS", str(tmp_path))
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{free_port()}")
    with pytest.raises(Trouble, match="needs the internet"):
        models.prepare("openai/whisper-base", checkpoint.fetch)


def test_our_own_voice_is_told_from_a_persons():
    reply, room = samples("The kitchen light is on."), np.zeros(1600, np.float32)
    room[[0, 300, 700, 1500]] = 1, 0.5, -0.3, 0.2
    assert find(np.tanh(4 * np.convolve(reply, room))[:5120], reply)[0] > PROMINENCE
    for words, voice in [("in ten minutes", LJSPEECH), ("The kitchen light is on.", JOHN)]:
        assert find(samples(words, voice=voice)[:5120], reply)[0] < PROMINENCE
