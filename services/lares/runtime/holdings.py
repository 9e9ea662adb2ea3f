"""What a backup takes from a service's folder: everything, but for what is declared here."""

import hashlib
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import IO

from pydantic import ValidationError

from lares.runtime.storage import copy_database, is_database
from lares.runtime.trouble import Trouble
from lares_contracts.backup import MOST_FILES, PIECE_BYTES, Holding
from lares_contracts.base import SERVICES, ServiceName

LEFT_OUT = {
    "*/.*": "drafts and scratch",
    "*/broker-password": "`lares init` makes it",
    "*/repairs.json": "this machine's last day of repairs",
    "*/alerts.json": "what the owner has been told of them",
    "*-wal": "its database's copy holds it",
    "*-shm": "its database's copy holds it",
    "*-journal": "its database's copy holds it",
    "*.db.v[0-9]*": "a copy from before a migration",
    "*.sqlite.v[0-9]*": "a copy from before a migration",
    "memory/index": "rebuilt from memory.db",
    "home/ducking.db": "the volumes to give back to music that is playing now",
    "web/panel": "the state of open tabs",
}
ORDER: tuple[ServiceName, ...] = tuple(sorted(SERVICES, key=lambda name: {"loops": 0, "web": 2}.get(name, 1)))
"""What refers comes before what it refers to: a loop before its warrant, and a fact before its person."""
SCRATCH = ".snapshot-"


def is_kept(path: str) -> bool:
    return not any(fnmatchcase(path, each) or fnmatchcase(path, f"{each}/*") for each in LEFT_OUT)


def kept_files(folder: Path, within: str = "") -> Iterator[str]:
    """Paths from the data folder. Links are followed, since a persona may be one."""
    within = within or folder.name
    for entry in sorted(folder.iterdir()) if folder.is_dir() else ():
        if is_kept(path := f"{within}/{entry.name}"):
            yield from [path] if entry.is_file() else kept_files(entry, path)


def spool_in(folder: Path) -> IO[bytes]:
    """It has no name, so that no crash leaves it behind. Not in /tmp, which may be memory."""
    return tempfile.TemporaryFile(prefix=".", dir=folder)


def snapshot(folder: Path, spool: IO[bytes]) -> list[Holding]:
    """Add the contents of each kept file to `spool`."""
    holdings: list[Holding] = []
    try:
        for path in kept_files(folder):
            if len(holdings) == MOST_FILES:
                raise Trouble(f"{folder} holds more than {MOST_FILES} files, which is too many to back up.")
            with suppress(FileNotFoundError):  # It was deleted a moment ago.
                holdings.append(_take(folder, path, spool))
        spool.flush()
    except OSError as error:
        raise Trouble(f"Cannot back up {error.filename or folder}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise Trouble(f"Cannot back up {folder.parent / path}: {error}.") from error
    except ValidationError:
        raise Trouble(f"Cannot back up {path[:100]!a}: give it a shorter, plainer name.") from None
    return holdings


def sweep(folder: Path) -> None:
    """A crash may have left a copy of a database, which no forgetting would reach."""
    for scratch in folder.glob(f"{SCRATCH}*"):
        shutil.rmtree(scratch, ignore_errors=True)


def _take(folder: Path, path: str, spool: IO[bytes]) -> Holding:
    file = folder.parent / path
    if not is_database(file):
        return _append(file, path, spool)
    with tempfile.TemporaryDirectory(prefix=SCRATCH, dir=folder) as scratch:
        return _append(copy_database(file, Path(scratch)), path, spool)


def _append(file: Path, path: str, spool: IO[bytes]) -> Holding:
    digest, start = hashlib.sha256(), spool.seek(0, os.SEEK_END)
    with file.open("rb") as source:
        while piece := source.read(PIECE_BYTES):
            digest.update(piece)
            spool.write(piece)
    return Holding(path=path, size=spool.tell() - start, sha256=digest.hexdigest())
