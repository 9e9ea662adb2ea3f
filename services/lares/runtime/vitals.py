"""Checks that suit any service, and `lares doctor` too. Each raises `Trouble`, and writes nothing."""

import asyncio
import os
import shutil
import time
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from lares.runtime.trouble import Trouble

LEAST_FREE = 100_000_000


def disk(folder: Path, least: int = LEAST_FREE) -> None:
    """Of a folder that is yet to be made, the nearest that exists."""
    nearest = next(each for each in (folder, *folder.parents) if os.path.lexists(each))
    if not os.path.isdir(nearest):  # noqa: PTH112  # `Path.is_dir` raises where it may not look.
        raise Trouble(f"{nearest} should be a folder. Move it away.")
    if not os.access(nearest, os.R_OK | os.W_OK | os.X_OK):
        raise Trouble(f"{nearest} cannot be written. Check its owner, and whether its disk is read-only.")
    if (free := shutil.disk_usage(nearest).free) < least:
        # Rounded, since each change of this text is sent and logged.
        raise Trouble(f"The disk of {nearest} has under {(free // 10**7 + 1) * 10} MB free. Make room on it.")


def databases_in(folder: Path) -> set[Path]:
    return {*folder.glob("*.db"), *folder.glob("*.sqlite")}


def databases(paths: Iterable[Path]) -> None:
    for path in paths:
        import sqlite3

        try:
            with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", timeout=0, uri=True)) as database:
                database.execute("SELECT count(*) FROM sqlite_master").fetchone()
        except sqlite3.Error as error:
            if not error.sqlite_errorname.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
                raise Trouble(f"Cannot read {path}: {error}. Restore it from a backup.") from error


def tasks(lasting: Iterable[asyncio.Task[object]]) -> None:
    """Of those that a service starts as it is wired, which nothing starts again."""
    for task in lasting:
        error = task.exception() if task.done() and not task.cancelled() else None
        if error and not isinstance(error, Trouble):
            raise Trouble(f"Its background work failed with {type(error).__name__}. See its log.")


def clock() -> None:
    """A Raspberry Pi with no battery starts in the past."""
    if time.time() < Path(__file__).stat().st_mtime - 86400:
        raise Trouble("The clock is earlier than Lares was installed. Run `timedatectl set-ntp true`.")
