"""How well a fact fits a query. `make bench-memory` shows what a change to the weights does."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from lares.memory.search.embedder import Floats, Meaning
from lares.memory.search.fulltext import Ids

# The shares of a score. They were chosen on questions about long conversations.
KINDRED = 0.4
"""Each word of the query takes the word of the fact that is most like it in meaning."""
CONTEXT = 0.2
"""The same, with the words of the facts told just before and after it."""
WHOLE = 0.2
SPELT = 0.08
TIMELY = 0.16
COMMONPLACE = 0.08
"""Taken off a fact that is like many others, and so is fairly near to any query."""
CROWD = 10
RAREST = 2
"""A word in fewer facts than this weighs no more, or one that is in none would drown the rest."""


class Hit(NamedTuple):
    id: int
    score: float
    """Higher is better. It orders the hits of one search, and says nothing more."""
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


class Scores:
    """Of some facts, for a query whose meaning may be unknown. So may any fact's."""

    def __init__(self, matches: Matches, asked: Meaning | None, meanings: Mapping[int, Meaning]) -> None:
        self._matches, self._asked = matches, asked
        self._likeness: dict[int, Floats] = {}
        self._cosines: dict[int, float] = {}
        self._crowding: dict[int, float] = {}
        self.learn(meanings)
        if len(meanings) > CROWD:
            wholes = np.array([meaning.whole for meaning in meanings.values()])
            nearest = np.sort(np.einsum("ad,bd->ab", wholes, wholes))[:, -CROWD - 1 : -1]
            self._crowding = dict(zip(meanings, nearest.mean(axis=1).tolist(), strict=True))

    def learn(self, meanings: Mapping[int, Meaning]) -> None:
        if not self._asked:
            return
        for fact, meant in meanings.items():
            self._cosines[fact] = min(float(self._asked.whole @ meant.whole), 1)
            if len(self._asked.words) and len(meant.words):
                self._likeness[fact] = np.einsum("qd,fd->qf", self._asked.words, meant.words).max(axis=1)

    def answering(self, fact: int, timely: float, beside: Collection[int] = ()) -> Hit:
        spelt, coverage = self._matches.of(fact)
        similarity = self._cosines.get(fact)
        kindred = context = whole = spelt if similarity is None else similarity
        if fact in self._likeness:
            around = [self._likeness[each] for each in (fact, *beside) if each in self._likeness]
            kindred = float(self._matches.weights @ around[0])
            context = float(self._matches.weights @ np.maximum.reduce(around))
        score = KINDRED * kindred + CONTEXT * context + WHOLE * whole + SPELT * spelt + TIMELY * timely
        return Hit(fact, score - COMMONPLACE * self._crowding.get(fact, 0), similarity, coverage)

    def resembling(self, fact: int) -> Hit:
        (_, coverage), similarity = self._matches.of(fact), self._cosines.get(fact)
        return Hit(fact, coverage if similarity is None else similarity, similarity, coverage)
