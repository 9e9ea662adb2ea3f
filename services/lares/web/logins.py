"""Who has a password, and the sessions that they opened with it. Sessions are stored as digests alone."""

import secrets
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from lares.runtime.trouble import Trouble
from lares.web.callers import Caller
from lares.web.tokens import digest, make_durable
from lares_contracts.settings import Person, Settings

PREFIX = "session_"
DAY = 86_400
IDLE_SECONDS, LONGEST_SECONDS = 30 * DAY, 365 * DAY
NOTED_SECONDS = 600
"""How stale the time of last use may be, so that reading seldom writes."""
MOST_SESSIONS = 20


class Logins:
    def __init__(
        self,
        database: sqlite3.Connection,
        settings: Callable[[], Settings],
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._database, self._settings, self._clock = database, settings, clock

    def all(self) -> dict[str, sqlite3.Row]:
        return {row["person"]: row for row in self._database.execute("SELECT * FROM logins")}

    def hash_of(self, person: str) -> str | None:
        row = self.all().get(person)
        return row["hash"] if row else None

    def give(self, person: str, hashed: str) -> None:
        """In place of any that they had, whose sessions end."""
        with self._durably():
            self._database.execute("DELETE FROM logins WHERE person = ?", (person,))
            self._database.execute("INSERT INTO logins VALUES (?, ?, ?)", (person, hashed, self._clock()))

    def remove(self, person: str) -> None:
        with self._durably():
            if not self._database.execute("DELETE FROM logins WHERE person = ?", (person,)).rowcount:
                raise Trouble(f"{person} has no login.", "unknown")

    def keep_an_owner(self, remaining: Iterable[Person]) -> None:
        """Refuse a change after which no owner could log in."""
        logins = self.all()
        before, after = (
            [each for each in people if each.role == "owner" and each.id in logins]
            for people in (self._settings().people, remaining)
        )
        if before and not after:
            raise Trouble(
                f"{before[0].name} is the last owner with a login. Give another owner a login first.",
                "invalid",
            )

    def follow_people(self) -> None:
        """So that neither a later person of the same id nor a role given back revives anything."""
        roles = {person.id: person.role for person in self._settings().people}
        held = self._database.execute("SELECT id, person, role FROM sessions")
        ended = [row["id"] for row in held if roles.get(row["person"]) != row["role"]]
        if (gone := self.all().keys() - roles.keys()) or ended:
            with self._durably():
                self._database.executemany("DELETE FROM logins WHERE person = ?", zip(gone))
                self._database.executemany("DELETE FROM sessions WHERE id = ?", zip(ended))

    def open(self, person: Person, device: str, address: str) -> str:
        token, now = PREFIX + secrets.token_urlsafe(32), self._clock()
        with self._database:
            self._database.execute(
                "DELETE FROM sessions WHERE person = ?1 AND id NOT IN"
                " (SELECT id FROM sessions WHERE person = ?1 ORDER BY used DESC LIMIT ?2)",
                (person.id, MOST_SESSIONS - 1),
            )
            self._database.execute(
                "INSERT INTO sessions VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (secrets.token_hex(8), digest(token), person.id, person.role, device, address, now, now),
            )
        return token

    def bearer(self, token: str) -> Caller | None:
        row = next(iter(self._live("digest", digest(token))), None)
        person = self._settings().person(row["person"]) if row else None
        if not row or not person or person.role != row["role"]:
            return None
        if self._clock() - row["used"] > NOTED_SECONDS:
            self._note_use(row["id"])
        return Caller(None if person.role == "owner" else person, login=person, session=row["id"])

    def sessions(self, person: str) -> list[sqlite3.Row]:
        return self._live("person", person)

    def end(self, person: str, session: str) -> None:
        with self._durably():
            ending = "DELETE FROM sessions WHERE person = ? AND id = ?"
            if not self._database.execute(ending, (person, session)).rowcount:
                raise Trouble("You have no such session.", "unknown")

    def _live(self, column: str, value: str) -> list[sqlite3.Row]:
        return self._database.execute(
            f"SELECT * FROM sessions WHERE {column} = ? AND used > ? AND began > ? ORDER BY used DESC",
            (value, self._clock() - IDLE_SECONDS, self._clock() - LONGEST_SECONDS),
        ).fetchall()

    def _note_use(self, session: str) -> None:
        # A full disk must not keep the owner from seeing that it is full.
        with suppress(sqlite3.Error), self._database:
            self._database.execute("UPDATE sessions SET used = ? WHERE id = ?", (self._clock(), session))

    @contextmanager
    def _durably(self) -> Iterator[None]:
        with self._database:
            yield
        make_durable(self._database)
