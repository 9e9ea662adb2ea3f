"""What one turn has done so far, and what its model has been let see."""

import asyncio
from collections.abc import Sequence

from lares.agent import tool
from lares.agent.witness import Witness
from lares.runtime.acts import graded, perform
from lares.runtime.service import Service
from lares.runtime.verbs import Miscalled, Order
from lares_contracts.conversation import Converse
from lares_contracts.house import Act, Outcome
from lares_contracts.reach import is_outpost
from lares_contracts.turns import Shown

MOST_ORDERS = 50
OUTPUT_SECONDS = 25


class Tab:
    def __init__(self, bus: Service, request: Converse, witness: Witness | None) -> None:
        self._bus, self.request, self._witness = bus, request, witness
        self.cancelled = False
        self.orders: list[Order] = []
        self.outcomes: list[Outcome] = []
        """One for each order, from before it is sent: a turn that is cut short still tells of it."""
        self._shown = {"tainted": False, "private": False}

    async def show(self, tainted: bool = False, private: bool = False) -> None:
        """Awaited before the model gets any such thing. If the dispatcher cannot be told, the turn fails."""
        if self._witness:
            self._witness.private |= private
        shown = {"tainted": tainted or self._shown["tainted"], "private": private or self._shown["private"]}
        if shown != self._shown:
            await self._bus.ask(
                Shown.model_validate({"turn": self.request.turn, "revision": self.request.revision, **shown})
            )
            self._shown = shown

    async def output(self, outcome: Outcome) -> str:
        (result,) = outcome.results
        private = bool(result.output) and self._bus.settings.any_private([result.entity_id])
        await self.show(tainted=result.tainted, private=private)
        return result.output or ""

    async def act(self, orders: Sequence[Order], done_before: int | None = None) -> list[Outcome]:
        """What an earlier round gave is not sent again. `done_before`: how many those gave, if not all."""
        earlier = self.orders[:done_before]
        fresh = [order for order in orders if order not in earlier]
        if len(self.orders) + len(fresh) > MOST_ORDERS:
            raise Miscalled(f"one turn can take {MOST_ORDERS} actions at most, each on many devices")
        outcomes = [self.outcomes[earlier.index(order)] for order in orders if order in earlier]
        if fresh and not self.orders and not self.cancelled:
            request = self.request
            await self._bus.ask(Shown(turn=request.turn, revision=request.revision, acting=request.id))
        for wave in tool.waves(fresh):
            outcomes += await asyncio.gather(*map(self._act, wave))
        return outcomes

    async def _act(self, order: Order) -> Outcome:
        request, place = self.request, len(self.orders)
        act = Act(turn=request.turn, revision=request.revision, **order.deed.model_dump(exclude={"kind"}))
        self.orders.append(order)
        if self.cancelled or not order.possible:
            self.outcomes.append(graded(act, "FAILED", "cancelled" if self.cancelled else "unsupported"))
        else:
            self.outcomes.append(graded(act, "UNCONFIRMED", "timeout"))
            seconds = (
                min(OUTPUT_SECONDS, request.seconds_left() - 1)
                if any(map(is_outpost, order.entities))
                else None
            )
            self.outcomes[place] = await perform(self._bus, act, seconds)
        return self.outcomes[place]
