"""Which words are listened for: the house's, and each persona's."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from lares.runtime.checks import Untried
from lares.runtime.service import Report, Service
from lares.runtime.trouble import Trouble
from lares.wake import silero, word_models
from lares.wake.word import Vocabulary, WakeWord
from lares_contracts.personas import Cast
from lares_contracts.waking import word_name

RETRY_SECONDS = 10
"""A persona's model may be copied in after its file names it."""


class WordList:
    """A word that cannot be loaded never silences another, and a change ends no turn."""

    def __init__(self, service: Service, use: Callable[[Vocabulary], None]) -> None:
        self._service, self._use, self._own = service, use, service.folder / "words"
        self._vocabulary: Vocabulary | None = None
        self._built_in: Path | None = None
        self._house: list[WakeWord] = []
        self._personas: list[WakeWord] = []
        self._wanted: dict[str, str] = {}
        self._news = asyncio.Event()

    async def take_house_word(self, word: str, report: Report) -> None:
        if not self._built_in:
            with suppress(OSError):  # It is made only to show where models go.
                for each in (self._own.parent, self._own):
                    each.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder = await asyncio.to_thread(word_models.ensure, partial(report, "starting"))
            await asyncio.to_thread(silero.model)
            self._vocabulary, self._built_in = await asyncio.to_thread(Vocabulary, folder), folder
            self._use(self._vocabulary)
            self._service.spawn(self._keep_personas(folder))
        try:
            self._house = [await asyncio.to_thread(self._load, word_name(word), word, self._built_in)]
        except Trouble as trouble:
            raise Trouble(f"wake.word {trouble}") from None
        self._apply()

    async def check(self) -> None:
        if not (self._vocabulary and self._vocabulary.words):
            raise Untried
        if not await asyncio.to_thread(self._vocabulary.works):
            raise Trouble("A wake word's model gives no usable score.")

    async def reload(self) -> None:
        if self._built_in:
            self._vocabulary = await asyncio.to_thread(Vocabulary, self._built_in)
            self._apply()
            self._use(self._vocabulary)
            self._news.set()
            self._service.again(self.take_house_word)

    def take_cast(self, cast: Cast) -> None:
        wanted = {persona.name: persona.wake_word for persona in cast.personas if persona.wake_word}
        if wanted != self._wanted:
            self._wanted = wanted
            self._news.set()

    async def _keep_personas(self, built_in: Path) -> None:
        while True:
            self._news.clear()
            words, problems = [], []
            for persona, word in self._wanted.items():
                try:
                    # Named as the persona spells it, which is how the dispatcher finds the persona.
                    words.append(await asyncio.to_thread(self._load, word, word, built_in))
                except Trouble as trouble:
                    problems.append(f"The wake word of {persona} {trouble}")
            self._personas = words
            self._apply()
            self._service.note(self, " ".join(problems) or None)
            with suppress(TimeoutError):
                async with asyncio.timeout(RETRY_SECONDS if problems else None):
                    await self._news.wait()

    def _load(self, name: str, word: str, built_in: Path) -> WakeWord:
        return WakeWord(name, word_models.find(word, built_in, self._own))

    def _apply(self) -> None:
        if self._vocabulary:
            words = {word_name(word.name): word for word in (*self._house, *self._personas)}
            self._vocabulary.words = tuple(words.values())


def follow_words(service: Service, use: Callable[[Vocabulary], None]) -> None:
    words = WordList(service, use)
    service.follows(lambda settings: settings.wake.word)(words.take_house_word)
    service.on(Cast)(words.take_cast)
    service.checks.model(words.check, words.reload)
