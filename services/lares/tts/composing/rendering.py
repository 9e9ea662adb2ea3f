"""A score to audio, and any piece to one loudness."""

import asyncio
import json
import sys
from contextlib import suppress

import numpy as np

from lares.runtime.pcm import Samples, to_pcm
from lares.runtime.trouble import Trouble
from lares.tts.composing import fluid
from lares.tts.composing.score import Score
from lares_contracts.music import PIECE_RATE, SECONDS, PieceKind

SOUNDFONT = "/usr/share/sounds/sf2/default-GM.sf2"
"""Debian points it at the best General MIDI SoundFont that is installed."""
RENDER_SECONDS = 40
LOUDNESS, PEAK, SILENCE = 0.1, 0.85, 1e-4
VOICE_HERTZ = 950
"""A wake chime has nothing below this, not even its mallet's knock, since a command may begin over it."""


async def render(score: Score) -> Samples:
    starts = [(note.at, note.velocity, note.channel, note.pitch) for note in score.notes]
    ends = [(note.at + note.lasts, 0, note.channel, note.pitch) for note in score.notes]
    order = {
        "soundfont": SOUNDFONT,
        "rate": PIECE_RATE,
        "seconds": score.seconds,
        "programs": list(score.programs.items()),
        "events": sorted(starts + ends),
    }
    pipe = asyncio.subprocess.PIPE
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-I", "-S", fluid.__file__, stdin=pipe, stdout=pipe, stderr=pipe
    )
    try:
        async with asyncio.timeout(RENDER_SECONDS):
            audio, errors = await child.communicate(json.dumps(order).encode())
    except TimeoutError:
        raise Trouble(f"FluidSynth took more than {RENDER_SECONDS} seconds.", "timeout") from None
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
    if child.returncode:
        last = errors.decode(errors="replace").strip().rpartition("\n")[2]
        raise Trouble(last or f"FluidSynth ended with status {child.returncode}.")
    left, right = np.frombuffer(audio, np.float32).reshape(-1, 2).T
    mono: Samples = left + right
    return mono


def mastered(samples: Samples, kind: PieceKind) -> bytes | None:
    """No longer than its kind allows, about as loud as speech, and faded out. None if it is silent."""
    samples = samples[: int(SECONDS[kind] * PIECE_RATE)]
    if not len(samples) or (peak := float(np.abs(samples).max())) < SILENCE:
        return None
    if kind == "wake":
        bands = np.fft.rfft(samples)
        bands[np.fft.rfftfreq(len(samples), 1 / PIECE_RATE) < VOICE_HERTZ] = 0
        samples = np.fft.irfft(bands, len(samples)).astype(np.float32)
    samples = samples * np.float32(min(LOUDNESS / float(np.sqrt(np.mean(samples**2))), PEAK / peak))
    fade = min(len(samples) // 4, PIECE_RATE) + 1
    samples[-fade:] *= np.linspace(1, 0, fade, dtype=np.float32)
    return to_pcm(samples)
