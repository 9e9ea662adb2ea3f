"""Which of the microphones that heard a wake word gets the turn: a `Contest`, on the bus and the clock."""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable

from lares.dispatcher.contest import Contest
from lares.dispatcher.endpoint import Take
from lares.runtime.service import Service
from lares.runtime.tasks import until_set
from lares.runtime.trouble import Trouble
from lares_contracts.hearing import Paused, Resumed, Woke
from lares_contracts.presence import Whereabouts
from lares_contracts.waking import Sketch

log = logging.getLogger(__name__)


class Arbiter:
    def __init__(self, service: Service, whereabouts: Callable[[], Whereabouts]) -> None:
        self._service, self._whereabouts, self._contest = service, whereabouts, Contest()
        self._settled = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        service.on(Woke)(self._enter)
        service.on(Sketch)(lambda sketch: self._contest.sketched(sketch, time.monotonic()))
        service.on(Resumed)(lambda resumed: self._feed(self._contest.spoke, resumed.turn))
        service.on(Paused)(lambda paused: self._feed(self._contest.paused, paused.turn))

    async def leads(self, woke: Woke) -> bool:
        """Whether its turn should begin now, and be shown."""
        return await self._verdict(woke, self._contest.leads)

    async def keeps(self, woke: Woke, read: Callable[[], Awaitable[Take]]) -> bool:
        """Whether it is to be answered. Of those that heard the same person, exactly one is."""
        if not (kept := await self._verdict(woke, self._contest.keeps) or await self._appeal(woke, read)):
            log.info("Turn %s: another microphone answers what %s heard.", woke.turn, woke.device)
        return kept

    def commits(self, turn: str, take: Take) -> bool:
        """Whether these words are its own to answer."""
        if not (own := self._contest.commits(turn, take, time.monotonic())):
            log.info("Turn %s: another microphone answers the same words.", turn)
        self._settle()
        return own

    async def _appeal(self, woke: Woke, read: Callable[[], Awaitable[Take]]) -> bool:
        while True:
            now, (start, until) = time.monotonic(), self._contest.appeal(woke.turn)
            if now >= until:
                return False
            if now >= start:
                break
            await until_set(self._settled, min(start, until) - now)
        try:
            return self._contest.upholds(woke.turn, await read(), time.monotonic())
        except Trouble as trouble:
            log.warning("Turn %s: %s", woke.turn, trouble)
            return False

    def _competes(self, woke: Woke) -> bool:
        settings = self._service.settings
        return len(settings.satellites) > 1 and not woke.invited and bool(settings.satellite(woke.device))

    def _enter(self, woke: Woke) -> None:
        if self._competes(woke):
            self._contest.enter(woke, time.monotonic())
            self._settle()

    async def _verdict(self, woke: Woke, given: Callable[[str], bool | None]) -> bool:
        if not self._competes(woke):
            return True
        self._enter(woke)
        while (verdict := given(woke.turn)) is None:
            await self._settled.wait()
        return verdict

    def _feed(self, event: Callable[[str, float], None], turn: str) -> None:
        event(turn, time.monotonic())
        self._settle()

    def _settle(self) -> None:
        now = time.monotonic()
        places = sorted(self._whereabouts().people.values(), key=lambda place: place.confidence)
        self._contest.settle(now, {place.room: place.confidence / 100 for place in places if place.room})
        self._settled.set()
        self._settled.clear()
        if self._timer:
            self._timer.cancel()
        if math.isfinite(due := self._contest.next_due):
            self._timer = asyncio.get_running_loop().call_later(due - now, self._settle)
