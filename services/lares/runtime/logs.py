"""One line per happening, on standard error. What people say is kept in traces, and never logged."""

import logging
import os

from lares.runtime.recent import Recent
from lares.runtime.trouble import Trouble

MOST_ALIKE, WINDOW_SECONDS = 30, 60


class Damper(logging.Filter):
    """So that a flood of bad input does not fill the disk with warnings from one line of code."""

    def __init__(self) -> None:
        super().__init__()
        self._windows: Recent[tuple[str, int], tuple[float, int]] = Recent(256)

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        began, count = self._windows.get(source := (record.pathname, record.lineno), (0.0, 0))
        if not 0 <= record.created - began < WINDOW_SECONDS:
            began, count = record.created, 0
        self._windows[source] = began, count + 1
        if count + 1 == MOST_ALIKE:
            record.msg = f"{record.msg} (More like this are left out for up to a minute.)"
        return count < MOST_ALIKE


def start_logging(name: str) -> None:
    level = (os.environ.get("LARES_LOG") or "info").upper()
    if level not in logging.getLevelNamesMapping():
        raise Trouble(f"LARES_LOG should be debug, info, warning or error, not {level.lower()!r}.", "invalid")
    # Libraries stay at warning whatever the level, since their debug output holds keys and prompts.
    logging.basicConfig(format=f"%(asctime)s {name:<10} %(levelname)-7s %(message)s", datefmt="%H:%M:%S")
    logging.getLogger("lares").setLevel(level)
    for handler in logging.getLogger().handlers:
        handler.filters = [Damper()]
