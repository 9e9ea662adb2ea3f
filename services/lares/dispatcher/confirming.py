"""The guard's side of a conversation: asking for a yes or the PIN, and passing the answer to `home`."""

import time
from collections.abc import Sequence
from dataclasses import replace

from lares.dispatcher.dialogue import LEASE_SECONDS, Dialogue, Put
from lares.dispatcher.reading import HIDDEN
from lares.dispatcher.turn import Attempt, Turn
from lares.runtime.recent import Recent
from lares.runtime.service import Service
from lares_contracts.base import now
from lares_contracts.guard import CHALLENGE_SECONDS, Challenges, Confirm, Verdict
from lares_contracts.house import Outcome

SECRET_SECONDS = CHALLENGE_SECONDS + 30
"""For this long after a challenge, whatever is said in the room may be the PIN."""


def _challenges(outcomes: Sequence[Outcome]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(outcome.challenge for outcome in outcomes if outcome.challenge))


def guarded_in(outcome: Outcome) -> set[str]:
    return {result.entity_id for result in outcome.results if outcome.challenge and result.cause == "guarded"}


def _unguarded(outcome: Outcome) -> Outcome:
    """What was really tried, without what only waits to be confirmed."""
    if not outcome.challenge:
        return outcome
    tried = tuple(result for result in outcome.results if result.cause != "guarded")
    return outcome.model_copy(update={"results": tried, "challenge": None, "needs": None})


