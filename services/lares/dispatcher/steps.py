"""Carrying out what the grammar understood, and wording each result."""

import time
from itertools import groupby

from lares.dispatcher import dialogue
from lares.dispatcher.announcing import Announcing
from lares.dispatcher.arranging import Arranging
from lares.dispatcher.casting import Casting
from lares.dispatcher.confirming import Confirming
from lares.dispatcher.performing import Performing
from lares.dispatcher.presenting import present
from lares.dispatcher.proposing import Proposing
from lares.dispatcher.reading import DOORS, HIDDEN
from lares.dispatcher.remembering import Remembering
from lares.dispatcher.steering import Steering
from lares.dispatcher.turn import Attempt, Turn
from lares.runtime import outside
from lares.runtime.service import Service
from lares_contracts.base import now
from lares_contracts.diagnosis import Diagnose
from lares_contracts.dialogues import Parsed, Response, RoutineOrder
from lares_contracts.house import Do, Outcome, Read, Restored, Undo, domain
from lares_contracts.loops import LoopOrder, RestoreLoops
from lares_contracts.memory import MemoryOrder, RestoreMemory
from lares_contracts.speech import Dismissed
from lares_contracts.timers import TimerOrder
from lares_contracts.understanding import (
    Arrange,
    Assent,
    CatchUp,
    Claim,
    Decline,
    Dismiss,
    Greet,
    Introduce,
    Look,
    Step,
    TakeBack,
    Tell,
    Tune,
    Vary,
    Why,
)


