"""The database: what the owner chose for each routine, and what each has noted."""

import json
import sqlite3
from pathlib import Path
from typing import Any

from pydantic import Field, JsonValue

from lares.runtime import clock
from lares.runtime.service import Service
from lares.runtime.storage import open_database, transaction
from lares.runtime.trouble import Trouble
from lares_contracts.base import Value


class Choices(Value):
    enabled: bool | None = None
    snoozed_until: float = 0
    settings: dict[str, JsonValue] = Field(default_factory=dict)
    """Those that the owner gave, kept even if the routine no longer takes them."""


class Store:
    """Each house has rows of its own, so that nothing tried in the demo acts on a real device."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._database = open_database(service.folder / "routines.db", Path(__file__).with_name("migrations"))
        self._database.execute("PRAGMA secure_delete=ON")
        self._choices = {
            (bool(demo), routine): Choices.model_validate_json(body)
            for demo, routine, body in self._database.execute("SELECT demo, routine, body FROM choices")
        }
        self._notes: dict[tuple[bool, str], dict[str, tuple[str, float | None]]] = {}
        for demo, routine, key, body, expires in self._database.execute("SELECT * FROM notes"):
            self._notes.setdefault((bool(demo), routine), {})[key] = body, expires

    def choices(self, demo: bool, routine: str) -> Choices:
        return self._choices.get((demo, routine), Choices())

    def choose(self, demo: bool, routine: str, choices: Choices) -> None:
        try:
            # Only these wait for the disk. A note survives a crash, but perhaps not a power cut.
            with transaction(self._database, synced=True) as database:
                database.execute(
                    "REPLACE INTO choices VALUES (?, ?, ?)", (demo, routine, choices.model_dump_json())
                )
        except sqlite3.Error as error:
            raise Trouble(f"Cannot store routines: {error}. Nothing was changed.") from error
        self._choices[demo, routine] = choices

    def keys(self, demo: bool, routine: str) -> list[str]:
        notes = self._notes.get((demo, routine), {})
        return [key for key, (_, expires) in notes.items() if not _past(expires)]

    def read(self, demo: bool, routine: str, key: str) -> Any:
        body, expires = self._notes.get((demo, routine), {}).get(key, ("null", None))
        return None if _past(expires) else json.loads(body)

    def write(self, demo: bool, routine: str, key: str, value: object, expires: float | None = None) -> None:
        """None deletes. With a full disk the note lasts until a restart, which `lares doctor` shows."""
        notes, body = self._notes.setdefault((demo, routine), {}), json.dumps(value)
        if value is None and key not in notes:
            return
        notes[key] = body, expires
        gone = [each for each, (text, until) in notes.items() if text == "null" or _past(until)]
        for each in gone:
            del notes[each]
        try:
            with self._database as database:
                database.execute(
                    "REPLACE INTO notes VALUES (?, ?, ?, ?, ?)", (demo, routine, key, body, expires)
                )
                database.executemany(
                    "DELETE FROM notes WHERE (demo, routine, key) = (?, ?, ?)",
                    [(demo, routine, each) for each in gone],
                )
        except sqlite3.Error as error:
            self._service.note(self, f"Cannot store the routines' notes: {error}.")
        else:
            self._service.note(self, None)


def _past(expires: float | None) -> bool:
    return expires is not None and expires <= clock.wall()
