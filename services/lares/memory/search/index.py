"""Keeping Chroma in step with the vectors in SQLite, and trusting its files no further than their seal."""

import asyncio
import logging
import shutil
import sqlite3
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from itertools import groupby, islice
from pathlib import Path
from typing import TypeVar

from lares.memory.search import chroma
from lares.memory.search.embedder import Floats, whole_of
from lares.memory.search.worker import Worker
from lares.runtime import memory
from lares.runtime.checks import Untried
from lares.runtime.trouble import Trouble
from lares_contracts.base import new_id

log = logging.getLogger(__name__)

T = TypeVar("T")
BATCH = 32
"""Chroma holds the interpreter's lock while it adds, so this bounds how long the event loop stands still."""
STEP = 6 * BATCH
"""Chroma writes as much to the disk for one vector as for a batch, so each shelf should get a full one."""
HUNG_SECONDS = 60


class Index:
    def __init__(self, folder: Path, database: sqlite3.Connection) -> None:
        self._folder, self._database = folder, database
        self._chroma: chroma.Chroma | None = None
        self._worker = Worker()
        self._lock = asyncio.Lock()
        self._failed = self._ended = False
        self.reached = 0
        """The serial up to which `nearest` looks."""

    async def nearest(self, shelves: Collection[str], vector: Floats, most: int) -> list[int]:
        if not self._chroma:
            return []
        try:
            return await self._worker(partial(self._chroma.nearest, shelves, vector, most))
        except Exception as error:
            log.warning("The index failed a search, and will be rebuilt: %s", error)
            self._failed = True
            return []

    async def step(self) -> bool:
        """Do a little of what is to be done, and tell whether there was any. After an error, `discard`."""
        if not self._database.execute("SELECT 1 FROM search_vectors LIMIT 1").fetchone():
            return False
        if not self._chroma:
            await self._worker(chroma.library)
        elif self._failed or not self._chroma.file.exists():
            await self.discard()
        async with self._lock:
            if self._ended:
                return False
            opened = self._chroma or await self._open()
            return await self._remove(opened) or await self._add(opened)

    async def check(self) -> None:
        """It should hold each vector that it has reached. Those that wait to be removed may be there too."""
        async with self._lock:
            if not self._chroma:
                raise Untried
            held = await self._call(self._chroma.count)
            query = "SELECT count(*) FROM search_vectors WHERE serial <= ?"
            (due,) = self._database.execute(query, (self.reached,)).fetchone()
        if held < due:
            raise Trouble(f"The memory's index holds {held} facts, and should hold {due}.")

    async def discard(self) -> None:
        """Delete its files. Chroma only marks a vector as deleted, so there is no lesser way to erase one."""
        async with self._lock:
            await self._wipe()

    async def seal(self) -> None:
        """Close it, and note the state of its files, so that the next start may use them."""
        self._ended = True
        async with self._lock:
            reached = self.reached
            if self._chroma and await self._close() and not self._failed:
                seal = await self._call(partial(chroma.digest, self._folder))
                with self._database:
                    self._database.execute("UPDATE search_state SET seal = ?, indexed = ?", (seal, reached))

    async def _open(self) -> chroma.Chroma:
        seal, reached = self._database.execute("SELECT seal, indexed FROM search_state").fetchone()
        # Broken first, so that files which crash or hang the process are never opened twice.
        self._unseal()
        if seal and seal == await self._call(partial(chroma.digest, self._folder)):
            folder = next(filter(Path.is_dir, self._folder.iterdir()))
        else:
            await self._wipe()
            # Chroma shares one client for each path, and an earlier one may have hung.
            folder, reached = self._folder / new_id(), 0
        self._chroma, self.reached = await self._call(partial(chroma.Chroma, folder)), reached
        memory.release()
        return self._chroma

    async def _add(self, opened: chroma.Chroma) -> bool:
        rows = self._database.execute(
            "SELECT shelf, serial, whole FROM search_vectors WHERE serial > ? ORDER BY serial LIMIT ?",
            (self.reached, STEP),
        ).fetchall()
        more = "SELECT 1 FROM search_unembedded LIMIT 1 OFFSET ?"
        if len(rows) < STEP and self._database.execute(more, (STEP,)).fetchone():
            return False
        for shelf, group in groupby(sorted(map(tuple, rows)), lambda row: row[0]):
            while batch := list(islice(group, BATCH)):
                _, serials, wholes = zip(*batch, strict=True)
                await self._call(partial(opened.add, shelf, serials, list(map(whole_of, wholes))))
        if rows:
            self.reached = rows[-1][1]
        return bool(rows)

    async def _remove(self, opened: chroma.Chroma) -> bool:
        rows = self._database.execute("SELECT shelf, serial FROM search_stale LIMIT ?", (BATCH,)).fetchall()
        for shelf, group in groupby(rows, lambda row: row[0]):
            await self._call(partial(opened.remove, shelf, [row[1] for row in group]))
        with self._database:
            self._database.executemany("DELETE FROM search_stale WHERE serial = ?", [row[1:] for row in rows])
        return bool(rows)

    async def _wipe(self) -> None:
        self._unseal()
        await self._close()
        await asyncio.to_thread(_delete, self._folder)
        self._failed = False
        with self._database:
            self._database.execute("DELETE FROM search_stale")

    async def _close(self) -> bool:
        opened, self._chroma, self.reached = self._chroma, None, 0
        if opened:
            with suppress(Exception):
                await self._call(opened.close)
                return True
        return False

    def _unseal(self) -> None:
        with self._database:
            self._database.execute("UPDATE search_state SET seal = NULL")

    async def _call(self, call: Callable[[], T]) -> T:
        try:
            return await asyncio.wait_for(self._worker(call), HUNG_SECONDS)
        except TimeoutError:
            self._worker, self._chroma, self.reached = Worker(), None, 0
            raise TimeoutError(f"Chroma gave no answer in {HUNG_SECONDS} s") from None


def _delete(folder: Path) -> None:
    if folder.is_dir() and not folder.is_symlink():
        shutil.rmtree(folder)
    else:
        folder.unlink(missing_ok=True)
