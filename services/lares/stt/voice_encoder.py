"""An utterance to vectors that lie close together for one voice."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.vad import VadOptions, get_speech_timestamps
from numpy.lib.stride_tricks import sliding_window_view

from lares.runtime.onnx import session
from lares.runtime.pcm import Samples
from lares.stt.voice_model import BANDS
from lares_contracts.hearing import RATE

FFT, HOP = 400, 160
WINDOW, STRIDE = 160, 80
"""Frames. The net was trained on 1.6 s."""
LEVEL = 10 ** (-26 / 20)
SPEECH = VadOptions(min_speech_duration_ms=100, min_silence_duration_ms=200, speech_pad_ms=60)
_FILTERS = FeatureExtractor.get_mel_filters(RATE, FFT, BANDS).astype(np.float32).T
_TAPER = np.hanning(FFT + 1)[:-1].astype(np.float32)


@dataclass(frozen=True)
class Utterance:
    windows: Samples
    """A unit vector for each stretch of the speech, in order."""
    seconds: float
    clarity: float
    """Decibels from the quietest moments to the average one. Noise and reverberation both lower it."""

    @property
    def vector(self) -> Samples:
        return unit(self.windows.mean(axis=0))


def unit(vectors: Samples) -> Samples:
    scaled: Samples = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


def without_pauses(audio: Samples) -> Samples:
    spans = get_speech_timestamps(audio, SPEECH) if len(audio) > FFT else []
    return np.concatenate([audio[:0], *(audio[span["start"] : span["end"]] for span in spans)])


class Encoder:
    def __init__(self, file: Path) -> None:
        self._session = session(file)

    def encode(self, speech: Samples) -> Utterance:
        speech = speech - speech.mean()
        padded = np.pad(speech * (LEVEL / max(float(speech.std()), 1e-9)), FFT // 2)
        power = np.abs(np.fft.rfft(sliding_window_view(padded, FFT)[::HOP] * _TAPER)) ** 2
        # Not `@`, which would wake BLAS's threads on the cores that Whisper is using.
        mel = np.einsum("tf,fb->tb", power, _FILTERS).astype(np.float32)
        loudness = mel[:, 2:].sum(axis=1) + 1e-9
        clarity = 10 * np.log10(loudness.mean() / np.percentile(loudness, 10))
        spare = max(len(mel) - WINDOW, 0)
        starts = np.linspace(0, spare, 1 + -(-spare // STRIDE)).astype(int)
        batch = np.stack([mel[start : start + WINDOW] for start in starts], axis=1)
        # A few at a time, since each window takes over a megabyte on its way through.
        vectors = np.concatenate(
            [self._session.run(None, {"x0": batch[:, at : at + 4]})[0] for at in range(0, len(starts), 4)]
        )
        return Utterance(unit(vectors), len(speech) / RATE, float(clarity))
