"""Where one speaker starts, pauses and goes on, decided frame by frame. A frame is 32 ms."""

from dataclasses import dataclass
from typing import Literal

from lares_contracts.hearing import LONGEST_UTTERANCE

FRAME_MS = 32
START_CHANCE, STOP_CHANCE = 0.5, 0.35
START_DB, STOP_DB = 18.0, 28.0
"""How far under the speaker's loudest frame a sound can be and still start, or carry on, their speech."""
FAINT_DB = 8.0
START_FRAMES = 2
PAUSE_FRAMES, LULL_FRAMES = 4, 2
"""A lull is told as a pause, so that Whisper can start. Until it has become one, any sound carries on."""
LEAD_FRAMES = 10
"""Kept from before the first speech, which Silero notices late."""
TAIL_FRAMES = 8
"""Speech that is under way at the wake and stops within this is the end of the wake word."""
MOST_FRAMES = LONGEST_UTTERANCE * 1000 // FRAME_MS - LEAD_FRAMES


@dataclass(frozen=True)
class Change:
    kind: Literal["resumed", "paused", "cut_off"]
    revision: int
    quiet_frames: int = 0


class Pauses:
    """Frames are counted from the wake."""

    def __init__(self, woken: bool = True, lulls: bool = False) -> None:
        self._woken, self._told_after = woken, LULL_FRAMES if lulls else PAUSE_FRAMES
        self.revision = 0
        self.first_frame = 0
        """Where the utterance begins. Negative when that is before the wake."""
        self._frames = self._onset = self._quiet = 0
        self.speaking = self._over = False
        self.loudest = self._loudest_since = -100.0

    @property
    def faint(self) -> bool:
        return self._loudest_since < self.loudest - FAINT_DB

    def feed(self, chance: float, level_db: float) -> Change | None:
        self._frames += 1
        if self._over:
            return None
        if self.revision and self._frames - self.first_frame >= MOST_FRAMES:
            self._over = True
            unfinished = self.speaking and self._quiet < self._told_after
            return Change("cut_off", self.revision) if unfinished else None
        if self.speaking:
            return self._carry_on(chance, level_db)
        going = chance >= (STOP_CHANCE if self._onset else START_CHANCE)
        loud = level_db >= self.loudest - (STOP_DB if self._onset else START_DB)
        self._onset = self._onset + 1 if going and loud else 0
        began = self._frames - self._onset
        in_tail = self._woken and not self.revision and began <= START_FRAMES and self._frames <= TAIL_FRAMES
        if self._onset < START_FRAMES or in_tail:
            return None
        if not self.revision:
            self.first_frame = began - LEAD_FRAMES
        self.revision += 1
        self.speaking, self._quiet, self._onset = True, 0, 0
        self.loudest, self._loudest_since = max(self.loudest, level_db), level_db
        return Change("resumed", self.revision)

    def skip(self, frames: int) -> None:
        """In a pause or a lull, let frames pass as if they were silent."""
        self._frames, self._onset = self._frames + frames, 0
        self._quiet += frames
        self.speaking &= self._quiet < PAUSE_FRAMES

    def _carry_on(self, chance: float, level_db: float) -> Change | None:
        if chance >= STOP_CHANCE and level_db >= self.loudest - STOP_DB:
            told = self._quiet >= self._told_after
            self._quiet, self.loudest = 0, max(self.loudest, level_db)
            self._loudest_since = max(self._loudest_since, level_db)
            self.revision += told
            return Change("resumed", self.revision) if told else None
        self._quiet += 1
        self.speaking = self._quiet < PAUSE_FRAMES
        return Change("paused", self.revision, self._quiet) if self._quiet == self._told_after else None
