"""One part of a service: a coroutine that is started afresh with each new value, and again if it fails."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Generic, TypeVar

from lares.runtime import memory
from lares.runtime.bus import Bus
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble, disk_is_full
from lares_contracts.health import Status

log = logging.getLogger(__name__)

T = TypeVar("T")
Report = Callable[[Status, str | None], None]
"""Says how one part of a service stands. Safe to call from any thread."""
Follower = Callable[[T, Report], Awaitable[None]]

LONGEST_RETRY = 60


class Following(Generic[T]):
    def __init__(self, bus: Bus, follower: Follower[T], waiting: str, changed: Callable[[], None]) -> None:
        self._bus, self._follower, self._changed = bus, follower, changed
        self._running: set[asyncio.Task[None]] = set()
        self._latest: tuple[T] | None = None
        self.standing: tuple[Status, str | None] = ("starting", waiting)

    def give(self, value: T) -> None:
        if self._latest != (value,):
            self._latest = (value,)
            self.again()

    def again(self) -> None:
        if self._latest:
            self._set("starting", None)
            task = self._bus.spawn(self._follow(*self._latest, set(self._running)))
            self._running.add(task)
            task.add_done_callback(self._running.discard)

    async def _follow(self, value: T, earlier: set[asyncio.Task[None]]) -> None:
        await stop(earlier)
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        assert task is not None

        def note(status: Status, detail: str | None) -> None:
            # A thread may go on reporting for a value that has since been replaced.
            if not task.cancelling():
                self._set(status, detail)

        def report(status: Status, detail: str | None) -> Any:
            return loop.call_soon_threadsafe(partial(note, status, detail))

        pause = 1
        while True:
            try:
                await self._follower(value, report)
            except Trouble as trouble:
                report("unwell", str(trouble))
            except Exception as error:
                if disk_is_full(error):
                    report("unwell", "Its disk is full. Make room on it.")
                else:
                    log.exception("Failed to start")
                    report("unwell", f"Failed with {type(error).__name__}. See the log.")
            else:
                memory.release()  # Loading a model takes about twice what keeping it does.
                report("ready", None)
                return
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_RETRY)

    def _set(self, status: Status, detail: str | None) -> None:
        if self.standing != (status, detail):
            self.standing = status, detail
            self._changed()
            if detail:
                log.log(logging.WARNING if status == "unwell" else logging.INFO, "%s", detail)
