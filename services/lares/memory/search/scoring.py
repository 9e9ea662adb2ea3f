"""How well a fact fits a query. `make bench-memory` shows what a change to the weights does."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from lares.memory.search.embedder import Floats, Meaning
from lares.memory.search.fulltext import Ids

KINDRED, WHOLE, SPELT, MONTH = 0.6, 0.25, 0.1, 0.05
"""The shares of a score: words alike in meaning, sentences alike, the same stems, and the month named."""
RAREST = 2
"""A word in fewer facts than this weighs no more, or one that is in none would drown the rest."""


class Hit(NamedTuple):
    id: int
    score: float
    """Higher is better, up to 1."""
    similarity: float | None
    """The cosine, if vectors served."""
    coverage: float
    """The share of the query's telling words that the fact has."""


class Matches:
    """Which facts have which of a query's words, out of `total` that may be read."""

    def __init__(self, holders: Sequence[Ids], total: int, barred: Collection[int]) -> None:
        sizes = [len(facts) for facts in holders]
        counts = np.minimum(np.maximum(sizes, RAREST), total)
        rarity = np.log1p((total - counts + 0.5) / (counts + 0.5))
        self.weights: Floats = (rarity / rarity.sum()).astype(np.float32)
        every = np.concatenate([*holders, np.empty(0, np.int64)])
        kept = ~np.isin(every, list(barred))
        self._facts, places = np.unique(every[kept], return_inverse=True)
        self._spelt = np.bincount(places, np.repeat(self.weights, sizes)[kept])
        self._coverage = np.bincount(places) / max(len(holders), 1)

    def best(self, most: int) -> list[int]:
        """Among equals, the newest."""
        return [int(fact) for fact in self._facts[np.argsort(self._spelt, kind="stable")[::-1][:most]]]

    def of(self, fact: int) -> tuple[float, float]:
        """The share of the words that it has: by their rarity, and by their number."""
        place = int(np.searchsorted(self._facts, fact))
        if place == len(self._facts) or self._facts[place] != fact:
            return 0, 0
        return float(self._spelt[place]), float(self._coverage[place])


def answering(fact: int, matches: Matches, asked: Meaning | None, meant: Meaning | None, timely: bool) -> Hit:
    spelt, coverage = matches.of(fact)
    if asked is None or meant is None:
        return Hit(fact, (1 - MONTH) * spelt + MONTH * timely, None, coverage)
    kindred = similarity = _cosine(asked, meant)
    if len(asked.words) and len(meant.words):
        # Each word of the query takes the word of the fact that is most like it.
        kindred = float(matches.weights @ np.einsum("qd,fd->qf", asked.words, meant.words).max(axis=1))
    return Hit(
        fact, KINDRED * kindred + WHOLE * similarity + SPELT * spelt + MONTH * timely, similarity, coverage
    )


def resembling(fact: int, matches: Matches, said: Meaning | None, meant: Meaning | None) -> Hit:
    _, coverage = matches.of(fact)
    similarity = None if said is None or meant is None else _cosine(said, meant)
    return Hit(fact, coverage if similarity is None else similarity, similarity, coverage)


def _cosine(one: Meaning, other: Meaning) -> float:
    return min(float(one.whole @ other.whole), 1)
