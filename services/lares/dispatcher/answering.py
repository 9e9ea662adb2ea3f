"""From what was understood to the words of the reply, by way of the steps or the agent."""

import asyncio
import logging
import time
from dataclasses import replace

from lares.dispatcher import recognising
from lares.dispatcher.announcing import Announcing
from lares.dispatcher.arranging import Arranging
from lares.dispatcher.casting import Casting
from lares.dispatcher.confirming import Confirming
from lares.dispatcher.conversation import Deed
from lares.dispatcher.conversing import Conversing
from lares.dispatcher.noticing import Noticing
from lares.dispatcher.proposing import Proposing
from lares.dispatcher.remembering import Remembering
from lares.dispatcher.steering import Steering
from lares.dispatcher.steps import Steps
from lares.dispatcher.turn import Attempt, Turn
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.house import Do, Restore, domain
from lares_contracts.loops import LoopOrder, RestoreLoops
from lares_contracts.memory import RestoreMemory
from lares_contracts.reach import is_outpost
from lares_contracts.timers import TimerOrder
from lares_contracts.turns import Worded
from lares_contracts.understanding import Arrange, Assent, Decline, Look, Step, TakeBack, Why

log = logging.getLogger(__name__)

TRAVELLERS = ("cover", "valve")
UNMET_TURNS = 3


class Answering:
    def __init__(
        self,
        service: Service,
        announcing: Announcing,
        casting: Casting,
        steering: Steering,
        noticing: Noticing,
    ) -> None:
        self.confirming = Confirming(service)
        self._service, self._casting, self._noticing = service, casting, noticing
        arranging = Arranging(service, self.confirming)
        self.remembering = Remembering(service)
        proposing = Proposing(service, arranging, self.remembering)
        self._steps = Steps(
            service, announcing, casting, self.confirming, arranging, self.remembering, steering, proposing
        )
        self._conversing = Conversing(service, casting, self.confirming, proposing, self.remembering)

    async def run(self, turn: Turn, attempt: Attempt, amended: Attempt | None) -> None:
        """Write the attempt's script. `amended` answered the start of the same sentence."""
        try:
            await recognising.settle(self._service, turn, attempt)
            if not (amended and await self._stands(turn, attempt, amended)):
                await self._answer(turn, attempt)
            self._noticing.tell(turn, attempt)
        except Trouble as trouble:
            if not attempt.cancelled:
                log.warning("Turn %s: %s", turn.id, trouble)
                attempt.say(attempt.wording.phrase("disk_full" if trouble.code == "disk_full" else "trouble"))
        finally:
            attempt.script.finish()
            turn.mark("worded")
            if turn.speaker and not attempt.cancelled:
                self._service.tell(Worded(turn=turn.id, asks=bool(attempt.dialogue)))
            _carry_over(turn, attempt)
            if attempt.heard:
                discreet = turn.context.secret or turn.context.intimate or attempt.confided
                keywords = () if discreet else attempt.understanding.stems
                self._casting.spoke(turn.context, attempt.character, keywords)

    async def _stands(self, turn: Turn, attempt: Attempt, amended: Attempt) -> bool:
        """Keep the earlier answer if the further words changed nothing. Otherwise undo it."""
        if amended.work:
            await asyncio.wait([amended.work])
        if amended.whole and amended.understanding.steps == attempt.understanding.steps:
            attempt.adopt(amended)
            return True
        if amended.loops:
            await self._service.ask(RestoreLoops(turn=turn.id, revision=amended.loops))
        if amended.memory:
            await self._service.ask(RestoreMemory(turn=turn.id, revision=amended.memory))
        if amended.effects:
            restored = await self._service.ask(Restore(turn=turn.id, revision=amended.effects))
            turn.mark("restored")
            turn.conversation.deed = turn.past.deed
            attempt.say(attempt.wording.stuck(restored.stuck))
            # Otherwise the person sees a light go on and off again, and is told only "sorry".
            if not any(isinstance(step, Do) for step in attempt.understanding.steps):
                attempt.say(attempt.wording.restored(restored))
        return False

    async def _answer(self, turn: Turn, attempt: Attempt) -> None:
        if await self._steps.aside(turn, attempt):
            attempt.route = "command"
        else:
            await self._route(turn, attempt)
        if attempt.waiting and not attempt.cancelled:
            self.confirming.challenge(turn, attempt)

    async def _route(self, turn: Turn, attempt: Attempt) -> None:
        if not attempt.understanding.steps and attempt.heard:
            # It may well have been "no, don't".
            await self.confirming.retract(turn, attempt)
        if await self.remembering.tentatively(turn, attempt, recall=False):
            attempt.route = "command"
        elif attempt.understanding.steps:
            attempt.route = "command"
            await self._steps.carry_out(turn, attempt)
        elif attempt.heard and self._service.settings.ranked("llm").ranked:
            attempt.route = "agent"
            await self._conversing.answer(turn, attempt)
        elif small_talk := attempt.understanding.small_talk:
            attempt.route = "command"
            attempt.say(attempt.wording.cast.small_talk(small_talk))
        elif await self.remembering.tentatively(turn, attempt, recall=True):
            attempt.route = "command"
        elif attempt.understanding.stranger:
            attempt.say(attempt.wording.loops.stranger())
        else:
            attempt.phrase(attempt.apology or ("not_understood" if attempt.heard else "not_heard"))


