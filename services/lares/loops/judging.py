"""Has the LLM judge a firing, at a rate that no sensor can raise."""

import asyncio
import logging
import time

from lares.loops.book import Book
from lares.loops.engine import Engine
from lares.loops.health import Health
from lares.loops.records import Firing, Kept
from lares.runtime.clock import moment
from lares.runtime.recent import Recent
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.loops import MOST_LOOPS, Judgment, Weigh
from lares_contracts.rules import Judge, Notify, Once, Rule
from lares_contracts.watching import Survey, Watch

log = logging.getLogger(__name__)

AT_ONCE, MOST_SHOWN, DEEPEST = 8, 30, 6
BURST, SECONDS_EACH = 6, 300
PAUSES: tuple[float, ...] = (2, 8, 20)


class Judging:
    def __init__(self, service: Service, book: Book, engine: Engine, health: Health) -> None:
        self._service, self._book, self._engine, self._health = service, book, engine, health
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._paid_until: Recent[int, float] = Recent(MOST_LOOPS)

    async def turn_of(self, number: int) -> None:
        """Firings that come meanwhile are judged as one."""
        now = time.monotonic()
        paid = self._paid_until[number] = max(self._paid_until.get(number, now), now) + SECONDS_EACH
        await asyncio.sleep(paid - now - BURST * SECONDS_EACH)

    async def judge(self, firing: Firing, judge: Judge) -> Firing | None:
        """What it chose to do and say. Nothing is awaited after the answer, so it is stored all at once."""
        changed = tuple(each.entity_id for each in firing.readings)
        reach = tuple(dict.fromkeys((*changed, *judge.entities, *firing.kept.watched)))
        if (judgment := await self._weigh(firing, judge, changed, reach)) is None:
            self._health.ail(firing, "unjudged")
            return None
        self._health.mend(firing.kept.id, "unjudged")
        if judgment.again_in is not None and not self._look_again(firing, judge, judgment, reach):
            self._health.ail(firing, "unjudged")
        actions = tuple(each for each in judgment.actions if set(each.entities) <= set(reach))
        if len(actions) < len(judgment.actions):
            log.warning("Loop %s: the LLM chose a device outside the loop, which was left.", firing.kept.id)
        deeds = (*actions, *([Notify()] if judgment.say else []))
        kept = firing.kept.but(private=firing.kept.private or judgment.private)
        chosen = Firing(kept=kept, deeds=deeds, at=self._engine.clock.now(), readings=firing.readings)
        return chosen.but(judged=True, say=judgment.say, tainted=judgment.tainted) if deeds else None

    async def _weigh(
        self, firing: Firing, judge: Judge, changed: tuple[str, ...], reach: tuple[str, ...]
    ) -> Judgment | None:
        survey = dict.fromkeys(reach[: MOST_SHOWN + len(judge.entities)], Watch())
        for pause in (0, *PAUSES):
            await asyncio.sleep(pause)
            try:
                async with self._slots:
                    found = await self._service.ask(Survey(entities=survey, whole=True)) if survey else None
                    weigh = Weigh(
                        instruction=judge.instruction,
                        maker=firing.kept.maker,
                        changed=changed,
                        readings=found.readings if found else (),
                        tainted=bool(firing.kept.rule.tainted),
                        looked_before=firing.kept.depth,
                    )
                    return await self._service.ask(weigh)
            except Trouble as trouble:
                log.info("Loop %s could not be judged: %s", firing.kept.id, trouble)
        return None

    def _look_again(self, firing: Firing, judge: Judge, judgment: Judgment, reach: tuple[str, ...]) -> bool:
        kept, now = firing.kept, self._engine.clock.now()
        if kept.depth >= DEEPEST or len(self._book.loops) >= MOST_LOOPS:
            return False
        parent, seconds = kept.parent or kept.id, max(1, judgment.again_in or 0)
        again = Judge(instruction=judgment.again_about or judge.instruction, entities=reach[:12])
        rule = Rule(
            trigger=Once(at=moment(now + seconds), after=seconds), actions=(again,), tainted=kept.rule.tainted
        )
        for other in self._book.here():
            if other.parent == parent and not self._book.progress[other.id].spent:
                self._book.put(other.id, None)
        look = Kept(id=self._book.new_number(), kind="rule", rule=rule, maker=kept.maker, made=now)
        look = look.but(house=kept.house, private=kept.private, parent=parent, depth=kept.depth + 1)
        self._book.put(look.id, (look, self._engine.fresh(look)))
        return True
