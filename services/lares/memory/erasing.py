"""Forgetting: out of the tables, and then out of the files."""

import asyncio
import time
from collections.abc import Collection

from lares.memory.rights import HOUSEHOLD, audience
from lares.memory.search import Search
from lares.memory.sense.matching import echoes
from lares.memory.sense.statement import read
from lares.memory.store import AMONG, Store, listed, moment
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.memory import Fact, Forgetting

MOST_COMPARED = 50
"""When more is forgotten at once, all that its readers said goes too."""
_HEARSAY = {
    "whispers": "coalesce(heard, '') || ' ' || coalesce(reply, '') || ' ' || topics",
    "uncurated": "heard",
    "messages": "iif(digest, text, NULL)",
}
_PREDECESSORS = f"""
    WITH RECURSIVE line(id) AS (
        SELECT id FROM facts WHERE id {AMONG}
        UNION SELECT facts.id FROM facts JOIN line ON successor = line.id
    ) SELECT id FROM line
"""


class Eraser:
    def __init__(self, service: Service, store: Store, search: Search) -> None:
        self._service, self._store, self._search = service, store, search
        self._scrubbing = asyncio.Lock()

    async def forget(self, facts: Collection[Fact], person: str | None = None) -> None:
        self.remove(facts, person)
        await self.finish()

    def remove(self, facts: Collection[Fact], person: str | None) -> None:
        """With `person`, all else that is kept of them too. Then call `finish`."""
        with self._store.database as database:
            line = self._store.column(_PREDECESSORS, listed(fact.id for fact in facts))
            self.disown(self._store.get(line))
            self._store.delete(line)
            for table in _HEARSAY:
                database.execute(f"DELETE FROM {table} WHERE person = ?", (person,))

    def disown(self, facts: Collection[Fact]) -> None:
        """Within a transaction, drop all else that may hold these facts' words. Then call `finish`."""
        database, language = self._store.database, self._service.settings.language
        readers = {name for fact in facts for name in audience(fact).split("+")}
        told = [read(fact.text, language) for fact in facts] if len(facts) <= MOST_COMPARED else None
        for table, words in _HEARSAY.items():
            rows = database.execute(f"SELECT id, person, {words} FROM {table}").fetchall()
            doomed = (
                row
                for row, person, text in rows
                if text and not readers.isdisjoint((person, HOUSEHOLD))
                if told is None or any(echoes(fact.like(text), fact) for fact in told)
            )
            database.execute(f"DELETE FROM {table} WHERE id {AMONG}", (listed(doomed),))
        self._store.drop_summaries([fact.id for fact in facts])
        database.execute("UPDATE erasure SET forgotten = ?", (time.time(),))
        self.owe()

    def owe(self) -> None:
        """Note, within a transaction, that words were deleted. The scrub then outlives a crash."""
        self._store.database.execute("UPDATE erasure SET removed = removed + 1")

    async def finish(self) -> None:
        with self._store.database as database:  # Later than the `Touched` of the turn that asked.
            database.execute("UPDATE erasure SET forgotten = ?", (time.time(),))
        try:
            await self.scrub()
        finally:
            self.announce()

    def announce(self) -> None:
        (last,) = self._store.column("SELECT forgotten FROM erasure")
        self._service.tell(Forgetting(last=moment(last) if last else None))

    async def scrub(self) -> None:
        database, path = self._store.database, self._store.path
        async with self._scrubbing:
            removed, scrubbed = database.execute("SELECT removed, scrubbed FROM erasure").fetchone()
            if removed == scrubbed:
                return
            self._search.changed()
            await self._search.erase()
            # `secure_delete` misses the copies that a row leaves in a page's gaps when pages are rebalanced.
            database.execute("VACUUM")
            for backup in path.parent.glob(f"{path.name}.v*"):
                backup.unlink()
            if database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise Trouble(
                    f"It is forgotten, but stays in {path.name} while another program has that open."
                )
            with database:
                database.execute("UPDATE erasure SET scrubbed = ?", (removed,))
