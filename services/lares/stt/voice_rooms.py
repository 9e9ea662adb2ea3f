"""How a recording would sound from across a room, so that one enrolment serves there too."""

import numpy as np

from lares.runtime.pcm import Samples
from lares_contracts.hearing import RATE

CONDITIONS = ((None, None), (18, None), (8, None), (None, 0.4), (None, 0.9), (14, 0.7))
"""Decibels of speech over noise, and seconds of reverberation. A print has a vector for each."""


def in_each_room(speech: Samples) -> list[Samples]:
    chance = np.random.default_rng(len(speech))
    return [_noisy(_echoing(speech, decay, chance), snr, chance) for snr, decay in CONDITIONS]


def _echoing(speech: Samples, decay: float | None, chance: np.random.Generator) -> Samples:
    if decay is None:
        return speech
    taps = int(decay * RATE)
    response = chance.normal(size=taps) * np.logspace(0, -3, taps)
    # The longer a room rings, the less of what is heard comes directly.
    response[0] = np.sqrt(np.square(response).sum()) * 0.15 / decay**2
    size = 1 << (len(speech) + taps).bit_length()
    heard = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(response, size))
    return heard[: len(speech)].astype(np.float32)


def _noisy(speech: Samples, snr: float | None, chance: np.random.Generator) -> Samples:
    if snr is None:
        return speech
    size = 1 << len(speech).bit_length()
    pink = np.fft.rfft(chance.normal(size=size)) / np.sqrt(np.maximum(np.fft.rfftfreq(size, 1 / RATE), 100))
    noise = np.fft.irfft(pink)[: len(speech)]
    mixed: Samples = speech + (noise * speech.std() / noise.std() / 10 ** (snr / 20)).astype(np.float32)
    return mixed
