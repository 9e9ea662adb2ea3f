"""What a model wants kept or set up. After an outsider's text, it waits for a yes."""

import time

from lares.dispatcher.arranging import Arranging
from lares.dispatcher.dialogue import LEASE_SECONDS, Dialogue, Proposal, Put
from lares.dispatcher.remembering import Remembering
from lares.dispatcher.turn import Attempt, Turn
from lares.runtime.service import Service
from lares_contracts.base import now
from lares_contracts.guard import CHALLENGE_SECONDS


class Proposing:
    def __init__(self, service: Service, arranging: Arranging, remembering: Remembering) -> None:
        self._service, self._arranging, self._remembering = service, arranging, remembering

    async def take(self, turn: Turn, attempt: Attempt, proposal: Proposal) -> None:
        if not (proposal.memory or proposal.rule):
            return None
        if not turn.context.tainted:
            return await self._carry_out(turn, attempt, proposal)
        # One yes answers one question, and whoever wrote what is relayed can confirm nothing.
        if attempt.waiting or turn.context.surface == "relayed":
            return attempt.phrase("left_out")
        # A name is not read back, so nobody would have agreed to it.
        rule = proposal.rule and proposal.rule.model_copy(update={"name": None, "tainted": True})
        attempt.keep_in(rule.entities if rule else (), self._service.settings)
        attempt.script.private |= bool(proposal.memory)
        attempt.confided |= bool(proposal.memory)
        attempt.say(question := attempt.wording.proposal(proposal.memory, rule, now()))
        expires = time.monotonic() + (CHALLENGE_SECONDS if turn.context.logged_in else LEASE_SECONDS)
        attempt.dialogue = Dialogue(
            "yes_no",
            attempt.language,
            expires,
            proposal=Proposal(proposal.heard, proposal.memory, rule),
            tainted=True,
            put=Put(question, attempt.script),
        )
        return None

    async def answer(self, turn: Turn, attempt: Attempt, proposal: Proposal, yes: bool) -> None:
        return await self._carry_out(turn, attempt, proposal) if yes else attempt.phrase("denied")

    async def _carry_out(self, turn: Turn, attempt: Attempt, proposal: Proposal) -> None:
        for order in proposal.memory:
            await self._remembering.order(turn, attempt, order, proposal.heard)
        if proposal.rule and not attempt.cancelled:
            await self._arranging.make(turn, attempt, proposal.rule)
