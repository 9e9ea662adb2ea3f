"""Telling a wedged process from a slow one, by what the kernel says of its threads.

No clock is read. Looks are counted, and so is the processor time that was given, so that neither load, nor a
suspended machine, nor a change of the time makes anything look wedged.
"""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

STIRRING = 0.02
"""Processor seconds between two looks, from which a process is at work."""


class Glance(NamedTuple):
    stopped: bool
    busy: bool
    """A thread runs, or waits for a processor or a disk."""
    main: float
    """Processor seconds of the main thread."""
    others: float


class Patience(NamedTuple):
    asleep: int
    """Looks in a row at which nothing stirs."""
    main: float
    """Processor seconds that the main thread may use."""
    others: float
    stopped: int = 3


def glance(pid: int, *, with_main: bool = True) -> Glance | None:
    """None where there is no /proc."""
    states, seconds = "", [0.0, 0.0]
    for thread in Path(f"/proc/{pid}/task").glob("*"):
        with suppress(OSError, IndexError):  # It has just ended.
            if (other := thread.name != str(pid)) or with_main:
                fields = (thread / "stat").read_bytes().rpartition(b") ")[2].split()
                states += fields[0].decode()
                seconds[other] += (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    if not Path(f"/proc/{pid}").exists():
        return None
    # `t` is a debugger's doing, and someone is looking.
    return Glance("T" in states, any(state in states for state in "RDt"), *seconds)


class Stall:
    """One silence. Make another after each sign of life."""

    def __init__(self, patience: Patience) -> None:
        self._patience = patience
        self._first: Glance | None = None
        self._used = 0.0
        self._asleep = self._stopped = 0

    def verdict(self, seen: Glance | None) -> str | None:
        """How it is wedged, or None while it may only be slow."""
        if seen is None:
            return None
        first = self._first = self._first or seen
        used, self._used = seen.main + seen.others - self._used, seen.main + seen.others
        stirs = seen.busy or (seen is not first and abs(used) >= STIRRING)
        self._asleep = 0 if stirs else self._asleep + 1
        self._stopped = self._stopped + 1 if seen.stopped else 0
        patience = self._patience
        if self._stopped >= patience.stopped:
            return "was frozen"
        if self._asleep >= patience.asleep:
            return "hung"
        if seen.main - first.main > patience.main or seen.others - first.others > patience.others:
            return "ran on without end"
        return None
