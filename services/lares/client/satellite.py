"""`lares satellite`: this machine's microphone and speaker, lent to a hub for as long as it runs."""

import asyncio
import logging
import random
import signal
import sys
from contextlib import nullcontext, suppress

from lares.client import cards, keys
from lares.client.call import Call, greet
from lares.client.drivers import guarded
from lares.client.login import Login, Refused
from lares.client.sound import Hardware, Sound, SoundLost, opened
from lares.runtime.dialling import MICROPHONE_RATE
from lares.runtime.trouble import Trouble
from lares.runtime.trust import Impostor

log = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY, REFUSED_RETRY = 0.5, 5, 30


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
                with guarded(self._hardware.revive):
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
