"""Forgetting: out of the tables, and then out of the files."""

import asyncio
import time
from collections.abc import Collection

from lares.memory.rights import HOUSEHOLD, audience
from lares.memory.search import Search
from lares.memory.sense.matching import echoes, topic
from lares.memory.sense.statement import Statement, read
from lares.memory.store import AMONG, Store, listed
from lares.runtime.clock import moment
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
            self.unconfide(person)

    def unconfide(self, person: str | None) -> bool:
        """Within a transaction, drop what they confided, alone or as one of a couple."""
        theirs = "DELETE FROM confidences WHERE ? IN (one, other)"
        if gone := self._store.database.execute(theirs, (person,)).rowcount > 0:
            self.owe()
        return gone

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

    def unsay(self, person: str, about: Statement | None) -> float:
        """Drop what is kept of their talk that touches on a topic, or all of it. Then call `finish`.

        Tells the largest share of the topic's words that any of it had, so 0 if nothing went.
        """
        wanted, best = topic(about, "everything") if about else frozenset[str](), 0.0
        with self._store.database as database:
            for table, words in _HEARSAY.items():
                rows = database.execute(f"SELECT id, {words} FROM {table} WHERE person = ?", (person,))
                shares = {
                    row: len(wanted & about.like(text or "").stems) / (len(wanted) or 1) if about else 1
                    for row, text in rows.fetchall()
                }
                doomed = listed(row for row, share in shares.items() if share)
                database.execute(f"DELETE FROM {table} WHERE id {AMONG}", (doomed,))
                best = max([best, *shares.values()])
            if not about and self.unconfide(person):
                best = 1
            if best:
                self.owe()
        return best

    def owe(self) -> None:
        """Note, within a transaction, that words were deleted. The scrub then outlives a crash."""
        self._store.database.execute("UPDATE erasure SET removed = removed + 1")

    def stamp(self) -> None:
        with self._store.database as database:
            database.execute("UPDATE erasure SET forgotten = ?", (time.time(),))

    async def finish(self) -> None:
        self.stamp()  # Later than the `Touched` of the turn that asked.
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
