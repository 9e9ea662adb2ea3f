"""`lares satellite`: this machine's microphone and speaker, lent to a hub for as long as it runs."""

import asyncio
import json
import logging
import random
import signal
import sys
import time
from contextlib import nullcontext, suppress
from functools import partial

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from lares.client import cards, keys
from lares.client.login import Login, Refused, lost
from lares.client.racing import race
from lares.client.sound import Hardware, Sound, SoundLost, opened
from lares.runtime.dialling import MICROPHONE_RATE, PATH, SILENT_SECONDS, VERSION
from lares.runtime.trouble import Trouble
from lares.runtime.trust import Impostor

log = logging.getLogger(__name__)

REFUSAL = "Run `lares satellites pair` on the hub, and join again with its new token."
FIRST_RETRY, LONGEST_RETRY, REFUSED_RETRY = 0.5, 5, 30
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
        self._open_until = 0.0
        self._news: list[dict[str, object]] = []

    def press(self) -> None:
        self._open_until = max(self._open_until, time.monotonic() + BEGIN_SECONDS)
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
                await self._hub.send(json.dumps(self._news.pop(0)))
            now = time.monotonic()
            if not self._push_to_talk or now < self._open_until:
                await self._hub.send(pcm)
            elif now > alive + ALIVE_SECONDS:
                alive = now
                await self._hub.send(b"")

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
                case "listening" if time.monotonic() < self._open_until:
                    self._open_until = time.monotonic() + OPEN_SECONDS
                case "closed":
                    self._open_until = 0


class Satellite:
    def __init__(self, login: Login, hardware: Hardware, push_to_talk: bool) -> None:
        self._login, self._hardware, self._push_to_talk = login, hardware, push_to_talk
        self._call: Call | None = None
        self._complaint, self._pause = "", FIRST_RETRY

    async def run(self) -> None:
        """Until SIGTERM or SIGINT."""
        loop, serving = asyncio.get_running_loop(), asyncio.create_task(self._keep_sound())
        loop.add_signal_handler(signal.SIGUSR1, self._press)
        for number in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(number, serving.cancel)
        with (
            keys.watched(self._press, serving.cancel)
            if self._push_to_talk and sys.stdin.isatty()
            else nullcontext(),
            suppress(asyncio.CancelledError),
        ):
            await serving

    def _press(self) -> None:
        if self._call:
            self._call.press()

    async def _keep_sound(self) -> None:
        """With no sound there is no connection, so the hub never takes a message for heard."""
        while True:
            try:
                cards.look_again()
                with opened(self._hardware, MICROPHONE_RATE) as sound:
                    await self._keep_calling(sound)
            except Trouble as trouble:
                await self._wait_after(trouble)

    async def _keep_calling(self, sound: Sound) -> None:
        while True:
            try:
                sound.forget()
                await sound.hear()
                hub, name = await greet(self._login, self._push_to_talk)
                log.info("Connected to %s as %s.", self._login.url, name)
                self._complaint, self._pause = "", FIRST_RETRY
                self._call = Call(hub, sound, self._push_to_talk)
                await self._call.run()
            except SoundLost:
                raise
            except Trouble as trouble:
                self._call = None
                await self._wait_after(trouble)

    async def _wait_after(self, trouble: Trouble) -> None:
        if str(trouble) != self._complaint:
            self._complaint = str(trouble)
            log.warning("%s Trying on.", trouble)
        pause = REFUSED_RETRY if isinstance(trouble, Refused | Impostor) else self._pause
        self._pause = min(2 * self._pause, LONGEST_RETRY)
        # Spread, since a whole house's satellites lose the hub at the same moment.
        await asyncio.sleep(pause * random.uniform(0.7, 1))
