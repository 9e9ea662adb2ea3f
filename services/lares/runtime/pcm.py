"""Between the bus's 16-bit samples and floats from -1 to 1."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]


def to_samples(pcm: bytes) -> Samples:
    return np.frombuffer(pcm, "<i2").astype(np.float32) / np.float32(32768)


def to_pcm(samples: Samples) -> bytes:
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


def softened(pcm: bytes, volume: int) -> bytes:
    """Squared, so that 50 sounds about half as loud."""
    return pcm if volume == 100 else to_pcm(to_samples(pcm) * np.float32((volume / 100) ** 2))
