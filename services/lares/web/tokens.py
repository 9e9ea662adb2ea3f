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
from lares.runtime.pins import fresh_code
from lares.runtime.trouble import Trouble, disk_is_full
from lares.web.callers import MCP_CLIENT, Caller
from lares_contracts.base import now
from lares_contracts.settings import Settings

MOST_TOKENS = 200
Bearer = Caller | Literal["code"]


def _fresh() -> str:
    return f"lares_{secrets.token_urlsafe(32)}"


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def make_durable(database: sqlite3.Connection) -> None:
    """A power cut must not bring a revoked token back."""
    try:
        database.execute("PRAGMA wal_checkpoint(FULL)")
    except sqlite3.Error as error:
        # The log is synced before it is copied, so the change stands, and must not be reported as failed.
        if not disk_is_full(error):
            raise


def _kept(file: Path) -> bytes:
    return file.read_bytes().strip() if file.exists() else b""


def _holds(file: Path, token: str) -> bool:
    kept = _kept(file)
    return bool(kept) and hmac.compare_digest(kept, token.encode())


class Tokens:
    def __init__(self, database: sqlite3.Connection, settings: Callable[[], Settings]) -> None:
        self._database, self._settings = database, settings

    def bearer(self, token: str) -> Bearer | None:
        if _holds(places.owner_token(), token):
            return Caller()
        row = self._database.execute(
            "SELECT person, mcp FROM tokens WHERE digest = ?", (digest(token),)
        ).fetchone()
        if row and row["mcp"]:
            return MCP_CLIENT
        if row:
            person = self._settings().person(row["person"])
            return Caller(person) if person or row["person"] is None else None
        row = self._database.execute(
            "SELECT satellite FROM room_tokens WHERE digest = ?", (digest(token),)
        ).fetchone()
        if row:
            return Caller(satellite=row["satellite"]) if row["satellite"] in self._dialling() else None
        return "code" if _holds(places.owner_code(), token) else None

    def create(self, name: str, person: str | None = None, mcp: bool = False) -> str:
        if len(self.all()) >= MOST_TOKENS:
            raise Trouble(f"There are {MOST_TOKENS} tokens already. Revoke one first.", "invalid")
        token = _fresh()
        try:
            with self._database:
                made = now().isoformat(timespec="seconds")
                self._database.execute(
                    "INSERT INTO tokens VALUES (?, ?, ?, ?, ?)", (name, digest(token), made, person, mcp)
                )
        except sqlite3.IntegrityError:
            raise Trouble(
                f"There is a token named {name} already. Revoke it, or pick another name.", "invalid"
            ) from None
        make_durable(self._database)
        return token

    def revoke(self, name: str) -> None:
        with self._database:
            if not self._database.execute("DELETE FROM tokens WHERE name = ?", (name,)).rowcount:
                raise Trouble(f"There is no token named {name}.", "unknown")
        make_durable(self._database)

    def revoke_all_of(self, person: str) -> None:
        with self._database:
            self._database.execute("DELETE FROM tokens WHERE person = ?", (person,))
        make_durable(self._database)

    def pair(self, satellite: str) -> str:
        """A room token, in place of any that the satellite had."""
        token, made = _fresh(), now().isoformat(timespec="seconds")
        with self._database:
            self._database.execute(
                "INSERT OR REPLACE INTO room_tokens VALUES (?, ?, ?)", (satellite, digest(token), made)
            )
        make_durable(self._database)
        return token

    def unpair_removed(self) -> None:
        """So that a later satellite of the same name does not bring a token back."""
        paired = {row["satellite"] for row in self._database.execute("SELECT satellite FROM room_tokens")}
        if removed := paired - self._dialling():
            with self._database:
                self._database.executemany("DELETE FROM room_tokens WHERE satellite = ?", zip(removed))
            make_durable(self._database)

    def all(self) -> list[sqlite3.Row]:
        return self._database.execute(
            "SELECT name, created, person, mcp FROM tokens ORDER BY name"
        ).fetchall()

    @staticmethod
    def code() -> str | None:
        """The one-time owner code, until it is spent."""
        return _kept(places.owner_code()).decode(errors="replace") or None

    @staticmethod
    def renew_code() -> str:
        write_private(places.owner_code(), f"{(code := fresh_code())}\n")
        return code

    @staticmethod
    def spend_code() -> None:
        """An empty file, so that `init` does not make another."""
        write_private(places.owner_code(), "")

    def _dialling(self) -> set[str]:
        return {each.id for each in self._settings().satellites if each.speaker.via == "web"}
