"""Keeps the book by the clock, gets it onto the disk before anyone is answered, and tells how it stands."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from functools import partial
from typing import TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from lares.budget import days, sensors
from lares.budget.amounts import Amount
from lares.budget.book import About, Heading
from lares.budget.store import Store
from lares.runtime.controls import Controls
from lares.runtime.service import Report, Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done
from lares_contracts.budget import Balance, Grant, Granted, Ledger, Noticed, ReadLedger, Settle, Used
from lares_contracts.house import Inventory
from lares_contracts.settings import BudgetSettings

T = TypeVar("T")

FREE_SECONDS = 900
"""How long free use is summed in memory, to spare an SD card."""
LONGEST_SLEEP = 30
"""The wall clock can jump."""


class Treasurer:
    def __init__(self, service: Service) -> None:
        self._service, self._controls = service, Controls(service)
        self._thread, self._writing = ThreadPoolExecutor(1), asyncio.Lock()
        service.checks.watch("thread", self._thread.submit)
        self._store = self._thread.submit(Store, service.folder).result()
        self._book = self._thread.submit(self._store.book).result()
        self._stored = self._book.today
        self._free: dict[tuple[date, Heading], Amount] = {}
        self._limits: BudgetSettings | None = None
        self._told: Balance | None = None
        self._unsaid: list[tuple[date, About]] = []
        self._zone: str | None = None

    async def limit(self, limits: BudgetSettings, _: Report) -> None:
        if self._limits not in (None, limits):
            self._book.reconsider()
        self._limits = limits
        await self._publish()

    def locate(self, house: Inventory) -> None:
        try:
            self._zone, problem = ZoneInfo(house.time_zone).key, None
        except (ZoneInfoNotFoundError, ValueError, OSError):
            problem = f"The time zone {house.time_zone} is unknown, so days end by {self._book.today.zone}."
        self._service.note("zone", problem)
        self._service.spawn(self._publish())

    async def grant(self, request: Grant) -> Granted:
        granted = self._book.grant(request.id, request.call, request.most, self._known(), self._now())
        try:
            await self._publish()
        except Trouble:
            if granted:
                self._book.settle(request.id, None)
            raise
        return Granted(granted=granted, spent=not granted and request.call.stage in self._book.today.dropped)

    async def settle(self, request: Settle) -> Done:
        self._now()
        self._book.settle(request.grant, request.used)
        await self._publish()
        return Done()

    def count(self, event: Used) -> None:
        self._now()
        amount = Amount.of(event.used)._replace(money=0, cached=int(event.cached))
        self._add_free((self._book.today.day, Heading.of(event.call)), amount)

    async def read(self, request: ReadLedger) -> Ledger:
        limits = self._known()
        await self._publish(free=True)
        balance = self._book.balance(limits)
        lines = await self._on_disk(partial(self._store.lines, balance.day, request.days))
        return Ledger(balance=balance, lines=lines)

    async def keep_time(self) -> None:
        written = days.now().uptime
        while True:
            until_midnight = -self._now().since_midnight(self._book.today.zone, days_ahead=1)
            await asyncio.sleep(min(max(until_midnight, 0.05), LONGEST_SLEEP))
            if due := days.now().uptime - written >= FREE_SECONDS:
                written = days.now().uptime
            with suppress(Trouble):  # It is noted for `lares doctor`.
                await self._publish(free=due)

    async def close(self) -> None:
        with suppress(Trouble):
            await self._save(free=True)

    def _known(self) -> BudgetSettings:
        if not self._limits:
            raise Trouble("The budget does not know its limits yet. See `lares status`.")
        return self._limits

    def _now(self) -> days.Moment:
        moment = days.now()
        self._book.turn(moment, self._zone)
        return moment

    def _add_free(self, key: tuple[date, Heading], amount: Amount) -> None:
        self._free[key] = self._free.get(key, Amount()).plus(amount)

    async def _publish(self, free: bool = False) -> None:
        moment = self._now()
        if self._limits and self._service.connected.is_set():
            due = self._book.notices(self._limits, moment)
            self._unsaid += [(self._book.today.day, about) for about in due]
        await self._save(free)
        if self._limits and (balance := self._book.balance(self._limits)) != self._told:
            self._told = balance
            self._service.tell(balance)
            self._controls.declare(sensors.offers(balance))
        # Only once it is stored as said, so that no restart says it again.
        for day, about in [one for one in self._unsaid if one in self._stored.noticed]:
            self._unsaid.remove((day, about))
            spent = self._book.gone(moment).usage.money
            self._service.tell(Noticed(about=about, spent=spent))
            self._controls.fire(sensors.ALERT.key, about, {"spent": spent})

    async def _save(self, free: bool) -> None:
        # A write that has begun must be seen through, or nobody would know what it stored.
        if trouble := await asyncio.shield(self._service.spawn(self._write(free))):
            raise trouble

    async def _write(self, free: bool) -> Trouble | None:
        """Those who wait for the lock share the next write, so a crowd costs two syncs and not one each."""
        async with self._writing:
            book, today = self._book, self._book.today
            if not (book.changed or today != self._stored or (free and self._free)):
                return None
            charges, book.changed, sums, self._free = book.changed, {}, self._free, {}
            try:
                await self._on_disk(partial(self._store.write, today, charges.values(), sums))
            except Trouble as trouble:
                book.changed = charges | book.changed
                for key, amount in sums.items():
                    self._add_free(key, amount)
                self._service.note("disk", str(trouble))
                return trouble
            self._stored = today
            self._service.note("disk", None)
            return None

    async def _on_disk(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.wrap_future(self._thread.submit(work))
        except sqlite3.Error as error:
            raise Trouble(f"Cannot keep the ledger: {error}. Paid engines are not used meanwhile.") from error
