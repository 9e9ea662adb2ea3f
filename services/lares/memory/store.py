"""The facts on disk. Whoever writes does so inside `with store.database:`."""

import json
import sqlite3
import time
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from lares.memory.rights import HOUSEHOLD, UNCLAIMED, Rights, audience, own_audience
from lares.memory.search.words import words
from lares.runtime.clock import moment
from lares.runtime.folding import fold
from lares.runtime.storage import open_database
from lares_contracts.memory import Fact, NewFact

FILE = "memory.db"
MOST_LINKS = 50
AMONG = "IN (SELECT value FROM json_each(?))"
LIVE = "(expires IS NULL OR expires > (julianday('now') - 2440587.5) * 86400)"
_TIMES = ("made", "used", "expires")
_FIELDS = tuple(name for name in Fact.model_fields if name != "links")


def listed(values: Iterable[object]) -> str:
    """The argument of `AMONG`."""
    return json.dumps(list(values))


def plain(text: str) -> str:
    return " ".join(fold(text).split()).rstrip(".") if words(text) else text


def _fact(row: sqlite3.Row) -> Fact:
    fields = {name: row[name] for name in _FIELDS}
    return Fact(**fields | {name: moment(row[name]) for name in _TIMES if row[name] is not None})


def _columns(fact: NewFact) -> dict[str, Any]:
    return fact.model_dump(exclude={"id", "used", "links", "successor"}) | {
        "made": fact.made.timestamp() if fact.made else time.time(),
        "expires": fact.expires.timestamp() if fact.expires else None,
        "audience": audience(fact),
        "plain": plain(fact.text),
    }


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        self.database = open_database(self.path, Path(__file__).with_name("migrations"))
        self.database.executescript("PRAGMA synchronous=FULL; PRAGMA secure_delete=ON;")
        self._used: dict[int, float] = {}

    def select(self, where: str, *values: object, index: str | None = None) -> list[Fact]:
        """Never one that has expired. `where` may end in an order and a limit."""
        table = f"facts INDEXED BY {index}" if index else "facts"
        return [*map(_fact, self.database.execute(f"SELECT * FROM {table} WHERE {LIVE} AND {where}", values))]

    def get(self, ids: Iterable[int]) -> list[Fact]:
        """In the order given."""
        wanted = list(dict.fromkeys(ids))
        found = {fact.id: fact for fact in self.select(f"id {AMONG}", listed(wanted))}
        return [found[each] for each in wanted if each in found]

    def column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self.database.execute(query, values)]

    def count(self) -> int:
        return int(self.column("SELECT count(*) FROM facts")[0])

    def audiences(self, rights: Rights) -> list[str]:
        if rights.everyone:
            return self.column("SELECT DISTINCT audience FROM facts")
        own = [own_audience(rights.person)] if rights.person else []
        couples = [each for each in self._couples() if rights.listed and rights.person in each.split("+")]
        own += [UNCLAIMED] if rights.unclaimed else []
        return [*own, *couples, *([HOUSEHOLD] if rights.household else [])]

    def _couples(self) -> Iterable[str]:
        """One step through the index for each couple, however many facts it has."""
        last = ""
        while last := self.column(
            "SELECT min(audience) FROM facts WHERE scope = 'couple' AND audience > ?", last
        )[0]:
            yield last

    def add(self, fact: NewFact) -> Fact:
        columns = _columns(fact)
        names, marks = ", ".join(f'"{name}"' for name in columns), ", ".join("?" * len(columns))
        added = self.database.execute(
            f"INSERT INTO facts ({names}) VALUES ({marks})", tuple(columns.values())
        )
        return self._read(added.lastrowid)

    def rewrite(self, fact: Fact) -> Fact:
        columns = _columns(fact)
        changes = ", ".join(f'"{name}" = ?' for name in columns)
        self.database.execute(f"UPDATE facts SET {changes} WHERE id = ?", (*columns.values(), fact.id))
        if fact.state != "superseded":
            self.database.execute("UPDATE facts SET successor = NULL WHERE id = ?", (fact.id,))
        return self._read(fact.id)

    def _read(self, fact: int | None) -> Fact:
        return _fact(self.database.execute("SELECT * FROM facts WHERE id = ?", (fact,)).fetchone())

    def supersede(self, ids: Collection[int], successor: int | None = None) -> None:
        self.database.execute(
            f"UPDATE facts SET state = 'superseded', successor = ?, used = ? WHERE id {AMONG}",
            (successor, time.time(), listed(ids)),
        )
        self.drop_summaries(ids)

    def chain(self, successors: Iterable[tuple[int, int]]) -> None:
        self.database.executemany(
            "UPDATE facts SET successor = ?2 WHERE id = ?1 AND id != ?2 AND state = 'superseded'"
            " AND successor IS NULL AND EXISTS (SELECT 1 FROM facts WHERE id = ?2)",
            successors,
        )

    def hand_over(self, person: str) -> bool:
        """Make the unclaimed facts theirs. Tells whether there were any."""
        changes = "owner = ?, scope = 'personal', audience = ?, unclaimed = 0"
        values = person, own_audience(person), UNCLAIMED
        return self.database.execute(f"UPDATE facts SET {changes} WHERE audience = ?", values).rowcount > 0

    def drop_summaries(self, ids: Collection[int]) -> None:
        made = f"SELECT summary FROM summed WHERE fact {AMONG}"
        self.database.execute(f"DELETE FROM facts WHERE id IN ({made})", (listed(ids),))

    def delete(self, ids: Collection[int]) -> None:
        self.drop_summaries(ids)
        self.database.execute(f"DELETE FROM facts WHERE id {AMONG}", (listed(ids),))

    def link(self, fact: int, others: Iterable[int]) -> None:
        pairs = [pair for other in others if other != fact for pair in ((fact, other), (other, fact))]
        self.database.executemany("INSERT OR IGNORE INTO links VALUES (?, ?)", pairs)

    def links(self, fact: int, audiences: Collection[str], most: int = MOST_LINKS) -> list[int]:
        """The newest first. Even that a link exists is not told to someone who may not read its far end."""
        return self.column(
            f"SELECT other FROM links CROSS JOIN facts ON id = other WHERE fact = ? AND +audience {AMONG}"
            " ORDER BY other DESC LIMIT ?",
            fact,
            listed(audiences),
            most,
        )

    def shown(self, facts: Iterable[Fact], rights: Rights) -> tuple[Fact, ...]:
        """As a reader may see them. Every fact that leaves the service passes here."""
        audiences = self.audiences(rights)
        facts = [fact for fact in facts if rights.may_read(fact)]
        successors = self.get(fact.successor for fact in facts if fact.successor)
        readable = {fact.id for fact in successors if rights.may_read(fact)}
        return tuple(
            fact.model_copy(
                update={
                    "links": tuple(self.links(fact.id, audiences)),
                    "successor": fact.successor if fact.successor in readable else None,
                }
            )
            for fact in facts
        )

    def use(self, facts: Iterable[Fact]) -> None:
        self._used |= {fact.id: time.time() for fact in facts}

    def write_uses(self) -> None:
        with self.database as database:
            database.executemany("UPDATE facts SET used = ?2 WHERE id = ?1", self._used.items())
        self._used.clear()
