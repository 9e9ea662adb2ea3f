"""Speech for tests and benchmarks, made by Piper: `speech("hey jarvis", 0.3, "turn on the light")`."""

import hashlib
import tempfile
import wave
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np
import soxr
from huggingface_hub import hf_hub_download, try_to_load_from_cache

from tests.rig.home_assistant_install import CACHE

RATE = 16_000
LJSPEECH = "en_US-ljspeech-medium"
JOHN = "en_US-john-medium"
REPOSITORY = "rhasspy/piper-voices"
PEAK = 16_000
FRAME = RATE // 100
AUDIBLE_DB = -35  # against the loudest frame


@dataclass(frozen=True, eq=False)
class Clip:
    """16 kHz mono int16 samples, and the second at which the last speech in them ends, if known."""

    samples: np.ndarray
    speech_end: float | None = None

    @property
    def seconds(self) -> float:
        return len(self.samples) / RATE

    def in_noise(self, snr_db: float, *, tail: float = 0, seed: int = 0) -> Self:
        """Under pink noise that lasts `tail` seconds longer, as a room's does not stop with the speaker."""
        samples = np.concatenate([self.samples, silence(tail)])
        spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=len(samples)))
        hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
        noise = np.fft.irfft(spectrum / np.sqrt(np.maximum(hertz, 100)), len(samples))
        level = self.samples[self.samples != 0].std() / 10 ** (snr_db / 20)
        return replace(self, samples=to_int16(samples + noise * level / noise.std()))

    def quieter(self, db: float) -> Self:
        return replace(self, samples=to_int16(self.samples * 10 ** (-db / 20)))

    def write(self, path: Path) -> Path:
        with wave.open(str(path), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(self.samples.tobytes())
        return path


def speech(*parts: str | float, voice: str = LJSPEECH) -> Clip:
    """Each text is spoken and trimmed of silence; each number is a silence of that many seconds."""
    pieces, speech_end = [], None
    for part in parts:
        if isinstance(part, str):
            pieces.append(_spoken(part, voice))
            speech_end = sum(map(len, pieces)) / RATE
        else:
            pieces.append(silence(part))
    return Clip(np.concatenate(pieces), speech_end)


def noise(seconds: float, level: float, *, fade: float = 0, seed: int = 0) -> Clip:
    """A fan's rush, or with a `fade` of some milliseconds, a clap."""
    clock = np.arange(round(seconds * RATE)) / RATE
    hiss = np.random.default_rng(seed).normal(0, level, len(clock))
    return Clip(to_int16(hiss * np.exp(-clock / fade) if fade else np.convolve(hiss, np.ones(8) / 3, "same")))


def silence(seconds: float) -> np.ndarray:
    return np.zeros(round(seconds * RATE), np.int16)


def to_int16(samples: np.ndarray) -> np.ndarray:
    return np.clip(np.rint(samples), -32768, 32767).astype(np.int16)


def voice_file(voice: str) -> Path:
    """The voice's ONNX file, with its settings beside it, downloaded once."""
    locale, speaker, quality = voice.split("-")
    name = f"{locale[:2]}/{locale}/{speaker}/{quality}/{voice}.onnx"
    for file in (f"{name}.json", name):
        path = try_to_load_from_cache(REPOSITORY, file) or hf_hub_download(REPOSITORY, file)
    return Path(path)


def _spoken(text: str, voice: str) -> np.ndarray:
    path = CACHE / "speech" / voice / f"{hashlib.sha256(text.encode()).hexdigest()[:24]}.raw"
    if not path.exists():
        samples = trimmed(_synthesised(text, voice))
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
            draft.write(samples.tobytes())
        Path(draft.name).replace(path)
    return np.fromfile(path, np.int16)


def _synthesised(text: str, voice: str) -> np.ndarray:
    from piper import SynthesisConfig

    # Without its random variation, Piper makes the same clip on every machine.
    chunks = list(_piper(voice).synthesize(text, SynthesisConfig(noise_scale=0, noise_w_scale=0)))
    audio = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return to_int16(soxr.resample(audio, chunks[0].sample_rate, RATE) * PEAK)


def trimmed(samples: np.ndarray) -> np.ndarray:
    levels = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME).std(axis=1)
    audible = np.flatnonzero(levels > levels.max() * 10 ** (AUDIBLE_DB / 20))
    return samples[audible[0] * FRAME : (audible[-1] + 1) * FRAME]


@cache
def _piper(voice: str):
    from piper import PiperVoice

    return PiperVoice.load(voice_file(voice))
