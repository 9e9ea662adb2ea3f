"""A service's own SQLite file, brought up to date by numbered SQL files."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from lares.runtime.trouble import Trouble


def open_database(path: Path, migrations: Path) -> sqlite3.Connection:
    """Open `path` at the version of the last `*.sql` in `migrations`. Write inside `with connection:`."""
    steps = sorted(migrations.glob("*.sql"))
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.touch(mode=0o600)
    try:
        database = sqlite3.connect(path)
    except sqlite3.Error as error:
        raise Trouble(f"Cannot open {path}: {error}. Check its owner, and that it is a file.") from error
    try:
        database.row_factory = sqlite3.Row
        database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA foreign_keys=ON;")
        _migrate(database, path, steps)
    except (sqlite3.Error, Trouble) as error:
        database.close()
        raise Trouble(f"Cannot open {path}: {error}. The file was left as it was.") from error
    return database


@contextmanager
def transaction(database: sqlite3.Connection, *, synced: bool) -> Iterator[sqlite3.Connection]:
    """`synced`: it outlives a power cut, at the price of a flush. Any other still outlives a crash."""
    (usual,) = database.execute("PRAGMA synchronous").fetchone()
    database.execute(f"PRAGMA synchronous={'FULL' if synced else 'NORMAL'}")
    try:
        with database:
            yield database
    finally:
        database.execute(f"PRAGMA synchronous={usual}")


def _migrate(database: sqlite3.Connection, path: Path, steps: list[Path]) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > len(steps):
        raise Trouble("a newer release of Lares wrote it, so update Lares")
    if version == len(steps):
        return
    if version:
        backup = path.with_name(f"{path.name}.v{version}")
        backup.touch(mode=0o600)
        with closing(sqlite3.connect(backup)) as copy:
            database.backup(copy)
    script = "\n;".join(step.read_text(encoding="utf-8") for step in steps[version:])
    database.executescript(f"BEGIN; {script}\n; PRAGMA user_version = {len(steps)}; COMMIT;")


def is_database(path: Path) -> bool:
    """By its name and its log. To open and close the file would drop this process's locks on it."""
    return path.suffix in (".db", ".sqlite", ".sqlite3") or path.with_name(f"{path.name}-wal").exists()


def copy_database(path: Path, scratch: Path) -> Path:
    """A file in `scratch` with the database as it stood at one moment, and no trace of deleted rows."""
    whole, clean = scratch / "whole", scratch / "clean"
    with (
        closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True)) as source,
        closing(sqlite3.connect(whole, isolation_level=None)) as copy,
    ):
        copy.execute("PRAGMA synchronous=OFF")
        source.backup(copy)
        copy.execute("PRAGMA journal_mode=OFF")
        # A full-text index keeps the words of deleted rows until it is merged.
        indexes = "SELECT name FROM sqlite_master WHERE sql LIKE 'CREATE VIRTUAL TABLE % USING fts5%'"
        for (name,) in copy.execute(indexes).fetchall():
            copy.execute(f'INSERT INTO "{name}" ("{name}") VALUES (\'rebuild\')')
        copy.execute("VACUUM INTO ?", (str(clean),))
    return clean
