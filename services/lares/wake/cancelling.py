"""Takes a known sound out of a microphone: a Kalman filter for each frequency, over the last few frames."""

import numpy as np

from lares.runtime.pcm import Samples
from lares.wake.silero import FRAME
from lares.wake.sounds import Sound

TAPS = 7
"""Frames of a room's reverberation that are modelled."""
WINDOW = np.sin(np.pi * (np.arange(2 * FRAME) + 0.5) / (2 * FRAME)).astype(np.float32)
BINS = FRAME + 1
VOICE = slice(8, 256)
"""125 Hz to 4 kHz."""
DRIFT = 1e-3
"""The share of the echo's path that may change in a frame."""
FADE = 0.6
LEAKS = (0.003, 0.15)
"""The least and the most of an echo's power that is expected to be left."""
MARGIN = 5.0
LOST_FRAMES, PROOF_FRAMES = 6, 20


class Canceller:
    """What comes out is one frame late. `at` is the place in the sound at which the next frame begins."""

    def __init__(self, sound: Sound, at: int, gain: float) -> None:
        self.sound, self.at = sound, at
        self._last, self._overlap = np.zeros(FRAME, np.float32), np.zeros(FRAME, np.float32)
        self._played = np.zeros((BINS, TAPS), np.complex128)
        self._path = np.zeros((BINS, TAPS), np.complex128)
        prior = np.diag(gain * 0.4 ** np.arange(TAPS)).astype(np.complex128)
        self._unsure = np.tile(prior, (BINS, 1, 1))
        self._other, self._echo = np.zeros(BINS), np.zeros(BINS)
        self._leak, self._misses, self._hits = LEAKS[1] / 2, 0, 0

    @property
    def proven(self) -> bool:
        """It has taken out enough to show that the sound was not found by chance."""
        return self._hits >= PROOF_FRAMES

    @property
    def over(self) -> bool:
        """The sound has ended, or is no longer where it was found."""
        return self._misses >= LOST_FRAMES or self.at > self.sound.size + 3 * TAPS * FRAME

    def feed(self, frame: Samples) -> tuple[Samples, bool]:
        """What is left, and whether that is only the echo's remains."""
        heard = np.fft.rfft(np.concatenate([self._last, frame]) * WINDOW)
        self._played[:, 1:] = self._played[:, :-1]
        self._played[:, 0] = np.fft.rfft(self.sound.span(self.at - FRAME, self.at + FRAME) * WINDOW)
        self._last, self.at = frame, self.at + FRAME
        echo = np.einsum("bt,bt->b", self._path, self._played)
        left = heard - echo
        unsure = self._learn(left)
        self._echo = np.maximum(np.abs(echo) ** 2, FADE * self._echo)
        before, after = (float(np.sum(np.abs(each[VOICE]) ** 2)) for each in (heard, left))
        # A speaker that has been stopped would otherwise be heard in the negative.
        if after > before:
            left = heard
        self._misses = self._misses + 1 if after > 1.5 * before else self._misses * (after > before / 2)
        if after < before / 2:
            self._hits += 1
            above = after > self._leak * np.sum(self._echo[VOICE])
            self._leak = float(np.clip(self._leak * (1.2 if above else 0.9), *LEAKS))
        power = np.abs(left[VOICE]) ** 2
        beyond = np.maximum(power - MARGIN * (self._leak * self._echo + unsure)[VOICE], 0)
        wave = (np.fft.irfft(left) * WINDOW).astype(np.float32)
        clean, self._overlap = self._overlap + wave[:FRAME], wave[FRAME:]
        return clean, bool(beyond.sum() < 0.4 * power.sum())

    def _learn(self, left: np.ndarray) -> np.ndarray:
        """Returns the power that ignorance of the path explains. A person's voice slows the learning."""
        spread = np.einsum("bts,bs->bt", self._unsure, self._played.conj())
        unsure: np.ndarray = np.maximum(np.einsum("bt,bt->b", self._played, spread).real, 0)
        self._other = 0.5 * self._other + 0.5 * np.abs(left) ** 2
        gain = spread / (unsure + self._other + 1e-9)[:, None]
        self._path += gain * left[:, None]
        self._unsure -= gain[:, :, None] * spread.conj()[:, None, :]
        self._unsure[:, range(TAPS), range(TAPS)] += DRIFT * np.abs(self._path) ** 2
        return unsure
