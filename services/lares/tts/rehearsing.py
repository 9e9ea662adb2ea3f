"""Making the stock clauses ahead, in the voice of whoever would answer."""

import asyncio
from contextlib import aclosing
from functools import partial

from lares.runtime.bus import Bus
from lares.runtime.calling import Failure
from lares.runtime.trouble import Trouble
from lares.tts import orders, piper
from lares.tts.orders import Order
from lares.tts.piper import Piper
from lares.tts.remote import Remote
from lares.tts.sound import Stream
from lares.tts.stock import Stock
from lares_contracts.budget import Call, Purpose, Usage, Used
from lares_contracts.speech import Rehearsal


class Rehearser:
    def __init__(self, bus: Bus, stock: Stock, local: Piper, remote: Remote) -> None:
        self._bus, self._stock, self._piper, self._remote = bus, stock, local, remote
        self._rehearsal = Rehearsal(clauses=())

    def take(self, rehearsal: Rehearsal) -> None:
        self._rehearsal, self._stock.clauses = rehearsal, rehearsal.clauses
        self._piper.library.changed.set()

    async def run(self) -> None:
        """Start afresh whenever the clauses or the voices change."""
        changed = self._piper.library.changed
        while True:
            changed.clear()
            filling = self._bus.spawn(self._fill(self._rehearsal))
            await changed.wait()
            filling.cancel()

    async def _fill(self, rehearsal: Rehearsal) -> None:
        if rehearsal.clauses:
            await asyncio.gather(self._by_piper(rehearsal), self._by_server(rehearsal))

    async def _by_piper(self, rehearsal: Rehearsal) -> None:
        try:
            choice, voice = await self._piper.load(rehearsal.voicing, used=False)
        except Trouble:  # There is no voice yet, and its coming is a change.
            return
        self._piper.loaded.kept["default"] = choice.folder
        delivery = rehearsal.voicing.delivery
        for clause in rehearsal.clauses:
            make = partial(self._piper.speak, choice, voice, delivery, clause, self._stock.background)
            if not await self._stock.fill(piper.key(choice, delivery, clause), make):
                return

    async def _by_server(self, rehearsal: Rehearsal) -> None:
        """Not a paid one, nor Home Assistant, behind which there may be a paid one."""
        voices = self._piper.library.voices(rehearsal.voicing.persona)
        first = next(iter(self._remote.ranked(voices)), None)
        if not (first and first.kind == "speech" and first.free):
            return
        for clause in rehearsal.clauses:
            order = orders.order(first, voices, rehearsal.voicing, clause)
            try:
                if not (
                    self._remote.takes(order) and await self._stock.fill(order.key, partial(self._ask, order))
                ):
                    return
            except Failure as failure:
                self._remote.failed(order, failure)
                return

    async def _ask(self, order: Order) -> Stream:
        async with aclosing(self._remote.speak(order)) as pieces:
            async for pcm in pieces:
                yield pcm
        call = Call(stage="tts", model=order.model, purpose=Purpose(feature="rehearsal"))
        self._bus.tell(Used(call=call, used=Usage(characters=len(order.text))))
