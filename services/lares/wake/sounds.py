"""What the house's speakers were last given to play, on the clock."""

import numpy as np
import soxr

from lares.runtime.pcm import Samples, to_samples
from lares_contracts.hearing import LATEST_PLAYBACK, RATE
from lares_contracts.speech import Speech

LINGER_SECONDS = 6.0
"""Longer than a device may be late, and than the gap between two rings."""
LONGEST_SECONDS = 300
MOST_SOUNDS = 64


class Sound:
    """A stretch of a say that a speaker can play without a break, at the microphones' rate."""

    def __init__(self, speech: Speech, room: str | None, now: float) -> None:
        self.say, self.device, self.room = speech.say, speech.device, room
        self.start = self.end = now
        self._pcm = bytearray()
        self._resampler = soxr.ResampleStream(speech.rate, RATE, 1, dtype="int16")

    @property
    def size(self) -> int:
        return len(self._pcm) // 2

    def extend(self, speech: Speech) -> None:
        self.end += len(speech.pcm) / 2 / speech.rate
        if self.size < LONGEST_SECONDS * RATE:
            self._pcm += self._resampler.resample_chunk(np.frombuffer(speech.pcm, "<i2")).tobytes()

    def span(self, first: int, last: int) -> Samples:
        """With silence for what lies outside it."""
        inside = to_samples(bytes(self._pcm[2 * max(first, 0) : 2 * max(last, 0)]))
        samples = np.zeros(last - first, np.float32)
        samples[max(-first, 0) :][: len(inside)] = inside
        return samples


class Sounds:
    def __init__(self) -> None:
        self._sounds: list[Sound] = []

    def add(self, speech: Speech, room: str | None, now: float) -> None:
        if not speech.pcm:
            return
        last = next((sound for sound in reversed(self._sounds) if sound.device == speech.device), None)
        if not last or last.say != speech.say or last.end < now:
            if last:
                last.end = min(last.end, now)
            last = Sound(speech, room, now)
            self._forget_old(now)
            self._sounds = [*self._sounds[-MOST_SOUNDS:], last]
        last.extend(speech)

    def lately_in(self, room: str | None, now: float) -> bool:
        self._forget_old(now)
        return any(sound.room == room for sound in self._sounds)

    def audible(self, now: float) -> list[Sound]:
        """The latest first."""
        return [sound for sound in reversed(self._sounds) if now < sound.end + LATEST_PLAYBACK]

    def _forget_old(self, now: float) -> None:
        self._sounds = [sound for sound in self._sounds if now < sound.end + LINGER_SECONDS]
