"""The firings that are not finished, and the tasks at work on them."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from lares.loops.book import Book
from lares.loops.records import Entry, Firing
from lares.runtime.recent import Recent
from lares.runtime.service import Service
from lares_contracts.base import new_id


class Ledger:
    def __init__(self, service: Service, book: Book) -> None:
        self._service, self._book, self._store = service, book, book.store
        self.open = book.store.load("firings", Firing)
        self.ended: Recent[int, Entry] = Recent(50)
        """One-shots that are over, which "snooze" can bring back."""
        self._last = max(self.open, default=0)
        self._by_loop: dict[int, set[int]] = {}
        self._tasks: dict[int, set[asyncio.Task[None]]] = {}
        for firing in self.open.values():
            self._by_loop.setdefault(firing.kept.id, set()).add(firing.id)

    def of(self, loop: int) -> set[int]:
        return self._by_loop.get(loop, set())

    def add(self, firing: Firing) -> Firing:
        self._last += 1
        self._by_loop.setdefault(firing.kept.id, set()).add(self._last)
        self.open[self._last] = firing
        return self.amend(self._last, id=self._last, key=new_id())

    def amend(self, number: int, **changes: Any) -> Firing:
        firing = self.open[number] = self.open[number].but(**changes)
        self._store.put("firings", number, firing)
        return firing

    async def begin(self, number: int, index: int) -> None:
        self.amend(number, begun=(*self.open[number].begun, index))
        await self._store.try_sync()

    def finish(self, number: int, index: int) -> None:
        self.amend(number, done=(*self.open[number].done, index), item=None)

    def close(self, number: int) -> None:
        loop = self._forget(number)
        self.retire_if_spent(loop)

    def retire_if_spent(self, loop: int) -> None:
        entry = self._book.entry(loop)
        if entry and entry[1].spent and not (entry[1].climb or entry[1].snoozed or self.of(loop)):
            self.ended[loop] = entry
            self._book.put(loop, None)

    def spawn(self, loop: int, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        tasks = self._tasks.setdefault(loop, set())
        tasks.add(task := self._service.spawn(work))

        def ended(_: object) -> None:
            tasks.discard(task)
            if not tasks and self._tasks.get(loop) is tasks:
                del self._tasks[loop]

        task.add_done_callback(ended)
        return task

    def abandon(self, loop: int) -> None:
        for task in self._tasks.pop(loop, ()):
            task.cancel()
        for number in list(self.of(loop)):
            self._forget(number)

    def _forget(self, number: int) -> int:
        loop = self.open.pop(number).kept.id
        self._by_loop[loop].remove(number)
        if not self._by_loop[loop]:
            del self._by_loop[loop]
        self._store.put("firings", number, None)
        return loop
