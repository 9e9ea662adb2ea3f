"""A sentence model: one vector for a text, and one for each of its telling words."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lares.memory.search.recipe import MODEL, TOKENIZER
from lares.memory.search.words import Word

Floats = NDArray[np.float32]
MOST_TOKENS = 192
STEP = 0.335
"""The best gap between 16 even levels, for values that are normal with a deviation of 1."""


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)
    return scaled


def whole_of(packed: bytes) -> Floats:
    return np.frombuffer(packed, np.float16).astype(np.float32)


class Meaning(NamedTuple):
    whole: Floats
    words: Floats

    def pack(self) -> tuple[bytes, bytes]:
        """Words take 4 bits a dimension."""
        levels = np.clip(self.words.ravel() * len(self.whole) ** 0.5 / STEP + 8, 0, 15).astype(np.uint8)
        return self.whole.astype(np.float16).tobytes(), (levels[::2] << 4 | levels[1::2]).tobytes()


def unpack(wholes: Sequence[bytes], words: Sequence[bytes]) -> list[Meaning]:
    if not wholes:
        return []
    vectors = whole_of(b"".join(wholes)).reshape(len(wholes), -1)
    width = vectors.shape[1]
    pairs = np.frombuffer(b"".join(words), np.uint8)
    levels = np.empty(2 * len(pairs), np.float32)
    levels[::2], levels[1::2] = pairs >> 4, pairs & 15
    levels -= 7.5
    every = levels.reshape(-1, width)
    every /= np.sqrt(np.einsum("wd,wd->w", every, every))[:, None]
    spans = pairwise(accumulate((2 * len(each) // width for each in words), initial=0))
    return [Meaning(vector, every[start:end]) for vector, (start, end) in zip(vectors, spans, strict=True)]


class Embedder:
    """Blocks, so use it from threads."""

    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        from lares.runtime.onnx import session

        self.name = folder.name
        self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        self._session = session(folder / MODEL)
        self._inputs = [each.name for each in self._session.get_inputs()]
        self.read("Lares", [Word("lares", 0, 5)]).pack()

    def read(self, text: str, words: Sequence[Word]) -> Meaning:
        """One text at a time: in a batch, a quantised model lets each text colour the others."""
        tokens = self._tokenizer.encode(text)
        ids = np.array([tokens.ids], np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states = self._session.run(None, {name: given[name] for name in self._inputs})[0][0]
        spans = np.array(tokens.offsets)
        places = np.array([(word.start, word.end) for word in words]).reshape(-1, 2)
        inside = (spans[:, 0] < places[:, 1:]) & (spans[:, 1] > places[:, :1])
        return Meaning(
            unit(states.mean(axis=0)), unit(np.einsum("wt,td->wd", inside.astype(np.float32), states))
        )
