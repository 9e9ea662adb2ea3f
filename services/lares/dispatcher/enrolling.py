"""Enrolling through a satellite. Only the sentence that was asked for is taken, so the house stays usable."""

import asyncio
from dataclasses import dataclass

from rapidfuzz import fuzz
from rapidfuzz.utils import default_process

from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.voiceprints import READING_SECONDS, AwaitReading, MeasureVoice, Voiceprint

ALIKE = 75
FEWEST_LETTERS = 20
SPARE_LETTERS = 16
"""Room for a wake word. Anything longer may be someone else's."""


def is_from(sentence: str, heard: str) -> bool:
    """Whether what was heard is the sentence, or a good part of it."""
    sentence, heard = default_process(sentence), default_process(heard)
    return len(heard) >= FEWEST_LETTERS and fuzz.partial_ratio(sentence, heard) >= ALIKE


@dataclass(frozen=True)
class _Awaited:
    request: AwaitReading
    pcm: asyncio.Future[bytes]


class Enrolling:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._awaited: _Awaited | None = None

    async def await_reading(self, request: AwaitReading) -> Voiceprint:
        # The newest wins, since the one before is most often a command that was stopped and run again.
        self._refuse(Trouble("Another enrolment has begun.", "cancelled"))
        awaited = self._awaited = _Awaited(request, asyncio.get_running_loop().create_future())
        try:
            pcm = await asyncio.wait_for(awaited.pcm, READING_SECONDS)
        except TimeoutError:
            raise Trouble(f"The sentence was not heard in {request.room}.", "invalid") from None
        finally:
            if self._awaited is awaited:
                self._awaited = None
        return await self._service.ask(MeasureVoice(pcm=pcm))

    def takes(self, room: str | None, heard: str, pcm: bytes) -> bool:
        """Whether a turn's settled words were the reading. If so, the turn ends with nothing done."""
        awaited = self._awaited
        if not awaited or awaited.pcm.done() or not is_from(awaited.request.sentence, heard):
            return False
        if room != awaited.request.room:
            self._refuse(Trouble("Another room heard that better. Come closer to the satellite.", "invalid"))
        elif len(heard) > len(awaited.request.sentence) + SPARE_LETTERS:
            self._refuse(Trouble("Other words were heard with the sentence.", "invalid"))
        else:
            awaited.pcm.set_result(pcm)
        return True

    def _refuse(self, trouble: Trouble) -> None:
        if self._awaited and not self._awaited.pcm.done():
            self._awaited.pcm.set_exception(trouble)
