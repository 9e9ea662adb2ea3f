"""The input audio buffer, at the bus's rate, and the pace at which it is streamed to `wake`."""

from lares.web.realtime.events import Refused
from lares_contracts.hearing import RATE

SECOND = 2 * RATE
PIECE = SECOND // 10
BURST = SECOND // 2
IN_A_TURN, BETWEEN_TURNS = 1.25, 4.0
"""Times real time. The dispatcher times a pause by the clock, so a turn's audio cannot run far ahead."""
KEPT_BEFORE = 2 * SECOND


class Buffer:
    """Positions are in bytes since the session began."""

    def __init__(self) -> None:
        self.streamed = 0
        self._start, self._pcm = 0, bytearray()
        self._allowed, self._asked = float(BURST), 0.0

    @property
    def end(self) -> int:
        return self._start + len(self._pcm)

    @property
    def ahead(self) -> int:
        return self.end - self.streamed

    @property
    def held(self) -> bytes:
        return bytes(self._pcm)

    def append(self, pcm: bytes, most_seconds: int) -> None:
        if self.ahead + len(pcm) > most_seconds * SECOND:
            why = f"The buffer holds at most {most_seconds} seconds, so this audio was dropped."
            raise Refused(why, "input_audio_buffer_full", "audio")
        self._pcm += pcm

    def next_piece(self, now: float, in_a_turn: bool) -> bytes:
        """Empty when there is none, or it is too soon."""
        pace = IN_A_TURN if in_a_turn else BETWEEN_TURNS
        self._allowed, self._asked = min(BURST, self._allowed + (now - self._asked) * pace * SECOND), now
        at = self.streamed - self._start
        piece = bytes(self._pcm[at : at + PIECE])
        if len(piece) > self._allowed:
            return b""
        self._allowed -= len(piece)
        self.streamed += len(piece)
        if not in_a_turn:
            self.forget(self.streamed - KEPT_BEFORE)
        return piece

    def rewind(self, position: int) -> None:
        self.streamed = max(self._start, position)

    def forget(self, before: int) -> None:
        if before > self._start:
            del self._pcm[: before - self._start]
            self._start, self.streamed = before, max(self.streamed, before)


def milliseconds(position: int) -> int:
    return position * 1000 // SECOND
