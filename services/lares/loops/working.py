"""Answers `WorkLoop` and `WorkTimer`."""

from lares.loops.book import Book
from lares.loops.deeds import speaks
from lares.loops.desk import Desk, Slot
from lares.loops.editing import edited, untold
from lares.loops.engine import Engine
from lares.loops.ledger import Ledger
from lares.loops.records import Entry, Kept
from lares.loops.saving import Saving
from lares.loops.selecting import lists_a_kind, may_see, select, span_of
from lares.loops.timers import countdown, obey, timed
from lares.runtime.clock import moment
from lares.runtime.service import Service
from lares_contracts.loops import Edit, Loop, LoopOrder, LoopReport, SaveLoop, WorkLoop
from lares_contracts.rules import Daily, Notify, Once, Sun
from lares_contracts.timers import TimerReport, WorkTimer

SNOOZE_SECONDS, JUST_NOW_SECONDS = 9 * 60, 600


class Working:
    def __init__(
        self, service: Service, book: Book, engine: Engine, ledger: Ledger, desk: Desk, saving: Saving
    ) -> None:
        self._service, self._book, self._engine = service, book, engine
        self._ledger, self._desk, self._saving = ledger, desk, saving

    async def timer(self, request: WorkTimer) -> TimerReport:
        if request.order.verb == "start" and not self._service.settings.voiced_rooms:
            return TimerReport(outcome="inaudible")
        book, now = self._book, self._engine.clock.now()
        timers = [countdown(kept, book.progress[kept.id]) for kept in book.here() if kept.kind == "timer"]
        report, changes = obey(request.order, request.room, timers, now, lambda: str(book.new_number()))
        if changes:
            slots = {int(name): Slot(timed(timer, now) if timer else None) for name, timer in changes.items()}
            await self._desk.change(slots, (request.turn, request.revision))
        return report

    async def work(self, request: WorkLoop) -> LoopReport:
        order, book = request.order, self._book
        known = {number: each.kept for number, each in book.proposals.items()} | book.loops
        if order.number is not None:
            known = {order.number: known[order.number]} if order.number in known else {}
        elif order.verb == "list":
            known = book.loops
        visible = [kept for _, kept in sorted(known.items()) if self._visible(request, kept)]
        if lists_a_kind(order):
            return self._page(request, [kept for kept in visible if order.of in (None, kept.kind)])
        found = self._meant(request, visible)
        if not found:
            return LoopReport(outcome="none")
        if order.verb in ("list", "explain"):
            return _report(request, "done", found)
        again = [loop for loop in found if loop.state == "ringing" and loop.rule.trigger.kind != "once"]
        vague = request.asker and not (order.number or order.every or order.day)
        if hushed := found if order.verb == "silence" else again if order.verb == "delete" and vague else []:
            for loop in hushed:
                self._desk.silence(loop.id)
            return _report(request, "silenced", hushed)
        # What rings is all dealt with together, since nobody can tell which they are hearing.
        together = order.every or (order.verb == "snooze" and all(each.state == "ringing" for each in found))
        if len(found) > 1 and (order.verb == "edit" or not together):
            return _report(request, "ambiguous", found)
        acts = order.telling and not all(isinstance(deed, Notify) for deed in found[0].rule.deeds)
        if order.verb == "edit" or acts:
            return await self._edit(request, known[found[0].id], found[0])
        return await self._change(request, found)

    def _page(self, request: WorkLoop, listed: list[Kept]) -> LoopReport:
        page = tuple(map(self._desk.shown, listed[request.skip : request.skip + request.most]))
        return LoopReport(outcome="done" if listed else "none", loops=page, total=len(listed))

    def _meant(self, request: WorkLoop, visible: list[Kept]) -> list[Loop]:
        order = request.order
        if order.verb == "snooze":
            return self._to_snooze(request, [*map(self._desk.shown, visible)])
        if order.verb == "silence":
            # Even another's, and even from another room: it is heard by whoever says so.
            ringing = (self._desk.shown(kept) for kept in self._book.here() if self._ledger.of(kept.id))
            return [loop for loop in ringing if loop.state == "ringing"]
        if order.every and order.verb in ("pause", "delete"):
            visible = [kept for kept in visible if not kept.reverses]
        return select(order, [*map(self._desk.shown, visible)], request.recent, self._book.place)

    async def _change(self, request: WorkLoop, found: list[Loop]) -> LoopReport:
        order, book = request.order, self._book
        changes = {loop.id: slot for loop in found if (slot := self._changed(request, loop))}
        if not changes:
            return _report(request, "idle" if order.verb == "snooze" else "uneditable", found)
        looks = [
            kept.id for kept in book.here() if kept.parent in changes and order.verb in ("delete", "pause")
        ]
        occasion = request.turn, request.revision
        promised = await self._desk.change(dict.fromkeys(looks, Slot()) | changes, occasion)
        await self._engine.primed([slot.entry[0] for slot in changes.values() if slot.entry])
        after = [self._desk.shown(book.loops[each.id]) if each.id in book.loops else each for each in found]
        left = [slot.entry[1] for slot in changes.values() if slot.entry]
        outcome = "skipped" if left and (order.until or (order.day and order.verb != "resume")) else "done"
        muted = left[0].muted if order.verb == "snooze" and not left[0].snoozed else None
        report = _report(request, outcome, [loop for loop in after if loop.id in changes])
        return report.model_copy(update={"promised": promised, "until": moment(muted) if muted else None})

    def switched(self, entry: Entry, paused: bool) -> Entry:
        (kept, progress), now = entry, self._engine.clock.now()
        if kept.paused == paused:
            return entry if paused else (kept, progress.but(muted=None, skips=()))
        if kept.kind == "timer":
            left = countdown(kept, progress).left(now)
            due = {"due": None, "left": left} if paused else {"due": now + left, "left": None}
            return kept.but(paused=paused), progress.but(spent=False, snoozed=None, **due)
        if paused:
            return kept.but(paused=True), progress.but(climb=None, snoozed=None)
        return kept.but(paused=False), self._engine.fresh(kept, progress.but(skips=()))

    def _visible(self, request: WorkLoop, kept: Kept) -> bool:
        return self._book.is_here(kept) and may_see(request.asker, kept)

    def _to_snooze(self, request: WorkLoop, loops: list[Loop]) -> list[Loop]:
        """What rings, or else what has just spoken, even a one-shot that is over."""
        now, order = self._engine.clock.now(), request.order
        ended = [
            self._desk.shown(kept, progress)
            for kept, progress in self._ledger.ended.values()
            if self._visible(request, kept) and kept.id not in self._book.loops and kept.kind != "rule"
        ]
        ended = [loop for loop in ended if _just_spoke(loop, now)]
        found = select(order, [*loops, *ended], request.recent, self._book.place)
        if order.every or any(loop.state == "ringing" for loop in found):
            return found
        if spoke := [loop for loop in found if _just_spoke(loop, now)]:
            return [max(spoke, key=lambda loop: loop.last or loop.made)]
        named = order.number or order.of or order.entities or order.words or order.at or order.that
        return found if named else []

    def _changed(self, request: WorkLoop, loop: Loop) -> Slot | None:
        order, slot = request.order, self._desk.slot(loop.id)
        if order.verb in ("delete", "pause") and (order.until or order.day):
            return self._skipping(order, slot)
        if order.verb == "delete":
            return Slot()
        if not (entry := slot.entry or self._ledger.ended.get(loop.id)):
            return None
        if order.verb != "snooze":
            over = order.verb == "pause" and entry[1].spent and loop.kind != "timer"
            return Slot() if over else Slot(self.switched(entry, order.verb == "pause"), slot.proposal)
        (kept, progress), now = entry, self._engine.clock.now()
        seconds = (order.edit and order.edit.seconds) or SNOOZE_SECONDS
        if kept.paused:
            return None
        if loop.state == "ringing" or (_just_spoke(loop, now) and kept.kind != "rule"):
            progress = progress.but(snoozed=now + seconds, climb=None)
        elif isinstance(kept.rule.trigger, Once) and progress.due:
            progress = progress.but(due=progress.due + seconds)
        elif kept.kind == "alarm" or _sleeps_through(loop, now + seconds):
            return None
        else:
            progress = progress.but(muted=now + seconds, climb=None)
        return Slot((kept, progress), slot.proposal)

    def _skipping(self, order: LoopOrder, slot: Slot) -> Slot | None:
        if not slot.entry or not slot.entry[0].standing:
            return Slot() if order.verb == "delete" else None
        (kept, progress), now, day = slot.entry, self._engine.clock.now(), order.until or order.day
        assert day
        start, end = span_of(day, self._book.place)
        skips = (
            *(each for each in progress.skips if each[1] > now),
            (now, start) if order.until else (start, end),
        )
        return None if kept.paused else Slot((kept, progress.but(skips=skips)), slot.proposal)

    async def _edit(self, request: WorkLoop, kept: Kept, loop: Loop) -> LoopReport:
        edit, asker = request.order.edit or Edit(), request.asker
        order, now = request.order, self._engine.clock.now()
        rule = untold(kept.rule) if order.telling else edited(kept.rule, edit, now, self._book.place)
        # A change for one day must not become a change for all of them.
        if rule is None or kept.kind == "timer" or (order.day and kept.standing):
            return _report(request, "uneditable", [loop])
        # Whoever changes a rule is its maker from then on, or they would act with another's rights.
        maker = asker if asker and asker.person != kept.maker.person else kept.maker
        save = SaveLoop(
            turn=request.turn, revision=request.revision, rule=rule, maker=maker, replaces=kept.id
        )
        report = await self._saving.save(save.model_copy(update={"paused": kept.paused}))
        return report.model_copy(update={"edited": order.telling})


def _sleeps_through(loop: Loop, until: float) -> bool:
    """It is not due by then anyway."""
    return isinstance(loop.rule.trigger, Daily | Sun) and (not loop.next or loop.next.timestamp() >= until)


def _just_spoke(loop: Loop, now: float) -> bool:
    return bool(loop.last and now - loop.last.timestamp() < JUST_NOW_SECONDS and speaks(loop.rule.actions))


def _report(request: WorkLoop, outcome: str, loops: list[Loop]) -> LoopReport:
    page = tuple(loops[request.skip : request.skip + request.most])
    return LoopReport.model_validate({"outcome": outcome, "loops": page, "total": len(loops)})
