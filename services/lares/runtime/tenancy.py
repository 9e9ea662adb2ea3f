"""Who is using the data folder. A lock on each service's folder is seen from other containers too."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from lares.runtime.trouble import Trouble
from lares_contracts.base import SERVICES

ASIDE = ".before-restore-"
"""Starts the name of a folder that holds the old data while a restore swaps the new in."""


class Running(Trouble):
    pass


def _lock(path: Path, kind: int) -> int | None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(descriptor)
        return None
    return descriptor


def require_whole(folder: Path) -> None:
    if aside := next(folder.glob(f"{ASIDE}*"), None):
        raise Trouble(
            f"A restore was cut short. Run `lares restore FILE --replace` again. The old data is in {aside}."
        )


def occupy(folder: Path) -> None:
    """Hold a service's folder for as long as this process lives."""
    if _lock(folder, fcntl.LOCK_SH) is None:
        raise Trouble(f"A backup or a restore is using {folder}. Start Lares when it has ended.")
    require_whole(folder)


@contextmanager
def vacant(data: Path) -> Iterator[None]:
    """Keep Lares from starting, or raise `Running`."""
    with ExitStack() as held:
        for path in filter(Path.exists, (data / name for name in ("up.lock", *SERVICES))):
            if (descriptor := _lock(path, fcntl.LOCK_EX)) is None:
                raise Running(f"Lares is running on {data}. Stop it first.")
            held.callback(os.close, descriptor)
        yield
