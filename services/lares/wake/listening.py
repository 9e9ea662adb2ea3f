"""A turn's audio, and the pauses in it."""

import math
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field

import numpy as np

from lares.runtime.pcm import Samples, to_pcm
from lares.wake.echo import Echo
from lares.wake.pauses import FRAME_MS, LEAD_FRAMES, MOST_FRAMES, TAIL_FRAMES, Change, Pauses
from lares.wake.silero import Silero
from lares_contracts.base import Message
from lares_contracts.hearing import Deafened, Paused, Resumed, Stirred

DOUBT_FRAMES, BRIEF_DOUBT_FRAMES = 7, 3
"""While we may be audible, this much more of a voice is gathered to see whether it is ours."""
RETRY_FRAMES = 16
SHORTEST_SPEECH_SECONDS = 0.5
"""A shorter sound is a chime, whose echo says little about a device."""


@dataclass
class _Doubt:
    before: Pauses
    due: int
    frames: int = 0
    ours: int = 0
    held: list[Message] = field(default_factory=list)


class Listening:
    """One that is `patient` waits for speech for ever."""

    def __init__(
        self,
        turn: str,
        device: str,
        echo: Echo,
        before: list[Samples],
        woken: bool = True,
        patient: bool = False,
    ) -> None:
        self.turn, self._device, self._echo = turn, device, echo
        self._frames, self._wake, self._patient = before, len(before), patient
        self._silero, self._pauses = Silero(), Pauses(woken, lulls=not patient)
        self._doubt: _Doubt | None = None
        for frame in before:
            self._silero.chance(frame)

    @property
    def abandoned(self) -> bool:
        return len(self._frames) > 2 * MOST_FRAMES

    @property
    def level_db(self) -> float:
        return round(self._pauses.loudest, 1)

    def latest(self, frames: int) -> list[Samples]:
        return self._frames[-frames:]

    def feed(self, frame: Samples, now: float) -> Iterator[Message]:
        while self._patient and not self._pauses.revision and len(self._frames) > LEAD_FRAMES + TAIL_FRAMES:
            del self._frames[0]
            self._wake -= 1
        self._frames.append(frame)
        before, chance = copy(self._pauses), self._silero.chance(frame)
        level_db = 10 * math.log10(float(np.mean(frame**2)) + 1e-10)
        change = self._pauses.feed(0 if self._echo.ours else chance, level_db)
        # Going on after a mere lull is told at once: held back, it would come after the answer.
        onset = change and change.kind == "resumed" and not before.speaking
        if onset and not self._doubt and self._echo.possible(now):
            brief = self._patient and not self._echo.likely(now)
            self._doubt = _Doubt(before, BRIEF_DOUBT_FRAMES if brief else DOUBT_FRAMES)
            if before.revision:
                yield Stirred(turn=self.turn, ms=DOUBT_FRAMES * FRAME_MS)
        # An echo that was taken for a voice would otherwise drown whoever speaks over it.
        again = self._patient and self._pauses.revision and len(self._frames) % RETRY_FRAMES == 0
        if again and chance > 0.5 and not (self._doubt or self._echo.cancelling):
            self._echo.caught(now)
        messages = [self._report(change)] if change else []
        yield from self._weigh(self._doubt, messages, now) if self._doubt else messages

    def _weigh(self, doubt: _Doubt, messages: list[Message], now: float) -> list[Message]:
        doubt.held += messages
        doubt.frames += 1
        doubt.ours += self._echo.ours
        if doubt.frames < doubt.due:
            return []
        sound = self._echo.caught(now)
        if not sound and self._echo.hinted and doubt.due < DOUBT_FRAMES:
            doubt.due = DOUBT_FRAMES
            return []
        self._doubt = None
        if not sound and doubt.ours < doubt.frames // 2 + 1:
            return doubt.held
        self._pauses = doubt.before
        self._pauses.skip(doubt.frames)
        own = sound and sound.room == self._echo.room and sound.end - sound.start > SHORTEST_SPEECH_SECONDS
        return [Deafened(device=self._device, cause="echo")] if own and not self._patient else []

    def _report(self, change: Change) -> Message:
        if change.kind == "resumed":
            return Resumed(turn=self.turn, revision=change.revision)
        return Paused(
            turn=self.turn,
            revision=change.revision,
            quiet_ms=change.quiet_frames * FRAME_MS,
            cut_off=change.kind == "cut_off",
            level_db=self.level_db,
            faint=self._pauses.faint,
            pcm=to_pcm(np.concatenate(self._frames[max(0, self._wake + self._pauses.first_frame) :])),
        )
