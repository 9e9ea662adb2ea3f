"""The FTS5 table: which facts on some shelves have which words."""

import asyncio
import sqlite3
from collections.abc import Collection, Sequence
from functools import cache
from hashlib import blake2s

import numpy as np
from numpy.typing import NDArray

from lares.memory.search import words
from lares.runtime.storage import transaction

Ids = NDArray[np.int64]
BATCH = 25
MERGED_PAGES = 32


@cache
def label(shelf: str) -> str:
    """A shelf's name in letters and digits."""
    return blake2s(shelf.encode(), digest_size=6).hexdigest()


class FullText:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        with database:
            if database.execute(
                "UPDATE search_state SET stemmer = ?1 WHERE stemmer IS NOT ?1", (words.EDITION,)
            ).rowcount:
                database.execute("INSERT OR IGNORE INTO search_unread SELECT id FROM facts")

    def file(self) -> bool:
        """File some of the waiting facts, the newest first, and tell whether there were any."""
        rows = self._database.execute(
            "SELECT id, text, state || ' ' || audience FROM search_unread CROSS JOIN facts ON id = fact"
            " ORDER BY fact DESC LIMIT ?",
            (BATCH,),
        ).fetchall()
        if not rows:
            return False
        rows.reverse()  # FTS5 starts a new segment whenever the ids go down.
        ids = [(fact,) for fact, _, _ in rows]
        terms = [
            (fact, " ".join(label(shelf) + stem for stem in words.filed(text))) for fact, text, shelf in rows
        ]
        with transaction(self._database, synced=False) as database:
            database.executemany("DELETE FROM search_shelved WHERE fact = ?", ids)
            database.executemany("DELETE FROM search_unread WHERE fact = ?", ids)
            database.executemany(
                "INSERT INTO search_shelved VALUES (?, ?)", [(row[0], row[2]) for row in rows]
            )
            database.executemany("INSERT INTO search_words (rowid, terms) VALUES (?, ?)", terms)
        return True

    def sizes(self, shelves: Collection[str]) -> dict[str, int]:
        """Of those that hold anything."""
        rows = self._database.execute("SELECT shelf, facts FROM search_sizes")
        return {shelf: facts for shelf, facts in rows if shelf in shelves}

    def holders(self, asked: Sequence[Collection[str]], shelves: Collection[str]) -> list[Ids]:
        """For each word, the facts that have it. Stems are letters and digits, so never FTS5 syntax."""
        matches = (
            " OR ".join(f'"{label(shelf)}{stem}"' for shelf in shelves for stem in stems) for stems in asked
        )
        query = "SELECT coalesce(group_concat(rowid), '') FROM search_words WHERE search_words MATCH ?"
        lists = (self._database.execute(query, (match,)).fetchone()[0] for match in matches)
        return [np.fromstring(ids, np.int64, sep=",") for ids in lists]

    def beside(self, fact: int) -> list[int]:
        """The facts before and after it on its shelf."""
        row = self._database.execute(
            "SELECT (SELECT max(fact) FROM search_shelved WHERE shelf = it.shelf AND fact < it.fact),"
            " (SELECT min(fact) FROM search_shelved WHERE shelf = it.shelf AND fact > it.fact)"
            " FROM search_shelved it WHERE fact = ?",
            (fact,),
        ).fetchone()
        return list(filter(None, row or ()))

    async def erase(self) -> None:
        """FTS5 only notes a deletion. The words go when every segment is merged into one."""
        merge = "INSERT INTO search_words (search_words, rank) VALUES ('merge', ?)"
        pages = -MERGED_PAGES  # The sign starts a merge of everything.
        while True:
            before = self._database.total_changes
            with self._database:
                self._database.execute(merge, (pages,))
            if self._database.total_changes - before < 2:
                break
            pages = MERGED_PAGES
            await asyncio.sleep(0)
        with self._database:  # Whatever was written meanwhile.
            self._database.execute("INSERT INTO search_words (search_words) VALUES ('optimize')")
