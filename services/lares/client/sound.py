"""A microphone and a loudspeaker, at the rates that the hub wants, whatever the hardware's are."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from lares.client import cards
from lares.client.cards import BLOCKS_A_SECOND
from lares.client.drivers import guarded
from lares.client.playlist import BLOCK, Playlist
from lares.client.resampling import Resampler
from lares.runtime.pcm import Samples, to_pcm
from lares.runtime.trouble import Trouble

STALL_SECONDS = 5


class SoundLost(Trouble):
    """The device was unplugged, or its sound server stopped."""


@dataclass(frozen=True)
class Hardware:
    microphone: str | None = None
    speaker: str | None = None
    plays: bool = True
    echo_cancel: bool = False
    revive: bool = False
    """Start the program afresh if a driver hangs."""


class Sound:
    def __init__(self, hardware: Hardware, rate: int) -> None:
        self.playlist = Playlist()
        self._hardware, self._block = hardware, rate // BLOCKS_A_SECOND
        self._loop, self._news = asyncio.get_running_loop(), asyncio.Event()
        self._blocks: deque[tuple[Samples, Samples | None]] = deque(maxlen=BLOCKS_A_SECOND)
        self._canceller = None
        if hardware.echo_cancel:
            from pywebrtc_audio import EchoCanceller

            self._canceller = EchoCanceller(rate)
            self._to_reference = Resampler(BLOCK, self._block)

    async def hear(self) -> bytes:
        """The microphone's next block. Those that nobody took within a second are dropped."""
        try:
            while not self._blocks:
                self._news.clear()
                async with asyncio.timeout(STALL_SECONDS):
                    await self._news.wait()
        except TimeoutError:
            raise SoundLost("The microphone has stopped. Check that it is plugged in.") from None
        heard, played = self._blocks.popleft()
        heard = self._from_card(heard)
        if self._canceller and played is not None:
            heard = self._canceller.process(heard, self._to_reference(played))
        return to_pcm(heard)

    def forget(self) -> None:
        """Drop what has been heard and not yet taken."""
        self._blocks.clear()

    def start(self) -> None:
        microphone, speaker, plays = self._hardware.microphone, self._hardware.speaker, self._hardware.plays
        with guarded(self._hardware.revive):
            self._stream = cards.open_stream(microphone, speaker, plays, self._swap if plays else self._take)
            self._from_card = Resampler(self._stream.blocksize, self._block)
            self._to_card = Resampler(BLOCK, self._stream.blocksize)
            self._delay = (self._stream.latency[1] if plays else 0) + 1 / BLOCKS_A_SECOND
            try:
                self._stream.start()
            except cards.portaudio().PortAudioError as error:
                self._stream.close()
                raise Trouble(f"The sound device does not start ({error.args[0]}).") from error

    def stop(self) -> None:
        with guarded(self._hardware.revive):
            self._stream.close()

    def _swap(self, heard: Any, speaker: Any, *_: object) -> None:
        chiming = self.playlist.chiming
        played, reached = self.playlist.take()
        speaker[:] = self._to_card(played)[:, None]
        for mark in reached:
            self._loop.call_soon_threadsafe(self._loop.call_later, self._delay, mark)
        # The canceller mutes speech along with the echo, and a chime falls on a command's first word.
        self._take(heard, played=np.zeros_like(played) if chiming else played)

    def _take(self, heard: Any, *_: object, played: Samples | None = None) -> None:
        # The first channel: an array puts its processed signal there, and a sum of several would comb.
        self._blocks.append((np.array(heard[:, 0]), played))
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._news.set)


@contextmanager
def opened(hardware: Hardware, rate: int) -> Iterator[Sound]:
    """`rate` is the microphone's. The speaker takes `SPEAKER_RATE`."""
    sound = Sound(hardware, rate)
    sound.start()
    try:
        yield sound
    finally:
        sound.stop()
