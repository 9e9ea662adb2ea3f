"""Spotting wake words in a stream, 80 ms at a time."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lares.runtime.onnx import session
from lares.runtime.pcm import Samples
from lares.runtime.trouble import Trouble
from lares.wake.gate import Gate
from lares.wake.word_models import NEW_ROWS

STEP = 1280
OVERLAP = 480
WARM_UP_STEPS = 26
"""Until the nets' memory holds sound and not zeros, their scores mean nothing."""
EMBEDDINGS = (1, 64, 96)
"""Those kept, of which a word's net reads the last 16 or so."""
REST_STEPS = 25
"""One saying of a wake word scores high for a while."""
LARGEST_MODEL = 50_000_000


class WakeWord:
    def __init__(self, name: str, file: Path) -> None:
        self.name = name
        if file.is_file() and file.stat().st_size > LARGEST_MODEL:
            raise Trouble(f"should be a model of at most {LARGEST_MODEL // 10**6} MB, which {file} is not.")
        try:
            self._net = session(file)
            (features,) = self._net.get_inputs()
            self._input, self._steps = features.name, features.shape[1]
            self.score(np.zeros(EMBEDDINGS, np.float32))
        except Exception as error:
            raise Trouble(f"should be an openWakeWord model in ONNX format, which {file} is not.") from error

    def score(self, embeddings: Samples) -> float:
        return float(self._net.run(None, {self._input: embeddings[:, -self._steps :]})[0].max())


@dataclass(frozen=True)
class Place:
    """What the nets remember of a stream."""

    pasts: dict[str, Samples]
    embeddings: Samples


class Vocabulary:
    """The words, and the nets that they and all devices share."""

    def __init__(self, folder: Path, *words: WakeWord) -> None:
        self.words = words
        """May be replaced while streams run."""
        self._mel = session(folder / "melspectrogram.onnx")
        self._embedding = session(folder / "embedding_stream.onnx")
        rows, *pasts = self._embedding.get_inputs()
        self._rows = rows.name
        zeros = {past.name: np.zeros(past.shape, np.float32) for past in pasts}
        self.start = Place(zeros, np.zeros(EMBEDDINGS, np.float32))
        for hiss in np.random.default_rng(0).normal(0, 1e-3, (WARM_UP_STEPS, OVERLAP + STEP)):
            self.start = self.advance(self.start, hiss.astype(np.float32))

    def works(self) -> bool:
        place = self.advance(self.start, np.zeros(OVERLAP + STEP, np.float32))
        return all(np.isfinite(word.score(place.embeddings)) for word in self.words)

    def advance(self, place: Place, audio: Samples) -> Place:
        (mel,) = self._mel.run(None, {"input": audio[None] * 32768})
        rows = (mel / 10 + 2).reshape(1, 1, NEW_ROWS, 32)
        embedding, *kept = self._embedding.run(None, {self._rows: rows, **place.pasts})
        embeddings = np.concatenate([place.embeddings[:, 1:], embedding.reshape(1, 1, -1)], axis=1)
        return Place(dict(zip(place.pasts, kept, strict=True)), embeddings)


@dataclass(frozen=True)
class Hit:
    word: str
    score: float


def holds(before: float, score: float, after: float, threshold: float) -> bool:
    """Whether a step reaches the threshold, and still does when averaged with a step beside it."""
    return min(score, (score + max(before, after)) / 2) >= threshold


class Spotter:
    """One device's place in the stream."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._place, self._gate = vocabulary, vocabulary.start, Gate()
        self._audio = np.zeros(OVERLAP, np.float32)
        self._scores: dict[str, tuple[float, float, float]] = {}
        self._high: set[str] = set()
        self._resting = 0

    def feed(self, samples: Samples, threshold: float) -> Hit | None:
        """The word that these samples complete, if any."""
        self._audio, hit = np.concatenate([self._audio, samples]), None
        while len(self._audio) >= OVERLAP + STEP:
            self._resting = max(0, self._resting - 1)
            for step in self._gate.admit(self._audio[: OVERLAP + STEP]):
                hit = self._step(step, threshold) or hit
            self._audio = self._audio[STEP:]
        return hit

    def _step(self, audio: Samples, threshold: float) -> Hit | None:
        self._place = self._vocabulary.advance(self._place, audio)
        self._scores = {
            word.name: (*self._scores.get(word.name, (0, 0, 0))[1:], word.score(self._place.embeddings))
            for word in self._vocabulary.words
        }
        high = {word for word, scores in self._scores.items() if holds(*scores, threshold)}
        heard, self._high = {word: max(self._scores[word]) for word in sorted(high - self._high)}, high
        if not heard or self._resting:
            return None
        self._resting, word = REST_STEPS, max(heard, key=heard.__getitem__)
        return Hit(word, round(heard[word], 2))
