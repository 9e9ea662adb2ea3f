"""Who may use the API. Named tokens are stored as digests alone."""

import hashlib
import hmac
import secrets
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from lares.runtime import places
from lares.runtime.files import write_private
from lares.runtime.trouble import Trouble
from lares.web.callers import Caller
from lares_contracts.base import now
from lares_contracts.settings import Settings

MOST_TOKENS = 200
Bearer = Caller | Literal["code"]


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _holds(file: Path, token: str) -> bool:
    kept = file.read_bytes().strip() if file.exists() else b""
    return bool(kept) and hmac.compare_digest(kept, token.encode())


class Tokens:
    def __init__(self, database: sqlite3.Connection, settings: Callable[[], Settings]) -> None:
        self._database, self._settings = database, settings

    def bearer(self, token: str) -> Bearer | None:
        if _holds(places.owner_token(), token):
            return Caller()
        row = self._database.execute(
            "SELECT person FROM tokens WHERE digest = ?", (_digest(token),)
        ).fetchone()
        if row:
            person = self._settings().person(row["person"])
            return Caller(person) if person or row["person"] is None else None
        return "code" if _holds(places.owner_code(), token) else None

    def create(self, name: str, person: str | None = None) -> str:
        if len(self.all()) >= MOST_TOKENS:
            raise Trouble(f"There are {MOST_TOKENS} tokens already. Revoke one first.", "invalid")
        token = f"lares_{secrets.token_urlsafe(32)}"
        try:
            with self._database:
                made = now().isoformat(timespec="seconds")
                self._database.execute(
                    "INSERT INTO tokens VALUES (?, ?, ?, ?)", (name, _digest(token), made, person)
                )
        except sqlite3.IntegrityError:
            raise Trouble(
                f"There is a token named {name} already. Revoke it, or pick another name.", "invalid"
            ) from None
        self._make_durable()
        return token

    def revoke(self, name: str) -> None:
        with self._database:
            if not self._database.execute("DELETE FROM tokens WHERE name = ?", (name,)).rowcount:
                raise Trouble(f"There is no token named {name}.", "unknown")
        self._make_durable()

    def revoke_all_of(self, person: str) -> None:
        with self._database:
            self._database.execute("DELETE FROM tokens WHERE person = ?", (person,))
        self._make_durable()

    def all(self) -> list[sqlite3.Row]:
        return self._database.execute("SELECT name, created, person FROM tokens ORDER BY name").fetchall()

    @staticmethod
    def spend_code() -> None:
        """An empty file, so that `init` does not make another."""
        write_private(places.owner_code(), "")

    def _make_durable(self) -> None:
        """A power cut must not bring a revoked token back."""
        self._database.execute("PRAGMA wal_checkpoint(FULL)")
