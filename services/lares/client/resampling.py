"""Changing the rate of a stream that comes in equal blocks, with numpy alone."""

import numpy as np

from lares.runtime.pcm import Samples

CROSSINGS = 12
"""Of the sinc, on each side."""
PASSBAND = 0.92


class Resampler:
    """Every block has the same phases, so each output sample's filter is worked out once."""

    def __init__(self, given: int, wanted: int) -> None:
        """Both are samples to a block."""
        self._same = given == wanted
        cutoff = PASSBAND * min(1, wanted / given)
        half = int(np.ceil(CROSSINGS / cutoff))
        centres = np.arange(wanted) * given / wanted + half
        self._taps = centres.astype(np.intp)[:, None] + np.arange(1 - half, half + 1)
        distance = self._taps - centres[:, None]
        window = np.i0(7 * np.sqrt(np.maximum(0, 1 - (distance / half) ** 2)))
        weights = np.sinc(cutoff * distance) * window
        self._weights = (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
        self._past = np.zeros(2 * half, np.float32)

    def __call__(self, block: Samples) -> Samples:
        if self._same:
            return block
        known = np.concatenate([self._past, block])
        self._past = known[-len(self._past) :]
        if not known.any():
            return np.zeros(len(self._taps), np.float32)
        result: Samples = np.einsum("ij,ij->i", known.take(self._taps), self._weights)
        return result
