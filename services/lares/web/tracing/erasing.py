"""Taking the words of turns off the disk."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from lares.web.tracing.wordless import wordless


def without_words(message: str) -> str:
    return json.dumps(wordless(json.loads(message)))


def erase(database: sqlite3.Connection, which: str, values: Sequence[object]) -> bool:
    """Strip the turns that the SQL condition picks, and mark them, so that later steps are stripped too."""
    turns = database.execute(f"SELECT id FROM turns WHERE NOT erased AND {which}", values).fetchall()
    for (turn,) in turns:
        steps = database.execute("SELECT rowid, message FROM steps WHERE turn = ?", (turn,)).fetchall()
        database.executemany(
            "UPDATE steps SET message = ? WHERE rowid = ?",
            [(without_words(text), row) for row, text in steps],
        )
        database.execute("UPDATE turns SET erased = 1 WHERE id = ?", (turn,))
    return bool(turns)


def scrub(database: sqlite3.Connection) -> None:
    """Leave no old page in the file or its log, and no trace in the copies made before migrations."""
    _rewrite(database)
    path = Path(database.execute("PRAGMA database_list").fetchone()["file"])
    for backup in list(path.parent.glob(f"{path.name}.v*[0-9]")):
        with closing(sqlite3.connect(backup)) as copy:
            copy.executescript("DELETE FROM steps; DELETE FROM turns;")
            _rewrite(copy)


def _rewrite(database: sqlite3.Connection) -> None:
    database.executescript("PRAGMA temp_store=MEMORY; VACUUM;")
    if database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        raise sqlite3.OperationalError("another program is reading the file")
