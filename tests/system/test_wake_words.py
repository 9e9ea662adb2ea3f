"""Several wake words through the real `wake`, fed faster than they are said."""

import shutil

import pytest

from lares.runtime.pcm import to_samples
from lares.wake import word_list, word_models
from lares.wake.gate import Gate
from lares.wake.word import STEP, holds
from lares_contracts.base import new_id
from lares_contracts.hearing import Mic, Woke
from lares_contracts.personas import Cast, Persona
from tests.rig.broker import until
from tests.rig.voices import speech


async def started(broker, status="ready", word="hey_jarvis", **persona_words):
    personas = [
        Persona(id=name, name=name, prompt="Hi.", wake_word=own) for name, own in persona_words.items()
    ]
    broker.cast = Cast(personas=(*broker.cast.personas, *personas))
    await broker.configure(wake={"word": word})
    service, bus, wakes = await broker.serve("wake", status), broker.bus("satellites"), {}
    bus.on(Woke)(lambda woke: wakes.update({woke.device: woke.word}))
    await broker.connect(bus)

    async def woken_by(text):
        device, clip = new_id(), speech(1.0, text, 1.0).in_noise(40)
        bus.tell(Mic(device=device, room="hall", pcm=clip.samples.tobytes()))
        return await until(lambda: wakes.get(device))

    return service, woken_by


async def test_bad_words_are_noted_and_a_model_that_is_copied_in_is_heard(broker, monkeypatch):
    monkeypatch.setattr(word_list, "RETRY_SECONDS", 0.1)
    service, woken_by = await started(broker, ada="Hey Ada", bob="bob.tflite", cy="broken")
    own = service.folder / "words"
    (own / "broken.onnx").write_text("not a model")
    (note,) = await until(lambda: [note for note in service.notes if "broken.onnx is not" in note])
    assert "The wake word of ada should be hey_jarvis" in note
    assert "'bob.tflite' is .tflite" in note
    shutil.copy(word_models.ensure(print) / "alexa_v0.1.onnx", own / "hey_ada_v2.onnx")
    await until(lambda: "of ada" not in service.notes[0])
    assert await woken_by("Alexa.") == "Hey Ada"
    assert await woken_by("Hey Jarvis.") == "hey_jarvis"


async def test_a_bad_house_word_leaves_the_personas_words_heard(broker):
    service, woken_by = await started(broker, "unwell", "open sesame", ada="alexa", bob="missing")
    await until(lambda: service.notes)
    assert "wake.word should be" in broker.heartbeats["wake"].detail
    assert await woken_by("Alexa.") == "alexa"


@pytest.mark.parametrize("word", ["{}/My_Word.onnx", "my word", "my_word.onnx"])
def test_a_model_is_found_by_path_or_by_name(tmp_path, word):
    (tmp_path / "My_Word.onnx").touch()
    assert (
        word_models.find(word.format(tmp_path), tmp_path / "built-in", tmp_path) == tmp_path / "My_Word.onnx"
    )


def test_a_quiet_room_is_spared_the_nets_and_a_word_reaches_them_whole():
    gate, audio = Gate(), to_samples(speech(20.0, "Hey Jarvis.", 0.5).in_noise(20).samples.tobytes())
    steps = audio[: len(audio) // STEP * STEP].reshape(-1, STEP)
    admitted = [len(gate.admit(step)) for step in steps]
    assert sum(admitted[50:249]) < 50
    assert sum(admitted[249:]) > len(admitted[249:]) + 4


@pytest.mark.parametrize(
    ("scores", "wakes"),
    [
        ((0, 0.4, 0.4), True),
        ((0.3, 0.6, 0), True),
        ((0, 0.9, 0), True),
        ((0.1, 0.6, 0.1), False),
        ((0, 0.3, 1), False),
    ],
)
def test_a_score_must_hold_over_two_steps(scores, wakes):
    assert holds(*scores, 0.4) is wakes
