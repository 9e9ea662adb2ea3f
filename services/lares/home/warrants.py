"""A rule's standing leave to do what is guarded. It covers what was confirmed, and nothing added since."""

import hashlib
import json
from collections.abc import Mapping

from lares.home import guard
from lares.home.backend import Backend, Step
from lares.home.challenges import Waiting
from lares.home.records import Records
from lares.runtime.bus import Bus
from lares_contracts.watching import Retired, Warrants

Marks = frozenset[str]


async def marks_of(step: Step, nudge: Mapping[str, float], house: Backend, ruled: guard.Ruled) -> Marks:
    """One for each guarded thing that a step, as its rule has it, would do now."""
    marks = set()
    async for effect, _ in guard.dangers(step, house, ruled):
        steps = [(one.service, one.entity, dict(one.data)) for one in (step, effect.step)]
        told = json.dumps([steps, dict(nudge), effect.inside, bool(effect.opaque)], sort_keys=True)
        marks.add(hashlib.sha256(told.encode()).hexdigest())
    return frozenset(marks)


class Warranting:
    """Each warrant is for one house, since in another the same id may be another door."""

    def __init__(self, bus: Bus, records: Records, waiting: Waiting) -> None:
        self._bus, self._records, self._waiting = bus, records, waiting
        self._house: str | None = None
        self._held: dict[tuple[int, str], Marks] = {}

    def enter(self, address: str | None) -> None:
        self._house = "demo" if address is None else address
        self._held = self._records.warrants(self._house)
        self._publish()

    def covers(self, loop: int, digest: str | None, marks: Marks) -> bool:
        return digest is not None and marks <= self._held.get((loop, digest), frozenset())

    def grant(self, loop: int, digest: str, marks: Marks) -> None:
        assert self._house is not None
        self._records.keep_warrant(self._house, loop, digest, marks)
        self._held[loop, digest] = marks
        self._publish()

    def retire(self, retired: Retired) -> None:
        self._waiting.withdraw(retired.loop, retired.digest)
        self._records.drop_warrant(retired.loop, retired.digest)
        if self._held.pop((retired.loop, retired.digest), None):
            self._publish()

    def _publish(self) -> None:
        loops: dict[int, tuple[str, ...]] = {}
        for loop, digest in self._held:
            loops[loop] = (*loops.get(loop, ()), digest)
        self._bus.tell(Warrants(loops=loops))