def _carry_over(turn: Turn, attempt: Attempt) -> None:
    """Done as soon as the reply is worded, since the next turn may begin over it."""
    conversation, now = turn.conversation, time.monotonic()
    conversation.touch(now)
    own = attempt.dialogue if attempt.dialogue and not attempt.dialogue.line else None
    conversation.dialogue = own and replace(own, asker=turn.context.person)
    conversation.steps = _referents(attempt, turn.past.steps, turn.context.tainted)
    results = [result for outcome in attempt.outcomes for result in outcome.results]
    conversation.turn, conversation.shown, conversation.loop = turn.id, attempt.shown, attempt.loop
    if results or attempt.waiting:
        met = {result.grade for result in results} == {"CONFIRMED"} and not attempt.waiting
        conversation.unmet = 0 if met else UNMET_TURNS
    else:
        conversation.unmet = max(conversation.unmet - 1, attempt.failure == "bluffed")
    conversation.moving = tuple(
        result.entity_id
        for result in results
        if result.cause == "moving" and domain(result.entity_id) in TRAVELLERS
    )
    conversation.facts = attempt.facts
    if attempt.effects or attempt.loops or attempt.memory:
        asked, deed = turn.past.dialogue, turn.past.deed
        confirms = any(isinstance(step, Assent) for step in attempt.understanding.steps)
        earlier = deed if confirms and asked and deed and asked.turn == deed.turn else None
        if results or attempt.loops or attempt.understanding.steps != (TakeBack(),):
            conversation.deed = Deed(turn.id, now, attempt.effects, attempt.loops, attempt.memory, earlier)


def _referents(attempt: Attempt, before: tuple[Step, ...], tainted: bool) -> tuple[Step, ...]:
    """What "it" means next. After a turn that was about who knows what, it means nothing."""
    steps, mentions = attempt.understanding.steps, attempt.understanding.mentions
    if named := tuple(step for step in steps if isinstance(step, Do | Look)):
        return named
    if attempt.outcomes and tainted:
        # Nobody has agreed to what was tried, so "the same for the lamp" must not carry it on.
        tried = (each.entity_id for outcome in attempt.outcomes for each in outcome.results)
        devices = tuple(dict.fromkeys(each for each in tried if domain(each) != "tool"))
        return (Look(entities=devices),) if devices else ()
    if attempt.outcomes:
        return tuple(
            Do(
                entities=tuple(result.entity_id for result in outcome.results),
                service=outcome.service,
                data=outcome.data,
            )
            for outcome in attempt.outcomes
            # What a command or a tool was given is not for a later "again".
            if not (outcome.data and any(is_outpost(result.entity_id) for result in outcome.results))
            and domain(outcome.service) != "tool"
        )
    if about := tuple(
        Look(entities=step.entities) for step in steps if isinstance(step, Why) and step.entities
    ):
        return about
    if attempt.route == "agent" and len(mentions) == 1:
        return (Look(entities=mentions),)
    return (
        before
        if steps and not any(isinstance(step, Decline | TimerOrder | Arrange | LoopOrder) for step in steps)
        else ()
    )
