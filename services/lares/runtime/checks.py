"""What a service tries on itself, and what it can do about a failure.

service.checks.add("index", compare, every=600, remedy="rebuild", mend=discard)
service.checks.model(infer, load_again)
service.checks.watch("thread", executor.submit)
"""

import asyncio
import inspect
import logging
import os
import threading
from collections.abc import Callable
from dataclasses import dataclass

from lares.runtime.bus import Bus
from lares.runtime.pulse import PULSE_SECONDS
from lares.runtime.stalls import Patience, Stall, glance
from lares.runtime.trouble import Trouble
from lares_contracts.health import Check, Remedy

log = logging.getLogger(__name__)

Work = Callable[[], object]
"""A function that does not block, or a coroutine function."""

RETRY_SECONDS = 20
WORKER = Patience(asleep=5, main=0, others=1800)
"""A large Whisper on a Raspberry Pi may be minutes behind with its queue."""


class Untried(Exception):
    """There is nothing to check yet, as while a model loads."""


@dataclass
class _Test:
    probe: Work
    mend: Work | None
    every: float
    vital: bool
    left: float
    result: Check
    running: asyncio.Task[None] | None = None


async def _done(work: Work) -> None:
    if inspect.isawaitable(result := work()):
        await result


class _Worker:
    """Sends a thread a job that does nothing. While that waits, some thread should be at work."""

    def __init__(self, submit: Callable[[Callable[[], None]], object]) -> None:
        self._submit, self._stall = submit, Stall(WORKER)
        self._answered = threading.Event()
        self._answered.set()

    def __call__(self) -> None:
        if self._answered.is_set():
            self._answered.clear()
            self._stall = Stall(WORKER)
        elif verdict := self._stall.verdict(glance(os.getpid(), with_main=False)):
            raise Trouble(f"Its worker thread {verdict}.")
        # Each time, since a full queue may drop one.
        self._submit(self._answered.set)


class Checks:
    def __init__(self, bus: Bus, changed: Callable[[], None]) -> None:
        self._bus, self._changed = bus, changed
        self._tests: dict[str, _Test] = {}

    def add(
        self,
        name: str,
        probe: Work,
        *,
        every: float = 60,
        first: float = 0,
        remedy: Remedy | None = None,
        mend: Work | None = None,
        vital: bool = True,
    ) -> None:
        """`probe` fails by raising. If it is `vital`, the service is then unwell."""
        self._tests[name] = _Test(probe, mend, every, vital, first, Check(name=name, remedy=remedy))

    def model(self, infer: Work, load: Work, *, vital: bool = True) -> None:
        """Seldom, since a turn may have to wait for it; and not at first, since loading has just run it."""
        self.add("model", infer, every=900, first=300, remedy="reload", mend=load, vital=vital)

    def watch(self, name: str, submit: Callable[[Callable[[], None]], object]) -> None:
        """For a thread that computes, or uses the disk. One that waits on the network would pass for hung."""
        self.add(name, _Worker(submit), every=PULSE_SECONDS, remedy="restart")

    @property
    def results(self) -> tuple[Check, ...]:
        return tuple(test.result for test in self._tests.values())

    @property
    def ailments(self) -> list[str | None]:
        return [test.result.detail for test in self._tests.values() if test.vital and test.result.ok is False]

    def tick(self) -> None:
        """With each pulse, so that a suspended machine wakes to no backlog."""
        for test in self._tests.values():
            test.left -= PULSE_SECONDS
            if test.left <= 0 and not test.running:
                test.running = self._bus.spawn(self._try(test))

    def mend(self, remedy: Remedy) -> None:
        for test in self._tests.values():
            if test.result.remedy == remedy and test.mend:
                self._bus.spawn(self._mend(test, test.mend))

    async def _mend(self, test: _Test, mend: Work) -> None:
        try:
            await _done(mend)
        finally:
            test.left = 0

    async def _try(self, test: _Test) -> None:
        detail, tried = None, True
        try:
            await _done(test.probe)
        except Untried:
            tried = False
        except Trouble as trouble:
            detail = str(trouble)
        except Exception as error:
            detail = f"Its {test.result.name} check failed with {type(error).__name__}. See its log."
            if detail != test.result.detail:
                log.exception("A check failed")
        result = test.result.model_copy(update={"ok": not detail if tried else None, "detail": detail})
        test.left, test.running = test.every if result.ok else min(test.every, RETRY_SECONDS), None
        if result != test.result:
            test.result = result
            self._changed()
            if detail:
                log.warning("%s", detail)
