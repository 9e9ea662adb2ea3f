"""What the store asks of the search."""

import asyncio
import json
import sqlite3
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from lares.memory.search import scoring, words
from lares.memory.search.embedder import Meaning
from lares.memory.search.scoring import Hit, Matches
from lares.memory.search.upkeep import Upkeep, languages
from lares.memory.search.worker import Worker
from lares.runtime.service import Service

CANDIDATES = 30
"""The fewest facts that words, and vectors, each put forward for scoring."""
LONGEST_QUERY, MOST_WORDS = 2000, 48
FIND_SECONDS, NEAR_SECONDS = 0.15, 1.0
"""How long to wait for the model and the index, before going on with what there is."""
FILING_SECONDS = 0.01
FRESH = 4
"""Up to this many facts that lack vectors get them before a search."""


@dataclass
class _Candidates:
    matches: Matches
    said: Sequence[words.Word]
    meaning: Meaning | None = None
    made: dict[int, float] = field(default_factory=dict)
    meanings: dict[int, Meaning] = field(default_factory=dict)


class Search:
    def __init__(self, service: Service, database: sqlite3.Connection) -> None:
        self._service, self._database = service, database
        self._upkeep = Upkeep(service, database)
        self._worker = Worker()

    async def find(
        self, query: str, audiences: Collection[str], most: int, *, states: Collection[str] = ("active",)
    ) -> list[Hit]:
        """The facts that best answer a query, the best first."""
        self._upkeep.give_way()
        found = await self._gather(query, audiences, states, most, FIND_SECONDS)
        months = words.months(found.said, languages(self._service.settings))
        hits = [
            scoring.answering(
                fact,
                found.matches,
                found.meaning,
                found.meanings.get(fact),
                time.gmtime(made).tm_mon in months,
            )
            for fact, made in found.made.items()
        ]
        return _best(hits, most)

    async def near(self, text: str, audiences: Collection[str], most: int) -> list[Hit]:
        """The active facts that are most like a statement."""
        found = await self._gather(text, audiences, ("active",), most, NEAR_SECONDS)
        hits = [
            scoring.resembling(each, found.matches, found.meaning, found.meanings.get(each))
            for each in found.made
        ]
        return _best(hits, most)

    def changed(self) -> None:
        """Call after a commit. It only hastens work that the triggers have noted already."""
        self._upkeep.wake()

    async def erase(self) -> None:
        """Return once deleted and rewritten texts have left no word or vector behind."""
        await self._upkeep.erase()

    async def _gather(
        self, query: str, audiences: Collection[str], states: Collection[str], most: int, seconds: float
    ) -> _Candidates:
        text, vectors = self._upkeep.text, self._upkeep.vectors
        enough = time.monotonic() + FILING_SECONDS
        while text.file() and time.monotonic() < enough:
            pass
        query, spoken = query[:LONGEST_QUERY], languages(self._service.settings)
        said = words.telling(query, spoken)[:MOST_WORDS]
        shelves = text.sizes({f"{state} {audience}" for state in states for audience in audiences})
        if not shelves or most < 1 or not words.WORD.search(query):
            return _Candidates(Matches([], 0, ()), said)
        expired, wanted = self._expired(shelves), max(most, CANDIDATES)
        meaning, serials = await self._neighbours(query, said, shelves, wanted + len(expired), seconds)
        holders = text.holders([words.stems(word, spoken) for word in said], shelves)
        matches = Matches(holders, sum(shelves.values()), expired)
        made = self._readable({*matches.best(wanted), *vectors.facts(serials)}, shelves)
        return _Candidates(matches, said, meaning, made, vectors.meanings(made) if meaning else {})

    async def _neighbours(
        self, query: str, said: Sequence[words.Word], shelves: Collection[str], most: int, seconds: float
    ) -> tuple[Meaning | None, list[int]]:
        vectors, index = self._upkeep.vectors, self._upkeep.index
        if not (embedder := vectors.embedder):
            return None, []
        meaning, serials = None, []
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                meaning = await self._worker(partial(embedder.read, query, said))
                if len(fresh := vectors.waiting(FRESH + 1)) <= FRESH:
                    await vectors.make(fresh, languages(self._service.settings), self._worker)
                if vectors.embedder is embedder:
                    serials = vectors.scan(shelves, index.reached, meaning.whole, most)
                    serials += await index.nearest(shelves, meaning.whole, most)
        return (meaning, serials) if vectors.embedder is embedder else (None, [])

    def _expired(self, shelves: Collection[str]) -> list[int]:
        query = "SELECT id, state || ' ' || audience FROM facts WHERE expires <= ?"
        return [fact for fact, shelf in self._database.execute(query, (time.time(),)) if shelf in shelves]

    def _readable(self, facts: Collection[int], shelves: Collection[str]) -> dict[int, float]:
        """When each was made. The last word on who may read what is the fact's own row."""
        rows = self._database.execute(
            "SELECT facts.id, made, state || ' ' || audience FROM json_each(?)"
            " CROSS JOIN facts ON facts.id = value WHERE expires IS NULL OR expires > ?",
            (json.dumps(list(facts)), time.time()),
        )
        return {fact: made for fact, made, shelf in rows if shelf in shelves}


def _best(hits: list[Hit], most: int) -> list[Hit]:
    return sorted(hits, key=lambda hit: (hit.score, hit.id), reverse=True)[:most]
