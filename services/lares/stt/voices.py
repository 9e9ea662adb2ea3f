"""Answers who is speaking, on a thread of its own. Nothing is loaded until somebody enrols."""

import asyncio
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from lares.runtime import memory
from lares.runtime.pcm import Samples, to_samples
from lares.runtime.service import LONGEST_RETRY, Report, Service
from lares.runtime.trouble import Trouble
from lares.stt import voice_enrolment, voice_model
from lares.stt.voice_encoder import Encoder, without_pauses
from lares.stt.voice_matching import identify
from lares_contracts.hearing import LONGEST_UTTERANCE, RATE
from lares_contracts.settings import Settings
from lares_contracts.voiceprints import (
    Identified,
    Identify,
    MakeVoiceprint,
    MeasureVoice,
    ReadVoiceprints,
    TryVoice,
    Voiceprint,
)

Stamps = frozenset[tuple[str, str]]


def stamps(settings: Settings) -> Stamps:
    return frozenset((person.id, person.voice) for person in settings.people if person.voice)


def _give_way() -> None:
    """So that Whisper has the cores first. Only on Linux does a thread have a priority of its own."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), os.getpriority(os.PRIO_PROCESS, 0) + 5)


def _samples(pcm: bytes) -> Samples:
    return to_samples(pcm[: 2 * RATE * LONGEST_UTTERANCE])


class Voices:
    def __init__(self, service: Service) -> None:
        self._service = service
        thread = ThreadPoolExecutor(1, initializer=_give_way)
        self._apart = partial(asyncio.get_running_loop().run_in_executor, thread)
        self._encoder: Encoder | None = None
        self._loading, self._settled = asyncio.Lock(), asyncio.Event()
        self._prints: dict[tuple[str, str], Samples] = {}
        self._trouble: Trouble | None = None

    async def follow(self, wanted: Stamps, report: Report) -> None:
        """A failure is only a note, since the house hears as well as before."""
        self._settled.clear()
        self._prints = {key: vectors for key, vectors in self._prints.items() if key in wanted}
        report("ready", None)
        pause = 1
        while True:
            try:
                await self._learn(wanted)
            except Trouble as trouble:
                self._trouble = trouble
                self._service.note(self, f"Voices may not be recognised. {trouble}")
            else:
                self._trouble = None
                return
            finally:
                self._settled.set()
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_RETRY)

    async def identify(self, request: Identify | TryVoice) -> Identified:
        # Looked up each time, so that a forgotten voice goes with the settings that say so.
        current = stamps(self._service.settings)
        prints = {key[0]: vectors for key, vectors in self._prints.items() if key in current}
        if not (encoder := self._encoder) or not prints:
            return Identified(why="nobody_enrolled")

        def decide() -> Identified:
            if request.seconds_left() <= 0:
                raise Trouble("Speaker recognition is overloaded.", "busy")
            speech = without_pauses(_samples(request.pcm))
            return identify(encoder.encode(speech) if len(speech) else None, prints)

        verdict: Identified = await self._apart(decide)
        return verdict

    async def try_voice(self, request: TryVoice) -> Identified:
        await self._settled.wait()
        if self._trouble:
            raise self._trouble
        return await self.identify(request)

    async def measure(self, request: MeasureVoice) -> Voiceprint:
        try:
            made: Voiceprint = await self._apart(
                voice_enrolment.measure, await self._loaded(), _samples(request.pcm)
            )
        finally:
            await self._apart(memory.release)
        return made

    async def make(self, request: MakeVoiceprint) -> Voiceprint:
        made: Voiceprint = await self._apart(voice_enrolment.make, request)
        return made

    async def _learn(self, wanted: Stamps) -> None:
        if wanted:
            kept = (await self._service.ask(ReadVoiceprints(), timeout=3, tries=3)).enrolments
            await self._loaded()
            self._prints = {
                (each.person, each.stamp): voice_enrolment.vectors(each.voiceprint)
                for each in kept
                if voice_enrolment.usable(each.voiceprint)
            }
        lost = ", ".join(sorted(person for person, _ in wanted - self._prints.keys()))
        advice = (
            f"No voiceprint fits this speaker model for: {lost}. Run `lares people enrol` for them again."
        )
        self._service.note(self, advice if lost else None)

    async def _loaded(self) -> Encoder:
        async with self._loading:
            if not self._encoder:
                self._encoder = await self._apart(Encoder, await asyncio.to_thread(voice_model.ensure))
            return self._encoder
