"""`lares voice`: push-to-talk in a terminal, as a client of `/v1/realtime`."""

import asyncio
import base64
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any
from urllib.parse import urlencode

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from lares.client import keys
from lares.client.login import Login, lost
from lares.client.playlist import Playlist
from lares.client.racing import race
from lares.client.sound import Hardware, Sound, opened
from lares.runtime.dialling import SPEAKER_RATE
from lares.runtime.printable import printable

Json = dict[str, Any]
REFUSAL = "Make one on the hub with `lares token create NAME`."
SECOND = 2 * SPEAKER_RATE
"""Bytes. The protocol has one rate for both directions."""
SHORTEST, LONGEST, IDLEST = SECOND // 5, 29 * SECOND, 60 * SECOND
READY = "[Enter to talk, Q to leave]"
NO_DETECTION = {"type": "realtime", "audio": {"input": {"turn_detection": None}}}


@dataclass
class Reply:
    start: int
    """Where in the playlist its audio begins."""
    id: str | None = None
    item: str | None = None
    done: bool = False


class Talk:
    """Takes key presses, the microphone and the hub's events. What it has to send waits in `unsent`."""

    def __init__(self, playlist: Playlist, show: Callable[[str], object]) -> None:
        self.unsent: list[Json] = [{"type": "session.update", "session": NO_DETECTION}]
        self._playlist, self._show = playlist, show
        self._recorded: int | None = None
        self._reply: Reply | None = None
        self._line_open, self._idle = False, 0
        self._say(READY)

    def press(self) -> None:
        if self._reply:
            self._stop(self._reply)
        elif self._recorded is None:
            self._recorded = 0
            self._say("[Listening. Enter to send]")
        elif self._recorded < SHORTEST:
            self._send("input_audio_buffer.clear")
            self._rest()
        else:
            self._send("input_audio_buffer.commit")
            self._send("response.create")
            self._recorded, self._reply = None, Reply(self._playlist.end)

    def hear(self, pcm: bytes) -> None:
        if self._recorded is None:
            self._idle += len(pcm)
            if self._idle >= IDLEST:  # The hub hangs up on a client that never sends.
                self._idle = 0
                self._send("input_audio_buffer.clear")
        else:
            self._recorded += len(pcm)
            self._send("input_audio_buffer.append", audio=base64.b64encode(pcm).decode())
            if self._recorded >= LONGEST:
                self.press()

    def take(self, event: Json) -> None:
        reply = self._reply
        ours = reply if reply and reply.id and event.get("response_id") == reply.id else None
        match event["type"]:
            case "conversation.item.input_audio_transcription.completed":
                self._say(f"You: {event['transcript'] or '(nothing)'}")
            case "response.created" if reply:
                reply.id = event["response"]["id"]
            case "response.output_audio.delta" if ours:
                ours.item = event["item_id"]
                self._playlist.add(base64.b64decode(event["delta"]))
            case "response.output_audio_transcript.delta" if ours:
                self._show(("" if self._line_open else "Lares: ") + printable(event["delta"]))
                self._line_open = True
            case "response.done" if reply and reply.id == event["response"]["id"]:
                reply.done = True
                if problem := (event["response"].get("status_details") or {}).get("error"):
                    self._say(problem["message"])
                self._playlist.mark(partial(self._played, reply))
            # A reply may well end while our word to stop it is on its way.
            case "error" if event["error"].get("event_id") != "stop":
                self._say(event["error"]["message"])
                if reply and not reply.id:
                    self._send("input_audio_buffer.clear")
                    self._rest()

    def _stop(self, reply: Reply) -> None:
        self._playlist.clear()
        if not reply.done:
            self._send("response.cancel", event_id="stop")
        if reply.item:
            heard = 1000 * (self._playlist.taken - reply.start) // SECOND
            place = {"item_id": reply.item, "content_index": 0, "audio_end_ms": heard}
            self._send("conversation.item.truncate", event_id="stop", **place)
        self._say("[Stopped]")
        self._rest()

    def _played(self, reply: Reply) -> None:
        if self._reply is reply:
            self._rest()

    def _rest(self) -> None:
        self._recorded = self._reply = None
        self._say(READY)

    def _send(self, kind: str, **fields: object) -> None:
        self.unsent.append({"type": kind, **fields})

    def _say(self, line: str) -> None:
        self._show("\n" * self._line_open + printable(line) + "\n")
        self._line_open = False


async def converse(login: Login, hardware: Hardware, seat: dict[str, str]) -> None:
    """Until the person leaves. `seat` is the session's query."""
    left = asyncio.Event()
    with opened(hardware, SPEAKER_RATE) as sound:
        async with await login.dial(f"/v1/realtime?{urlencode(seat)}", REFUSAL) as hub:
            talk = Talk(sound.playlist, partial(print, end="", flush=True))
            try:
                with keys.watched(talk.press, left.set):
                    await race(left.wait(), _send(hub, sound, talk), _receive(hub, talk))
            except ConnectionClosed as closed:
                raise lost(closed) from closed


async def _send(hub: ClientConnection, sound: Sound, talk: Talk) -> None:
    while True:
        talk.hear(await sound.hear())
        while talk.unsent:
            await hub.send(json.dumps(talk.unsent.pop(0)))


async def _receive(hub: ClientConnection, talk: Talk) -> None:
    while True:
        talk.take(json.loads(await hub.recv()))
