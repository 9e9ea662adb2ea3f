"""The steps that are about loops: making one, an order about some, and reading the inbox."""

import time
from collections.abc import Sequence
from contextlib import suppress

from lares.dispatcher import reversing
from lares.dispatcher.confirming import Confirming
from lares.dispatcher.conversation import SILENCE_SECONDS
from lares.dispatcher.turn import Attempt, Turn
from lares.dispatcher.wording.loops.reports import MOST_READ
from lares.runtime import outside
from lares.runtime.recent import Recent
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.house import Outcome, Read
from lares_contracts.loops import Item, LoopOrder, LoopReport, Maker, ReadInbox, Reversal, SaveLoop, WorkLoop
from lares_contracts.rules import Rule
from lares_contracts.settings import Settings
from lares_contracts.timers import TimerOrder, WorkTimer
from lares_contracts.turns import Context
from lares_contracts.understanding import Arrange

_LOOKS = ("list", "explain")
SILENCING_SECONDS = 2


def maker(turn: Turn, attempt: Attempt) -> Maker:
    return Maker(room=turn.context.room, person=turn.context.person, language=attempt.language)


def concerns(item: Item) -> set[str]:
    acted = {result.entity_id for outcome in item.outcomes for result in outcome.results}
    return acted | {reading.entity_id for reading in item.readings}


def discloses(item: Item, settings: Settings) -> bool:
    """Whether it tells of a private entity, which may have become so after its loop was made."""
    return settings.any_private(concerns(item))


def quotes(item: Item) -> bool:
    """Whether it may hold an outsider's text."""
    output = any(result.tainted for outcome in item.outcomes for result in outcome.results)
    made_after = bool(item.rule and item.rule.tainted)
    return output or made_after or item.about in ("text", "judged") or any(map(outside.texts, item.readings))


def may_tell(item: Item, asker: Context, settings: Settings) -> bool:
    """`loops` keeps a private item from all but its maker. One with no maker is for those who live here."""
    if not item.private:
        return not discloses(item, settings)
    if item.maker.person or asker.logged_in:
        return True
    person = settings.person(asker.person)
    return person.role != "guest" if person else asker.surface == "voice" and not settings.people


