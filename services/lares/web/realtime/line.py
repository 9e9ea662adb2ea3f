"""Carries a session over a WebSocket, and hangs up on a client that is idle or does not read."""

import asyncio
import json
from collections.abc import Awaitable, Callable

from starlette.websockets import WebSocket

from lares.web.realtime.events import Json

IDLE_SECONDS = 600
STALL_SECONDS = 20
MOST_UNSENT = 16_000_000
"""Characters: four minutes of speech."""


class Line:
    """`read` and `write` each return the reason for hanging up."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket, self._unsent = socket, 0
        self._frames: asyncio.Queue[str] = asyncio.Queue()

    def send(self, event: Json) -> None:
        if self._unsent <= MOST_UNSENT:
            self._frames.put_nowait(frame := json.dumps(event))
            self._unsent += len(frame)

    async def read(self, take: Callable[[str | bytes], Awaitable[None]]) -> str:
        while True:
            try:
                async with asyncio.timeout(IDLE_SECONDS):
                    message = await self._socket.receive()
            except TimeoutError:
                return f"The client sent nothing for {IDLE_SECONDS} seconds."
            if message["type"] == "websocket.disconnect":
                return "The client hung up."
            await take(message.get("text") or message.get("bytes") or "")
            await asyncio.sleep(0)  # Frames that have queued up would otherwise keep the loop to themselves.

    async def write(self) -> str:
        while self._unsent <= MOST_UNSENT:
            frame = await self._frames.get()
            if self._unsent > MOST_UNSENT:
                break
            self._unsent -= len(frame)
            try:
                async with asyncio.timeout(STALL_SECONDS):
                    await self._socket.send_text(frame)
            except TimeoutError:
                break
        return "The client does not read what is sent to it."
