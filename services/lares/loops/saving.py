"""Answers `SaveLoop`: questions a rule, has `home` vet it, stores it, and counts last week's firings."""

import asyncio
from typing import Any

from lares.loops import promises
from lares.loops.book import Book
from lares.loops.conditions import holds, watches
from lares.loops.deeds import kind_of
from lares.loops.desk import Desk, Slot
from lares.loops.engine import Engine
from lares.loops.guards import needs_sun
from lares.loops.records import Kept, Proposal
from lares.loops.replay import replay
from lares.loops.selecting import may_see
from lares.loops.warranting import Warranting
from lares.runtime.clock import moment
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.loops import MOST_LOOPS, LoopReport, Objection, SaveLoop
from lares_contracts.rules import DAY, Becomes, Judge, Once, Ring
from lares_contracts.watching import ReadHistory, Vet, Vetted

HISTORY_SECONDS = 0.7


class Saving:
    def __init__(
        self, service: Service, book: Book, engine: Engine, desk: Desk, warranting: Warranting
    ) -> None:
        self._service, self._book, self._engine = service, book, engine
        self._desk, self._warranting = desk, warranting

    async def save(self, request: SaveLoop) -> LoopReport:
        if request.replaces is not None:
            slot = self._desk.slot(request.replaces)
            old = slot.entry[0] if slot.entry else slot.proposal and slot.proposal.kept
            if not old or not self._book.is_here(old) or (request.turn and not may_see(request.maker, old)):
                return LoopReport(outcome="none")
        kept = self._drafted(request)
        if request.reversal:
            if not (rule := promises.needed(kept.rule, request.reversal.idle, self._desk.reversals())):
                return LoopReport(outcome="none")
            kept = kept.but(rule=rule)
        if refusal := self._refusal(kept):
            return refusal
        kept = kept if kept.id or request.check_only else kept.but(id=self._book.new_number())
        counting = self._service.spawn(self._last_week(kept)) if request.count else None
        self._warranting.vetting.append(kept.id)
        try:
            report = await self._store(request, kept)
            counted = await counting if counting and report.outcome == "done" else None
            return report.model_copy(update={"last_week": counted})
        finally:
            self._warranting.vetting.remove(kept.id)
            if counting:
                counting.cancel()

    def _drafted(self, request: SaveLoop) -> Kept:
        rule, now, house = request.rule, self._engine.clock.now(), self._book.store.facts.house
        if isinstance(rule.trigger, Once) and rule.trigger.at is None and not _awaited(request):
            once = Once(at=moment(now + (rule.trigger.after or 0)), after=rule.trigger.after)
            rule = rule.model_copy(update={"trigger": once})
        if rule.entities and house is None:
            raise Trouble("The home service has not said which house this is. See `lares status`.")
        kept = Kept(id=request.replaces or 0, kind=kind_of(rule), rule=rule, maker=request.maker, made=now)
        old = self._book.loops.get(kept.id)
        kept = kept.but(reverses=bool(request.reversal or (old and old.reverses and not kept.standing)))
        return kept.but(said=request.said, paused=request.paused, house=house if rule.entities else None)

    def _refusal(self, kept: Kept) -> LoopReport | None:
        rule, settings, book = kept.rule, self._service.settings, self._book
        if isinstance(rule.trigger, Once) and rule.trigger.at and rule.trigger.at.timestamp() < kept.made - 1:
            return _refused("past", "That time has passed.")
        if needs_sun(rule) and book.store.facts.location is None:
            return _refused("no_sun", "The house's location is unknown. Set it in Home Assistant.")
        if any(isinstance(deed, Judge) for deed in rule.deeds) and not settings.ranked("llm").ranked:
            return _refused("needs_llm", "That needs an LLM's judgment, and none is set up.")
        if any(isinstance(deed, Ring) for deed in rule.deeds) and not settings.voiced_rooms:
            return _refused("inaudible", "There is no satellite to ring on. See `lares satellites add`.")
        for other in () if kept.reverses else book.like(kept):
            if book.progress[other.id].spent:
                continue
            # Two rooms, or two people, may each want to be told the same thing.
            silent = all(deed.kind == "do" for deed in rule.deeds)
            same = (other.maker.room, other.maker.person) == (kept.maker.room, kept.maker.person)
            if book.is_here(other) and (same or (silent and may_see(kept.maker, other))):
                refused = _refused("duplicate", f"Loop {other.id} does that already.")
                return refused.model_copy(update={"loops": (self._desk.shown(other),), "total": 1})
        if kept.id not in book.loops and len(book.loops) + len(book.proposals) >= MOST_LOOPS:
            return _refused("full", f"There are {MOST_LOOPS} loops already. Delete some.")
        return None

    async def _store(self, request: SaveLoop, kept: Kept) -> LoopReport:
        vetted, lookout, awaited = Vetted(), self._engine.lookout, _awaited(request)
        if kept.rule.entities:
            vet = Vet(
                turn=request.turn, revision=request.revision, loop=kept.id, rule=kept.rule, maker=kept.maker
            )
            terms = {"challenge": not request.check_only, "awaits": awaited}
            vetted = await self._service.ask(vet.model_copy(update=terms))
        if vetted.objection:
            return LoopReport(outcome="refused", objection=vetted.objection)
        if refusal := self._refusal(kept):  # Another may have been stored meanwhile.
            return refusal
        guarded = bool(vetted.waiting) or self._warranting.holds(kept.id, kept.digest)
        kept, slot = kept.but(private=vetted.private, guarded=guarded), self._desk.slot(kept.id)
        progress = self._engine.fresh(kept, slot.entry[1] if slot.entry else None)
        if request.check_only:
            return LoopReport(
                outcome="done", loops=(self._desk.shown(kept),), total=1, waiting=vetted.waiting
            )
        challenges = tuple(filter(None, (awaited, *(each.challenge for each in vetted.waiting))))
        proposal = Proposal(kept=kept, challenges=challenges)
        slot = Slot(slot.entry, proposal) if vetted.waiting or awaited else Slot((kept, progress))
        promised = await self._desk.change({kept.id: slot}, (request.turn, request.revision))
        self._warranting.review()
        await self._engine.primed([kept])
        trigger = kept.rule.trigger
        already = isinstance(trigger, Becomes) and not trigger.held
        already = already and all(holds(each, lookout.known) for each in getattr(trigger, "conditions", ()))
        return LoopReport(
            outcome="done",
            loops=(self._desk.shown(kept),),
            total=1,
            waiting=vetted.waiting,
            holds=already,
            promised=promised,
        )

    async def _last_week(self, kept: Kept) -> int | None:
        if not kept.watched or isinstance(kept.rule.trigger, Once):
            return None
        start = kept.made - 7 * DAY
        try:
            history = ReadHistory(entities=watches(kept.rule), since=moment(start))
            past = (await self._service.ask(history, HISTORY_SECONDS)).readings
        except Trouble:
            return None
        return (
            await asyncio.to_thread(replay, kept, past, start, kept.made, self._book.place) if past else None
        )


def _awaited(request: SaveLoop) -> str | None:
    return request.reversal.awaits if request.reversal else None


def _refused(reason: Any, detail: str) -> LoopReport:
    return LoopReport(outcome="refused", objection=Objection(reason=reason, detail=detail))
