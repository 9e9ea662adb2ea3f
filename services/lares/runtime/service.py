"""A service: a bus login that follows the settings and reports its own health."""

import asyncio
import logging
import signal
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from lares.runtime import memory, places
from lares.runtime.bus import Bus
from lares.runtime.files import write_private
from lares.runtime.mqtt import Account
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares_contracts.base import Login, ServiceName, State, new_id
from lares_contracts.health import BEAT_SECONDS, BEST_FIRST, Heartbeat, Status
from lares_contracts.house import Inventory
from lares_contracts.personas import Cast
from lares_contracts.settings import CurrentSettings, Settings

log = logging.getLogger(__name__)

T = TypeVar("T")
StateT = TypeVar("StateT", bound=State)
Report = Callable[[Status, str | None], None]
"""Says how one part of a service stands. Safe to call from any thread."""
Follower = Callable[[T, Report], Awaitable[None]]

LONGEST_RETRY = 60


def account(login: Login) -> Account:
    path = places.broker_password(login)
    try:
        return Account(*places.broker_address(), login, path.read_text(encoding="utf-8").strip())
    except OSError as error:
        raise Trouble(f"Cannot read {path}: {error.strerror}. Run `lares init` first.") from error


class Service(Bus):
    """Each service's `service.py` has a `wire(service)` that declares what it listens to and answers."""

    def __init__(self, name: ServiceName) -> None:
        instance = new_id()
        self._farewell = Heartbeat(service=name, instance=instance, status="down")
        super().__init__(account(name), instance, will=self._farewell)
        self.name = name
        self.folder = places.data() / name
        self.settings = Settings()
        self._revision: str | None = None
        self._parts: dict[object, tuple[Status, str | None]] = {}
        self._notes: dict[object, str] = {}
        self._news = asyncio.Event()
        self._last_work: list[Callable[[], Awaitable[None]]] = []
        self.on(CurrentSettings)(self._take_settings)
        self.on_connection(lambda _: self._news.set())

    def follows(self, section: Callable[[Settings], T]) -> Callable[[Follower[T]], None]:
        """Run a coroutine with a section of the settings, and start it afresh when that changes.

        The service is ready once the coroutine returns or reports so. If it raises, the service is
        unwell, and the coroutine is tried again.
        """

        def register(follower: Follower[T]) -> None:
            give = self._supervise(follower, "Waiting for web.")
            self.on(CurrentSettings)(lambda current: give(section(current.settings)))

        return register

    def follows_house(
        self, section: Callable[[Settings], T]
    ) -> Callable[[Follower[tuple[T, Inventory]]], None]:
        """As `follows`, for work that depends on the inventory as well."""
        return self._follows_also(Inventory, section)

    def follows_cast(self, section: Callable[[Settings], T]) -> Callable[[Follower[tuple[T, Cast]]], None]:
        """As `follows`, for work that depends on the personas as well."""
        return self._follows_also(Cast, section)

    def _follows_also(
        self, kind: type[StateT], section: Callable[[Settings], T]
    ) -> Callable[[Follower[tuple[T, StateT]]], None]:
        def register(follower: Follower[tuple[T, StateT]]) -> None:
            give = self._supervise(follower, f"Waiting for {kind.route.by[0]}.")
            latest: StateT | None = None

            def update(state: State) -> None:
                nonlocal latest
                latest = state if isinstance(state, kind) else latest
                if latest and self._revision:
                    give((section(self.settings), latest))

            self.on(CurrentSettings)(update)
            self.on(kind)(update)

        return register

    @property
    def revision(self) -> str | None:
        """Of the settings that it has."""
        return self._revision

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(self._notes.values())

    def note(self, subject: object, text: str | None) -> None:
        """Tell `lares doctor` what works less well than it should, or with None, that it is mended."""
        if self._notes.get(subject) == text:
            return
        if text:
            self._notes[subject] = text
            log.warning("%s", text)
        else:
            del self._notes[subject]
        self._news.set()

    def on_ending(self, work: Callable[[], Awaitable[None]]) -> None:
        """Do this before an orderly exit."""
        self._last_work.append(work)

    async def serve(self) -> None:
        """Run until SIGTERM or SIGINT, then say goodbye."""
        ending = asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, ending.set)
        running = asyncio.create_task(self.run())
        running.add_done_callback(lambda _: ending.set())
        await ending.wait()
        if running.done():
            running.result()
        for work in self._last_work:
            await work()
        self.tell(self._farewell)
        with suppress(TimeoutError):
            await asyncio.wait_for(self.flush(), 1)

    async def run(self) -> None:
        self.spawn(self._beat())
        await super().run()

    def _supervise(self, follower: Follower[T], waiting: str) -> Callable[[T], None]:
        self._parts[follower] = ("starting", waiting)
        running: set[asyncio.Task[None]] = set()
        latest: tuple[T] | None = None

        def give(value: T) -> None:
            nonlocal latest
            if latest != (value,):
                latest = (value,)
                self._set(follower, "starting", None)
                task = self.spawn(self._follow(follower, value, set(running)))
                running.add(task)
                task.add_done_callback(running.discard)

        return give

    async def _follow(self, follower: Follower[T], value: T, earlier: set[asyncio.Task[None]]) -> None:
        await stop(earlier)
        loop, task = asyncio.get_running_loop(), asyncio.current_task()
        assert task is not None

        def note(status: Status, detail: str | None) -> None:
            # A thread may go on reporting for a value that has since been replaced.
            if not task.cancelling():
                self._set(follower, status, detail)

        def report(status: Status, detail: str | None) -> Any:
            return loop.call_soon_threadsafe(partial(note, status, detail))

        pause = 1
        while True:
            try:
                await follower(value, report)
            except Trouble as trouble:
                report("unwell", str(trouble))
            except Exception as error:
                log.exception("Failed to start")
                report("unwell", f"Failed with {type(error).__name__}. See the log.")
            else:
                memory.release()  # Loading a model takes about twice what keeping it does.
                report("ready", None)
                return
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_RETRY)

    def _take_settings(self, current: CurrentSettings) -> None:
        self.settings, self._revision = current.settings, current.revision
        self._news.set()

    def _set(self, part: object, status: Status, detail: str | None) -> None:
        if self._parts[part] != (status, detail):
            self._parts[part] = status, detail
            self._news.set()
            if detail:
                log.log(logging.WARNING if status == "unwell" else logging.INFO, "%s", detail)

    async def _beat(self) -> None:
        while True:
            self._news.clear()
            parts = [
                *self._parts.values(),
                ("ready", None) if self._revision else ("starting", "Waiting for web."),
            ]
            status, detail = min(parts, key=lambda part: (-BEST_FIRST.index(part[0]), part[1] is None))
            news = {"status": status, "detail": detail, "notes": self.notes}
            self.tell(self._farewell.model_copy(update={**news, "settings": self._revision}))
            if file := places.health_file():
                report = f"{status}: {detail or ''}" if self.connected.is_set() else "unwell: No broker."
                with suppress(OSError):  # The check then fails, and the heartbeat goes on.
                    write_private(file, f"{report}\n")
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT_SECONDS):
                    await self._news.wait()
