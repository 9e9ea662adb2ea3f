"""One response: its events in the protocol's order, and how much of its audio was heard."""

import asyncio
import time
from collections.abc import AsyncIterator

from lares.runtime.bus import Bus
from lares.runtime.trouble import Trouble
from lares.web.realtime.events import Json, Refused, Send, named, problem
from lares.web.realtime.items import Item, Items
from lares.web.realtime.setup import Setup
from lares.web.realtime.sound import Outgoing
from lares_contracts.speech import Played, Speech

ROUNDING_MS = 50


class Response:
    def __init__(self, bus: Bus, send: Send, items: Items, setup: Setup, turn: str, metadata: Json) -> None:
        self.id, self.turn, self.active = named("resp"), turn, True
        self.item = Item("output_audio" if setup.spoken else "output_text", text="", status="in_progress")
        self.say: str | None = None
        self.clauses: dict[int, str] = {}
        self._bus, self._send, self._items, self._setup, self._metadata = bus, send, items, setup, metadata
        self._words = "output_audio_transcript" if setup.spoken else "output_text"
        self._ends: list[float] = []
        """Of each clause, in seconds of the audio."""
        self._played_at = 0.0
        """When a client that plays at once will fall silent."""
        self._heard: int | None = None
        self._playing = self._voiced = False
        send({"type": "response.created", "response": self._shown("in_progress", [])})
        self._tell_item("added")
        items.add(self.item)
        self._tell("content_part.added", part=self._part)

    async def play(self, pieces: AsyncIterator[Speech]) -> None:
        self._playing, outgoing = True, None
        try:
            async for piece in pieces:
                if not self.active:
                    continue
                outgoing = outgoing or Outgoing(piece.rate, self._setup.speaks)
                for delta in outgoing.write(piece.pcm, piece.last):
                    self._tell("output_audio.delta", delta=delta)
                if not piece.part:
                    self._write(self.clauses.get(piece.seq, ""))
                seconds = len(piece.pcm) / 2 / piece.rate
                self.item.seconds += seconds
                self._played_at = max(self._played_at, time.monotonic()) + seconds
                if piece.last:
                    self._ends.append(self.item.seconds)
            self._voiced = True
        finally:
            self._playing = False
            # After the `Played` that `playback` sends on our return, which this corrects.
            asyncio.get_running_loop().call_soon(self._report)

    def complete(self, answer: Json) -> None:
        if not self.item.text:
            self._write(answer["reply"])
        if self._setup.spoken and answer["reply"] and not self._voiced:
            self.fail(Trouble("The reply could not be spoken. See `lares status`."), answer)
        else:
            self._end("completed", None, answer)

    def fail(self, trouble: Trouble, answer: Json | None = None) -> None:
        self._end("failed", {"type": "failed", "error": problem(trouble)}, answer)

    def cancel(self, reason: str) -> None:
        """Also once it is done, since its audio went out faster than it plays."""
        unplayed = self._played_at - time.monotonic()
        if self._heard is None and (self.active or unplayed > 0):
            self._hear(self.item.seconds - max(unplayed, 0))
        self._end("cancelled", {"type": "cancelled", "reason": reason})

    def truncate(self, ms: int) -> None:
        if ms > 1000 * self.item.seconds + ROUNDING_MS:
            why = f"The item has only {int(1000 * self.item.seconds)} ms of audio."
            raise Refused(why, "invalid_value", "audio_end_ms")
        self._hear(ms / 1000)
        self._end("cancelled", {"type": "cancelled", "reason": "client_cancelled"})
        self.item.text = " ".join(self.clauses.get(seq, "") for seq in range(self._heard or 0))
        self.item.seconds = ms / 1000

    def _hear(self, seconds: float) -> None:
        self._heard = sum(end <= seconds + ROUNDING_MS / 1000 for end in self._ends)
        self._report()

    def _report(self) -> None:
        if self.say and self._heard is not None and self._played_at and not self._playing:
            self._bus.tell(Played(say=self.say, clauses=self._heard))

    def _write(self, text: str) -> None:
        if text and self.active:
            delta = f" {text}" if self.item.text else text
            self.item.text = f"{self.item.text}{delta}"
            self._tell(f"{self._words}.delta", delta=delta)

    def _end(self, status: str, details: Json | None, answer: Json | None = None) -> None:
        if not self.active:
            return
        self.active, self.item.status = False, "completed" if status == "completed" else "incomplete"
        if self._setup.spoken:
            self._tell("output_audio.done")
        self._tell(f"{self._words}.done", **self.item.words)
        self._tell("content_part.done", part=self._part)
        self._tell_item("done")
        self._items.tell("done", self.item)
        shown = self._shown(status, [self.item.shown()])
        shown["status_details"] = details
        shown["lares"] |= answer or {}
        self._send({"type": "response.done", "response": shown})

    @property
    def _part(self) -> Json:
        return {"type": self._setup.modalities[0], **self.item.words}

    def _tell(self, what: str, **fields: object) -> None:
        place = {"response_id": self.id, "item_id": self.item.id, "output_index": 0, "content_index": 0}
        self._send({"type": f"response.{what}", **place, **fields})

    def _tell_item(self, what: str) -> None:
        place = {"response_id": self.id, "output_index": 0}
        self._send({"type": f"response.output_item.{what}", **place, "item": self.item.shown()})

    def _shown(self, status: str, output: list[Json]) -> Json:
        return {
            "id": self.id,
            "object": "realtime.response",
            "conversation_id": self._items.id,
            "status": status,
            "output": output,
            "output_modalities": self._setup.modalities,
            "audio": {"output": self._setup.output},
            "metadata": self._metadata or None,
            "lares": {"turn": self.turn},
        }
