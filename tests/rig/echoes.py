"""What `wake` makes of a reply's echo and of a voice over it, in simulated time."""

from functools import cache

import numpy as np

from lares.wake import word_models
from lares.wake.ear import Ear
from lares.wake.sounds import Sounds
from lares.wake.word import Vocabulary, WakeWord
from lares_contracts.hearing import Mic
from lares_contracts.speech import Speech
from tests.rig.voices import RATE, to_int16

CHUNK = 1024


@cache
def vocabulary():
    folder = word_models.ensure(print)
    return Vocabulary(folder, WakeWord("hey_jarvis", word_models.find("hey_jarvis", folder, folder)))


def through_a_room(samples, rt60, seed, overdrive=0.0):
    """As loud as it went in. Half of it is reverberation, and `overdrive` makes the speaker distort."""
    samples = np.tanh(samples / 16_000 * overdrive) if overdrive else samples / 16_000
    clock = np.arange(round(rt60 * RATE) + 1) / RATE
    response = np.random.default_rng(seed).normal(size=len(clock)) * 1000 ** (-clock / max(rt60, 1e-9))
    response[:48] = 0
    response /= np.linalg.norm(response) or 1
    response[0] = 1
    size = len(samples) + len(response)
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size), size)


def overheard(reply, *, echo_db=-10, late=0.2, rt60=0.3, overdrive=0.0, voice=None, at=0.0, seed=0):
    """Each message of an ear while `reply` plays, with its time. `voice` begins `at` seconds into it."""
    sounds, messages = Sounds(), []
    ear = Ear("kitchen", vocabulary(), sounds)
    mix = np.random.default_rng(seed).normal(0, 15, round((late + reply.seconds + 2) * RATE))
    echo = through_a_room(reply.samples, rt60, seed, overdrive)
    echo *= np.linalg.norm(reply.samples.astype(float)) / np.linalg.norm(echo) * 10 ** (echo_db / 20)
    for start, samples in ((late, echo), *([(late + at, voice.samples)] if voice else [])):
        mix[round(start * RATE) :][: len(samples)] += samples
    piece = {"say": "s", "seq": 0, "part": 0, "last": True, "rate": RATE, "pcm": reply.samples.tobytes()}
    sounds.add(Speech(via="satellites", device="kitchen", **piece), "kitchen", 0)
    for first in range(0, len(mix) - CHUNK, CHUNK):
        mic = Mic(device="kitchen", room="kitchen", pcm=to_int16(mix[first : first + CHUNK]).tobytes())
        now = (first + CHUNK) / RATE
        messages += [(now - late, message) for message in ear.hear(mic, 0.5, now)]
    return messages
