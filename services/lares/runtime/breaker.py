"""Three tries of each remedy an hour. The record is a file that a service shares with its warden."""

import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

TRIES = 3
HOUR, DAY = 3600, 86400
MOST_KEPT = 40
LONGEST_CAUSE = 500


class Try(NamedTuple):
    at: float
    remedy: str
    cause: str
    excused: bool = False
    """It was the owner's, or came before a reset."""
    tripped: bool = False
    """It was called for when the tries were spent."""

    def counts(self, now: float) -> bool:
        # Either way round, so that a clock which was set back cannot hold a breaker open.
        return not self.excused and abs(now - self.at) < HOUR


def trips(tries: Sequence[Try], remedy: str, now: float) -> list[Try]:
    """The breaker is open while there are any."""
    return [each for each in tries if each.remedy == remedy and each.tripped and each.counts(now)]


def spent(tries: Sequence[Try], remedy: str, now: float) -> bool:
    counted = sum(each.remedy == remedy and each.counts(now) for each in tries)
    return counted >= TRIES or bool(trips(tries, remedy, now))


class Record:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "repairs.json"
        self._unsaved: list[Try] | None = None
        """A full disk is a likely cause of a crash loop, so the count goes on without the file."""

    def read(self) -> list[Try]:
        """The last day's. A damaged file counts as an empty one."""
        try:
            rows = self._unsaved or json.loads(self._path.read_bytes())
            tries = [Try(float(at), str(kind), str(why), *map(bool, rest)) for at, kind, why, *rest in rows]
        except (OSError, ValueError, TypeError):
            return []
        return [each for each in tries if abs(time.time() - each.at) < DAY]

    def spend(self, remedy: str, cause: str, *, by_owner: bool = False) -> bool:
        """Note that a remedy is called for, and tell whether the breaker lets it through."""
        tries, now = self.read(), time.time()
        tripped = not by_owner and spent(tries, remedy, now)
        self._write([*tries, Try(now, remedy, cause[:LONGEST_CAUSE], by_owner, tripped)])
        return not tripped

    def reset(self) -> None:
        self._write([each._replace(excused=True) for each in self.read()])

    def _write(self, tries: list[Try]) -> None:
        from lares.runtime.files import write_private  # A warden that never needs it saves a megabyte.

        self._unsaved = tries[-MOST_KEPT:]
        try:
            write_private(self._path, json.dumps(self._unsaved))
        except OSError:
            return
        self._unsaved = None
