"""The loops that there are, in memory and on disk."""

from collections.abc import Callable, Iterator

from lares.loops.records import Entry, Kept, Progress, Proposal
from lares.loops.store import SOON, Store
from lares.runtime.schedule import Place
from lares_contracts.house import Inventory


class Book:
    withdrawn: Callable[[Kept], None]
    """Given a rule that has stopped waiting for its warrant."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.loops = store.load("loops", Kept)
        self.progress = store.load("progress", Progress)
        self.proposals = store.load("proposals", Proposal)
        self._by_digest: dict[str, set[int]] = {}
        for kept in self.loops.values():
            self._by_digest.setdefault(kept.digest, set()).add(kept.id)
        self.listeners: list[Callable[[Kept | None, Kept | None], None]] = []
        """Each is given a loop as it was and as it is, when one is made, changed or removed."""

    @property
    def place(self) -> Place:
        return Place(Inventory(time_zone=self.store.facts.zone).zone, self.store.facts.location)

    def is_here(self, kept: Kept) -> bool:
        return kept.house in (None, self.store.facts.house)

    def here(self) -> Iterator[Kept]:
        return (kept for _, kept in sorted(self.loops.items()) if self.is_here(kept))

    def like(self, kept: Kept) -> list[Kept]:
        """The others that have its rule."""
        return [self.loops[number] for number in sorted(self._by_digest.get(kept.digest, set()) - {kept.id})]

    def entry(self, number: int) -> Entry | None:
        return (self.loops[number], self.progress[number]) if number in self.loops else None

    def new_number(self) -> int:
        self.store.learn(loops=self.store.facts.loops + 1)
        return self.store.facts.loops

    def put(self, number: int, entry: Entry | None) -> None:
        before, (kept, progress) = self.loops.get(number), entry or (None, None)
        if before and (others := self._by_digest.pop(before.digest) - {number}):
            self._by_digest[before.digest] = others
        if kept:
            self._by_digest.setdefault(kept.digest, set()).add(number)
        if entry:
            self.loops[number], self.progress[number] = entry
        elif before:
            del self.loops[number], self.progress[number]
        self.store.put("loops", number, kept)
        self.store.put("progress", number, progress)
        for listener in self.listeners:
            listener(before, kept)

    def advance(self, number: int, progress: Progress, within: float = SOON) -> None:
        self.progress[number] = progress
        self.store.put("progress", number, progress, within)

    def propose(self, number: int, proposal: Proposal | None) -> None:
        before = self.proposals.pop(number, None)
        if proposal:
            self.proposals[number] = proposal
        if before and not (proposal and proposal.kept.digest == before.kept.digest):
            self.withdrawn(before.kept)
        self.store.put("proposals", number, proposal)
