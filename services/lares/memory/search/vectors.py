"""Each fact's vectors, kept in SQLite so that the index can be rebuilt without the model."""

import asyncio
import json
import sqlite3
from collections.abc import Collection, Sequence

import numpy as np

from lares.memory.search import words
from lares.memory.search.embedder import Embedder, Floats, Meaning, unpack, whole_of
from lares.memory.search.worker import Worker
from lares.runtime.storage import transaction
from lares_contracts.base import Language

SCANNED = 1000
"""How many of a shelf's newest vectors are compared one by one, while the index lacks them."""
CLEARED = 200


class Vectors:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self.embedder: Embedder | None = None
        """Set only while every vector here is its work."""

    def made_by(self, embedder: Embedder) -> bool:
        return bool(
            self._database.execute("SELECT model IS ? FROM search_state", (embedder.name,)).fetchone()[0]
        )

    async def clear(self) -> None:
        self.embedder = None
        with self._database as database:
            database.execute("UPDATE search_state SET model = NULL")
            database.execute("INSERT OR IGNORE INTO search_unembedded SELECT fact FROM search_vectors")
        some = "DELETE FROM search_vectors WHERE serial IN (SELECT serial FROM search_vectors LIMIT ?)"
        while database.execute(some, (CLEARED,)).rowcount:
            database.commit()
            await asyncio.sleep(0)
        database.commit()

    def adopt(self, embedder: Embedder) -> None:
        with self._database:
            self._database.execute("UPDATE search_state SET model = ?", (embedder.name,))
        self.embedder = embedder

    def waiting(self, most: int) -> list[tuple[int, str]]:
        """The newest facts that have no vectors."""
        query = (
            "SELECT id, text FROM search_unembedded CROSS JOIN facts ON id = fact ORDER BY fact DESC LIMIT ?"
        )
        return [(fact, text) for fact, text in self._database.execute(query, (most,))]

    async def make(
        self, facts: Sequence[tuple[int, str]], languages: Sequence[Language], worker: Worker
    ) -> None:
        if not (embedder := self.embedder) or not facts:
            return
        told = [(text, words.telling(text, languages)) for _, text in facts]
        made = await worker(lambda: [embedder.read(*each).pack() for each in told])
        if embedder is not self.embedder:
            return
        with transaction(self._database, synced=False) as database:
            for (fact, text), packed in zip(facts, made, strict=True):
                # It may have been forgotten, rewritten or embedded meanwhile.
                if database.execute(
                    "INSERT INTO search_vectors (fact, shelf, whole, words)"
                    " SELECT id, state || ' ' || audience, ?, ? FROM facts"
                    " JOIN search_unembedded ON id = fact WHERE id = ? AND text = ?",
                    (*packed, fact, text),
                ).rowcount:
                    database.execute("DELETE FROM search_unembedded WHERE fact = ?", (fact,))

    def scan(self, shelves: Collection[str], after: int, vector: Floats, most: int) -> list[int]:
        """The serials of the nearest, among those after a serial."""
        query = (
            "SELECT serial, whole FROM search_vectors WHERE shelf = ? AND serial > ? ORDER BY 1 DESC LIMIT ?"
        )
        rows = [row for shelf in shelves for row in self._database.execute(query, (shelf, after, SCANNED))]
        wholes = whole_of(b"".join(row[1] for row in rows)).reshape(-1, len(vector))
        return [rows[place][0] for place in np.argsort(-np.einsum("fd,d->f", wholes, vector))[:most]]

    def facts(self, serials: Sequence[int]) -> list[int]:
        query = "SELECT fact FROM json_each(?) CROSS JOIN search_vectors ON serial = value"
        return [fact for (fact,) in self._database.execute(query, (json.dumps(serials),))]

    def meanings(self, facts: Collection[int]) -> dict[int, Meaning]:
        query = "SELECT fact, whole, words FROM json_each(?) CROSS JOIN search_vectors ON fact = value"
        rows = self._database.execute(query, (json.dumps(list(facts)),)).fetchall()
        meanings = unpack([row[1] for row in rows], [row[2] for row in rows])
        return {row[0]: meaning for row, meaning in zip(rows, meanings, strict=True)}
