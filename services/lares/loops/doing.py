"""Has `home` carry out one action of a firing, tries again while that can help, and follows it to its end."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count

from lares.loops.causes import Chain
from lares.loops.deeds import LATE_SECONDS, repeatable, stops
from lares.loops.engine import Engine
from lares.loops.lanes import Ticket
from lares.loops.records import Firing
from lares.runtime.acts import refusal
from lares.runtime.recent import Recent
from lares.runtime.service import Service
from lares.runtime.tasks import until_set
from lares.runtime.trouble import Trouble
from lares_contracts.house import UNSETTLED, Do, Outcome, Result, Settled
from lares_contracts.watching import Enact

AT_ONCE = 48
FIRST_PAUSE, LONGEST_PAUSE, DEVICE_TRIES = 1.0, 10, 4
STOP_SECONDS, SETTLE_SECONDS, HOME_SECONDS = 15 * 60, 45, 20


def went_wrong(result: Result) -> bool:
    return result.grade != "CONFIRMED" and result.cause not in ("unreadable", "moving", "cancelled")


class Doer:
    def __init__(self, service: Service, engine: Engine) -> None:
        self._service, self._engine = service, engine
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._settling: dict[str, asyncio.Queue[Outcome]] = {}
        self._latest: Recent[str, str] = Recent(10_000)

    def take_settled(self, settled: Settled) -> None:
        if queue := self._settling.get(settled.turn):
            queue.put_nowait(settled.outcome)

    def overtaken(self, firing: Firing, index: int, entity: str) -> bool:
        """A later action has had the entity, so how it stands says nothing of this one."""
        return self._latest.get(entity) != f"{firing.key}-{index}"

    async def do(
        self,
        firing: Firing,
        index: int,
        ticket: Ticket,
        chain: Chain,
        beginning: Callable[[], Awaitable[None]],
        sent: Callable[[Outcome], object],
    ) -> Outcome:
        action, key = firing.deeds[index], f"{firing.key}-{index}"
        assert isinstance(action, Do)
        loop, digest = firing.kept.warrant or (firing.kept.id, None if firing.judged else firing.kept.digest)
        enact = Enact(
            firing=key,
            loop=loop,
            digest=digest,
            maker=firing.kept.maker,
            action=action,
            tainted=firing.tainted,
        )
        news = self._settling[key] = asyncio.Queue[Outcome]()
        waited = max(0, self._engine.clock.now() - firing.at)
        patience = STOP_SECONDS if stops(action) else LATE_SECONDS - waited
        deadline = time.monotonic() + patience
        try:
            if not repeatable(action):
                # It gets one try, which should not go to a `home` that is still starting.
                await until_set(self._engine.lookout.current, HOME_SECONDS)
                await beginning()
            outcome = await self._insist(enact, ticket, chain, deadline)
            sent(outcome)
            with suppress(TimeoutError):
                async with asyncio.timeout(SETTLE_SECONDS):
                    final: set[str] = set()
                    while any(
                        one.cause in UNSETTLED and one.entity_id not in final for one in outcome.results
                    ):
                        later = await news.get()
                        final.update(one.entity_id for one in later.results)
                        outcome = _updated(outcome, later)
            for entity in action.entities:
                self._engine.causes.finished(entity, chain, self._engine.clock.now())
            return outcome
        finally:
            del self._settling[key]

    async def _insist(self, enact: Enact, ticket: Ticket, chain: Chain, deadline: float) -> Outcome:
        action, outcome = enact.action, None
        for tries in count(1):
            latest, answered = await self._send(enact, action, chain)
            outcome = _updated(outcome, latest) if outcome else latest
            causes = ("unavailable", "unreachable", *(["timeout"] if repeatable(action) else []))
            left = tuple(one.entity_id for one in latest.results if one.cause in causes)
            away = not answered or not self._engine.lookout.current.is_set()
            pause = min(FIRST_PAUSE * 2 ** min(tries - 1, 10), LONGEST_PAUSE)
            if not left or time.monotonic() + pause > deadline or (not away and tries >= DEVICE_TRIES):
                break
            ticket.release(keep=left)
            with suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    # One dead device must not hold up a later action on a whole room.
                    await (asyncio.Event() if away else ticket.followed).wait()
                break
            action = action.model_copy(update={"entities": left})
        assert outcome
        return outcome

    async def _send(self, enact: Enact, action: Do, chain: Chain) -> tuple[Outcome, bool]:
        async with self._slots:
            self._engine.causes.sent(action, chain, self._engine.clock.now())
            for entity in action.entities:
                self._latest[entity] = enact.firing
            try:
                # Built anew for an id of its own, or `home` would answer with its first answer.
                fields = {**dict(enact), "action": action}
                del fields["id"]
                return await self._service.ask(Enact(**fields)), True
            except Trouble as trouble:
                return refusal(action, trouble), False


def _updated(outcome: Outcome, later: Outcome) -> Outcome:
    news = {one.entity_id: one for one in later.results}
    return outcome.model_copy(
        update={"results": tuple(news.get(one.entity_id, one) for one in outcome.results)}
    )
