"""One client's events in, and ours out. It knows nothing of sockets, or of how the caller logged in."""

import time

from pydantic import TypeAdapter, ValidationError

from lares.runtime.trouble import Trouble
from lares.web.asking import Asker
from lares.web.hub import Hub
from lares.web.realtime import events
from lares.web.realtime.buffer import SECOND
from lares.web.realtime.events import Json, Refused, Send, named
from lares.web.realtime.items import Item
from lares.web.realtime.microphone import Microphone
from lares.web.realtime.setup import Setup, changed, unsupported
from lares.web.realtime.sound import Incoming
from lares.web.realtime.talk import Talk
from lares_contracts.base import explain
from lares_contracts.hearing import Heard, MicClosed, Resumed
from lares_contracts.speech import Synthesize

WINDOW_SECONDS, MOST_EVENTS, APPENDS_PER_EVENT = 10, 100, 50
LARGEST_METADATA = 16 * (64 + 512)
OBJECT, METADATA = TypeAdapter(Json), TypeAdapter(dict[str, str])
Overheard = Resumed | Heard | MicClosed | Synthesize


class Session:
    """Run `microphone.stream()` for as long as it lasts."""

    def __init__(self, hub: Hub, asker: Asker, setup: Setup, send: Send) -> None:
        self.id, self.asker, self._hub = named("sess"), asker, hub
        self._send: Send = lambda event: send({"event_id": named("event"), **event})
        self.talk = Talk(hub, asker, self._send)
        self.microphone = Microphone(hub, self.talk, setup, self._send)
        self._window, self._spent = 0.0, 0
        self._show("created", [])

    async def take(self, frame: str | bytes) -> None:
        """A bad event is answered with an error, and the session goes on."""
        fields: Json = {}
        try:
            try:
                fields = OBJECT.validate_json(frame)
            finally:
                self._count(fields)
            await self._follow(events.CLIENT_EVENT.validate_python(fields))
        except (Trouble, ValidationError) as mistake:
            name = fields.get("event_id")
            cause = (
                mistake if isinstance(mistake, Trouble) else Refused(explain(mistake)[:600], "invalid_event")
            )
            self._send(events.error(cause, name[:512] if isinstance(name, str) else None))

    def overhear(self, message: Overheard) -> None:
        match message:
            case Resumed():
                self.microphone.resumed(message)
            case Heard():
                self.microphone.heard(message)
                self.talk.heard(message)
            case MicClosed():
                self.microphone.closed(message)
            case Synthesize():
                self.talk.clause(message)

    def _count(self, fields: Json) -> None:
        if (now := time.monotonic()) - self._window >= WINDOW_SECONDS:
            self._window, self._spent = now, 0
        self._spent += 1 if fields.get("type") == "input_audio_buffer.append" else APPENDS_PER_EVENT
        if self._spent > MOST_EVENTS * APPENDS_PER_EVENT:
            most = (
                f"{MOST_EVENTS} events in {WINDOW_SECONDS} seconds, where {APPENDS_PER_EVENT} appends are one"
            )
            raise Refused(f"A session may send {most}.", "rate_limit_exceeded")

    async def _follow(self, event: events.ClientEvent) -> None:
        items = self.talk.items
        match event:
            case events.Append():
                self.microphone.append(event.audio)
            case events.OnBuffer(type="input_audio_buffer.commit"):
                self.asker.check_recording()
                self.microphone.commit()
            case events.OnBuffer():
                self.microphone.clear()
                self._send({"type": "input_audio_buffer.cleared"})
            case events.Update():
                self._update(event.session)
            case events.Create():
                await self._create(event)
            case events.OnItem(type="conversation.item.retrieve"):
                self._send({"type": "conversation.item.retrieved", "item": items.find(event.item_id).shown()})
            case events.OnItem():
                items.withdraw(event.item_id)
            case events.Truncate():
                self.talk.truncate(event.item_id, event.audio_end_ms)
            case events.Respond():
                self._respond(event.response or {})
            case events.Cancel():
                self.talk.cancel(event.response_id)

    def _update(self, fields: Json) -> None:
        change = changed(self.microphone.setup, fields, self._hub.persona)
        self.microphone.change(change.setup)
        self._show("updated", [*change.ignored, *change.unsupported])
        if change.unsupported:
            raise unsupported(change.unsupported, "The rest of the update was applied.")

    def _respond(self, fields: Json) -> None:
        metadata = METADATA.validate_python(fields.pop("metadata", None) or {})
        if sum(len(key) + len(value) + 1 for key, value in metadata.items()) > LARGEST_METADATA:
            raise Refused(
                f"Metadata holds at most {LARGEST_METADATA} characters.", "invalid_value", "metadata"
            )
        change = changed(self.microphone.setup, fields, self._hub.persona)
        if change.unsupported:
            raise unsupported(change.unsupported, "No response was made.")
        self.talk.respond(change.setup, metadata)

    async def _create(self, event: events.Create) -> None:
        items, parts = self.talk.items, event.item.content
        if event.previous_item_id not in (None, items.last or "root"):
            raise Refused("An item can only be added at the end.", "unsupported_value", "previous_item_id")
        item = Item(parts[0].type, event.item.id or named("item"))
        if any(part.type != item.kind for part in parts):
            raise Refused("A message is either text or audio.", "invalid_value", "item.content")
        if item.kind == "input_audio":
            self.asker.check_recording()
            item.pcm = b"".join(
                Incoming(self.microphone.setup.hears).read(part.audio, True) for part in parts
            )
            item.seconds = len(item.pcm) / SECOND
        else:
            item.text = " ".join(part.text for part in parts).strip()
        if not item.text and not item.pcm:
            raise Refused("The message is empty.", "invalid_value", "item.content")
        items.check(item)
        if item.text:
            # With those that wait, since they are sent as one sentence.
            await self.asker.check_typed(" ".join(each.text or "" for each in (*items.waiting, item)))
        items.offer(item)

    def _show(self, what: str, ignored: list[str]) -> None:
        shown = self.microphone.setup.shown() | {"id": self.id, "lares": {"ignored": ignored[:50]}}
        self._send({"type": f"session.{what}", "session": shown})
