"""The work behind a search: filing, embedding, indexing and erasing, a little at a time."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NoReturn

import numpy as np

from lares.memory.search import recipe
from lares.memory.search.embedder import Embedder
from lares.memory.search.fulltext import FullText
from lares.memory.search.index import Index
from lares.memory.search.vectors import Vectors
from lares.memory.search.words import Word
from lares.memory.search.worker import Worker
from lares.runtime import memory, models
from lares.runtime.checks import Untried
from lares.runtime.service import Report, Service
from lares.runtime.tasks import until_set
from lares.runtime.trouble import Trouble
from lares_contracts.base import Language
from lares_contracts.settings import Settings

BATCH = 16
CHECK_SECONDS = 5
YIELD_SECONDS, LONGEST_YIELD = 0.25, 1
FIRST_RETRY, LONGEST_RETRY = 1, 3600
MODEL_RETRY = 60


def languages(settings: Settings) -> list[Language]:
    """The house's first."""
    others = [room.language for room in settings.rooms] + [person.language for person in settings.people]
    return list(dict.fromkeys(filter(None, [settings.language, *others])))


def embedders(settings: Settings) -> list[str]:
    """The model that is wanted, then those to fall back on."""
    multilingual = recipe.MULTILINGUAL if languages(settings) != ["en"] else None
    return list(dict.fromkeys(filter(None, [settings.memory.embedder, multilingual, recipe.ENGLISH])))


class Upkeep:
    def __init__(self, service: Service, database: sqlite3.Connection) -> None:
        self._service, self._database = service, database
        self.text, self.vectors = FullText(database), Vectors(database)
        self.index = Index(service.folder / "index", database)
        self._bulk = Worker(niceness=10)
        self._erasing = asyncio.Lock()
        self._news = asyncio.Event()
        self._quiet_until = 0.0
        self._retry = FIRST_RETRY
        service.follows(embedders)(self._load)
        for step in (self._file, self._embed, self._index):
            service.follows(lambda _: None)(partial(self._repeat, step))
        service.on_ending(self.index.seal)
        # Without either, facts are still found by their words.
        service.checks.add(
            "index", self.index.check, every=600, remedy="rebuild", mend=self._rebuild, vital=False
        )
        service.checks.model(self._check_model, partial(service.again, self._load), vital=False)

    async def _rebuild(self) -> None:
        await self.index.discard()
        self.wake()

    async def _check_model(self) -> None:
        if not (embedder := self.vectors.embedder):
            raise Untried
        if not np.isfinite(
            (await self._bulk(partial(embedder.read, "Lares", [Word("lares", 0, 5)]))).whole
        ).all():
            raise Trouble("The memory's model gives no usable result.")

    def wake(self) -> None:
        news, self._news = self._news, asyncio.Event()
        news.set()

    def give_way(self) -> None:
        """A turn is on."""
        self._quiet_until = time.monotonic() + YIELD_SECONDS

    async def erase(self) -> bool:
        """Tells whether there was anything to erase."""
        async with self._erasing:
            removed, erased = self._database.execute("SELECT removed, erased FROM search_state").fetchone()
            if removed == erased:
                return False
            await self.index.discard()
            await self.text.erase()
            with self._database:
                self._database.execute("UPDATE search_state SET erased = ?", (removed,))
        self.wake()
        return True

    async def _repeat(self, step: Callable[[], Awaitable[bool]], _: None, report: Report) -> NoReturn:
        report("ready", None)
        worked = False
        while True:
            news = self._news
            if await step():
                worked = True
                await asyncio.sleep(0)
                continue
            if worked:
                worked = False
                await self._bulk(memory.release)
            await until_set(news, CHECK_SECONDS)

    async def _lull(self) -> None:
        """Wait for turns to pass, but not so long that the work is never done."""
        latest = time.monotonic() + LONGEST_YIELD
        while (left := min(self._quiet_until, latest) - time.monotonic()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(left)

    async def _file(self) -> bool:
        if await self.erase():  # A crash came between a deletion and its erasure.
            self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        return self.text.file()

    async def _embed(self) -> bool:
        if not self.vectors.embedder or not (waiting := self.vectors.waiting(BATCH)):
            return False
        await self.vectors.make(waiting, languages(self._service.settings), self._bulk)
        self.wake()
        await self._lull()
        return True

    async def _index(self) -> bool:
        try:
            if self.vectors.embedder and await self.index.step():
                await self._lull()
                return True
        except Exception as error:
            self._service.note(self.index, f"The memory's index failed, and will be rebuilt: {error}")
            await self.index.discard()
            await asyncio.sleep(self._retry)
            self._retry = min(2 * self._retry, LONGEST_RETRY)
            return True
        self._retry = FIRST_RETRY
        self._service.note(self.index, None)
        return False

    async def _load(self, names: list[str], report: Report) -> None:
        report("ready", None)
        self.vectors.embedder = None
        self._service.note(self.vectors, None)
        worker, pause = Worker(), MODEL_RETRY
        if names == [recipe.ENGLISH]:
            # It is small, so fetch it while the house is surely online.
            with suppress(Trouble):
                await worker(partial(models.prepare, recipe.ENGLISH, recipe.sentence_model))
        while not self._database.execute("SELECT 1 FROM facts LIMIT 1").fetchone():
            await self._news.wait()
        while trouble := await self._take_first(names, worker):
            self._service.note(self.vectors, trouble)
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_RETRY)
        self._service.note(self.vectors, None)

    async def _take_first(self, names: list[str], worker: Worker) -> str | None:
        """Use the first model that works, and say what is wrong if it is not the one wanted."""
        troubles = []
        for name in names:
            try:
                folder = await worker(partial(models.prepare, name, recipe.sentence_model))
                used = self.vectors.embedder
                embedder = (
                    used if used and used.name == folder.name else await worker(partial(Embedder, folder))
                )
            except Exception as error:
                troubles.append(str(error) if isinstance(error, Trouble) else f"Cannot load {name}: {error}.")
                continue
            if not self.vectors.made_by(embedder):
                await self.vectors.clear()
                await self.index.discard()
            self.vectors.adopt(embedder)
            self.wake()
            return f"{troubles[0]} The memory uses {name} meanwhile." if troubles else None
        return f"{troubles[0]} The memory finds facts by their words alone meanwhile."
