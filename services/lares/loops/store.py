"""The database. Writes are gathered, and synced together on a thread of their own."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, TypeVar

from lares.loops.records import Facts
from lares.runtime.service import Service
from lares.runtime.storage import open_database
from lares.runtime.trouble import Trouble, disk_is_full
from lares_contracts.base import Code, Value

Table = Literal["loops", "progress", "proposals", "firings", "inbox", "facts"]
Batch = dict[tuple[Table, int], Value | None]
ValueT = TypeVar("ValueT", bound=Value)

SOON, LAZILY, RETRY_SECONDS = 0.05, 300, 5


class Store:
    """All that is put between two awaits reaches the disk in one transaction."""

    def __init__(self, service: Service) -> None:
        self._service, self._thread = service, ThreadPoolExecutor(1, "loops-store")
        self._database = self._thread.submit(_open, service.folder / "loops.db").result()
        self._behind = service.folder / "behind"
        """An empty file, for which a full disk still has room. It is there while writes fail."""
        self.was_behind = self._behind.exists()
        """The last run may have done more than it could store."""
        self._pending: Batch = {}
        self._waiting: list[asyncio.Future[None]] = []
        self._wanted = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self.facts = self.load("facts", Facts).get(0, Facts())
        service.spawn(self._write())
        service.checks.watch("thread", self._thread.submit)
        service.on_ending(self.try_sync)

    def load(self, table: Table, kind: type[ValueT]) -> dict[int, ValueT]:
        query = f"SELECT id, body FROM {table} ORDER BY id"
        rows = self._thread.submit(lambda: self._database.execute(query).fetchall()).result()
        return {number: kind.model_validate_json(body) for number, body in rows}

    def put(self, table: Table, number: int, value: Value | None, within: float = SOON) -> None:
        self._pending[table, number] = value
        self._write_within(within)

    def learn(self, **facts: Any) -> None:
        if (known := self.facts.but(**facts)) != self.facts:
            self.facts = known
            self.put("facts", 0, known)

    async def sync(self) -> None:
        """Wait until all that was put is on disk."""
        self._waiting.append(written := asyncio.get_running_loop().create_future())
        self._wanted.set()
        await written

    async def try_sync(self) -> None:
        """For work that goes on with a full disk, which `lares doctor` shows."""
        with suppress(Trouble):
            await self.sync()

    def _write_within(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        if self._timer is None or self._timer.when() > loop.time() + seconds:
            if self._timer:
                self._timer.cancel()
            self._timer = loop.call_later(seconds, self._wanted.set)

    async def _write(self) -> None:
        try:
            while True:
                await self._wanted.wait()
                self._wanted.clear()
                if self._timer:
                    self._timer.cancel()
                batch, waiting = self._pending, self._waiting
                self._pending, self._waiting, self._timer = {}, [], None
                problem, full = None, False
                try:
                    await asyncio.wrap_future(self._thread.submit(self._commit, batch))
                except sqlite3.Error as error:
                    problem, full = f"Cannot store loops: {error}.", disk_is_full(error)
                    self._pending = batch | self._pending
                    self._write_within(RETRY_SECONDS)
                with suppress(OSError):
                    self._behind.touch() if problem else self._behind.unlink()
                self._service.note(self, problem)
                for written in (each for each in waiting if not each.done()):
                    if problem:
                        code: Code = "disk_full" if full else "unavailable"
                        written.set_exception(Trouble(f"{problem} Nothing was changed.", code))
                    else:
                        written.set_result(None)
        finally:
            self._thread.submit(self._database.close)
            self._thread.shutdown()

    def _commit(self, batch: Batch) -> None:
        with self._database as database:
            for (table, number), value in batch.items():
                if value is None:
                    database.execute(f"DELETE FROM {table} WHERE id = ?", (number,))
                else:
                    database.execute(f"REPLACE INTO {table} VALUES (?, ?)", (number, value.model_dump_json()))


def _open(path: Path) -> sqlite3.Connection:
    database = open_database(path, Path(__file__).with_name("migrations"))
    database.execute("PRAGMA synchronous=FULL")
    return database
