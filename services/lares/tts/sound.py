"""Any engine's bytes to the one format in which speech travels, so that a voice can change in mid-reply."""

import struct
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass

import numpy as np
import soxr

from lares.runtime.calling import Failure
from lares.runtime.pcm import to_pcm

RATE = 22_050
"""That of most Piper voices, which so need no conversion."""
LONGEST_HEADER = 65_536
_ENCODINGS = {(1, 16): "<i2", (1, 32): "<i4", (3, 32): "<f4"}
_EXTENSIBLE = 0xFFFE

Stream = AsyncGenerator[bytes, None]


@dataclass(frozen=True)
class Layout:
    rate: int = RATE
    encoding: str = "<i2"
    channels: int = 1
    size: int | None = None
    """Unset: to the end of the stream."""


def wav_header(start: bytes) -> tuple[Layout, int] | None:
    """How the samples lie, and where they begin. None: more is needed. `wave` reads no floats or streams."""
    unreadable = Failure("its answer is not WAV audio of 16 or 32 bits.", taken=True)
    if len(start) >= 12 and (start[:4], start[8:12]) != (b"RIFF", b"WAVE"):
        raise unreadable
    at, shape = 12, b""
    while at + 8 <= len(start):
        name, size = struct.unpack_from("<4sI", start, at)
        if name == b"data":
            if len(shape) < 16:
                raise unreadable
            kind, channels, rate, _, _, bits = struct.unpack_from("<HHIIHH", shape)
            kind = int.from_bytes(shape[24:26], "little") if kind == _EXTENSIBLE else kind
            if (kind, bits) not in _ENCODINGS or not (8000 <= rate <= 192_000 and 1 <= channels <= 8):
                raise unreadable
            # A server that streams does not know the size yet, and writes nought or a huge one.
            return Layout(rate, _ENCODINGS[kind, bits], channels, size or None), at + 8
        shape = start[at + 8 : at + 8 + size] if name == b"fmt " else shape
        at += 8 + size + size % 2
        if at > LONGEST_HEADER:
            raise unreadable
    return None


async def conformed(chunks: Stream, layout: Layout | None = None) -> Stream:
    """Mono, 16 bits, at `RATE`. With no layout, the chunks are a WAV file."""
    held, seen, resampler = b"", 0, None
    async with aclosing(chunks):
        async for chunk in chunks:
            held += chunk
            if layout is None:
                if not (header := wav_header(held)):
                    continue
                layout, held = header[0], held[header[1] :]
            kind = np.dtype(layout.encoding)
            held = held[: layout.size - seen] if layout.size else held
            whole = len(held) - len(held) % (kind.itemsize * layout.channels)
            pcm, held, seen = held[:whole], held[whole:], seen + whole
            if (layout.rate, layout.encoding, layout.channels) != (RATE, "<i2", 1):
                frames = np.nan_to_num(np.frombuffer(pcm, kind)).reshape(-1, layout.channels)
                scale = 1 if kind.kind == "f" else 1 << 8 * kind.itemsize - 1
                samples = np.clip(frames / scale, -1, 1).mean(axis=1).astype(np.float32)
                resampler = resampler or soxr.ResampleStream(layout.rate, RATE, 1, quality="MQ")
                pcm = to_pcm(resampler.resample_chunk(samples))
            if pcm:
                yield pcm
    if resampler and (pcm := to_pcm(resampler.resample_chunk(np.zeros(0, np.float32), last=True))):
        yield pcm
