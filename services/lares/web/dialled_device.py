"""One connection from `lares satellite`. docs/own-satellite.md gives the messages and their order."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Annotated, Literal

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from lares.runtime.devices import Device
from lares.runtime.dialling import LARGEST_FRAME, LEAD_SECONDS, SILENT_SECONDS, SPEAKER_RATE, VERSION
from lares.runtime.flow import FLOODING, WAKING_BYTES, Flow
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.settings import Satellite
from lares_contracts.speech import Speech

LATE_SECONDS = 5
"""How long after its audio should have ended a satellite may report so."""
MOST_UNSENT = 500
POLICY = 1008


class Hello(BaseModel):
    type: Literal["hello"]
    version: int
    push_to_talk: bool = False


class Pressed(BaseModel):
    type: Literal["pressed"]


class Finished(BaseModel):
    type: Literal["played"]
    say: int


MESSAGE: TypeAdapter[Hello | Pressed | Finished] = TypeAdapter(
    Annotated[Hello | Pressed | Finished, Field(discriminator="type")]
)


class Dropped(Exception):
    def __init__(self, reason: str, code: int = POLICY) -> None:
        super().__init__(reason)
        self.code = code


class DialledDevice(Device):
    def __init__(self, service: Service, satellite: Satellite, socket: WebSocket) -> None:
        super().__init__(service, satellite)
        self._socket, self._flow = socket, Flow(time.monotonic())
        self._unsent: asyncio.Queue[bytes | str] = asyncio.Queue()
        self._push_to_talk = False
        self._mouth, self._played, self._say = asyncio.Lock(), asyncio.Event(), 0
        self._playing: asyncio.Task[None] | None = None
        self._dropped: asyncio.Future[Dropped] = asyncio.get_running_loop().create_future()

    async def greet(self) -> None:
        hello = await self._read()
        if not isinstance(hello, Hello):
            raise Dropped("it did not begin with hello")
        if hello.version != VERSION:
            raise Dropped(f"the hub speaks version {VERSION} of the protocol, so update both")
        self.wakes_itself = self._push_to_talk = hello.push_to_talk
        self._tell("welcome", id=self.satellite.id, room=self.satellite.room)

    async def run(self) -> None:
        """Serve the connection until it raises."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._write())
            tasks.create_task(self._listen())
            raise await self._dropped

    def drop(self, why: Dropped) -> None:
        if not self._dropped.done():
            self._dropped.set_result(why)

    def gone(self) -> None:
        """What was being played must not count as heard."""
        if self._playing:
            self._playing.cancel()

    def show_listening(self, word: str | None) -> None:
        self._tell("listening")

    def show_closed(self, lost: bool) -> None:
        self.wakes_itself = self._push_to_talk
        self._tell("closed")

    async def play(self, pieces: AsyncIterator[Speech]) -> None:
        async with self._mouth:
            self._playing, self._say = asyncio.current_task(), self._say + 1
            self._played.clear()
            try:
                clock = 0.0
                async for frame in _frames(pieces):
                    await asyncio.sleep(clock - time.monotonic() - LEAD_SECONDS)
                    self._send(frame)
                    clock = max(clock, time.monotonic()) + len(frame) / 2 / SPEAKER_RATE
                self._tell("end", say=self._say)
                with suppress(TimeoutError):
                    async with asyncio.timeout(max(0, clock - time.monotonic()) + LATE_SECONDS):
                        await self._played.wait()
                        return
                raise Trouble(f"The satellite {self.satellite.id} did not finish playing a reply.")
            finally:
                self._playing = None
                if not self._played.is_set():
                    self._tell("hush")

    async def _listen(self) -> None:
        while True:
            match await self._read():
                case bytes(pcm) if pcm:
                    self.forward(pcm)
                case Finished(say=say) if say == self._say:
                    self._played.set()
                case Pressed() if not (self.turn and self.text is None):
                    if self._flow.judge(WAKING_BYTES, time.monotonic()) == "flood":
                        raise Dropped(FLOODING)
                    self.wakes_itself = True
                    self.wake()

    async def _read(self) -> bytes | Hello | Pressed | Finished | None:
        """None for what came too late to act on."""
        try:
            async with asyncio.timeout(SILENT_SECONDS):
                message = await self._socket.receive()
        except TimeoutError:
            raise Dropped("it fell silent") from None
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        content: bytes | str = message.get("text") or message.get("bytes") or b""
        if len(content) > LARGEST_FRAME:
            raise Dropped(f"it sent a message larger than {LARGEST_FRAME} bytes", 1009)
        if (verdict := self._flow.judge(len(content), time.monotonic())) == "flood":
            raise Dropped(FLOODING)
        if isinstance(content, bytes):
            if len(content) % 2:
                raise Dropped("its audio is not whole 16-bit samples")
            return content if verdict == "live" else None
        try:
            read = MESSAGE.validate_json(content)
        except ValidationError as error:
            raise Dropped(f"it sent a malformed message ({error.errors()[0]['type']})") from None
        return None if verdict == "stale" and isinstance(read, Pressed) else read

    async def _write(self) -> None:
        while True:
            message = await self._unsent.get()
            await (
                self._socket.send_text(message)
                if isinstance(message, str)
                else self._socket.send_bytes(message)
            )

    def _tell(self, kind: str, **fields: object) -> None:
        self._send(json.dumps({"type": kind, **fields}))

    def _send(self, message: bytes | str) -> None:
        if self._unsent.qsize() < MOST_UNSENT:
            self._unsent.put_nowait(message)
        else:
            self.drop(Dropped("it does not read what it is sent"))


async def _frames(pieces: AsyncIterator[Speech]) -> AsyncIterator[bytes]:
    """At `SPEAKER_RATE`."""
    from lares.runtime.converting import Converter, Format

    converter = None
    async for piece in pieces:
        converter = converter or Converter(Format(piece.rate), Format(SPEAKER_RATE))
        pcm = converter.convert(piece.pcm, piece.last)
        for at in range(0, len(pcm), LARGEST_FRAME):
            yield pcm[at : at + LARGEST_FRAME]
