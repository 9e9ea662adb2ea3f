"""Asking `loops` for the API: in pages, with the dispatcher's words, and with its objections as errors."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from lares.runtime.trouble import Trouble
from lares.web.hub import Hub
from lares_contracts.guard import Approve
from lares_contracts.loops import (
    Describe,
    Item,
    Loop,
    LoopOrder,
    LoopReport,
    Maker,
    Objection,
    SaveLoop,
    WorkLoop,
)
from lares_contracts.rules import Rule

PAGE = 250
SETTLE_SECONDS = 3


class Objected(Trouble):
    def __init__(self, objection: Objection) -> None:
        super().__init__(objection.detail, "invalid")
        self.reason = objection.reason


class Desk:
    def __init__(self, hub: Hub, asker: Maker | None = None) -> None:
        self._hub, self._asker = hub, asker

    async def every(self) -> list[Loop]:
        self._hub.require("loops")
        for _ in range(5):
            if (loops := await self._pages()) is not None:
                return sorted(loops, key=lambda loop: loop.id)
        raise Trouble("The loops kept changing while they were listed. Try again.", "busy")

    async def _pages(self) -> list[Loop] | None:
        """None if a loop came or went meanwhile, which shifts the pages."""
        loops, total = list[Loop](), None
        while total is None or len(loops) < total:
            listing = WorkLoop(order=LoopOrder(verb="list"), asker=self._asker, most=PAGE, skip=len(loops))
            page = await self._hub.bus.ask(listing)
            if total is not None and (page.total != total or not page.loops):
                return None
            loops += page.loops
            total = page.total
        return loops

    async def work(self, number: int, verb: str) -> LoopReport:
        self._hub.require("loops")
        order = LoopOrder.model_validate({"verb": verb, "number": number})
        return _accepted(await self._hub.bus.ask(WorkLoop(order=order, asker=self._asker)), number)

    async def one(self, number: int) -> Loop:
        return (await self.work(number, "explain")).loops[0]

    async def delete(self, number: int) -> Loop:
        """With its challenges, whose approval would otherwise seem to set it."""
        loop = (await self.work(number, "delete")).loops[0]
        for challenge in self._hub.challenges.waiting if loop.state == "unconfirmed" else ():
            if challenge.rule == loop.rule:
                with suppress(Trouble):
                    await self._hub.bus.ask(Approve(challenge=challenge.id, deny=True))
        return loop

    async def save(self, request: SaveLoop) -> LoopReport:
        self._hub.require("loops", "home")
        return _accepted(await self._hub.bus.ask(request), request.replaces)

    async def confirm(self, report: LoopReport) -> LoopReport:
        """Meet the challenges of this very rule, and wait for `loops` to learn of it."""
        if not report.waiting:
            return report
        for challenge in dict.fromkeys(outcome.challenge for outcome in report.waiting):
            verdict = challenge and await self._hub.bus.ask(Approve(challenge=challenge))
            if not verdict or verdict.verdict != "accepted":
                raise Trouble("The confirmation lapsed, so the rule is not set. Try again.", "cancelled")
        loop = wanted = report.loops[0]
        with suppress(TimeoutError):
            async with asyncio.timeout(SETTLE_SECONDS):
                # Until then, a loop that is being replaced still shows its old rule.
                while loop.state == "unconfirmed" or loop.rule != wanted.rule:
                    await asyncio.sleep(0.005)
                    loop = await self.one(loop.id)
        return report.model_copy(update={"loops": (loop,), "waiting": ()})

    async def words(self, things: Sequence[Rule | Item]) -> list[str | None]:
        """For some rules, or for some items. None for each that the dispatcher is not there to word."""
        texts: list[str | None] = []
        with suppress(Trouble):
            self._hub.require("dispatcher")
            for start in range(0, len(things), PAGE):
                field = "rules" if isinstance(things[0], Rule) else "items"
                said = await self._hub.bus.ask(Describe.model_validate({field: things[start : start + PAGE]}))
                texts += said.loops or said.items
        return texts + [None] * (len(things) - len(texts))


def _accepted(report: LoopReport, number: int | None) -> LoopReport:
    if report.objection:
        raise Objected(report.objection)
    if report.outcome == "none":
        raise Trouble(f"There is no loop {number}. See `lares loops`.", "unknown")
    if report.outcome != "done" and any(loop.state == "unconfirmed" for loop in report.loops):
        raise Trouble(f"Loop {number} waits to be confirmed. See `lares approvals`.", "invalid")
    if report.outcome != "done":
        raise Trouble(f"Loop {number} cannot be changed in that way.", "invalid")
    return report
