"""Between the protocol's audio, in base64, and the bus's."""

import base64
from functools import cache

import numpy as np
from numpy.typing import NDArray

from lares.runtime.converting import Converter
from lares.runtime.converting import Format as Layout
from lares.web.realtime.events import Refused
from lares.web.realtime.setup import RATES, Format
from lares_contracts.hearing import RATE


@cache
def _levels(kind: Format) -> NDArray[np.int16]:
    """The sample that each byte of G.711 stands for."""
    code = np.arange(256) ^ (0xFF if kind == "audio/pcmu" else 0xD5)
    segment, step = code >> 4 & 7, code & 15
    if kind == "audio/pcmu":
        size = ((8 * step + 132) << segment) - 132
    else:
        size = np.where(segment, (16 * step + 264) << segment >> 1, 16 * step + 8)
    return np.asarray(np.where(code & 128, -size, size), np.int16)


def expand(audio: bytes, kind: Format) -> bytes:
    return audio if kind == "audio/pcm" else _levels(kind)[np.frombuffer(audio, np.uint8)].tobytes()


def compress(pcm: bytes, kind: Format) -> bytes:
    if kind == "audio/pcm":
        return pcm
    order = np.argsort(_levels(kind))
    rising = _levels(kind)[order].astype(np.int32)
    nearest = np.searchsorted((rising[1:] + rising[:-1]) / 2, np.frombuffer(pcm, "<i2"))
    return bytes(order[nearest].astype(np.uint8))


class Incoming:
    def __init__(self, kind: Format) -> None:
        self.kind, self._converter = kind, Converter(Layout(RATES[kind]), Layout(RATE))

    def read(self, text: str, last: bool = False) -> bytes:
        try:
            pcm = expand(base64.b64decode(text, validate=True), self.kind)
        except ValueError:
            raise Refused("The audio is not base64.", "invalid_value", "audio") from None
        return self._converter.convert(pcm, last)


class Outgoing:
    def __init__(self, rate: int, kind: Format) -> None:
        self._kind, self._converter = kind, Converter(Layout(rate), Layout(RATES[kind]), "MQ")

    def write(self, pcm: bytes, last: bool) -> list[str]:
        """In pieces of half a second, since clients limit the size of a frame."""
        pcm, size = self._converter.convert(pcm, last), RATES[self._kind]
        pieces = (compress(pcm[at : at + size], self._kind) for at in range(0, len(pcm), size))
        return [base64.b64encode(piece).decode() for piece in pieces]
