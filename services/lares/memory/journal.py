"""What recent turns stored, so that an amended one can be taken back."""

from dataclasses import dataclass, field

from lares.memory.keeping import Keeper
from lares.memory.weighing import Verdict
from lares.runtime.recent import Recent
from lares_contracts.memory import Fact, MemoryReport, RestoreMemory

REVISIONS = 256
_STRENGTH = {"state", "pinned", "expires", "source", "group", "key"}


@dataclass
class Entry:
    added: list[int] = field(default_factory=list)
    before: dict[int, dict[str, object]] = field(default_factory=dict)
    """How the facts that it merged into or superseded stood. Never their words, which may be forgotten."""
    taken_back: bool = False


class Journal:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self._entries: Recent[tuple[str, int], Entry] = Recent(REVISIONS)

    def of(self, turn: str, revision: int) -> Entry:
        entry = self._entries[turn, revision] = self._entries.get((turn, revision)) or Entry()
        return entry

    def note(self, entry: Entry, verdict: Verdict, fact: Fact) -> None:
        """Within the transaction. Facts that are told together are linked."""
        for old in (*verdict.ended, *([verdict.same] if verdict.same else [])):
            entry.before.setdefault(old.id, old.model_dump(include=_STRENGTH))
        if not verdict.same:
            self._keeper.store.link(fact.id, [each.id for each in self._keeper.store.get(entry.added)])
            entry.added.append(fact.id)

    async def restore(self, request: RestoreMemory) -> MemoryReport:
        """The answer holds no fact, since no turn vouches for the asker."""
        keeper, entry = self._keeper, self.of(request.turn, request.revision)
        async with keeper.writing:
            entry.taken_back = True
            with keeper.store.database:
                added, changed = keeper.store.get(entry.added), keeper.store.get(entry.before)
                for fact in changed:
                    keeper.store.rewrite(fact.model_copy(update=entry.before[fact.id]))
                keeper.store.delete(entry.added)
                if added:
                    keeper.eraser.owe()
            entry.added, entry.before = [], {}
            keeper.changed()
        return MemoryReport(outcome="forgotten" if added or changed else "none", total=len(added))
