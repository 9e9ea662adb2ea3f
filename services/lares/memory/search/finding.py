"""What the store asks of the search."""

import asyncio
import json
import sqlite3
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from lares.memory.search import dates, words
from lares.memory.search.embedder import Meaning
from lares.memory.search.scoring import Hit, Matches, Scores
from lares.memory.search.upkeep import Upkeep, languages
from lares.memory.search.worker import Worker
from lares.runtime.service import Service

CANDIDATES = 50
"""The fewest facts that words, and vectors, each put forward for scoring."""
FINALISTS = 20
"""So many are scored again, in the light of what was told with them."""
SITTING_SECONDS = 600
LONGEST_QUERY, MOST_WORDS = 2000, 48
FIND_SECONDS, NEAR_SECONDS = 0.15, 1.0
"""How long to wait for the model and the index, before going on with what there is."""
FRESH = 4
"""Up to this many facts that lack vectors get them before a search."""


class _Candidates(NamedTuple):
    scores: Scores
    made: dict[int, float]
    shelves: Collection[str]


class Search:
    def __init__(self, service: Service, database: sqlite3.Connection) -> None:
        self._service, self._database = service, database
        self._upkeep = Upkeep(service, database)
        self._worker = Worker()

    async def find(
        self, query: str, audiences: Collection[str], most: int, *, states: Collection[str] = ("active",)
    ) -> list[Hit]:
        """The facts that best answer a query, the best first."""
        found = await self._gather(query, audiences, states, most, FIND_SECONDS)
        if not found.made:
            return []
        self._upkeep.give_way()
        when = dates.named(query[:LONGEST_QUERY], languages(self._service.settings))
        timely = {fact: when.fit(made) if when else 0 for fact, made in found.made.items()}
        hits = _best([found.scores.answering(*each) for each in timely.items()], max(most, FINALISTS))
        beside = {hit.id: self._told_beside(hit.id, found) for hit in hits[:FINALISTS]}
        found.scores.learn(self._upkeep.vectors.meanings(set().union(*beside.values()) - timely.keys()))
        return _best(
            [found.scores.answering(hit.id, timely[hit.id], beside.get(hit.id, ())) for hit in hits], most
        )

    async def near(self, text: str, audiences: Collection[str], most: int) -> list[Hit]:
        """The active facts that are most like a statement."""
        found = await self._gather(text, audiences, ("active",), most, NEAR_SECONDS)
        return _best(list(map(found.scores.resembling, found.made)), most)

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
        text.file()
        query, spoken = query[:LONGEST_QUERY], languages(self._service.settings)
        said = words.telling(query, spoken)[:MOST_WORDS]
        shelves = text.sizes({f"{state} {audience}" for state in states for audience in audiences})
        if not shelves or most < 1 or not words.WORD.search(query):
            return _Candidates(Scores(Matches([], 0, ()), None, {}), {}, ())
        expired, wanted = self._expired(shelves), max(most, CANDIDATES)
        meaning, serials = await self._neighbours(query, said, shelves, wanted + len(expired), seconds)
        holders = text.holders([words.stems(word, spoken) for word in said], shelves)
        matches = Matches(holders, sum(shelves.values()), expired)
        made = self._readable({*matches.best(wanted), *vectors.facts(serials)}, shelves)
        return _Candidates(Scores(matches, meaning, vectors.meanings(made) if meaning else {}), made, shelves)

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

    def _told_beside(self, fact: int, found: _Candidates) -> list[int]:
        beside = self._readable(self._upkeep.text.beside(fact), found.shelves)
        return [other for other, made in beside.items() if abs(made - found.made[fact]) < SITTING_SECONDS]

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
