"""Calls into sound drivers, which write pages about each format that they lack, and which may hang."""

import faulthandler
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

REVIVE_SECONDS, HUNG_SECONDS = 15, 60


@contextmanager
def guarded(revive: bool) -> Iterator[None]:
    """Nothing can break into such a call, so if it hangs the process is replaced, or failing that, ends."""
    kept, void = os.dup(2), os.open(os.devnull, os.O_WRONLY)

    def start_afresh() -> None:
        os.dup2(kept, 2)
        os.write(2, b"The sound driver has hung. Starting afresh.\n")
        os.execv(sys.executable, sys.orig_argv)

    timer = threading.Timer(REVIVE_SECONDS, start_afresh)
    os.dup2(void, 2)
    faulthandler.dump_traceback_later(HUNG_SECONDS, file=kept, exit=True)
    if revive:
        timer.start()
    try:
        yield
    finally:
        timer.cancel()
        faulthandler.cancel_dump_traceback_later()
        os.dup2(kept, 2)
        os.close(kept)
        os.close(void)
