"""Telling our own voice, come back through a microphone, from a person's, and taking it out."""

from collections import deque

import numpy as np

from lares.runtime.pcm import Samples
from lares.wake.cancelling import Canceller
from lares.wake.silero import FRAME
from lares.wake.sounds import Sound, Sounds
from lares_contracts.hearing import LATEST_PLAYBACK, RATE

BAND_HZ = (200, 5000)
ARRIVAL_MS, BEFORE_MS = 10, 60
PROMINENCE, HINT = 8.0, 5.0
"""Other voices mostly score under 5. A speaker beside the microphone scores over 10."""
PAST_FRAMES, ONSET_FRAMES = 25, 10
MOST_SEARCHED = 4
SLIP = 2
"""Samples by which two findings of one echo may differ."""
SETTLING_SECONDS = 1.0
MOSTLY_OURS = 0.6
FAINTEST_VOICE = 0.05
"""The share of what a microphone hears that must be another's, for a wake word to be theirs."""


def find(heard: Samples, played: Samples) -> tuple[float, int]:
    """How much the match between two sounds looks like a room's response, a sudden arrival out of nothing,
    and the place in `played` at which `heard` then begins.

    Phase alone is compared (GCC-PHAT), so loudness and a small speaker's tone do not matter.
    """
    size, per = 1 << (len(heard) + len(played)).bit_length(), RATE // 1000
    cross = np.fft.rfft(heard * np.hanning(len(heard)) ** 0.25, size) * np.conj(np.fft.rfft(played, size))
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    cross *= ((hertz > BAND_HZ[0]) & (hertz < BAND_HZ[1])) / (np.abs(cross) + 1e-12)
    match = np.fft.irfft(cross, size) ** 2
    per_ms = match.reshape(-1, per).mean(axis=1)
    arrival = np.mean([np.roll(per_ms, -ms) for ms in range(ARRIVAL_MS)], axis=0)
    before = np.mean([np.roll(per_ms, ms) for ms in range(2, BEFORE_MS)], axis=0)
    prominence = arrival / (before + per_ms.mean() / 2 + 1e-20)
    lags = (int(np.argmax(prominence)) * per + np.arange(ARRIVAL_MS * per)) % size
    lag = int(lags[np.argmax(match[lags])])
    return float(prominence.max()), -lag if lag < len(heard) else size - lag


class Echo:
    """One microphone's. It costs nothing until a voice begins while the house speaks."""

    def __init__(self, sounds: Sounds) -> None:
        self.room: str | None = None
        self.returns = False
        """The room's own speaker has been heard, so the device does not cancel it."""
        self._sounds = sounds
        self._raw: deque[Samples] = deque(maxlen=PAST_FRAMES)
        self.ours = False
        """The last frame held no more than what is left of our voice."""
        self._others: deque[float] = deque(maxlen=PAST_FRAMES)
        self._canceller: Canceller | None = None
        self._left = 1.0
        self.hinted = False
        """The last search was not far from finding a sound."""

    def clean(self, frame: Samples) -> Samples:
        self._raw.append(frame)
        if self._canceller and self._canceller.over:
            self._canceller = None
        frame, self.ours = self._canceller.feed(frame) if self._canceller else (frame, False)
        if self._canceller and self._canceller.proven and self._canceller.sound.room == self.room:
            self.returns = True
        self._others.append(0 if self.ours else float(frame @ frame))
        return frame

    @property
    def cancelling(self) -> bool:
        return self._canceller is not None

    def possible(self, now: float) -> bool:
        return bool(self.room and self._sounds.audible(now))

    def likely(self, now: float) -> bool:
        """A voice that begins now may well be ours, and is not being taken out yet."""
        fresh = any(now < sound.start + SETTLING_SECONDS for sound in self._sounds.audible(now))
        return not self._canceller and (self.returns or fresh)

    def caught(self, now: float, frames: int = ONSET_FRAMES) -> Sound | None:
        """A sound of ours that the last frames hold, and that was not being taken out. From now on it is."""
        if not self.room or not self._raw:
            return None
        self.hinted = False
        heard, held = np.concatenate(list(self._raw)[-frames:]), self._canceller
        nearest = sorted(self._sounds.audible(now), key=lambda sound: sound.room != self.room)
        for sound in nearest[:MOST_SEARCHED]:
            due = round((now - sound.start) * RATE)
            first, last = max(0, due - len(heard) - round(LATEST_PLAYBACK * RATE)), due + RATE // 2
            if first >= sound.size:
                continue
            prominence, place = find(heard, sound.span(first, min(last, sound.size)))
            at = first + place + len(heard)
            self.hinted |= prominence >= HINT and not held
            if prominence < PROMINENCE or (held and held.sound is sound and abs(held.at - at) <= SLIP):
                continue
            if not held or sound.room == self.room or held.sound.room != self.room:
                self._follow(sound, at, heard)
            return sound
        return None

    def woke_itself(self, now: float) -> bool:
        """Whether the wake word that has just been heard was in our own voice."""
        if sum(self._others) < FAINTEST_VOICE * sum(float(frame @ frame) for frame in self._raw):
            return True
        # A person may have spoken over a faint sound of ours.
        return bool(self.caught(now, PAST_FRAMES)) and self._left < MOSTLY_OURS

    def forget(self) -> None:
        """The stream has had a gap."""
        self._raw.clear()
        self._canceller = None

    def _follow(self, sound: Sound, at: int, heard: Samples) -> None:
        gain = float(np.mean(heard**2) / (np.mean(sound.span(at - len(heard), at) ** 2) + 1e-6))
        self._canceller = Canceller(sound, at - len(self._raw) * FRAME, min(gain, 100))
        left = np.concatenate([self._canceller.feed(frame)[0] for frame in self._raw])
        self._left = float(np.sum(left[-len(heard) :] ** 2) / (np.sum(heard**2) + 1e-10))
