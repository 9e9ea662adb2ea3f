"""Wake words: Lares against stock openWakeWord on the same audio, and what streams cost a hub."""

import argparse
import asyncio
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

import numpy as np
from scipy.signal import fftconvolve
from soxr import resample

from lares.runtime.pcm import to_samples
from lares.wake import word_models
from lares.wake.silero import FRAME
from lares.wake.word import REST_STEPS, STEP, Spotter, Vocabulary, WakeWord
from lares_contracts.waking import WakeSettings
from tests.bench import wake_load
from tests.bench.rooms_house import amplitude, recordings, spoken_part
from tests.rig.home_assistant_install import installed, uv
from tests.rig.voices import JOHN, LJSPEECH, RATE, speech, to_int16

REQUIREMENTS = Path(__file__).with_name("wake_requirements.txt")
WORDS = ("alexa", "hey_jarvis", "hey_mycroft")
THRESHOLD, STOCK_THRESHOLD = WakeSettings().threshold, 0.5
"""Each system's default."""
SLOT = 44 * STEP
"""Each saying has this many samples to itself."""
GRACE = RATE // 2
"""A long saying fills its slot, so its wake may come in the silence that opens the next."""
SPEEDS = (0.88, 1.0), (1.0, 1.12)
LEVEL, HISS = 1500, 8
CONDITIONS = {"clean": None, "echoing": None, "noise at 10 dB": 10, "noise at 3 dB": 3}
NEAR_MISSES = Path(__file__).with_name("wake_near_misses.txt")

Wakes = list[tuple[int, str]]
"""The sample at which each came, and its word."""


def _install(folder: Path) -> None:
    uv("venv", "--python", sys.executable, folder / "venv")
    pip = ("pip", "install", "--python", folder / "venv")
    uv(*pip, "--no-deps", "--requirements", REQUIREMENTS)
    uv(*pip, f"onnxruntime=={version('onnxruntime')}", "scipy", "scikit-learn", "tqdm", "requests")


def sayings(data: Path, random: np.random.Generator) -> Iterator[tuple[str, str, np.ndarray]]:
    noises, (response,) = recordings(data, "wake", role="noise"), recordings(data, "wake", role="rir")
    clips = [(word, clip) for word in WORDS for clip in recordings(data, "wake", word=word.replace("_", " "))]
    for condition, snr in CONDITIONS.items():
        for number, (word, clip) in enumerate(clips):
            voice = spoken_part(fftconvolve(clip, response) if condition == "echoing" else clip)
            sound = np.concatenate([np.zeros(RATE + random.integers(STEP)), voice, np.zeros(SLOT)])[:SLOT]
            if snr is not None:
                noise = noises[number * len(noises) // len(clips)]
                sound += np.resize(np.roll(noise, -number * SLOT), SLOT) / noise.std() * amplitude(-snr)
            yield condition, word, sound * LEVEL


def other_sound(data: Path) -> np.ndarray:
    clips = [*recordings(data, "wake", role="noise"), *recordings(data, "wake", role="background_speech")]
    clips += [*recordings(data, "speech"), *recordings(data, "speakers")]
    return np.concatenate([clip / clip.std() * LEVEL for clip in clips])


def near_misses(random: np.random.Generator) -> np.ndarray:
    """Each at two speeds, which also moves its pitch."""
    lines = NEAR_MISSES.read_text().splitlines()
    clips = [speech(line, voice=voice).samples / 1.0 for voice in (LJSPEECH, JOHN) for line in lines]
    clips = [resample(clip, RATE * random.uniform(*speeds), RATE) for speeds in SPEEDS for clip in clips]
    return np.concatenate([np.pad(spoken_part(clip) * LEVEL, RATE * 2 // 3) for clip in clips])


def ours(folder: Path, audio: np.ndarray) -> tuple[Wakes, float]:
    words = [WakeWord(word, word_models.find(word, folder, folder)) for word in WORDS]
    spotter, began = Spotter(Vocabulary(folder, *words)), time.process_time()
    frames = ((at, to_samples(audio[at : at + FRAME].tobytes())) for at in range(0, len(audio), FRAME))
    wakes = [(at, hit.word) for at, frame in frames if (hit := spotter.feed(frame, THRESHOLD))]
    return wakes, time.process_time() - began


def stock(folder: Path, audio: np.ndarray) -> dict[str, tuple[Wakes, float]]:
    with tempfile.NamedTemporaryFile() as file:
        audio.tofile(file.name)
        program = [
            installed("openwakeword", REQUIREMENTS, _install),
            "-I",
            REQUIREMENTS.with_name("wake_stock.py"),
        ]
        result = json.loads(subprocess.check_output([*program, folder, file.name, *WORDS]))

    def wakes(in_a_row: int) -> Wakes:
        found: Wakes = []
        for step in range(in_a_row, len(audio) // STEP + 1):
            for word, scores in result["scores"].items():
                rested = not found or (step - REST_STEPS) * STEP >= found[-1][0]
                if rested and min(scores[step - in_a_row : step]) >= STOCK_THRESHOLD:
                    found.append((step * STEP - 1, word))
        return found

    return {"stock": (wakes(1), result["cpu"]), "stock, 2 in a row": (wakes(2), result["cpu"])}


def compare(data: Path, seed: int) -> None:
    random, folder = np.random.default_rng(seed), word_models.ensure(print)
    said, other, near = list(sayings(data, random)), other_sound(data), near_misses(random)
    audio = np.concatenate([*(sound for _, _, sound in said), other, near])
    audio = to_int16(audio + random.normal(0, HISS, len(audio)))
    print(
        f"{len(said) // len(CONDITIONS)} sayings a condition, {len(other) // RATE} s of other sound,", end=" "
    )
    print(f"and {len(near) // RATE} s of near misses.")
    for system, (wakes, cpu) in {"Lares": ours(folder, audio), **stock(folder, audio)}.items():
        slots = [(max(0, at - GRACE) // SLOT, word) for at, word in wakes]
        right = [slot for slot, word in slots if slot < len(said) and said[slot][1] == word]
        heard = [said[slot][0] for slot in set(right)]
        recall = ", ".join(f"{condition} {heard.count(condition)}" for condition in CONDITIONS)
        fooled = sum(at >= len(audio) - len(near) for at, _ in wakes)
        print(f"  {system}: {len(heard)}/{len(said)} ({recall});", end=" ")
        print(f"{len(wakes) - len(right) - fooled} false wakes, and {fooled} on near misses;", end=" ")
        print(f"{cpu / len(audio) * RATE:.2%} of a core")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.bench.wake", description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="folder with wake/ and speech/")
    parser.add_argument("--only", choices=("words", "load"))
    parser.add_argument("--seed", type=int, default=3, help="the rule was chosen on seeds 1 and 2")
    parser.add_argument("--turns", type=int, default=6, help="timed in each setting; needs an idle machine")
    options = parser.parse_args()
    if options.only != "load":
        compare(options.data, options.seed)
    if options.only != "words":
        talk = np.concatenate(recordings(options.data, "wake", role="background_speech"))
        asyncio.run(wake_load.measure(to_int16(talk / talk.std() * LEVEL / 3), options.turns))


if __name__ == "__main__":
    main()
