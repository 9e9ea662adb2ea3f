"""What has gone wrong with each routine, for its own view, the log and the doctor."""

import asyncio
import logging
import math
from pathlib import Path
from time import monotonic
from traceback import extract_tb
from typing import NamedTuple

from lares.routines.library import Library
from lares.routines.loader import Loaded, cause
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble

log = logging.getLogger(__name__)

SETTLE_SECONDS = 2
"""The house, its sensors and the cast arrive in any order, so at a start much is lacking for a moment."""


class Failure(NamedTuple):
    whole: str
    brief: str
    """Only the kind of error and its line, which is all that logs and the doctor get."""


class Troubles:
    """A `part` of a routine is one of its watchers, or None for its runs."""

    def __init__(self, service: Service, library: Library) -> None:
        self._service, self._library = service, library
        self._failures: dict[str, dict[object, Failure]] = {}
        self._noted: set[str] = set()
        self._lacking: dict[str, float] = {}
        """From when each lack counts."""

    def of(self, loaded: Loaded) -> str | None:
        name = loaded.routine.name
        last = self._last(name)
        return loaded.fault or (last.whole if last else self._library.clashes.get(name))

    def fail(self, loaded: Loaded, part: object, error: BaseException, hidden: bool = False) -> str:
        """Gives what the run's starter is told."""
        whole = cause(error, loaded.file, quote=loaded.own or isinstance(error, Trouble))
        if hidden:
            log.warning("A run failed with %s.", type(error).__name__)
        else:
            brief = cause(error, loaded.file, quote=False)
            frames = (f"{Path(at.filename).name}:{at.lineno}" for at in extract_tb(error.__traceback__))
            log.warning("%s, by way of %s", brief, " > ".join(frames))
            self._failures.setdefault(loaded.routine.name, {})[part] = Failure(whole, brief)
            self._note()
        return whole

    def mend(self, name: str, part: object) -> None:
        if self._failures.get(name, {}).pop(part, None):
            self._note()

    def forget(self, name: str) -> None:
        self._failures.pop(name, None)

    def review(self, lacking: set[str]) -> None:
        """`lacking`: those that the owner has enabled, and that cannot run."""
        if lacking - self._lacking.keys():
            asyncio.get_running_loop().call_later(SETTLE_SECONDS + 0.1, self._note)
        self._lacking = {name: self._lacking.get(name, monotonic() + SETTLE_SECONDS) for name in lacking}
        self._note()

    def _last(self, name: str) -> Failure | None:
        return next(reversed(self._failures.get(name, {}).values()), None)

    def _note(self) -> None:
        for name in (*self._noted, *self._library.routines):
            if not (loaded := self._library.routines.get(name)):
                text = None
            elif loaded.fault:
                text = f"The routine {name} did not load. {loaded.fault}"
            elif last := self._last(name):
                text = f"The routine {name} failed at {last.brief}. See `lares routines list`."
            elif self._lacking.get(name, math.inf) <= monotonic():
                text = f"The routine {name} is enabled, but lacks something. See `lares routines list`."
            else:
                text = None
            self._service.note(("routine", name), text)
        self._noted = set(self._library.routines)
