"""A reply by the agent: its words as they come, a handoff, and the outcomes of its calls."""

import asyncio
import time

from lares.dispatcher import dialogue
from lares.dispatcher.casting import Casting
from lares.dispatcher.confirming import Confirming
from lares.dispatcher.dialogue import Proposal
from lares.dispatcher.proposing import Proposing
from lares.dispatcher.remembering import Remembering
from lares.dispatcher.turn import Attempt, Turn
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import new_id
from lares_contracts.conversation import Converse, Conversed, Drafted
from lares_contracts.house import Do
from lares_contracts.personas import Manner
from lares_contracts.settings import Settings
from lares_contracts.speech import Cued
from lares_contracts.understanding import Look

STRAGGLER_SECONDS = 0.5
"""Drafts travel on another topic than the agent's answer, so they may come after it."""
MOST_DEVICES = 12


class Conversing:
    def __init__(
        self,
        service: Service,
        casting: Casting,
        confirming: Confirming,
        proposing: Proposing,
        remembering: Remembering,
    ) -> None:
        self._service, self._casting = service, casting
        self._confirming, self._proposing, self._remembering = confirming, proposing, remembering

    async def answer(self, turn: Turn, attempt: Attempt) -> None:
        attempt.effects, attempt.shown = attempt.revision, _devices(turn, attempt, self._service.settings)
        if any(exchange.tainted for exchange in turn.past.exchanges):
            turn.taint(attempt)
        attempt.keep_in(attempt.shown, self._service.settings)
        conversed = await self._ask(turn, attempt, may_hand_off=not attempt.understanding.persona)
        if conversed and not conversed.outcomes and (other := self._casting.cast.get(conversed.handoff)):
            attempt.recast(self._casting.play(other, "handoff", other.language or attempt.language))
            self._service.tell(Cued(voicing=attempt.character.voicing))
            conversed = await self._ask(turn, attempt, may_hand_off=False)
        if not conversed:
            attempt.failure = "unfinished"
            attempt.phrase(attempt.failure)
            return
        attempt.consulted += conversed.consulted
        attempt.say(attempt.wording.found(conversed.report) if conversed.report else "")
        if conversed.outcomes:
            attempt.report(await self._confirming.collect(turn, attempt, conversed.outcomes))
        else:
            attempt.effects, attempt.failure = None, conversed.failure
        heard = attempt.understanding.rest or attempt.heard
        await self._proposing.take(turn, attempt, Proposal(heard, conversed.memory, conversed.rule))
        if attempt.proposes:
            return
        if conversed.declined:
            attempt.say(attempt.wording.decline(conversed.declined))
        elif conversed.failure:
            if conversed.outcomes or not await self._remembering.tentatively(turn, attempt, recall=True):
                attempt.phrase(conversed.failure)
        elif attempt.script.asks and not (attempt.worded or conversed.rule):
            attempt.dialogue = dialogue.open_question(attempt.language, turn.past.dialogue, time.monotonic())

    async def _ask(self, turn: Turn, attempt: Attempt, may_hand_off: bool) -> Conversed | None:
        """None: the agent was lost after it had begun to act."""
        character, first = attempt.character, attempt.drafts_written
        variant = turn.conversation.variant or self._service.settings.personas.variant
        request = Converse(
            turn=turn.id,
            revision=attempt.revision,
            first_draft=first,
            text=attempt.understanding.rest or attempt.heard,
            manner=Manner(persona=character.persona.id, language=character.language, variant=variant),
            room=turn.context.room,
            history=turn.past.exchanges,
            devices=attempt.shown,
            hinted=len(attempt.understanding.mentions),
            unmet=turn.past.unmet,
            may_act=not attempt.understanding.question,
            may_hand_off=may_hand_off,
            confined=turn.context.secret or turn.context.intimate,
            deferred=attempt.understanding.deferred,
            person=turn.context.person,
        )
        attempt.converse = request.id

        def carry_on() -> Converse | None:
            if attempt.acted or attempt.cancelled:
                return None
            attempt.converse = new_id()
            said = tuple(attempt.drafts[seq] for seq in range(first, attempt.drafts_written))
            return request.model_copy(update={"id": attempt.converse, "said": said})

        try:
            conversed = await self._service.ask(request, again=carry_on)
        except Trouble:
            if attempt.acted and not attempt.cancelled:
                return None
            raise
        turn.llm_calls += conversed.llm_calls
        deadline = time.monotonic() + STRAGGLER_SECONDS
        while attempt.drafts_written < first + conversed.drafts and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
        return conversed


def _devices(turn: Turn, attempt: Attempt, settings: Settings) -> tuple[str, ...]:
    """What the sentence may be about, then what the last turn was: "yes, please" names nothing."""
    last = [entity for step in turn.past.steps if isinstance(step, Do | Look) for entity in step.entities]
    offered = turn.past.shown if turn.past.dialogue else ()
    devices = (*attempt.understanding.mentions, *last, *offered)
    # "Play Portal on my PC" names the machine, and not its command.
    beside = (one for each in settings.machines if each.switch in devices for one in each.entities)
    return tuple(dict.fromkeys((*devices, *beside)))[:MOST_DEVICES]


def take_draft(turn: Turn, draft: Drafted) -> None:
    attempt = turn.attempt
    if not attempt or attempt.revision != draft.revision or not attempt.work or attempt.work.done():
        return
    if not attempt.drafts:
        turn.mark("first_words")
    attempt.drafts[draft.seq] = draft.text
    while attempt.drafts_written in attempt.drafts:
        attempt.script.draft(attempt.drafts[attempt.drafts_written])
        attempt.drafts_written += 1
