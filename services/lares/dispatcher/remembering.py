"""Orders to the memory, from the grammar or from a model, and what the memory is told of each exchange."""

import time
from contextlib import suppress

from lares.dispatcher.conversation import as_heard
from lares.dispatcher.dialogue import LEASE_SECONDS, Dialogue
from lares.dispatcher.turn import Attempt, Turn
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.memory import Exchanged, MemoryOrder, MemoryReport, WorkMemory

TENTATIVE_SECONDS = 2
_WROTE = ("stored", "merged", "replaced", "forgotten")


class Remembering:
    def __init__(self, service: Service) -> None:
        self._service = service

    async def order(
        self,
        turn: Turn,
        attempt: Attempt,
        order: MemoryOrder,
        proposed_for: str | None = None,
        sure: bool = False,
    ) -> None:
        # Set first, so that its words stay out of the history even if the memory does not answer.
        attempt.confided = True
        request = self._request(turn, attempt, order, proposed_for, sure or turn.context.confirmed)
        attempt.memory = attempt.memory if order.verb == "recall" else attempt.revision
        self._tell(turn, attempt, request, await self._service.ask(request))

    async def tentatively(self, turn: Turn, attempt: Attempt, recall: bool) -> bool:
        """Whether the sentence proved to be for the memory, and so has been answered."""
        order = attempt.understanding.fallback
        if not order or (order.verb == "recall") != recall or (order.that and not turn.past.facts):
            return False
        with suppress(Trouble):
            request = self._request(turn, attempt, order)
            report = await self._service.ask(request, TENTATIVE_SECONDS)
            if report.outcome in (*_WROTE, "found"):
                attempt.confided, attempt.memory = True, None if recall else attempt.revision
                self._tell(turn, attempt, request, report)
                return True
        return False

    async def claim(self, turn: Turn, attempt: Attempt) -> None:
        asked, context = turn.past.dialogue, turn.context
        person = self._service.settings.person(context.person or context.claimed)
        if person and asked and asked.asks == "who" and asked.request:
            await self.order(turn, attempt, asked.request.order, asked.request.proposed_for)
        elif person and person.id == attempt.understanding.claimed:
            attempt.say(attempt.wording.memory.welcome(person))
        else:
            attempt.say(attempt.wording.memory.unconvinced())

    async def answer(self, turn: Turn, attempt: Attempt, request: WorkMemory, yes: bool) -> None:
        """To "shall I forget them all?"."""
        if yes:
            await self.order(turn, attempt, request.order, request.proposed_for, sure=True)
        else:
            attempt.phrase("denied")

    def exchanged(self, turn: Turn, attempt: Attempt) -> None:
        context, meaning = turn.context, attempt.understanding
        if not context.person or context.secret or context.intimate or attempt.confided:
            return
        self._service.tell(
            Exchanged(
                turn=turn.id,
                person=context.person,
                persona=attempt.character.persona.id,
                heard=meaning.rest or attempt.heard,
                reply="" if attempt.tainted else as_heard(attempt.script),
                mood=meaning.mood,
                topics=meaning.keywords,
                talk=not (attempt.worded or meaning.question or meaning.deferred),
                command=not attempt.drafts and bool(meaning.steps or meaning.aside or attempt.outcomes),
            )
        )

    @staticmethod
    def _request(
        turn: Turn, attempt: Attempt, order: MemoryOrder, proposed_for: str | None = None, sure: bool = False
    ) -> WorkMemory:
        return WorkMemory(
            turn=turn.id,
            revision=attempt.revision,
            order=order,
            proposed_for=proposed_for,
            recent=turn.past.facts,
            sure=sure,
        )

    def _tell(self, turn: Turn, attempt: Attempt, request: WorkMemory, report: MemoryReport) -> None:
        order, context = request.order, turn.context
        if report.outcome in ("stored", "merged", "replaced", "found"):
            attempt.facts = tuple(fact.id for fact in report.facts)
        attempt.script.private |= any(fact.scope != "household" for fact in (*report.facts, *report.replaced))
        attempt.say(attempt.wording.memory.sentences(order, report, context, self._service.settings))
        expires = time.monotonic() + LEASE_SECONDS
        if report.outcome == "who" and order.verb == "remember":
            attempt.dialogue = Dialogue("who", attempt.language, expires, request=request)
        elif report.outcome == "ambiguous" and order.verb == "forget":
            attempt.dialogue = Dialogue("yes_no", attempt.language, expires, request=request)
            attempt.facts = turn.past.facts
