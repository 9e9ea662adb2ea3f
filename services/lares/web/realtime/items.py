"""A session's conversation as its client sees it. The history that a persona sees is the dispatcher's."""

from dataclasses import dataclass, field
from typing import Literal

from lares.runtime.recent import Recent
from lares.web.realtime.events import Json, Refused, Send, named
from lares_contracts.hearing import LONGEST_UTTERANCE, RATE

MOST_ITEMS = 200
MOST_WAITING = 16
LONGEST_TEXT = 2000
LONGEST_PCM = 2 * RATE * LONGEST_UTTERANCE


@dataclass
class Item:
    kind: Literal["input_text", "input_audio", "output_text", "output_audio"]
    id: str = field(default_factory=lambda: named("item"))
    text: str | None = None
    status: str = "completed"
    seconds: float = 0
    pcm: bytes = b""
    """Only until it is answered."""
    previous: str | None = None

    @property
    def words(self) -> Json:
        return {"transcript" if self.kind.endswith("audio") else "text": self.text}

    def shown(self) -> Json:
        return {
            "id": self.id,
            "object": "realtime.item",
            "type": "message",
            "role": "user" if self.kind.startswith("input") else "assistant",
            "status": self.status,
            "content": [] if self.status == "in_progress" else [{"type": self.kind, **self.words}],
        }


class Items:
    def __init__(self, send: Send) -> None:
        self.id, self._send = named("conv"), send
        self.waiting: list[Item] = []
        """What the next response will answer."""
        self._all: Recent[str, Item] = Recent(MOST_ITEMS)

    @property
    def last(self) -> str | None:
        return next(reversed(self._all), None)

    def find(self, name: str) -> Item:
        if name not in self._all:
            raise Refused(f"There is no item {name}.", "item_not_found", "item_id")
        return self._all[name]

    def add(self, item: Item, committed: bool = False) -> None:
        item.previous, self._all[item.id] = self.last, item
        if committed:
            place = {"item_id": item.id, "previous_item_id": item.previous}
            self._send({"type": "input_audio_buffer.committed", **place})
        self.tell("added", item)
        if item.status == "completed":
            self.tell("done", item)

    def tell(self, what: str, item: Item) -> None:
        self._send(
            {"type": f"conversation.item.{what}", "item": item.shown(), "previous_item_id": item.previous}
        )

    def check(self, item: Item) -> None:
        """Whether it can be one turn with those that wait."""
        together = [*self.waiting, item]
        if item.id in self._all:
            raise Refused(f"There is an item {item.id} already.", "item_create_duplicate_item_id", "item.id")
        if item.kind != together[0].kind:
            raise Refused("A turn is either text or audio. Ask for a response first.", "invalid_value")
        if (
            len(together) > MOST_WAITING
            or len(" ".join(each.text or "" for each in together)) > LONGEST_TEXT
            or sum(len(each.pcm) for each in together) > LONGEST_PCM
        ):
            most = f"{MOST_WAITING} items, and {LONGEST_TEXT} characters or {LONGEST_UTTERANCE} seconds"
            raise Refused(f"A turn holds at most {most}.", "invalid_value")

    def offer(self, item: Item, committed: bool = False) -> None:
        self.check(item)
        self.waiting.append(item)
        self.add(item, committed)

    def transcribe(self, item: Item, text: str) -> None:
        item.text = text
        place = {"item_id": item.id, "content_index": 0}
        stem, usage = (
            "conversation.item.input_audio_transcription",
            {"type": "duration", "seconds": item.seconds},
        )
        self._send({"type": f"{stem}.delta", **place, "delta": text})
        self._send({"type": f"{stem}.completed", **place, "transcript": text, "usage": usage})

    def withdraw(self, name: str) -> None:
        if (item := self.find(name)) not in self.waiting:
            why = "Only an item that is still unanswered can be deleted. A reply can be truncated."
            raise Refused(why, "unsupported_value", "item_id")
        self.waiting.remove(item)
        self.delete(item)

    def delete(self, item: Item) -> None:
        self._all.pop(item.id, None)
        self._send({"type": "conversation.item.deleted", "item_id": item.id})
