"""What `home` keeps on disk: a log of actions, warrants, the count of wrong PINs, and the last inventory."""

import json
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from pydantic import ValidationError

from lares.home.challenges import Lockout
from lares.home.orders import Key, Proof
from lares.runtime.storage import open_database, transaction
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.diagnosis import Logged
from lares_contracts.house import Inventory, Outcome, Result
from lares_contracts.turns import Context

log = logging.getLogger(__name__)

MOST_ACTIONS = 20_000
"""Of people's, and as many again of loops' and routines'."""
LONGEST_DATA = 1000


@dataclass(frozen=True)
class Entry:
    """Who asked for an action, and when it was sent."""

    key: Key
    at: datetime
    context: Context | None
    proof: Proof | None
    loop: int | None = None
    routine: str | None = None


def _graded(result: Result) -> tuple[str | None, ...]:
    state = result.reading.state if result.reading else None
    return result.grade, result.cause, state, result.detail, now().isoformat()


class Records:
    def __init__(self, folder: Path) -> None:
        self._database = open_database(folder / "home.sqlite", Path(__file__).with_name("migrations"))
        with self._writing() as database:
            # No watch outlives a restart.
            database.execute("UPDATE actions SET cause = 'timeout' WHERE cause IN ('moving', 'silent')")

    def note(self, entry: Entry, outcome: Outcome) -> dict[str, int]:
        """Returns each entity's line, for `amend`."""
        context, spoken = entry.context, entry.loop is None
        asker = (context.surface if spoken else None, context.room) if context else (None, None)
        what = outcome.service, json.dumps(outcome.data)[:LONGEST_DATA]
        shared, lines = (
            (entry.at.isoformat(), *entry.key, *asker, entry.proof, *what, entry.loop, entry.routine),
            {},
        )
        with self._writing() as database:
            last = "SELECT coalesce(max(serial), 0) FROM actions WHERE (loop IS NULL) = ?"
            (serial,) = database.execute(last, (spoken,)).fetchone()
            for result in outcome.results:
                serial += 1
                cursor = database.execute(
                    "INSERT INTO actions (at, turn, revision, surface, room, confirmed, service, data,"
                    " loop, routine, serial, entity, grade, cause, state, detail, ended)"
                    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    (*shared, serial, result.entity_id, *_graded(result)),
                )
                lines[result.entity_id] = cursor.lastrowid or 0
            old = "DELETE FROM actions WHERE (loop IS NULL) = ? AND serial <= ?"
            database.execute(old, (spoken, serial - MOST_ACTIONS))
        return lines

    def amend(self, lines: dict[str, int], outcome: Outcome) -> None:
        with self._writing() as database:
            database.executemany(
                "UPDATE actions SET grade = ?, cause = ?, state = ?, detail = ?, ended = ? WHERE id = ?",
                [(*_graded(result), lines.get(result.entity_id)) for result in outcome.results],
            )

    def logged(self, entity: str | None, most: int) -> list[Logged]:
        """The latest first."""
        rows = self._database.execute(
            "SELECT at, turn, entity AS entity_id, service, grade, cause, surface, room, routine,"
            " nullif(loop, 0) AS loop FROM actions WHERE ?1 IS NULL OR entity = ?1 ORDER BY id DESC LIMIT ?2",
            (entity, most),
        )
        return [Logged(**row) for row in rows]

    def latest(self) -> list[str]:
        """The entities of the last turn that asked for anything, those that went wrong first."""
        rows = self._database.execute(
            "SELECT entity FROM actions WHERE turn = (SELECT turn FROM actions ORDER BY id DESC LIMIT 1)"
            " GROUP BY entity ORDER BY min(grade = 'CONFIRMED'), min(id)"
        )
        return [entity for (entity,) in rows]

    def caused(self, entity: str, changed: datetime) -> bool:
        """Whether a change came while a confirmed action of ours was under way."""
        found = self._database.execute(
            "SELECT 1 FROM actions WHERE entity = ? AND grade = 'CONFIRMED' AND ? BETWEEN at AND ended",
            (entity, changed.astimezone(UTC).isoformat()),
        )
        return found.fetchone() is not None

    def lockout(self) -> Lockout:
        row = self._database.execute("SELECT pin_stamp, wrong, until FROM lockout").fetchone()
        return Lockout(row[0], row[1], row[2] and datetime.fromisoformat(row[2])) if row else Lockout()

    def keep_lockout(self, lockout: Lockout) -> None:
        until = lockout.until.isoformat() if lockout.until else None
        with self._writing() as database:
            database.execute("DELETE FROM lockout")
            database.execute(
                "INSERT INTO lockout VALUES (?, ?, ?)", (lockout.pin_stamp, lockout.wrong, until)
            )

    def warrants(self, house: str) -> dict[tuple[int, str], frozenset[str]]:
        rows = self._database.execute("SELECT loop, digest, marks FROM warrants WHERE house = ?", (house,))
        return {(loop, digest): frozenset(marks.split()) for loop, digest, marks in rows}

    def keep_warrant(self, house: str, loop: int, digest: str, marks: frozenset[str]) -> None:
        """It outlives a power cut once this returns."""
        row = house, loop, digest, " ".join(sorted(marks)), now().isoformat()
        try:
            with transaction(self._database, synced=True) as database:
                database.execute("INSERT OR REPLACE INTO warrants VALUES (?, ?, ?, ?, ?)", row)
        except sqlite3.Error as error:
            raise Trouble(f"The confirmation cannot be stored in home.sqlite: {error}.") from error

    def drop_warrant(self, loop: int, digest: str) -> None:
        with self._writing() as database:
            database.execute("DELETE FROM warrants WHERE loop = ? AND digest = ?", (loop, digest))

    def keep(self, url: str, inventory: Inventory) -> None:
        with self._writing() as database:
            database.execute("DELETE FROM last_inventory")
            database.execute("INSERT INTO last_inventory VALUES (?, ?)", (url, inventory.model_dump_json()))

    def last_inventory(self, url: str | None) -> Inventory | None:
        row = self._database.execute("SELECT inventory FROM last_inventory WHERE url = ?", (url,)).fetchone()
        try:
            return Inventory.model_validate_json(row[0]) if row else None
        except ValidationError:
            return None

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        # A full disk must not hide the outcome of something that was done.
        try:
            with self._database:
                yield self._database
        except (sqlite3.Error, OverflowError) as error:
            log.error("Cannot write to home.sqlite: %s", error)
