"""One step on one entity: prepared, sent, and watched until its grade is final."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from lares.home import grading
from lares.home.backend import LONGEST_OUTPUT, OUT_OF_REACH, Backend, Failed, Lost, Receipt, Step
from lares.home.goals import Goal, goal_of
from lares.home.lists import plan_write, with_items
from lares.home.nudging import check_nudge, nudged
from lares.home.orders import Key
from lares.home.rules import DOMAINS, checked, rule_for, untoggled
from lares.home.undoing import Undo, undo_of
from lares.runtime.printable import one_line
from lares_contracts.house import MOVING, Cause, Reading, Result, domain
from lares_contracts.reach import is_outpost


def failure(entity: str, failed: Failed) -> Result:
    return Result(entity_id=entity, grade="FAILED", cause=failed.cause, detail=str(failed)[:500])


def _received(entity: str, receipt: Receipt) -> Result:
    output = one_line(receipt.output[:LONGEST_OUTPUT]) or None
    return Result(
        entity_id=entity,
        grade="CONFIRMED" if receipt.done else "MISMATCH",
        detail=receipt.detail,
        output=output,
        tainted=bool(output) and not receipt.believed,
    )


async def look(house: Backend, entity: str) -> Reading:
    if domain(entity) == "todo" and house.mirror.reading(entity).state != "unavailable":
        items = await house.items(entity)
        return with_items(house.mirror.reading(entity), items)
    return house.mirror.reading(entity)


def within_reach(house: Backend | None, entity: str) -> Backend:
    if house is None or not house.mirror.reaches(entity):
        raise Failed("unreachable", OUT_OF_REACH)
    if entity not in house.mirror.entities:
        raise Failed("unknown", f"{entity} does not exist, or is not exposed to Assist.")
    return house


def rehearse(step: Step, nudge: Mapping[str, float], reading: Reading) -> None:
    """Raises `Failed` if `prepare` would, however the entity may stand by then."""
    rule_for(step, routine=False)
    check_nudge(step, nudge)
    goal_of(checked(step, reading, nudge), reading)


async def prepare(house: Backend, step: Step, nudge: Mapping[str, float]) -> "Attempt":
    """The absolute step that is meant, with its goal. Raises `Failed` unless it is well formed."""
    before = house.mirror.reading(step.entity)
    rule_for(step)
    if before.state == "unavailable":
        raise Failed("unavailable", f"{step.entity} is unavailable.")
    step = checked(nudged(step, nudge, before), before)
    if domain(step.entity) == "todo":
        items = await house.items(step.entity)
        return Attempt(house, with_items(before, items), *plan_write(step, items))
    step = untoggled(step, before)
    goal = goal_of(step, before)
    return Attempt(house, before, step, goal, undo_of(step, goal, before))


@dataclass(eq=False)
class Attempt:
    house: Backend
    before: Reading
    step: Step
    goal: Goal
    undo: Undo
    overtaken: bool = False
    undone_by: Key | None = None
    result: Result = field(init=False)
    """The grade so far."""
    _news: asyncio.Event = field(default_factory=asyncio.Event)

    def __post_init__(self) -> None:
        self.result = Result(entity_id=self.step.entity, grade="UNCONFIRMED", cause="silent")

    @property
    def on_list(self) -> bool:
        return domain(self.step.entity) == "todo"

    @property
    def answers(self) -> bool:
        """Its output is what the asker is after."""
        return is_outpost(self.step.entity) and "answers" in self.before.attributes

    def overtake(self) -> None:
        """A later step has the entity, so falling short of this one's goal is no fault."""
        self.overtaken = True
        self._news.set()

    async def run(self) -> None:
        with self.house.mirror.watching(self.step.entity, self._news):
            # The call is held here, since it may outlast the watch.
            self._call = asyncio.create_task(self._send())
            self._call.add_done_callback(lambda _: self._news.set())
            await self._watch(self._call)

    async def _send(self) -> Failed | Receipt | None:
        try:
            return await self.house.call(self.step)
        except Failed as failed:
            return failed

    async def _look(self) -> Reading | None:
        with suppress(Failed):
            if self.house.mirror.reaches(self.step.entity):
                return await look(self.house, self.step.entity)
        return None

    async def _watch(self, call: asyncio.Task[Failed | Receipt | None]) -> None:
        pace, clock = grading.PACE, asyncio.get_running_loop().time
        patience = DOMAINS[domain(self.step.entity)].patience * pace.patience
        patience += self.step.data.get("transition", 0)
        began = stirred = clock()
        last: object = None
        while True:
            self._news.clear()
            answer = call.result() if call.done() else None
            if isinstance(answer, Receipt):
                self.result = _received(self.step.entity, answer)
                return
            if answer and not isinstance(answer, Lost):
                self.result = failure(self.step.entity, answer)
                return
            accepted = call.done() and not answer
            now = await self._look()
            # Only news that bears on the goal buys time: a power meter's chatter does not.
            watched = [*grading.TRAVELS, *(want.attribute for want in self.goal)]
            progress = call.done(), now and (now.state, [now.attributes.get(key) for key in watched])
            if progress != last:
                last, stirred = progress, clock()
            busy = not call.done() or (now is not None and now.state in MOVING)
            end = min(began + pace.longest, float("inf") if busy else stirred + patience)
            end = began + pace.answer * 0.9 if self.overtaken else end
            overdue = clock() >= end
            if now:
                self.result = grading.grade(self.goal, self.before, now, accepted=accepted, overdue=overdue)
            elif overdue:
                self.result = self._unknown("timeout", "The house went away before the read-back.")
            if not grading.is_interim(self.result):
                if self.overtaken and self.result.grade != "CONFIRMED":
                    self.result = self._unknown("unreadable", "A later command took over.")
                return
            with suppress(TimeoutError):
                async with asyncio.timeout_at(min(end, clock() + pace.poll) if self.on_list else end):
                    await self._news.wait()

    def _unknown(self, cause: Cause, detail: str) -> Result:
        return Result(entity_id=self.step.entity, grade="UNCONFIRMED", cause=cause, detail=detail)
