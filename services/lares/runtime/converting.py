"""Between a device's audio format and the bus's."""

from dataclasses import dataclass

import numpy as np
import soxr

from lares.runtime.pcm import to_pcm


@dataclass(frozen=True)
class Format:
    rate: int
    width: int = 2
    channels: int = 1

    def __post_init__(self) -> None:
        if not (8000 <= self.rate <= 192_000 and self.width in (2, 4) and 1 <= self.channels <= 8):
            raise ValueError(f"its audio is {self.rate} Hz, {self.width * 8} bits, {self.channels} channels")

    @property
    def frame(self) -> int:
        return self.width * self.channels


class Converter:
    """Converts one stream, carrying the resampler's state from piece to piece."""

    def __init__(self, source: Format, target: Format, quality: str = "LQ") -> None:
        self.source, self.target = source, target
        self._resampler = soxr.ResampleStream(source.rate, target.rate, 1, quality=quality)
        self._rest = b""

    def convert(self, audio: bytes, last: bool = False) -> bytes:
        """After the `last` piece, another stream may begin."""
        source, target = self.source, self.target
        audio = self._rest + audio
        whole = len(audio) - len(audio) % source.frame
        audio, self._rest = audio[:whole], b"" if last else audio[whole:]
        if source == target:
            return audio
        frames = np.frombuffer(audio, f"<i{source.width}").reshape(-1, source.channels)
        mono = (frames.mean(axis=1) / (1 << 8 * source.width - 1)).astype(np.float32)
        samples = np.frombuffer(to_pcm(self._resampler.resample_chunk(mono, last=last)), "<i2")
        if last:
            self._resampler.clear()
        widened = samples.astype(f"<i{target.width}") << 8 * (target.width - 2)
        return np.repeat(widened, target.channels).tobytes()
