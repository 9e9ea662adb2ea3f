"""Speaking with Piper, the engine that is always there."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from lares.runtime import memory
from lares.runtime.checks import Untried
from lares.runtime.service import Report, Service
from lares.runtime.trouble import Trouble
from lares.tts.library import Choice, Library
from lares.tts.loaded import Loaded
from lares.tts.sound import Layout, Stream, conformed
from lares.tts.stock import Key
from lares.tts.voice import Voice
from lares_contracts.personas import Delivery, Voicing

TIDY_SECONDS = 2
"""After the last clause. The longest one's working memory would otherwise stay with its thread."""


def key(choice: Choice, delivery: Delivery, text: str) -> Key:
    shape = float(delivery.pace), float(delivery.variation)
    return choice.folder.name, choice.part.speaker, choice.part.language, *shape, text


async def _pulled(pieces: Iterator[bytes], threads: Executor) -> Stream:
    while pcm := await asyncio.get_running_loop().run_in_executor(threads, next, pieces, b""):
        yield pcm


class Piper:
    def __init__(self, service: Service) -> None:
        self.library, self.loaded = Library(service), Loaded(service)
        self._threads = ThreadPoolExecutor(2)
        self._house: Choice | None = None
        self._tidying: asyncio.TimerHandle | None = None
        service.checks.watch("thread", self._threads.submit)
        service.checks.model(self._check, self.loaded.clear)

    async def _check(self) -> None:
        if not (choice := self._house):
            raise Untried
        sound = self.speak(choice, await self.loaded.voice(choice), Delivery(), "1, 2.")
        if not any([any(pcm) async for pcm in sound]):
            raise Trouble("The house's voice makes no sound.")

    async def follow(self, _: object, report: Report) -> None:
        choice = await self.library.house(partial(report, "starting"))
        self.loaded.kept["house"] = choice.folder
        await self.loaded.voice(choice)
        self.library.open(choice)
        self._house = choice

    def choose(self, voicing: Voicing, used: bool = True) -> Choice:
        return self.library.choose(voicing.persona, voicing.language, used)

    async def cue(self, voicing: Voicing) -> None:
        with suppress(Trouble):  # There is no voice yet, as `lares status` says.
            await self.load(voicing)

    async def load(self, voicing: Voicing, used: bool = True) -> tuple[Choice, Voice]:
        while True:
            choice = self.choose(voicing, used)
            try:
                return choice, await self.loaded.voice(choice)
            except Trouble as trouble:
                self.library.discard(choice.folder, str(trouble))

    def speak(
        self, choice: Choice, voice: Voice, delivery: Delivery, text: str, threads: Executor | None = None
    ) -> Stream:
        if self._tidying:
            self._tidying.cancel()
        self._tidying = asyncio.get_running_loop().call_later(TIDY_SECONDS, memory.release)
        pieces = voice.speak(text, choice.part, delivery)
        return conformed(_pulled(pieces, threads or self._threads), Layout(voice.rate))
