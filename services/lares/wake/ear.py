"""One device's microphone: waiting for the wake word, following a turn, or minding a voice over ours."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from lares.runtime.pcm import Samples, to_samples
from lares.wake.echo import PAST_FRAMES, Echo
from lares.wake.evidence import Gauge
from lares.wake.listening import Listening
from lares.wake.silero import FRAME
from lares.wake.sounds import Sounds
from lares.wake.word import Hit, Spotter, Vocabulary
from lares_contracts.base import Message, new_id
from lares_contracts.hearing import Barged, Mic, Resumed, Woke

BEFORE_JOIN_FRAMES, MOST_JOIN_FRAMES = 32, 160
"""An open microphone is a chain of turns. The next hears the last second of one, and the gap, again."""


class Ear:
    def __init__(self, device: str, vocabulary: Vocabulary, sounds: Sounds | None = None) -> None:
        self.device, self._sounds = device, sounds or Sounds()
        self.listening: Listening | None = None
        self.last_heard = 0.0
        self.room: str | None = None
        self._spotter, self._gauge, self._echo = Spotter(vocabulary), Gauge(), Echo(self._sounds)
        self._vigil: Listening | None = None
        self._barged = False
        self._past: deque[Samples] = deque(maxlen=PAST_FRAMES)
        self._rest = np.zeros(0, np.float32)
        self._device_turn: str | None = None
        self._join: list[Samples] = []

    def hear(self, mic: Mic, threshold: float, now: float) -> Iterator[Message]:
        self.last_heard, self.room, self._echo.room = now, mic.room, mic.room
        if mic.turn and mic.turn != self._device_turn:
            self._device_turn = mic.turn
            if all(mic.turn != begun.turn for begun in (self.listening, self._vigil) if begun):
                yield from self._open(mic, mic.turn, now)
        audio = np.concatenate([self._rest, to_samples(mic.pcm)])
        whole = len(audio) - len(audio) % FRAME
        self._rest = audio[whole:]
        for frame in map(self._echo.clean, audio[:whole].reshape(-1, FRAME)):
            if self.listening:
                yield from self.listening.feed(frame, now)
                if self.listening.abandoned:
                    self.listening = None
            elif mic.room:
                self._join = [*self._join, frame] if 0 < len(self._join) < MOST_JOIN_FRAMES else []
                yield from self._mind(frame, now)
            # A device that is held open for an answer is deaf to its own wake word.
            spotting = mic.room and not self.listening if mic.turn else True
            if spotting and (hit := self._spot(frame, threshold, now)):
                turn, self._vigil, self._join = new_id(), None, []
                self.listening = Listening(turn, self.device, self._echo, list(self._past))
                yield Woke(turn=turn, device=self.device, room=mic.room, word=hit.word, score=hit.score)
            yield from self._gauge.feed(frame, now, self.listening.turn if self.listening else None)

    def close(self, turn: str, unheard: bool = False) -> None:
        if self.listening and self.listening.turn == turn:
            self._join = self.listening.latest(BEFORE_JOIN_FRAMES) if unheard else []
            self.listening = None
        if self._vigil and self._vigil.turn == turn:
            self._vigil = None

    def _open(self, mic: Mic, turn: str, now: float) -> Iterator[Message]:
        if not mic.invited:
            self._rest = self._rest[:0]
            self._echo.forget()
        self._vigil, join, self._join = None, self._join, []
        self.listening = Listening(turn, self.device, self._echo, [], not mic.invited, patient=not mic.room)
        yield Woke(turn=turn, device=self.device, room=mic.room, word=mic.word, invited=mic.invited)
        for frame in join if mic.invited else ():
            yield from self.listening.feed(frame, now)

    def _mind(self, frame: Samples, now: float) -> Iterator[Message]:
        """Listen with no wake word while the room speaks. The dispatcher decides what comes of it."""
        if not (self._vigil and self._barged) and not self._sounds.lately_in(self.room, now):
            self._vigil = None
            return
        if not self._vigil or self._vigil.abandoned:
            self._vigil = Listening(new_id(), self.device, self._echo, [], woken=False, patient=True)
            self._barged = False
        vigil = self._vigil
        for message in vigil.feed(frame, now):
            if isinstance(message, Resumed) and not self._barged:
                self._barged = True
                yield Barged(
                    turn=vigil.turn, device=self.device, level_db=vigil.level_db, echo=self._echo.returns
                )
            yield message

    def _spot(self, frame: Samples, threshold: float, now: float) -> Hit | None:
        self._past.append(frame)
        hit = self._spotter.feed(frame, threshold)
        return None if hit and self._echo.woke_itself(now) else hit
