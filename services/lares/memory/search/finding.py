"""What the store asks of the search."""

import sqlite3
import time
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from lares.memory.search import words
from lares.memory.search.fulltext import FullText
from lares.runtime.service import Service


class Hit(NamedTuple):
    id: int
    score: float
    similarity: float | None
    coverage: float


class Search:
    def __init__(self, service: Service, database: sqlite3.Connection) -> None:
        self._service, self._database, self._text = service, database, FullText(database)

    async def find(
        self, query: str, audiences: Collection[str], most: int, *, states: Collection[str] = ("active",)
    ) -> list[Hit]:
        self.changed()
        shelves = self._text.sizes({f"{state} {audience}" for state in states for audience in audiences})
        if not shelves:
            return []
        holders = self._text.holders(words.asked(query, [self._service.settings.language]), shelves)
        counts = Counter(int(fact) for facts in holders for fact in facts)
        for (fact,) in self._database.execute("SELECT id FROM facts WHERE expires <= ?", (time.time(),)):
            del counts[fact]
        return [Hit(fact, n / len(holders), None, n / len(holders)) for fact, n in counts.most_common(most)]

    async def near(self, text: str, audiences: Collection[str], most: int) -> list[Hit]:
        return await self.find(text, audiences, most)

    def changed(self) -> None:
        while self._text.file():
            pass

    async def erase(self) -> None:
        await self._text.erase()
