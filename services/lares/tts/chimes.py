"""Sounds: a persona's approved piece, fetched from `routines`, or else a stock one made from its notes."""

import asyncio
import base64
from contextlib import suppress
from functools import cache

import numpy as np

from lares.runtime.bus import Bus
from lares.runtime.pcm import softened, to_pcm
from lares.runtime.recent import Recent
from lares.runtime.trouble import Trouble
from lares.tts.sound import RATE
from lares_contracts.base import Done
from lares_contracts.music import PieceKind, ReadPiece, Repertoire, Sound
from lares_contracts.sounds import PlaySound
from lares_contracts.speech import Speech

_RISING = ((523, 0.25), (659, 0.25), (784, 0.25), (1047, 0.9))
NOTES: dict[PieceKind, tuple[tuple[float, float], ...]] = {
    "wake": ((1319, 0.07), (1760, 0.11)),
    "chime": _RISING * 2,
    "stinger": ((784, 0.15), (784, 0.15), (1047, 0.7)),
    "theme": (*_RISING, (880, 0.25), (784, 0.25), (587, 0.25), (523, 1.2)),
}
"""Hertz and seconds. The wake's are pure tones above a voice's pitch, which are not taken for speech."""
LEVEL, ATTACK_SECONDS = 0.25, 0.005
FETCH_SECONDS, WAKE_FETCH_SECONDS = 2, 0.1


@cache
def chime(name: PieceKind) -> bytes:
    notes = []
    for hertz, seconds in NOTES[name]:
        clock = np.arange(round(seconds * RATE)) / RATE
        swell = np.minimum(clock / ATTACK_SECONDS, 1) * (1 - clock / seconds)
        notes.append(LEVEL * swell * np.sin(2 * np.pi * hertz * clock))
    return to_pcm(np.concatenate(notes).astype(np.float32))


class Chimes:
    def __init__(self, bus: Bus) -> None:
        self._bus, self._repertoire = bus, Repertoire()
        self._wakes: Recent[str, bytes] = Recent(16)
        """Only these are kept, since they are tiny and cannot wait."""

    def take(self, repertoire: Repertoire) -> None:
        self._repertoire = repertoire

    async def audio(self, sound: Sound, persona: str | None) -> bytes:
        """An alarm rings whatever has become of its piece."""
        if sound.piece:
            return await self._fetch(sound.piece)
        if piece := self._repertoire.approved.get(persona or "", {}).get(sound.kind):
            with suppress(Trouble, TimeoutError):
                return await (self._wake(piece) if sound.kind == "wake" else self._fetch(piece))
        return chime(sound.kind)

    async def play(self, request: PlaySound) -> Done:
        to, say = request.to, request.say
        pcm = softened(await self.audio(Sound(kind=request.name), request.persona), request.volume)
        self._bus.tell(
            Speech(via=to.via, device=to.device, say=say, seq=0, part=0, last=True, rate=RATE, pcm=pcm)
        )
        return Done()

    async def _wake(self, piece: str) -> bytes:
        if piece not in self._wakes:
            async with asyncio.timeout(WAKE_FETCH_SECONDS):
                self._wakes[piece] = await self._fetch(piece)
        return self._wakes[piece]

    async def _fetch(self, piece: str) -> bytes:
        return base64.b64decode((await self._bus.ask(ReadPiece(piece=piece), FETCH_SECONDS)).base64)
