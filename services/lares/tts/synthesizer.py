"""A clause to a stream of `Speech`, by the best engine that will do it."""

import asyncio
from contextlib import aclosing, suppress
from weakref import WeakValueDictionary

from lares.runtime.bus import Bus
from lares.runtime.calling import LEAST_SECONDS, Failure, calling
from lares.runtime.metering import Unaffordable
from lares.runtime.pcm import softened
from lares.runtime.recent import Recent
from lares.tts import orders, piper
from lares.tts.chimes import Chimes
from lares.tts.orders import Order
from lares.tts.piper import Piper
from lares.tts.remote import PIECE_BYTES, Remote
from lares.tts.sound import RATE, Stream
from lares.tts.stock import Key, Stock
from lares_contracts.base import new_id
from lares_contracts.budget import Call, Usage, Used
from lares_contracts.speech import Speech, Synthesize, Synthesized

PIPER_SECONDS = 1.5
"""Kept back for Piper, so that the asker never repeats a request that was paid for."""


class _Clause:
    """Numbers the pieces, whichever engine they come from."""

    def __init__(self, bus: Bus, request: Synthesize) -> None:
        self.request = request
        self.engine: str | None = None
        self.cached = False
        self._bus, self._take, self._parts, self._size = bus, new_id(), 0, 0

    def call(self, model: str) -> Call:
        return Call(
            stage="tts", model=model, persona=self.request.voicing.persona, purpose=self.request.purpose
        )

    def count(self, model: str, text: str) -> None:
        self._bus.tell(Used(call=self.call(model), used=Usage(characters=len(text)), cached=self.cached))

    def replay(self, pcm: bytes | None, model: str, text: str) -> bool:
        if pcm:
            self.cached = True
            self._send(pcm, last=True)
            self.count(model, text)
        return self.cached

    async def relay(self, stream: Stream) -> bytes:
        pieces = []
        async with aclosing(stream):
            async for pcm in stream:
                self._send(pcm, last=False)
                pieces.append(pcm)
        return b"".join(pieces)

    def sound(self, pcm: bytes) -> None:
        for at in range(0, len(pcm), PIECE_BYTES):
            self._send(pcm[at : at + PIECE_BYTES], last=False)

    def end(self) -> Synthesized:
        if not self.cached:
            self._send(b"", last=True)
        return Synthesized(seconds=round(self._size / 2 / RATE, 3), cached=self.cached, engine=self.engine)

    def _send(self, pcm: bytes, last: bool) -> None:
        request = self.request
        self._bus.tell(
            Speech(
                secret=request.secret,
                via=request.to.via,
                device=request.to.device,
                say=request.say,
                seq=request.seq,
                take=self._take,
                part=self._parts,
                last=last,
                rate=RATE,
                caption=None if self._parts else request.caption,
                pcm=softened(pcm, request.volume),
            )
        )
        self._parts, self._size = self._parts + 1, self._size + len(pcm)


class Synthesizer:
    def __init__(self, bus: Bus, stock: Stock, local: Piper, remote: Remote, chimes: Chimes) -> None:
        self._chimes = chimes
        self._bus, self._stock, self._piper, self._remote = bus, stock, local, remote
        self._hushed: Recent[str, None] = Recent(256)
        self._speaking: dict[asyncio.Task[None], str] = {}
        self._passed_over: Recent[str, set[str]] = Recent(256)
        self._ordering: WeakValueDictionary[Key, asyncio.Lock] = WeakValueDictionary()

    def hush(self, say: str) -> None:
        self._hushed[say] = None
        for task, other in self._speaking.items():
            if other == say:
                task.cancel()

    async def synthesize(self, request: Synthesize) -> Synthesized:
        clause = _Clause(self._bus, request)
        if request.say not in self._hushed:
            task = asyncio.create_task(self._speak(clause))
            self._speaking[task] = request.say
            try:
                await task
            except asyncio.CancelledError:
                if request.say not in self._hushed:
                    raise
            finally:
                del self._speaking[task]
        return clause.end()

    async def _speak(self, clause: _Clause) -> None:
        request = clause.request
        if request.sound:
            return clause.sound(await self._chimes.audio(request.sound, request.voicing.persona))
        voices = self._piper.library.voices(request.voicing.persona)
        until = asyncio.get_running_loop().time() + request.seconds_left() - PIPER_SECONDS
        # A reply changes voice only downwards, though an engine may recover while it lasts.
        passed_over = self._passed_over.setdefault(request.say, set())
        for engine in () if request.private else self._remote.ranked(voices):
            if engine.id not in passed_over:
                order = orders.order(
                    engine, voices, request.voicing, request.text, request.performed, not request.seq
                )
                # The same words for several rooms are bought once.
                with suppress(Unaffordable):
                    async with self._ordering.setdefault(order.key, asyncio.Lock()):
                        if await self._by_engine(clause, order, until):
                            clause.engine = engine.id
                            return None
                passed_over.add(engine.id)
        return await self._by_piper(clause)

    async def _by_engine(self, clause: _Clause, order: Order, until: float) -> bool:
        """If it fails midway, the next engine says the whole clause: nobody knows which words were sent."""
        if not self._remote.takes(order):
            return False
        if clause.replay(self._stock.get(order.key), order.model, order.text):
            return True
        if until - asyncio.get_running_loop().time() < LEAST_SECONDS:
            return False
        try:
            async with calling(self._bus, clause.call(order.model), order.usage, order.engine.free, until):
                pcm = await clause.relay(self._remote.speak(order))
        except Failure as failure:
            self._remote.failed(order, failure)
            return False
        self._remote.worked(order)
        self._stock.put(order.key, clause.request.text, pcm)
        return True

    async def _by_piper(self, clause: _Clause) -> None:
        request = clause.request
        text, delivery = request.text, request.voicing.delivery
        if clause.replay(
            self._stock.get(piper.key(self._piper.choose(request.voicing), delivery, text)), "piper", text
        ):
            return
        choice, voice = await self._piper.load(request.voicing)
        pcm = await clause.relay(self._piper.speak(choice, voice, delivery, text))
        clause.count("piper", text)
        if pcm and not request.private:
            self._stock.put(piper.key(choice, delivery, text), text, pcm)
