"""One device's microphone: waiting for the wake word, or following a turn."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from lares.runtime.pcm import Samples, to_samples
from lares.wake.echo import Playback
from lares.wake.evidence import Gauge
from lares.wake.listening import Listening
from lares.wake.silero import FRAME
from lares.wake.word import Hit, Spotter, Vocabulary
from lares_contracts.base import Message, new_id
from lares_contracts.hearing import Mic, Woke

PAST_FRAMES = 25


class Ear:
    def __init__(self, device: str, vocabulary: Vocabulary) -> None:
        self.device, self.playback = device, Playback()
        self.listening: Listening | None = None
        self.last_heard = 0.0
        self.room: str | None = None
        self._spotter, self._gauge = Spotter(vocabulary), Gauge(device)
        self._past: deque[Samples] = deque(maxlen=PAST_FRAMES)
        self._rest = np.zeros(0, np.float32)
        self._device_turn: str | None = None

    def hear(self, mic: Mic, threshold: float, now: float) -> Iterator[Message]:
        self.last_heard, self.room = now, mic.room
        if mic.turn and mic.turn != self._device_turn:
            self._device_turn, self._rest = mic.turn, self._rest[:0]
            self.listening = Listening(
                mic.turn, self.device, self.playback, [], woken=not mic.invited, patient=not mic.room
            )
            yield Woke(turn=mic.turn, device=self.device, room=mic.room, word=mic.word, invited=mic.invited)
        audio = np.concatenate([self._rest, to_samples(mic.pcm)])
        whole = len(audio) - len(audio) % FRAME
        self._rest = audio[whole:]
        for frame in audio[:whole].reshape(-1, FRAME):
            if self.listening:
                yield from self.listening.feed(frame, now)
                if self.listening.abandoned:
                    self.listening = None
            if not mic.turn and (hit := self._spot(frame, threshold, now)):
                self.listening = Listening(new_id(), self.device, self.playback, list(self._past))
                yield Woke(
                    turn=self.listening.turn,
                    device=self.device,
                    room=mic.room,
                    word=hit.word,
                    score=hit.score,
                )
            yield from self._gauge.feed(frame, now, self.listening.turn if self.listening else None)

    def close(self, turn: str) -> None:
        if self.listening and self.listening.turn == turn:
            self.listening = None

    def _spot(self, frame: Samples, threshold: float, now: float) -> Hit | None:
        self._past.append(frame)
        hit = self._spotter.feed(frame, threshold)
        if hit and self.playback.audible(now) and self.playback.holds(np.concatenate(self._past), now):
            return None
        return hit
