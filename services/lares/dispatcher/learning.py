"""Learned topics: the words that people keep bringing to one persona."""

import logging
import sqlite3
import time
from collections import Counter
from pathlib import Path

from lares.runtime.storage import open_database

log = logging.getLogger(__name__)

ENOUGH = 3
MOST_WORDS = 5000


class Learned:
    def __init__(self, folder: Path) -> None:
        self._database = open_database(folder / "dispatcher.db", Path(__file__).with_name("migrations"))
        self._database.execute("PRAGMA secure_delete=ON")

    def note(self, words: tuple[str, ...], persona: str) -> None:
        try:
            with self._database as database:
                database.executemany(
                    "INSERT INTO topics VALUES (?, ?, 1, ?)"
                    " ON CONFLICT DO UPDATE SET times = times + 1, last = excluded.last",
                    [(word, persona, time.time()) for word in words],
                )
                database.execute(
                    "DELETE FROM topics"
                    " WHERE last < (SELECT last FROM topics ORDER BY last DESC LIMIT 1 OFFSET ?)",
                    (MOST_WORDS,),
                )
        except sqlite3.Error as error:
            log.warning("Cannot store a topic: %s.", error)

    def owners(self, words: tuple[str, ...]) -> tuple[str, ...]:
        """Those who have been brought one of these often, and more often than all the others together."""
        votes = Counter(
            row["persona"]
            for word in words
            for row in self._database.execute(
                "SELECT persona FROM topics WHERE word = :word AND times >= :enough"
                " AND 2 * times > (SELECT sum(times) FROM topics WHERE word = :word)",
                {"word": word, "enough": ENOUGH},
            )
        )
        return tuple(name for name, _ in votes.most_common())

    def forget(self) -> None:
        # Deleting nothing is a write too, which a full disk refuses.
        if not self._database.execute("SELECT 1 FROM topics").fetchone():
            return
        with self._database as database:
            database.execute("DELETE FROM topics")
        self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
