"""The named sounds, made from their notes."""

from functools import cache

import numpy as np

from lares.runtime.bus import Bus
from lares.runtime.pcm import softened, to_pcm
from lares.tts.sound import RATE
from lares_contracts.base import Done
from lares_contracts.sounds import PlaySound, SoundName
from lares_contracts.speech import Speech

NOTES: dict[SoundName, tuple[tuple[float, float], ...]] = {"wake": ((1319, 0.07), (1760, 0.11))}
"""Hertz and seconds. Pure tones above a voice's pitch are not taken for speech."""
LEVEL, ATTACK_SECONDS = 0.25, 0.005


@cache
def chime(name: SoundName) -> bytes:
    notes = []
    for hertz, seconds in NOTES[name]:
        clock = np.arange(round(seconds * RATE)) / RATE
        swell = np.minimum(clock / ATTACK_SECONDS, 1) * (1 - clock / seconds)
        notes.append(LEVEL * swell * np.sin(2 * np.pi * hertz * clock))
    return to_pcm(np.concatenate(notes).astype(np.float32))


async def play(bus: Bus, request: PlaySound) -> Done:
    to, pcm = request.to, softened(chime(request.name), request.volume)
    bus.tell(
        Speech(via=to.via, device=to.device, say=request.say, seq=0, part=0, last=True, rate=RATE, pcm=pcm)
    )
    return Done()
