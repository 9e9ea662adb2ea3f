"""Speech as a file that can be played while it is still being written."""

import struct
from dataclasses import dataclass
from typing import Literal

import numpy as np

from lares.runtime.converting import Format

Container = Literal["wav", "flac", "mp3"]
MEDIA_TYPES: dict[Container, str] = {"wav": "audio/wav", "flac": "audio/flac", "mp3": "audio/mpeg"}
_ENDLESS = 0xFFFFFFFF


@dataclass(frozen=True)
class Sound:
    """The default is what nearly every player can stream."""

    container: Container = "mp3"
    rate: int = 44_100
    channels: int = 1

    @property
    def format(self) -> Format:
        return Format(self.rate, 2, self.channels)


class _Wav:
    def __init__(self, sound: Sound) -> None:
        frame = sound.format.frame
        layout = (16, 1, sound.channels, sound.rate, sound.rate * frame, frame, 16)
        self._head = struct.pack(
            "<4sI8sIHHIIHH4sI", b"RIFF", _ENDLESS, b"WAVEfmt ", *layout, b"data", _ENDLESS
        )

    def encode(self, pcm: bytes, last: bool = False) -> bytes:
        head, self._head = self._head, b""
        return head + pcm


class _Packed:
    def __init__(self, sound: Sound) -> None:
        import av

        self._sound, self._frame, self._written = sound, av.AudioFrame, bytearray()
        self._layout = "mono" if sound.channels == 1 else "stereo"
        self._file = av.open(self, "w", format=sound.container, options={"flush_packets": "1"})
        stream = self._file.add_stream(sound.container, rate=sound.rate, layout=self._layout)
        assert isinstance(stream, av.AudioStream)
        stream.cctx.bit_rate, self._stream = 96_000, stream

    def write(self, data: bytes) -> int:
        self._written += data
        return len(data)

    def encode(self, pcm: bytes, last: bool = False) -> bytes:
        if pcm:
            frame = self._frame.from_ndarray(np.frombuffer(pcm, "<i2")[None], "s16", self._layout)
            frame.sample_rate = self._sound.rate
            self._file.mux(self._stream.encode(frame))
        if last:
            self._file.mux(self._stream.encode(None))
            self._file.close()
        written, self._written = self._written, bytearray()
        return bytes(written)


def encoder(sound: Sound) -> _Wav | _Packed:
    """Takes samples in `sound.format`. Making one and using it both block."""
    return _Wav(sound) if sound.container == "wav" else _Packed(sound)
