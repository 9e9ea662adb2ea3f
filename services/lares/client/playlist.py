"""What waits for the loudspeaker. The sound thread takes from it."""

import threading
from collections import deque
from collections.abc import Callable

from lares.client.cards import BLOCKS_A_SECOND
from lares.runtime.dialling import SPEAKER_RATE
from lares.runtime.pcm import Samples, to_samples

BLOCK = SPEAKER_RATE // BLOCKS_A_SECOND
MOST_WAITING = 2 * SPEAKER_RATE * 600
"""Bytes: ten minutes."""
LONGEST_CHIME = 2 * SPEAKER_RATE * 3 // 10


class Playlist:
    def __init__(self) -> None:
        self.taken = 0
        """Bytes, in all."""
        self._began = 0
        self._waiting, self._lock = bytearray(), threading.Lock()
        self._marks: deque[tuple[int, Callable[[], object]]] = deque(maxlen=64)

    @property
    def end(self) -> int:
        """What `taken` will be once all has been played."""
        with self._lock:
            return self.taken + len(self._waiting)

    @property
    def chiming(self) -> bool:
        """The sound that is next is known to be too short for speech."""
        with self._lock:
            return bool(self._marks) and self._marks[0][0] - self._began <= LONGEST_CHIME

    def add(self, pcm: bytes) -> None:
        with self._lock:
            self._waiting += pcm[: min(len(pcm) // 2 * 2, MOST_WAITING - len(self._waiting))]

    def mark(self, reached: Callable[[], object]) -> None:
        """Call this once all that has been added so far has been heard, unless it is cleared first."""
        with self._lock:
            self._marks.append((self.taken + len(self._waiting), reached))

    def clear(self) -> None:
        with self._lock:
            self._waiting.clear()
            self._marks.clear()
            self._began = self.taken

    def take(self) -> tuple[Samples, list[Callable[[], object]]]:
        with self._lock:
            pcm = bytes(self._waiting[: 2 * BLOCK])
            del self._waiting[: len(pcm)]
            self.taken += len(pcm)
            reached = []
            while self._marks and self._marks[0][0] <= self.taken:
                self._began, mark = self._marks.popleft()
                reached.append(mark)
        return to_samples(pcm.ljust(2 * BLOCK, b"\0")), reached
