"""A session's audio in: committed by the client, or streamed to the hub's own turn detection."""

import asyncio
import time

from lares.runtime.tasks import until_set
from lares.runtime.trouble import Trouble
from lares.web.hub import Hub
from lares.web.realtime.buffer import SECOND, Buffer, milliseconds
from lares.web.realtime.events import Refused, Send, error
from lares.web.realtime.items import Item
from lares.web.realtime.setup import Setup
from lares.web.realtime.sound import Incoming
from lares.web.realtime.talk import Exchange, Talk
from lares_contracts.base import new_id
from lares_contracts.hearing import LONGEST_UTTERANCE, Heard, Mic, MicClosed, Resumed
from lares_contracts.turns import AskLive

MOST_AHEAD_SECONDS = 60
SHORTEST = SECOND // 10
LEAD = SECOND // 2
"""Speech began at most this much before `wake` says so."""
MISSED = 3 * SECOND
"""Speech that began this shortly before the microphone closed came too late for that turn."""
STARVED_SECONDS, TICK_SECONDS = 1.0, 0.02


class Microphone:
    def __init__(self, hub: Hub, talk: Talk, setup: Setup, send: Send) -> None:
        self.setup, self.turn = setup, new_id()
        self._hub, self._talk, self._send = hub, talk, send
        self._buffer, self._incoming, self._news = Buffer(), Incoming(setup.hears), asyncio.Event()
        self._exchange: Exchange | None = None
        self._speech: Item | None = None
        """Between speech_started and speech_stopped."""
        self._began = self._revision = 0
        talk.on_end = self._ended

    def change(self, setup: Setup) -> None:
        if setup.hears != self.setup.hears:
            self._incoming = Incoming(setup.hears)
        if self.setup.detects and not setup.detects:
            self._abandon()
            self._buffer.rewind(0)
        self.setup = setup
        self._news.set()

    def append(self, audio: str) -> None:
        if self.setup.detects:
            self._hub.require("wake")
        most = MOST_AHEAD_SECONDS if self.setup.detects else LONGEST_UTTERANCE
        self._buffer.append(self._incoming.read(audio), most)
        self._news.set()

    def commit(self) -> None:
        self._buffer.append(self._incoming.read("", last=True), MOST_AHEAD_SECONDS + 1)
        if len(pcm := self._buffer.held) < SHORTEST:
            why = f"The buffer has {milliseconds(len(pcm))} ms of audio, and a commit needs 100."
            raise Refused(why, "input_audio_buffer_commit_empty")
        item = Item("input_audio", pcm=pcm, seconds=len(pcm) / SECOND)
        item.id = self._speech.id if self._speech else item.id
        self._talk.items.check(item)
        self.clear()
        self._talk.items.offer(item, committed=True)

    def clear(self) -> None:
        self._abandon()
        self._incoming.read("", last=True)
        self._buffer.forget(self._buffer.end)

    async def stream(self) -> None:
        while True:
            self._news.clear()
            held = not self.setup.interrupts and not self._exchange and self._talk.responding
            flowing = self.setup.detects and self._buffer.ahead
            if (
                flowing
                and not held
                and (piece := self._buffer.next_piece(time.monotonic(), bool(self._exchange)))
            ):
                self._tell(piece)
            elif flowing:
                await asyncio.sleep(TICK_SECONDS)
            else:
                await until_set(self._news, STARVED_SECONDS if self._speech else None)
                if self._speech and not self._news.is_set():
                    self._tell(bytes(LEAD))  # The client stopped at its last word, or was muted.

    def resumed(self, resumed: Resumed) -> None:
        if resumed.turn != self.turn or resumed.revision <= self._revision:
            return
        self._revision = resumed.revision
        self._start_speech()
        if not self._exchange:
            try:
                self._exchange = self._talk.begin(AskLive, self.turn, self.setup)
            except Trouble as trouble:
                self._send(error(trouble))
                self.clear()

    def heard(self, heard: Heard) -> None:
        if heard.turn != self.turn or not (exchange := self._exchange):
            return
        self._settle(exchange, heard.text)
        if heard.revision < self._revision:
            self._start_speech()

    def closed(self, closed: MicClosed) -> None:
        if closed.turn != self.turn or not (exchange := self._exchange):
            return
        self._next_turn()
        if self._speech and exchange.response and self._buffer.streamed - self._began < MISSED:
            self._talk.stop()
            self._buffer.rewind(self._began)
        elif self._speech and (exchange.response or exchange.says):
            self._settle(exchange, "")
        else:
            exchange.unheard = not exchange.response
            self._stop_speech()

    def _start_speech(self) -> None:
        if not self._speech:
            self._speech, self._began = Item("input_audio"), max(0, self._buffer.streamed - LEAD)
            place = {"item_id": self._speech.id, "audio_start_ms": milliseconds(self._began)}
            self._send({"type": "input_audio_buffer.speech_started", **place})
            if self._talk.response and (self.setup.interrupts or self._talk.responding):
                self._talk.response.cancel("turn_detected")

    def _stop_speech(self) -> Item | None:
        item, self._speech = self._speech, None
        if item:
            item.seconds = max(0, self._buffer.streamed - self._began) / SECOND
            place = {"item_id": item.id, "audio_end_ms": milliseconds(self._buffer.streamed)}
            self._send({"type": "input_audio_buffer.speech_stopped", **place})
        return item

    def _settle(self, exchange: Exchange, text: str) -> None:
        if item := self._stop_speech():
            self._buffer.forget(self._buffer.streamed)
            if exchange.question and text:  # The new item holds the whole sentence.
                self._talk.items.delete(exchange.question)
            exchange.question = item
            self._talk.items.add(item, committed=True)
            self._talk.items.transcribe(item, text)
            self._talk.open(exchange, {})
            if not text:
                self._talk.bind(exchange)

    def _abandon(self) -> None:
        """Speech that is not answered yet never will be."""
        if self._speech and self._exchange:
            self._talk.stop()
        elif not self._exchange:
            self._stop_speech()
            self._next_turn()

    def _ended(self, exchange: Exchange) -> None:
        if exchange is self._exchange:
            self._stop_speech()
            self._next_turn()

    def _next_turn(self) -> None:
        self.turn, self._exchange, self._revision = new_id(), None, 0

    def _tell(self, pcm: bytes) -> None:
        self._hub.bus.tell(Mic(device=self._talk.device, turn=self.turn, invited=True, pcm=pcm))