class Steps:
    def __init__(
        self,
        service: Service,
        announcing: Announcing,
        casting: Casting,
        confirming: Confirming,
        arranging: Arranging,
        remembering: Remembering,
        steering: Steering,
        proposing: Proposing,
    ) -> None:
        self._steering, self._proposing = steering, proposing
        self._service, self._announcing, self._casting = service, announcing, casting
        self._confirming, self._arranging, self._remembering = confirming, arranging, remembering
        self._performing = Performing(service, confirming, arranging)

    async def carry_out(self, turn: Turn, attempt: Attempt) -> None:
        steps, asked = attempt.understanding.steps, turn.past.dialogue
        if asked and asked.line and steps == (Dismiss(),):
            steps = (Response(parsed=Parsed(stopped=True)),)
        named = (one for step in steps if isinstance(step, Do | Look | Why) for one in step.entities)
        attempt.keep_in(named, self._service.settings)
        refuses = Assent(yes=False) in steps and attempt.heard == HIDDEN  # It may have been "stop".
        if refuses or Dismiss() in steps or attempt.understanding.aside == "stop":
            self._dismiss(turn)
        sequel = steps[-1] if isinstance(steps[-1], Arrange) and steps[-1].follows else None
        for acts, group in groupby(steps[:-1] if sequel else steps, lambda step: isinstance(step, Do)):
            if acts:
                await self._performing.act(turn, attempt, list(group), sequel)
                continue
            for step in group:
                if attempt.cancelled:
                    return
                await self._one(turn, attempt, step)
        causes = {result.cause for outcome in attempt.outcomes for result in outcome.results}
        attempt.whole = "cancelled" not in causes

    async def aside(self, turn: Turn, attempt: Attempt) -> bool:
        """Whether the sentence proved to be about what rings, or about the last turn's loops."""
        if self._steering.rings(turn.context.room) and await self._to_an_alarm(turn, attempt):
            return True
        match attempt.understanding.aside:
            case "silence" if await self._arranging.silence(turn, attempt):
                self._dismiss(turn, ringing=True)
                attempt.phrase("okay")
                attempt.dialogue = turn.past.dialogue
            case "retract" if self._arranging.just_made(turn):
                self._dismiss(turn)
                await self._take_back(turn, attempt)
            case "more":
                return await self._arranging.read_on(turn, attempt)
            case _:
                return False
        return True

    async def _to_an_alarm(self, turn: Turn, attempt: Attempt) -> bool:
        """Whether it stops or snoozes the routine that rings in its room."""
        meaning = attempt.understanding
        match meaning.steps:
            case (LoopOrder(verb="snooze", number=None, edit=edit),):
                self._dismiss(turn, ringing=True, snooze=(edit and edit.seconds) or 0)
            case steps if meaning.aside in ("silence", "stop") or steps == (Dismiss(),):
                await self._arranging.silence(turn, attempt)
                self._dismiss(turn, ringing=True)
            case _:
                return False
        attempt.phrase("okay")
        return True

    def _dismiss(self, turn: Turn, ringing: bool = False, snooze: float | None = None) -> None:
        self._announcing.dismiss(turn.context.room)
        self._service.tell(Dismissed(turn=turn.id, room=turn.context.room, ringing=ringing, snooze=snooze))

    async def _one(self, turn: Turn, attempt: Attempt, step: Step) -> None:
        words = attempt.wording
        match step:
            case Look():
                read = Read(turn=turn.id, revision=attempt.revision, entities=step.entities, day=step.day)
                found = await self._service.ask(read)
                attempt.say(said := words.answer(step, found.readings) if found.readings else "")
                attempt.quotes |= outside.quoted_in(said, found.readings)
                if found.withheld:
                    attempt.say(words.phrase("some_private" if found.readings else "private"))
            case Why():
                # "Why did you do that?" is about this conversation, and not the last thing done anywhere.
                recent = [one for past in turn.past.steps if isinstance(past, Do) for one in past.entities]
                diagnosis = await self._service.ask(
                    Diagnose(
                        turn=turn.id,
                        revision=attempt.revision,
                        entities=step.entities or tuple(recent[:12]),
                        refresh=step.about == "check",
                    )
                )
                attempt.quotes |= any(
                    outside.texts(outside.untitled(each.reading)) for each in diagnosis.findings
                )
                attempt.say(
                    words.phrase("private")
                    if diagnosis.withheld
                    else words.why(step, diagnosis, now(), self._steering.callings)
                )
            case Greet() | Introduce() | Tune() | Vary():
                await present(self._service, self._casting.cast, turn, attempt, step)
            case Arrange():
                await self._arranging.make(turn, attempt, step.rule)
            case LoopOrder():
                await self._arranging.order(turn, attempt, step)
            case RoutineOrder():
                await self._steering.order(turn, attempt, step)
            case Response():
                await self._steering.respond(turn, attempt, step.parsed)
            case CatchUp():
                await self._arranging.catch_up(turn, attempt)
            case Tell():
                attempt.say(words.tell(step, now()))
            case Decline():
                attempt.say(words.decline(step))
                if step.reason == "ambiguous":
                    asked, clock = turn.past.dialogue, time.monotonic()
                    attempt.dialogue = dialogue.which(attempt.heard, step, attempt.language, asked, clock)
            case MemoryOrder():
                await self._remembering.order(turn, attempt, step)
            case Claim():
                await self._remembering.claim(turn, attempt)
            case Assent(yes=True) if self._confirming.ask_again(turn, attempt):
                pass
            case Assent() if turn.past.dialogue and turn.past.dialogue.request:
                await self._remembering.answer(turn, attempt, turn.past.dialogue.request, step.yes)
            case Assent() if turn.past.dialogue and turn.past.dialogue.proposal:
                await self._proposing.answer(turn, attempt, turn.past.dialogue.proposal, step.yes)
            case Assent():
                await self._confirming.answer(turn, attempt, step.yes)
            case TakeBack():
                await self._take_back(turn, attempt)
            case TimerOrder():
                await self._arranging.timer(turn, attempt, step)
            case Dismiss() if turn.past.dialogue and turn.past.dialogue.challenges:
                await self._confirming.answer(turn, attempt, yes=False)
            case Dismiss():
                if await self._confirming.retract(turn, attempt):
                    attempt.say(words.phrase("denied"))
                elif turn.past.moving:
                    stops = [
                        Do(entities=(one,), service=f"{domain(one)}.stop_{domain(one)}")
                        for one in turn.past.moving
                    ]
                    await self._performing.act(turn, attempt, [*stops])
                elif not turn.interrupted_speech:
                    attempt.phrase("okay")

    async def _take_back(self, turn: Turn, attempt: Attempt) -> None:
        words, deed = attempt.wording, turn.past.deed
        asked, made = len(attempt.understanding.steps) <= 1, self._arranging.just_made(turn)
        # A correction ("no, the blind") takes back the turn just before it, and no older one.
        if not asked and deed and deed.turn != turn.past.turn:
            deed = None
        retracted, quietly = await self._confirming.retract(turn, attempt), False
        tried: list[Outcome] = []
        stuck: list[str] = []
        for part in filter(None, (deed, deed and deed.earlier)):
            if part.loops:
                await self._service.ask(RestoreLoops(turn=part.turn, revision=part.loops))
                turn.conversation.deed, quietly = None, True
            if part.memory:
                back = await self._service.ask(RestoreMemory(turn=part.turn, revision=part.memory))
                turn.conversation.deed, quietly = None, quietly or back.outcome != "none"
            if part.effects:
                attempt.effects = attempt.revision
                undo = Undo(
                    turn=turn.id, revision=attempt.revision, of_turn=part.turn, of_revision=part.effects
                )
                restored = await self._service.ask(undo)
                tried += await self._confirming.collect(turn, attempt, restored.outcomes, meant=asked)
                stuck += restored.stuck
        if any(domain(outcome.service) in DOORS for outcome in tried):
            # Of a door, "as it was" is too little to go on.
            attempt.say(words.outcomes(tried))
            attempt.say(words.stuck(stuck))
        elif tried or stuck:
            attempt.say(words.undone(Restored(outcomes=tuple(tried), stuck=tuple(stuck))))
        elif asked and made and not retracted:
            attempt.say(words.loops.taken_back())
        elif asked and not attempt.waiting:
            attempt.say(words.phrase("denied" if retracted else "okay" if quietly else "nothing_to_undo"))
