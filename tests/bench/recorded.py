"""A recording's samples, from -1 to 1 at 16 kHz. faster-whisper's own reader does not work with PyAV 19."""

import numpy as np

from lares.web.recordings import decode


def samples_of(path):
    return np.frombuffer(decode(path.read_bytes(), seconds=3600), np.int16).astype(np.float32) / 32768