class Confirming:
    def __init__(self, service: Service) -> None:
        self._service, self._challenges = service, Challenges()
        self.approved: Recent[str, None] = Recent(100)

    def learn(self, challenges: Challenges) -> None:
        self._challenges = challenges

    async def collect(
        self, turn: Turn, attempt: Attempt, outcomes: Sequence[Outcome], meant: bool = True
    ) -> list[Outcome]:
        """Record what came of some actions. Guarded ones are confirmed now, or set aside to ask about.

        A yes given beforehand covers only what was `meant`: not the undoing that a correction implies,
        and no shell command, which has to be shown first.
        """
        tried = [_unguarded(outcome) for outcome in outcomes]
        unseen = any(outcome.needs == "login" for outcome in outcomes)
        if (challenges := _challenges(outcomes)) and turn.context.confirmed and meant and not unseen:
            verdict = await self._ask(turn, attempt, challenges)
            tried = [*tried, *verdict.outcomes] if verdict.verdict == "accepted" else list(outcomes)
        else:
            attempt.waiting += [outcome for outcome in outcomes if outcome.challenge]
        tried = [outcome for outcome in tried if outcome.results]
        attempt.outcomes += tried
        # `home` drops a challenge when its entity is commanded again.
        worked = {
            result.entity_id for outcome in tried for result in outcome.results if result.grade != "FAILED"
        }
        attempt.waiting = [outcome for outcome in attempt.waiting if worked.isdisjoint(guarded_in(outcome))]
        turn.mark("acted")
        return tried

    def challenge(self, turn: Turn, attempt: Attempt) -> None:
        """Put the question, as the reply's last sentence."""
        clock, locked = time.monotonic(), self._challenges.locked_until
        pin_works = bool(self._service.settings.guard.pin) and not (locked and locked > now())
        spoken = turn.context.surface == "voice"
        turn.conversation.pending = (*self._live(turn.conversation.pending), *_challenges(attempt.waiting))
        needs = {outcome.needs for outcome in attempt.waiting}
        by_yes = turn.context.logged_in or (spoken and needs == {"yes"})
        if spoken and not by_yes:
            turn.conversation.secret_until = clock + SECRET_SECONDS
        if attempt.tainted:
            attempt.phrase("tainted")
        if not by_yes and not (spoken and pin_works and "login" not in needs):
            attempt.say(attempt.wording.challenge(attempt.waiting, "approval", attempt.later))
            return
        question = attempt.wording.challenge(attempt.waiting, "yes" if by_yes else "pin", attempt.later)
        attempt.say(question)
        attempt.dialogue = Dialogue(
            "yes_no" if by_yes else "pin",
            attempt.language,
            # A person at a keyboard may take their time, for as long as the challenge lasts.
            clock + (LEASE_SECONDS if spoken else CHALLENGE_SECONDS),
            challenges=_challenges(attempt.waiting),
            turn=turn.id,
            tainted=attempt.tainted,
            put=Put(question, attempt.script) if by_yes and attempt.tainted else None,
        )

    @staticmethod
    def ask_again(turn: Turn, attempt: Attempt) -> bool:
        """True if a yes was said over the reply, before its question had been heard."""
        asked = turn.past.dialogue
        if not (asked and asked.put and asked.put.reply.cut_short and turn.context.surface == "voice"):
            return False
        attempt.script.private |= asked.put.reply.private
        attempt.confided |= bool(asked.proposal and asked.proposal.memory)
        attempt.say(asked.put.words)
        put = Put(asked.put.words, attempt.script)
        attempt.dialogue = replace(asked, expires=time.monotonic() + LEASE_SECONDS, put=put)
        return True

    async def answer(self, turn: Turn, attempt: Attempt, yes: bool) -> None:
        asked, pin, words = turn.past.dialogue, attempt.pin, attempt.wording
        attempt.pin = None
        if not asked or not asked.challenges:
            late = time.monotonic() < turn.conversation.secret_until
            if late and turn.past.pending and turn.past.pending[-1] in self.approved:
                return attempt.say(words.phrase("approved"))
            return attempt.say(words.phrase("lapsed" if late or not turn.context.secret else "pin_too_soon"))
        if all(challenge in self.approved for challenge in asked.challenges):
            return attempt.say(words.phrase("approved"))
        if yes and asked.asks == "pin" and not pin:
            attempt.dialogue = asked.again(time.monotonic())
            return attempt.say(words.phrase("not_a_pin" if attempt.dialogue else "denied"))
        # Digits in a recording stand in for the PIN, and are no yes.
        if yes and attempt.heard != HIDDEN:
            turn.context = turn.context.model_copy(
                update={"confirmed": turn.context.logged_in, "assented": True}
            )
        verdict = await self._ask(turn, attempt, asked.challenges, pin=pin, deny=not yes)
        if verdict.verdict == "accepted":
            attempt.effects = attempt.revision
            attempt.loop = turn.past.loop
            acted = (result.entity_id for outcome in verdict.outcomes for result in outcome.results)
            attempt.keep_in(acted, self._service.settings)
            attempt.report(await self.collect(turn, attempt, verdict.outcomes))
            return attempt.say(words.loops.warranted() if verdict.warranted else "")
        if verdict.verdict == "wrong":
            attempt.dialogue = replace(asked, expires=time.monotonic() + LEASE_SECONDS)
            turn.conversation.secret_until = time.monotonic() + SECRET_SECONDS
            return attempt.say(words.phrase("wrong_pin"))
        return attempt.say(words.phrase(verdict.verdict))

    async def retract(self, turn: Turn, attempt: Attempt) -> bool:
        """Drop what this conversation has waiting, so that nobody approves what is no longer wanted."""
        if pending := self._live(turn.past.pending):
            await self._ask(turn, attempt, pending, deny=True)
        return bool(pending)

    async def drop(
        self, turn: Turn, attempt: Attempt, outcomes: Sequence[Outcome], challenges: Sequence[str]
    ) -> list[Outcome]:
        """Deny some challenges unasked. Gives the outcomes without what waited on them."""
        if challenges:
            await self._ask(turn, attempt, tuple(challenges), deny=True)
        return [_unguarded(outcome) if outcome.challenge in challenges else outcome for outcome in outcomes]

    def _live(self, challenges: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(waiting.id for waiting in self._challenges.waiting if waiting.id in challenges)

    async def _ask(
        self,
        turn: Turn,
        attempt: Attempt,
        challenges: tuple[str, ...],
        pin: str | None = None,
        deny: bool = False,
    ) -> Verdict:
        request = Confirm(turn=turn.id, revision=attempt.revision, challenges=challenges, pin=pin, deny=deny)
        return await self._service.ask(request)
