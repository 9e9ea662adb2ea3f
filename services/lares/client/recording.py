"""A recording from this machine's microphone."""

import asyncio
from contextlib import nullcontext

from lares.client import keys
from lares.client.sound import Hardware, opened
from lares.runtime.dialling import MICROPHONE_RATE
from lares.runtime.wav import to_wav

LONGEST_SECONDS = 120


def record(seconds: float | None = None, microphone: str | None = None) -> bytes:
    """A 16 kHz WAV file of that many seconds, or else of all until Enter is pressed."""
    return to_wav(asyncio.run(_record(seconds, microphone)), MICROPHONE_RATE)


async def _record(seconds: float | None, microphone: str | None) -> bytes:
    size = 2 * round(MICROPHONE_RATE * (LONGEST_SECONDS if seconds is None else seconds))
    pcm, enough = bytearray(), asyncio.Event()
    with (
        opened(Hardware(microphone, plays=False), MICROPHONE_RATE) as sound,
        keys.watched(enough.set, enough.set) if seconds is None else nullcontext(),
    ):
        while len(pcm) < size and not enough.is_set():
            pcm += await sound.hear()
    return bytes(pcm[:size])
