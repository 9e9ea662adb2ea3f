"""Spotting wake words in a stream, 80 ms at a time."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lares.runtime.onnx import session
from lares.runtime.pcm import Samples
from lares.runtime.trouble import Trouble
from lares.wake.word_models import NEW_ROWS

STEP = 1280
OVERLAP = 480
WARM_UP_STEPS = 26
"""Until the nets' memory holds sound and not zeros, their scores mean nothing."""
STEPS_TO_WAKE = 2
REST_STEPS = 25
"""One saying of a wake word scores high for a while."""


class WakeWord:
    def __init__(self, file: Path) -> None:
        self.name = file.stem.removesuffix("_v0.1")
        try:
            self._net = session(file)
            (features,) = self._net.get_inputs()
            self._input, self._steps = features.name, features.shape[1]
            self.score(np.zeros((1, 64, 96), np.float32))
        except Exception as error:
            raise Trouble(f"{file} is not an openWakeWord model in ONNX format.") from error

    def score(self, embeddings: Samples) -> float:
        return float(self._net.run(None, {self._input: embeddings[:, -self._steps :]})[0].max())


class Vocabulary:
    """The words, and the nets that they and all devices share."""

    def __init__(self, folder: Path, *words: WakeWord) -> None:
        self.words = words
        self.mel = session(folder / "melspectrogram.onnx")
        self.embedding = session(folder / "embedding_stream.onnx")


@dataclass(frozen=True)
class Hit:
    word: str
    score: float


class Spotter:
    """One device's place in the stream."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        rows, *pasts = vocabulary.embedding.get_inputs()
        self._rows = rows.name
        self._pasts = {past.name: np.zeros(past.shape, np.float32) for past in pasts}
        self._embeddings = np.zeros((1, 64, 96), np.float32)
        self._audio = np.zeros(OVERLAP, np.float32)
        self._high: Counter[str] = Counter()
        self._resting = 0
        self.scores(np.random.default_rng(0).normal(0, 1e-3, WARM_UP_STEPS * STEP).astype(np.float32))

    def feed(self, samples: Samples, threshold: float) -> Hit | None:
        """The word that these samples complete, if any."""
        hit = None
        for scores in self.scores(samples):
            self._resting = max(0, self._resting - 1)
            self._high = Counter({word: self._high[word] + 1 for word in scores if scores[word] >= threshold})
            heard = [word for word, steps in self._high.items() if steps == STEPS_TO_WAKE]
            if heard and not self._resting:
                self._resting, word = REST_STEPS, max(heard, key=scores.__getitem__)
                hit = Hit(word, round(scores[word], 2))
        return hit

    def scores(self, samples: Samples) -> list[dict[str, float]]:
        """Each word's score from 0 to 1, for each 80 ms that these samples complete."""
        self._audio = np.concatenate([self._audio, samples])
        scores = []
        while len(self._audio) >= OVERLAP + STEP:
            scores.append(self._score(self._audio[: OVERLAP + STEP]))
            self._audio = self._audio[STEP:]
        return scores

    def _score(self, audio: Samples) -> dict[str, float]:
        (mel,) = self._vocabulary.mel.run(None, {"input": audio[None] * 32768})
        rows = (mel / 10 + 2).reshape(1, 1, NEW_ROWS, 32)
        embedding, *kept = self._vocabulary.embedding.run(None, {self._rows: rows, **self._pasts})
        self._pasts = dict(zip(self._pasts, kept, strict=True))
        self._embeddings = np.concatenate([self._embeddings[:, 1:], embedding.reshape(1, 1, -1)], axis=1)
        return {word.name: word.score(self._embeddings) for word in self._vocabulary.words}