class Arranging:
    def __init__(self, service: Service, confirming: Confirming) -> None:
        self._service, self._confirming = service, confirming
        self._made: Recent[tuple[str, int | None], None] = Recent(200)
        """The revisions of turns that made a loop or a timer."""
        self._unread: Recent[str | None, tuple[float, LoopOrder | None, int]] = Recent(200)
        """By turn: when it broke off a list, of loops or else of the inbox, and how much it had read."""

    async def make(self, turn: Turn, attempt: Attempt, rule: Rule) -> None:
        await self.tell(turn, attempt, await self._save(turn, attempt, rule))

    async def idle(self, turn: Turn, attempt: Attempt, step: Arrange) -> tuple[str, ...]:
        """Asked before the action that `step` reverses."""
        if step.follows != "lasting" or not (entities := tuple(reversing.started(step.rule))):
            return ()
        found = await self._service.ask(Read(turn=turn.id, revision=attempt.revision, entities=entities))
        return reversing.idle(step.rule, found.readings)

    async def reverse(
        self, turn: Turn, attempt: Attempt, rule: Rule, outcomes: Sequence[Outcome], idle: tuple[str, ...]
    ) -> list[tuple[str | None, LoopReport | None]]:
        """Store the ways back, each with the challenge that it awaits. No report: `loops` did not answer."""
        reports = []
        for awaits, part in reversing.parts(rule, outcomes):
            report = None
            with suppress(Trouble):
                report = await self._save(turn, attempt, part, Reversal(awaits=awaits, idle=idle))
            reports.append((awaits, report))
        return reports

    async def tell(self, turn: Turn, attempt: Attempt, report: LoopReport, waits: bool = False) -> None:
        settled = await self._note(turn, attempt, report)
        attempt.say(attempt.wording.loops.made(report, now(), settled and not waits))

    def just_made(self, turn: Turn) -> bool:
        deed = turn.past.deed
        if not deed or deed.turn != turn.past.turn or time.monotonic() - deed.at > SILENCE_SECONDS:
            return False
        return any((part.turn, part.loops) in self._made for part in (deed, deed.earlier) if part)

    async def timer(self, turn: Turn, attempt: Attempt, order: TimerOrder) -> None:
        attempt.loops = attempt.loops if order.verb == "status" else attempt.revision
        work = WorkTimer(turn=turn.id, revision=attempt.revision, room=turn.context.room, order=order)
        report = await self._service.ask(work)
        if (order.verb, report.outcome) == ("start", "done"):
            self._made[turn.id, attempt.revision] = None
        attempt.say(attempt.wording.timers(order, report))

    async def silence(self, turn: Turn, attempt: Attempt) -> bool:
        """Whether anything was ringing."""
        work = WorkLoop(turn=turn.id, revision=attempt.revision, order=LoopOrder(verb="silence"), most=1)
        with suppress(Trouble):
            return (await self._service.ask(work, SILENCING_SECONDS)).outcome == "silenced"
        return False

    async def read_on(self, turn: Turn, attempt: Attempt) -> bool:
        """Whether the last turn broke off a list."""
        if (
            not (unread := self._unread.get(turn.past.turn))
            or time.monotonic() - unread[0] > 2 * SILENCE_SECONDS
        ):
            return False
        _, order, read = unread
        await (self.order(turn, attempt, order, read) if order else self.catch_up(turn, attempt))
        return True

    async def _save(
        self, turn: Turn, attempt: Attempt, rule: Rule, reversal: Reversal | None = None
    ) -> LoopReport:
        attempt.loops = attempt.revision
        said = None if turn.context.secret else attempt.heard
        save = SaveLoop(
            turn=turn.id,
            revision=attempt.revision,
            rule=rule,
            maker=maker(turn, attempt),
            said=said,
            reversal=reversal,
        )
        report = await self._service.ask(save)
        if report.outcome == "done":
            attempt.made += [loop.id for loop in report.loops]
            self._made[turn.id, attempt.revision] = None
        return report

    async def order(self, turn: Turn, attempt: Attempt, order: LoopOrder, skip: int = 0) -> None:
        attempt.loops = attempt.loops if order.verb in _LOOKS else attempt.revision
        work = WorkLoop(
            turn=turn.id,
            revision=attempt.revision,
            order=order,
            asker=maker(turn, attempt),
            recent=turn.past.loop,
            most=MOST_READ,
            skip=skip,
        )
        report = await self._service.ask(work)
        if report.total > skip + MOST_READ and (order.verb in _LOOKS or report.outcome == "ambiguous"):
            self._unread[turn.id] = time.monotonic(), order, skip + MOST_READ
        settled = await self._note(turn, attempt, report)
        attempt.say(attempt.wording.loops.ordered(order, report, now(), settled, skip))

    async def catch_up(self, turn: Turn, attempt: Attempt) -> None:
        read = ReadInbox(turn=turn.id, asker=maker(turn, attempt), unheard=True, most=MOST_READ)
        inbox = await self._service.ask(read)
        if inbox.more:
            self._unread[turn.id] = time.monotonic(), None, 0
        told = tuple(item for item in inbox.items if may_tell(item, turn.context, self._service.settings))
        attempt.items = tuple(item.id for item in told)
        attempt.script.private |= any(item.private for item in told)
        attempt.quotes |= any(map(quotes, told))
        # A withheld announcement may hold an outsider's words, which must not reach a model that has tools.
        attempt.confided |= any(item.private and item.about == "text" for item in told)
        held = told != inbox.items or (not told and await self._may_be_theirs(turn))
        if told or not held:
            attempt.say(attempt.wording.loops.inbox(inbox.model_copy(update={"items": told}), now()))
        if held:
            attempt.say(attempt.wording.items.waiting())

    async def _may_be_theirs(self, turn: Turn) -> bool:
        """Someone whose voice was not recognised must not be told that nothing waits, if something does."""
        if not turn.voice or turn.context.person:
            return False
        # With no turn, so that the item is in no trace.
        return bool((await self._service.ask(ReadInbox(unheard=True, most=1))).items)

    async def _note(self, turn: Turn, attempt: Attempt, report: LoopReport) -> bool:
        """False if it is still to be confirmed."""
        attempt.keep_in((one for loop in report.loops for one in loop.rule.entities), self._service.settings)
        attempt.quotes |= any(loop.rule.tainted for loop in report.loops)
        attempt.loop = report.loops[0].id if len(report.loops) == 1 else None
        if not report.waiting:
            return True
        attempt.later += report.waiting
        refused = await self._confirming.collect(turn, attempt, report.waiting)
        attempt.report(refused)
        return turn.context.confirmed and not (refused or attempt.waiting)
