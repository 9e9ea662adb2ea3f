"""Keeping one device's readings true. Kasa devices send no news, so they are asked."""

import asyncio
import logging
import math
from collections.abc import Callable
from contextlib import suppress
from time import monotonic
from typing import TYPE_CHECKING

from lares.home.backend import Failed, Lost, Mirror, Step
from lares.home.kasa.loading import session_with
from lares.home.kasa.shapes import Part, order_of, reading_of
from lares.runtime.tasks import until_set
from lares_contracts.base import now
from lares_contracts.house import Reading
from lares_contracts.kasa import Sighting, address
from lares_contracts.settings import KasaSettings

if TYPE_CHECKING:
    from lares.home.kasa.driver import Session

log = logging.getLogger(__name__)

POLL_SECONDS = 30
WATCHED_SECONDS = 5
"""For a device that a loop watches, unless it asks for longer."""
READ_BACK_SECONDS, READ_BACK_EVERY = 8, 0.5
"""After a command, a device is watched closely for a while, since it may be late to obey."""
TRUSTED_SECONDS = 1
"""A command goes only to a device that has shown its MAC this recently."""
AWAY_SECONDS = 0.3
"""All that a device which is known to be away may hold anyone up."""


class Link:
    def __init__(self, known: Sighting, mirror: Mirror, restock: Callable[[], None]) -> None:
        self.known = known
        self.problem: str | None = "It has not answered yet."
        self._mirror, self._restock = mirror, restock
        self._session: Session | None = None
        self._parts: dict[str, Part] = {}
        self._talking, self._wanted = asyncio.Lock(), asyncio.Event()
        self._next_look = asyncio.Event()
        self._away = self._unread = False
        self._seen = self._watched_until = -math.inf
        self._pace = math.inf

    async def run(self, account: KasaSettings) -> None:
        session = self._session = await session_with(self.known.device, account)
        try:
            while True:
                async with self._talking:
                    self._wanted.clear()
                    looked, self._next_look = self._next_look, asyncio.Event()
                    await self._look(session)
                    looked.set()
                pause = (
                    READ_BACK_EVERY if monotonic() < self._watched_until else min(self._pace, POLL_SECONDS)
                )
                await until_set(self._wanted, pause)
        finally:
            self._session = None
            await session.close()

    def pace(self, polls: list[int | None]) -> None:
        """Take what each watch on its entities asks for."""
        before = self._pace
        self._pace = min((max(poll or 0, WATCHED_SECONDS) for poll in polls), default=math.inf)
        if self._pace < before:
            self._wanted.set()

    async def refresh(self, seconds: float) -> bool:
        """Wait for a look that starts after now. Says whether one ended in time."""
        self._wanted.set()
        with suppress(TimeoutError):
            async with asyncio.timeout(AWAY_SECONDS if self._away else seconds):
                return await self._next_look.wait()
        return False

    async def call(self, step: Step) -> None:
        async with self._talking:
            session = self._session
            if session and not self.problem and monotonic() - self._seen > TRUSTED_SECONDS:
                await self._look(session)
            if session is None or step.entity not in self._parts:
                raise Failed("unavailable", self.problem or f"{step.entity} is unavailable.")
            order = order_of(step, self._parts[step.entity])
            self._watched_until, self._unread = math.inf, True
            try:
                await session.send(step.entity, order)
                await self._look(session)
            except Lost as lost:
                self.lose(str(lost))
                raise
            finally:
                self._watched_until = monotonic() + READ_BACK_SECONDS + step.data.get("transition", 0)
                self._wanted.set()

    def lose(self, problem: str) -> None:
        if problem != self.problem:
            log.warning("%s", problem)
        self.problem, self._away, self._parts = problem, True, {}
        # One that fell silent on a command may have obeyed it, so the command must not be called failed.
        state = "unknown" if self._unread and monotonic() < self._watched_until else "unavailable"
        for entity in self.known.entities:
            named = {"friendly_name": entity.name}
            self._put(Reading(entity_id=entity.id, state=state, attributes=dict(named)))

    async def _look(self, session: "Session") -> None:
        try:
            known, parts = await session.look()
        except Failed as failed:
            self.lose(str(failed))
            return
        if self._away:
            log.info("The Kasa device at %s is back.", address(known.device))
        self.problem, self._seen = None, monotonic()
        self._away = self._unread = False
        self._parts = {part.id: part for part in parts}
        for part in parts:
            self._put(reading_of(part))
        if known != self.known:
            self.known = known
            self._restock()

    def _put(self, reading: Reading) -> None:
        old = self._mirror.reading(reading.entity_id)
        if (old.state, old.attributes) != (reading.state, reading.attributes):
            # When it came to be as it is first found is not known.
            moved = None if old.state == "unavailable" else now()
            changed = old.changed if old.state == reading.state else moved
            self._mirror.put(reading.entity_id, reading.model_copy(update={"changed": changed}))
