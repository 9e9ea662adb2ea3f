"""What `web` overhears, counted since it started. No label holds words, a person, a room or an entity."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field
from typing import get_args

from lares_contracts.controls import Fired
from lares_contracts.loops import Kind
from lares_contracts.turns import Ended

BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 0.75, 1, 1.5, 2.5, 5, 10, 30)
MOST_STAGES = 24


@dataclass
class Spread:
    counts: list[int] = field(default_factory=lambda: [0] * (len(BUCKETS) + 1))
    """For each bucket alone, and last for what is beyond them."""
    total: float = 0


class Tally:
    def __init__(self) -> None:
        self.turns: Counter[tuple[str, ...]] = Counter()
        self.grades: Counter[tuple[str, ...]] = Counter()
        self.firings: Counter[tuple[str, ...]] = Counter()
        self.llm_calls = 0
        self.stages: dict[str, dict[str, Spread]] = {}
        """By stage, then by route."""

    def ended(self, turn: Ended) -> None:
        answer = turn.answer
        self.turns[answer.route, turn.reason] += 1
        self.grades.update((action.grade,) for action in answer.actions)
        self.llm_calls += answer.llm_calls
        for stage, ms in answer.timings_ms.items():
            if stage in self.stages or len(self.stages) < MOST_STAGES:
                spread = self.stages.setdefault(stage, {}).setdefault(answer.route, Spread())
                spread.counts[bisect_left(BUCKETS, ms / 1000)] += 1
                spread.total += ms / 1000

    def fired(self, event: Fired) -> None:
        if event.kind in get_args(Kind):
            self.firings[event.kind,] += 1
