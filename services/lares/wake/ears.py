"""Every device's ear, worked on one thread so that inference never holds up the bus."""

import asyncio
import logging
import queue
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from lares.runtime.recent import Recent
from lares.wake.ear import Ear
from lares.wake.sounds import Sounds
from lares.wake.word import Vocabulary
from lares_contracts.base import Message
from lares_contracts.hearing import Deafened, Mic
from lares_contracts.settings import Satellite
from lares_contracts.speech import Speech

log = logging.getLogger(__name__)

BACKLOG = 2000
PLAYER = "player."
CLOSED_SECONDS = 0.6
"""A microphone that sends nothing for this long once a reply has begun is closed while its device plays."""


class Ears:
    def __init__(self, tell: Callable[[Message], None]) -> None:
        self._tell, self._loop = tell, asyncio.get_running_loop()
        self._vocabulary: Vocabulary | None = None
        self._ears: Recent[str, Ear] = Recent(200)
        self._sounds = Sounds()
        self._jobs: queue.Queue[Callable[[], Iterable[Message] | None]] = queue.Queue(BACKLOG)
        threading.Thread(target=self._work, daemon=True).start()

    def use(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.later(self._ears.clear)

    def hear(self, mic: Mic, threshold: float) -> None:
        def job() -> Iterable[Message] | None:
            if self._vocabulary and mic.device not in self._ears:
                self._ears[mic.device] = Ear(mic.device, self._vocabulary, self._sounds)
            if ear := self._ears.get(mic.device):
                self._ears.move_to_end(mic.device)  # So that the API's callers never push a satellite out.
            return ear.hear(mic, threshold, time.monotonic()) if ear else None

        self.later(job)

    def close(self, turn: str, unheard: bool = False) -> None:
        def job() -> None:
            for ear in self._ears.values():
                ear.close(turn, unheard)

        self.later(job)

    def expect(self, speech: Speech, satellite: Satellite | None) -> None:
        """Our own voice is about to sound in this device's room, whose microphone may be yet to stream."""

        def job() -> None:
            known, device = self._ears.get(speech.device) or satellite, speech.device
            room = known.room if known else device.removeprefix(PLAYER) if device.startswith(PLAYER) else None
            # A caller of the API is in no room of the house.
            if room or speech.via != "web":
                self._sounds.add(speech, room, time.monotonic())

        def check() -> Iterable[Message]:
            ear = self._ears.get(speech.device)
            if ear and ear.room and ear.listening and time.monotonic() - ear.last_heard > CLOSED_SECONDS:
                yield Deafened(device=ear.device, cause="closed")

        self.later(job)
        if speech.seq == speech.part == 0:
            self._loop.call_later(CLOSED_SECONDS + 0.2, self.later, check)

    def later(self, job: Callable[[], Iterable[Message] | None]) -> None:
        with suppress(queue.Full):
            self._jobs.put_nowait(job)

    def _work(self) -> None:
        while True:
            try:
                for message in self._jobs.get()() or ():
                    self._loop.call_soon_threadsafe(self._tell, message)
            except Exception:
                log.exception("Failed on a piece of audio")
