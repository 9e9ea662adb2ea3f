"""One connection to `/v1/satellite`."""

import asyncio
import json
import time
from functools import partial

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from lares.client.login import PING_SECONDS, Login, lost
from lares.client.racing import race
from lares.client.sound import Sound
from lares.runtime.dialling import PATH, SILENT_SECONDS, VERSION
from lares.runtime.trouble import Trouble

REFUSAL = "Run `lares satellites pair` on the hub, and join again with its new token."
PRESSED: dict[str, object] = {"type": "pressed"}
ALIVE_SECONDS = 1
"""With the microphone shut, an empty frame goes this often."""
BEGIN_SECONDS, OPEN_SECONDS = 4, 60
"""How long a press opens the microphone with no word from the hub: before its turn begins, and after."""


async def greet(login: Login, push_to_talk: bool = False) -> tuple[ClientConnection, str]:
    """A connection that the hub has welcomed, and what it knows us as."""
    hub = await login.dial(PATH, REFUSAL)
    try:
        await hub.send(json.dumps({"type": "hello", "version": VERSION, "push_to_talk": push_to_talk}))
        async with asyncio.timeout(SILENT_SECONDS):
            welcome = json.loads(await hub.recv())
        return hub, f"{welcome['id']}, in {welcome['room']}"
    except ConnectionClosed as closed:
        raise lost(closed) from closed
    except (TimeoutError, ValueError, KeyError, TypeError) as error:
        hub.transport.abort()
        raise Trouble(f"What answers at {login.url} is not Lares. Check the address.") from error


async def introduce(login: Login) -> str:
    hub, name = await greet(login)
    await hub.close()
    return name


class Call:
    """One connection."""

    def __init__(self, hub: ClientConnection, sound: Sound, push_to_talk: bool) -> None:
        self._hub, self._sound, self._push_to_talk = hub, sound, push_to_talk
        self._pressed_until = self._open_until = 0.0
        self._news: list[dict[str, object]] = []

    @property
    def _open(self) -> bool:
        return time.monotonic() < max(self._pressed_until, self._open_until)

    def press(self) -> None:
        self._pressed_until = time.monotonic() + BEGIN_SECONDS
        if PRESSED not in self._news:
            self._news.append(PRESSED)

    async def run(self) -> None:
        """Until it raises `Trouble`."""
        self._sound.forget()
        try:
            await race(self._send(), self._receive())
        except ConnectionClosed as closed:
            raise lost(closed) from closed
        except (ValueError, KeyError, TypeError) as error:
            raise Trouble("The hub sent a malformed message.") from error
        finally:
            self._hub.transport.abort()
            self._sound.playlist.clear()

    async def _send(self) -> None:
        alive = 0.0
        while True:
            pcm = await self._sound.hear()
            while self._news:
                await self._put(json.dumps(self._news.pop(0)))
            now = time.monotonic()
            if not self._push_to_talk or self._open:
                await self._put(pcm)
            elif now > alive + ALIVE_SECONDS:
                alive = now
                await self._put(b"")

    async def _put(self, message: bytes | str) -> None:
        # Once the buffers are full the library's ping waits too, and would never notice a dead link.
        try:
            async with asyncio.timeout(PING_SECONDS):
                await self._hub.send(message)
        except TimeoutError:
            raise Trouble("The connection to the hub has stalled.") from None

    async def _receive(self) -> None:
        playlist = self._sound.playlist
        while True:
            if isinstance(frame := await self._hub.recv(), bytes):
                playlist.add(frame)
                continue
            match (message := json.loads(frame))["type"]:
                case "end":
                    playlist.mark(partial(self._news.append, {"type": "played", "say": message["say"]}))
                case "hush":
                    playlist.clear()
                # Only a press opens a shut microphone: the hub can merely keep it open.
                case "listening" if self._open:
                    self._pressed_until, self._open_until = 0, time.monotonic() + OPEN_SECONDS
                case "closed":
                    self._open_until = 0
