"""What a person says to a routine: an order, or the answer to its question."""

from lares.dispatcher.announcing import Announcing
from lares.dispatcher.attending import Audience
from lares.dispatcher.hosting import Hosting
from lares.dispatcher.manners import URGENT
from lares.dispatcher.turn import Attempt, Turn
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import new_id, now
from lares_contracts.dialogues import Parsed, Respond, RoutineOrder, Steer
from lares_contracts.features import policy, privacy_of
from lares_contracts.routines import Callings, Cue
from lares_contracts.settings import Settings
from lares_contracts.speech import Dismissed
from lares_contracts.turns import Context

START_SECONDS, ANSWER_SECONDS = 8, 4
"""How long a turn waits for a run's first line."""


def refusal(order: RoutineOrder, context: Context, settings: Settings) -> str | None:
    """The phrase that says why they may not give this order."""
    known, spoken = settings.person(context.person), context.surface == "voice"
    guest = context.surface == "relayed" or (
        known.role == "guest" if known else spoken and settings.guest_mode
    )
    if not order.routine:
        return "residents_only" if guest else None
    privacy = privacy_of(order.routine, settings.features)
    harmless = privacy == "ambient" and policy(order.routine, ()).priority not in URGENT
    if guest and not (harmless and order.do in ("start", "stop") and order.cue == "start"):
        return "residents_only"
    return "who" if order.do == "start" and privacy == "intimate" and not known else None


class Steering:
    def __init__(self, service: Service, hosting: Hosting, announcing: Announcing) -> None:
        self.callings = Callings()
        self._service, self._hosting, self._announcing = service, hosting, announcing

    def rings(self, room: str | None) -> bool:
        return self._hosting.rings(room)

    async def order(self, turn: Turn, attempt: Attempt, order: RoutineOrder) -> None:
        context, words = turn.context, attempt.wording.routines(self.callings)
        if why := refusal(order, context, self._service.settings):
            return attempt.say(words.phrase(why))
        cue = Cue(
            name=order.cue,
            words=order.words,
            room=context.room,
            person=context.person,
            language=attempt.language,
            surface=context.surface,
        )
        steer = Steer(order=order, cue=cue, run=new_id())
        if order.do != "start":
            return attempt.say(words.steered(order, await self._service.ask(steer), now()))
        with self._hosting.audience(steer.run, turn, attempt) as audience:
            steered = await self._service.ask(steer)
            if steered.outcome == "done":
                await audience.wait(START_SECONDS)
        if not self._close(audience):
            attempt.say(words.steered(order, steered, now()))
        return None

    async def respond(self, turn: Turn, attempt: Attempt, parsed: Parsed) -> None:
        context, asked = turn.context, turn.past.dialogue
        assert asked and asked.line
        line, words = asked.line, attempt.wording.routines(self.callings)
        if attempt.cancelled:
            return
        if asked.asker and not context.person and context.surface == "voice":
            # With no voiceprints too, whoever answers a private question is whom it was put to.
            context = turn.context = context.model_copy(update={"person": asked.asker})
        if asked.asker and context.person not in (asked.asker, *line.among) and not parsed.stopped:
            attempt.confided = True
            attempt.say(words.phrase("not_yours"))
            return
        if parsed.stopped:
            self._announcing.dismiss(context.room)
            # The run is told by its answer, and so can take its leave.
            self._service.tell(Dismissed(turn=turn.id, room=context.room, answered=True))
        self._hosting.questions.close(line.id)
        response = Respond(
            line=line.id, text=attempt.heard, parsed=parsed, person=context.person, room=context.room
        )
        with self._hosting.audience(line.run, turn, attempt) as audience:
            try:
                await self._service.ask(response)
            except Trouble as trouble:
                if trouble.code != "unknown":
                    raise
                attempt.phrase("okay" if parsed.stopped else "lapsed")
                return
            await audience.wait(ANSWER_SECONDS)
        if not self._close(audience) and not (parsed.stopped and turn.interrupted_speech):
            attempt.phrase("okay")

    def _close(self, audience: Audience) -> bool:
        """Own up to what went wrong. False if there is still no reply."""
        attempt, words = audience.attempt, audience.attempt.wording
        if audience.failed:
            attempt.say(words.phrase("trouble"))
        elif audience.withheld and not attempt.dialogue:
            known = "overheard" if audience.turn.context.person else "who"
            attempt.say(
                words.phrase("some_private")
                if audience.served
                else words.routines(self.callings).phrase(known)
            )
        return audience.served or audience.failed or audience.withheld
