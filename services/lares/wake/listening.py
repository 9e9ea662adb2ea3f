"""A turn's audio, and the pauses in it."""

import math
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field

import numpy as np

from lares.runtime.pcm import Samples, to_pcm
from lares.wake.echo import Playback
from lares.wake.pauses import FRAME_MS, LEAD_FRAMES, MOST_FRAMES, PAUSE_FRAMES, TAIL_FRAMES, Change, Pauses
from lares.wake.silero import Silero
from lares_contracts.base import Message
from lares_contracts.hearing import Deafened, Paused, Resumed

DOUBT_FRAMES = 7
"""While we may be audible, this much more of a voice is gathered to see whether it is ours."""


@dataclass
class _Doubt:
    before: Pauses
    frames: int = 0
    held: list[Message] = field(default_factory=list)


class Listening:
    def __init__(
        self,
        turn: str,
        device: str,
        playback: Playback,
        before: list[Samples],
        woken: bool = True,
        patient: bool = False,
    ) -> None:
        self.turn, self._device, self._playback = turn, device, playback
        self._frames, self._wake, self._patient = before, len(before), patient
        self._silero, self._pauses = Silero(), Pauses(woken)
        self._doubt: _Doubt | None = None
        for frame in before:
            self._silero.chance(frame)

    @property
    def abandoned(self) -> bool:
        return len(self._frames) > 2 * MOST_FRAMES

    def feed(self, frame: Samples, now: float) -> Iterator[Message]:
        if self._patient and not self._pauses.revision and len(self._frames) > LEAD_FRAMES + TAIL_FRAMES:
            del self._frames[0]
            self._wake -= 1
        self._frames.append(frame)
        before = copy(self._pauses)
        change = self._pauses.feed(
            self._silero.chance(frame), 10 * math.log10(float(np.mean(frame**2)) + 1e-10)
        )
        if not self._doubt and change and change.kind == "resumed" and self._playback.audible(now):
            self._doubt = _Doubt(before)
        messages = [self._report(change)] if change else []
        yield from self._weigh(self._doubt, messages, now) if self._doubt else messages

    def _weigh(self, doubt: _Doubt, messages: list[Message], now: float) -> list[Message]:
        doubt.held += messages
        doubt.frames += 1
        if doubt.frames < DOUBT_FRAMES:
            return []
        self._doubt = None
        if not self._playback.holds(np.concatenate(self._frames[-DOUBT_FRAMES - 3 :]), now):
            return doubt.held
        self._pauses = doubt.before
        self._pauses.skip(doubt.frames)
        return [Deafened(device=self._device, cause="echo")]

    def _report(self, change: Change) -> Message:
        if change.kind == "resumed":
            return Resumed(turn=self.turn, revision=change.revision)
        return Paused(
            turn=self.turn,
            revision=change.revision,
            quiet_ms=PAUSE_FRAMES * FRAME_MS,
            cut_off=change.kind == "cut_off",
            pcm=to_pcm(np.concatenate(self._frames[max(0, self._wake + self._pauses.first_frame) :])),
        )
