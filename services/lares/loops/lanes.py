"""Keeps the actions on each entity in the order of their firings, and holds up nothing else."""

import asyncio
from collections.abc import Iterable


class Ticket:
    """A place in the queue of each of some entities."""

    def __init__(self, lanes: dict[str, list["Ticket"]], entities: Iterable[str]) -> None:
        self._lanes, self._held = lanes, set(entities)
        self.first, self.followed = asyncio.Event(), asyncio.Event()
        for entity in self._held:
            lane = lanes.setdefault(entity, [])
            if lane:
                lane[-1].followed.set()
            lane.append(self)
        self._check()

    def release(self, keep: Iterable[str] = ()) -> None:
        for entity in self._held.difference(keep):
            self._held.remove(entity)
            lane = self._lanes[entity]
            lane.remove(self)
            if lane:
                lane[0]._check()
            else:
                del self._lanes[entity]
        if all(self._lanes[entity][-1] is self for entity in self._held):
            self.followed.clear()

    def _check(self) -> None:
        if all(self._lanes[entity][0] is self for entity in self._held):
            self.first.set()
