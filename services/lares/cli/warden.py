"""Keeps children running: all of them under `lares up`, and one in each container.

In a container it is `python -m lares.cli.warden NAME`, which loads neither pydantic nor asyncio.
"""

import os
import select
import signal
import sys
import time
from collections.abc import Callable, Sequence

from lares.cli.ward import BrokerWard, Ward

LOOK_SECONDS = 1
LAST_SECONDS = 5
"""For an orderly exit."""


class Warden:
    """For the main thread. SIGTERM, SIGINT and SIGHUP end `keep`."""

    def __init__(self, warn: Callable[[str], None], prepare: Callable[[], None] | None = None) -> None:
        self._warn, self._prepare = warn, prepare
        self._wards: list[Ward] = []
        self._ending = False
        self._signals, signalled = os.pipe()
        os.set_blocking(signalled, False)
        signal.set_wakeup_fd(signalled)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            signal.signal(number, self._end)

    def __enter__(self) -> "Warden":
        return self

    def __exit__(self, *_: object) -> None:
        """The broker goes last, so that the rest can say goodbye."""
        for kind in (Ward, BrokerWard):
            self._stop([ward for ward in self._wards if type(ward) is kind])

    def keep(self, names: Sequence[str], until: Callable[[], bool] | None = None) -> None:
        """Take on these too, and look after all."""
        for name in names:
            self._wards.append((BrokerWard if name == "broker" else Ward)(name, self._warn, self._prepare))
        next_look = 0.0
        while not (self._ending or (until and until())):
            now = time.monotonic()
            for ward in self._wards:
                ward.tend(now)
                if now >= next_look:
                    ward.look()
            if now >= next_look:
                next_look = now + LOOK_SECONDS
            due = min([next_look, *(ward.due for ward in self._wards if not ward.process)])
            self._wait(0.05 if until else due - now)

    def _end(self, *_: object) -> None:
        self._ending = True

    def _wait(self, seconds: float) -> None:
        if select.select([self._signals], [], [], max(seconds, 0))[0]:
            os.read(self._signals, 4096)

    def _stop(self, wards: Sequence[Ward]) -> None:
        for number in (signal.SIGTERM, signal.SIGKILL):
            for ward in wards:
                ward.signal(number)
            deadline = time.monotonic() + LAST_SECONDS
            while any(ward.process and ward.process.poll() is None for ward in wards):
                if (left := deadline - time.monotonic()) <= 0:
                    break
                self._wait(left)


def _warn(text: str) -> None:
    print(time.strftime("%H:%M:%S warden     WARNING"), text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    with Warden(_warn) as warden:
        warden.keep(sys.argv[1:])
