"""A session's turns at the dispatcher, one after another, and the response that each gives."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from lares.runtime.recent import Recent
from lares.runtime.trouble import Trouble
from lares.web.asking import Asker
from lares.web.hub import Hub
from lares.web.realtime.events import Json, Refused, Send, error
from lares.web.realtime.items import MOST_ITEMS, Item, Items
from lares.web.realtime.response import Response
from lares.web.realtime.setup import Setup
from lares_contracts.base import new_id
from lares_contracts.hearing import Heard
from lares_contracts.speech import Speaker, Speech, Synthesize
from lares_contracts.turns import Ask, AskAloud, AskLive, Interrupt

HANDOVER_SECONDS = 2


@dataclass
class Exchange:
    """A turn. An amended one has one response after another."""

    turn: str
    setup: Setup
    response: Response | None = None
    question: Item | None = None
    stopped: bool = False
    unheard: bool = False
    """Its microphone closed with no words, so all that can follow is an apology."""
    says: Recent[str, dict[int, str]] = field(default_factory=lambda: Recent(8))
    """The clauses of each."""


class Talk:
    def __init__(self, hub: Hub, asker: Asker, send: Send) -> None:
        self.device, self.items = f"realtime-{new_id()}", Items(send)
        self.exchange: Exchange | None = None
        self.response: Response | None = None
        self.on_end: Callable[[Exchange], None] = lambda _: None
        self._hub, self._asker, self._send = hub, asker, send
        self._responses: Recent[str, Response] = Recent(MOST_ITEMS)
        self._asking: asyncio.Task[None] | None = None
        self._news = asyncio.Event()

    @property
    def responding(self) -> bool:
        return bool(self.response and self.response.active)

    def respond(self, setup: Setup, metadata: Json) -> None:
        """To the items that wait."""
        if self.responding:
            why = "A response is in progress. Wait for response.done, or cancel it."
            raise Refused(why, "conversation_already_has_active_response")
        if not (waiting := self.items.waiting):
            why = "There is nothing to answer. Add a user's message, or commit audio."
            raise Refused(why, "invalid_value")
        if waiting[0].kind == "input_text":
            exchange = self.begin(Ask, new_id(), setup, text=" ".join(each.text or "" for each in waiting))
        else:
            exchange = self.begin(AskAloud, new_id(), setup, pcm=b"".join(each.pcm for each in waiting))
            exchange.question = waiting[-1]
        while waiting:
            waiting.pop().pcm = b""
        self.open(exchange, metadata)

    def begin(
        self, kind: type[Ask | AskAloud | AskLive], turn: str, setup: Setup, **content: object
    ) -> Exchange:
        self._hub.require("dispatcher", "intents")
        if kind is not Ask:
            self._hub.require("stt")
        if setup.spoken:
            self._hub.require("tts")
        speaker = Speaker(via="web", device=self.device) if setup.spoken else None
        request = self._asker.request(kind, turn=turn, persona=setup.persona, speaker=speaker, **content)
        self.stop()
        exchange = self.exchange = Exchange(turn, setup)
        self._asking = self._hub.bus.spawn(self._ask(exchange, request, self._asking))
        return exchange

    def open(self, exchange: Exchange, metadata: Json) -> Response:
        response = Response(self._hub.bus, self._send, self.items, exchange.setup, exchange.turn, metadata)
        self.response = exchange.response = self._responses[response.item.id] = response
        return response

    def stop(self, reason: str = "turn_detected") -> None:
        """End the turn that is running, if one is."""
        if self.response and self.responding:
            self.response.cancel(reason)
        if (exchange := self.exchange) and not exchange.stopped:
            exchange.stopped = True
            self._hub.bus.tell(Interrupt(turn=exchange.turn))
            self.on_end(exchange)

    def cancel(self, name: str | None) -> None:
        if not (self.response and self.responding and name in (None, self.response.id)):
            raise Refused("No such response is in progress.", "response_cancel_not_active")
        self.stop("client_cancelled")

    def truncate(self, name: str, ms: int) -> None:
        if self.items.find(name).kind != "output_audio":
            raise Refused("Only a spoken reply can be truncated.", "unsupported_content_type", "item_id")
        active = (response := self._responses[name]).active
        response.truncate(ms)
        if active:
            self.stop()
        place = {"item_id": name, "content_index": 0, "audio_end_ms": ms}
        self._send({"type": "conversation.item.truncated", **place})

    def heard(self, heard: Heard) -> None:
        if (exchange := self._running(heard.turn)) and exchange.question and exchange.question.text is None:
            self.items.transcribe(exchange.question, heard.text)

    def clause(self, request: Synthesize) -> None:
        if exchange := self._running(request.turn):
            exchange.says.setdefault(request.say, {})[request.seq] = request.text
            if exchange.unheard and not exchange.response:
                self.open(exchange, {})
            self.bind(exchange)

    def bind(self, exchange: Exchange) -> None:
        """Give the turn's latest say to its response, unless an earlier response had it."""
        say = next(reversed(exchange.says), None)
        taken = any(each.say == say for each in self._responses.values())
        if say and not taken and (response := exchange.response) and response.active:
            response.say, response.clauses = say, exchange.says[say]
            self._news.set()

    async def play(self, pieces: AsyncIterator[Speech]) -> None:
        if (first := await anext(pieces, None)) is None:
            return

        async def whole() -> AsyncIterator[Speech]:
            yield first
            async for piece in pieces:
                yield piece

        # Its words travel on another topic, and an apology has no response until the microphone closes.
        with suppress(TimeoutError):
            async with asyncio.timeout(HANDOVER_SECONDS):
                while not (self.response and self.response.say == first.say):
                    self._news.clear()
                    await self._news.wait()
        if self.response and self.response.say == first.say:
            await self.response.play(whole())

    def _running(self, turn: str | None) -> Exchange | None:
        exchange = self.exchange
        return exchange if exchange and exchange.turn == turn and not exchange.stopped else None

    async def _ask(
        self, exchange: Exchange, request: Ask | AskAloud | AskLive, earlier: asyncio.Task[None] | None
    ) -> None:
        if earlier:  # Its exchange enters the history as it ends.
            await asyncio.wait([earlier], timeout=HANDOVER_SECONDS)
        try:
            if exchange.stopped:
                return
            answer = self._asker.shown(await self._asker.ask(request, AskLive.route.expiry))
            if not exchange.stopped and answer.reply and not exchange.response:
                self.on_end(exchange)
                self.open(exchange, {})
            if exchange.response:
                exchange.response.complete(answer.model_dump(mode="json", exclude={"audio"}))
        except Trouble as trouble:
            if exchange.response:
                exchange.response.fail(trouble)
            elif not exchange.stopped:
                self._send(error(trouble))
            self._hub.bus.tell(Interrupt(turn=exchange.turn))
        finally:
            exchange.stopped = True
            self.on_end(exchange)
