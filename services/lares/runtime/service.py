"""A service: a bus login that follows the settings and reports its own health."""

import asyncio
import logging
import signal
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from lares.runtime import mending, places, tickets, vitals
from lares.runtime.breaker import Record
from lares.runtime.bus import Bus
from lares.runtime.checks import Checks
from lares.runtime.files import write_private
from lares.runtime.following import LONGEST_RETRY, Follower, Following, Report
from lares.runtime.mqtt import Account
from lares.runtime.pulse import AGAIN, PULSE_SECONDS, Pulse
from lares.runtime.trouble import Trouble
from lares_contracts.base import Login, ServiceName, State, new_id
from lares_contracts.health import BEAT_SECONDS, BEST_FIRST, Heartbeat, Ordered, Status
from lares_contracts.house import Inventory
from lares_contracts.personas import Cast
from lares_contracts.scaling import seat_name
from lares_contracts.settings import CurrentSettings, Settings

log = logging.getLogger(__name__)

T = TypeVar("T")
StateT = TypeVar("StateT", bound=State)

__all__ = ["LONGEST_RETRY", "Report", "Service", "account"]

LAST_WORK_SECONDS = 4
"""Before a restart, since the work may need the very thread that hangs."""


def account(login: Login) -> Account:
    if joined := tickets.joined():
        ticket, seat = joined
        name = seat_name(ticket.name, login, seat)
        return Account(ticket.host, ticket.port, login, ticket.password, True, ticket.fingerprint, name)
    path = places.broker_password(login)
    try:
        return Account(*places.broker_address(), login, path.read_text(encoding="utf-8").strip())
    except OSError as error:
        raise Trouble(f"Cannot read {path}: {error.strerror}. Run `lares init` first.") from error


class Service(Bus):
    """Each service's `service.py` has a `wire(service)` that declares what it listens to and answers."""

    def __init__(self, name: ServiceName, pulse: Pulse | None = None) -> None:
        own = account(name)
        instance = own.seat or new_id()
        self._farewell = Heartbeat(service=name, instance=instance, status="down")
        super().__init__(own, instance, will=self._farewell)
        self.name = name
        self.folder = places.data() / name
        self.settings = Settings()
        self._revision: str | None = None
        self._parts: dict[object, Following[Any]] = {}
        self._notes: dict[object, str] = {}
        self._news = asyncio.Event()
        self._last_work: list[Callable[[], Awaitable[None]]] = []
        self._pulse, self._ending, self._exit_status = pulse or Pulse(), asyncio.Event(), 0
        self._resting: str | None = None
        self.checks, self.record = Checks(self, self._news.set), Record(self.folder)
        self.on(Ordered, reader=name)(self._obey)
        self.on(CurrentSettings)(self._take_settings)
        self.on_connection(lambda _: self._news.set())

    def follows(self, section: Callable[[Settings], T]) -> Callable[[Follower[T]], Follower[T]]:
        """Run a coroutine with a section of the settings, and start it afresh when that changes.

        The service is ready once the coroutine returns or reports so. If it raises, the service is
        unwell, and the coroutine is tried again.
        """

        def register(follower: Follower[T]) -> Follower[T]:
            give = self._supervise(follower, "Waiting for web.")
            self.on(CurrentSettings)(lambda current: give(section(current.settings)))
            return follower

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

    def again(self, follower: Follower[T]) -> None:
        """Start a follower afresh: the way to reload what it loads, or to reconnect."""
        self._parts[follower].again()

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

    def stand_in(self, why: str) -> None:
        """In place of `wire`: be `down`, say why, and end at any order."""
        self._resting = why

    async def serve(self) -> int:
        """Run until SIGTERM, SIGINT or an order to restart, say goodbye, and return the exit status."""
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, self._ending.set)
        running = asyncio.create_task(self.run())
        running.add_done_callback(lambda _: self._ending.set())
        await self._ending.wait()
        if running.done():
            running.result()
        with suppress(TimeoutError):
            async with asyncio.timeout(LAST_WORK_SECONDS if self._exit_status else None):
                for work in self._last_work:
                    await work()
        self._beating.cancel()
        self._abandon()
        self.tell(self._farewell)
        with suppress(TimeoutError):
            await asyncio.wait_for(self.flush(), 1)
        return self._exit_status

    async def run(self) -> None:
        self._beating = self.spawn(self._beat())
        self.checks.add("disk", partial(vitals.disk, self.folder), vital=False)
        if databases := vitals.databases_in(self.folder):
            self.checks.add("database", partial(vitals.databases, databases), vital=False)
        self.checks.add("tasks", partial(vitals.tasks, set(self._tasks)), every=4, remedy="restart")
        self.spawn(self._tick())
        await super().run()

    async def _tick(self) -> None:
        while True:
            self._pulse.beat()
            if not self._resting:
                self.checks.tick()
            await asyncio.sleep(PULSE_SECONDS)

    def _obey(self, order: Ordered) -> None:
        if order.instance in (None, self.instance):
            mending.obey(order, self.record, self.checks, self._restart)
            self._news.set()
            if self._resting:
                self._restart()

    def _restart(self) -> None:
        self._exit_status = AGAIN
        self._ending.set()

    def _supervise(self, follower: Follower[T], waiting: str) -> Callable[[T], None]:
        following = self._parts[follower] = Following(self, follower, waiting, self._news.set)
        return following.give

    def _take_settings(self, current: CurrentSettings) -> None:
        self.settings, self._revision = current.settings, current.revision
        self._news.set()

    def _standing(self) -> tuple[Status, str | None]:
        if self._resting:
            return "down", self._resting
        parts: list[tuple[Status, str | None]] = [
            *(part.standing for part in self._parts.values()),
            *(("unwell", ailment) for ailment in self.checks.ailments),
            ("ready", None) if self._revision else ("starting", "Waiting for web."),
        ]
        return min(parts, key=lambda part: (-BEST_FIRST.index(part[0]), part[1] is None))

    async def _beat(self) -> None:
        while True:
            self._news.clear()
            (status, detail), (repairs, breakers) = self._standing(), mending.history(self.record)
            news = {"status": status, "detail": detail, "notes": self.notes, "settings": self._revision}
            care = {"checks": self.checks.results, "repairs": repairs, "breakers": breakers}
            self.tell(self._farewell.model_copy(update=news | care))
            if file := places.health_file():
                report = f"{status}: {detail or ''}" if self.connected.is_set() else "unwell: No broker."
                with suppress(OSError):  # The check then fails, and the heartbeat goes on.
                    write_private(file, f"{report}\n")
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT_SECONDS):
                    await self._news.wait()
