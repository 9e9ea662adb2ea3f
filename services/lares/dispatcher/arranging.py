"""The steps that are about loops: making one, an order about some, and reading the inbox."""

from lares.dispatcher.confirming import Confirming
from lares.dispatcher.turn import Attempt, Turn
from lares.dispatcher.wording.loops.reports import MOST_READ
from lares.runtime.service import Service
from lares_contracts.base import now
from lares_contracts.loops import Item, LoopOrder, LoopReport, Maker, ReadInbox, SaveLoop, WorkLoop
from lares_contracts.rules import Rule
from lares_contracts.settings import Settings

_LOOKS = ("list", "explain")


def maker(turn: Turn, attempt: Attempt) -> Maker:
    return Maker(room=turn.context.room, person=turn.context.person, language=attempt.language)


def discloses(item: Item, settings: Settings) -> bool:
    """Whether it tells of a private entity, which may have become so after its loop was made."""
    acted = [result.entity_id for outcome in item.outcomes for result in outcome.results]
    return settings.any_private([*acted, *(reading.entity_id for reading in item.readings)])


class Arranging:
    def __init__(self, service: Service, confirming: Confirming) -> None:
        self._service, self._confirming = service, confirming

    async def make(self, turn: Turn, attempt: Attempt, rule: Rule) -> None:
        attempt.loops = attempt.revision
        said = None if turn.context.secret else attempt.heard
        save = SaveLoop(
            turn=turn.id, revision=attempt.revision, rule=rule, maker=maker(turn, attempt), said=said
        )
        report = await self._service.ask(save)
        settled = await self._note(turn, attempt, report)
        attempt.made += [] if report.objection else [loop.id for loop in report.loops]
        attempt.say(attempt.wording.loops.made(report, now(), settled))

    async def order(self, turn: Turn, attempt: Attempt, order: LoopOrder) -> None:
        attempt.loops = attempt.loops if order.verb in _LOOKS else attempt.revision
        work = WorkLoop(
            turn=turn.id,
            revision=attempt.revision,
            order=order,
            asker=maker(turn, attempt),
            recent=turn.past.loop,
            most=MOST_READ,
        )
        report = await self._service.ask(work)
        settled = await self._note(turn, attempt, report)
        attempt.say(attempt.wording.loops.ordered(order, report, now(), settled))

    async def catch_up(self, turn: Turn, attempt: Attempt) -> None:
        read = ReadInbox(turn=turn.id, asker=maker(turn, attempt), unheard=True, most=MOST_READ)
        inbox = await self._service.ask(read)
        # `loops` has already kept what it knows to be private from all but its maker.
        told = tuple(
            item for item in inbox.items if item.private or not discloses(item, self._service.settings)
        )
        attempt.items = tuple(item.id for item in told)
        attempt.script.private |= any(item.private for item in told)
        if told or not inbox.items:
            attempt.say(attempt.wording.loops.inbox(inbox.model_copy(update={"items": told}), now()))
        if told != inbox.items:
            attempt.say(attempt.wording.items.waiting())

    async def _note(self, turn: Turn, attempt: Attempt, report: LoopReport) -> bool:
        """False if it is still to be confirmed."""
        attempt.keep_in((one for loop in report.loops for one in loop.rule.entities), self._service.settings)
        attempt.loop = report.loops[0].id if len(report.loops) == 1 else None
        if not report.waiting:
            return True
        attempt.later += report.waiting
        refused = await self._confirming.collect(turn, attempt, report.waiting)
        attempt.report(refused)
        return turn.context.confirmed and not refused
