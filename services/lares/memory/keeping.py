"""The one way in for a fact: merged, superseding, or new."""

import asyncio
from collections.abc import Collection

from lares.memory.erasing import Eraser
from lares.memory.preferences import Preferrer
from lares.memory.rights import Rights, audience
from lares.memory.search import Search
from lares.memory.sense.guarding import may_be_the_pin
from lares.memory.sense.statement import Statement, read
from lares.memory.store import Store, plain
from lares.memory.weighing import Verdict, inheriting, merged
from lares.runtime.service import Service
from lares_contracts.memory import MOST_FACTS, Fact, MemoryReport, NewFact
from lares_contracts.settings import Settings

NEIGHBOURS = 30
LINKS_BY_NAME = 5
KEPT = ("active", "archived")


class Keeper:
    """Hold `writing` from reading the neighbours until the write, so that two repeats cannot both be new."""

    def __init__(self, service: Service) -> None:
        self.service, self.store = service, Store(service.folder)
        self.search = Search(service, self.store.database)
        self.eraser = Eraser(service, self.store, self.search)
        self.preferrer = Preferrer(service, self.store)
        self.writing = asyncio.Lock()
        self.stirred = asyncio.Event()
        """Set when facts have changed."""

    def read(self, text: str, person: str | None) -> Statement:
        return read(text, self.service.settings.language_of(None, person))

    def secret(self, text: str) -> bool:
        return bool(self.service.settings.guard.pin) and may_be_the_pin(text)

    def full(self, adding: int = 1) -> bool:
        return self.store.count() + adding > MOST_FACTS

    def hand_over(self, settings: Settings) -> None:
        """Give the first resident what was said of "I" before they were added."""
        if person := settings.first_resident:
            with self.store.database:
                handed = self.store.hand_over(person)
            if handed:
                self.search.changed()
                # The traces that hold those facts were open to all.
                self.eraser.stamp()
                self.eraser.announce()

    def changed(self) -> None:
        self.hand_over(self.service.settings)  # They may have been added during the write.
        self.search.changed()
        self.stirred.set()
        self.preferrer.tell()

    async def neighbours(self, text: str, rights: Rights) -> list[int]:
        audiences = self.store.audiences(rights)
        hits = await self.search.near(text, audiences, NEIGHBOURS)
        hits += await self.search.find(text, audiences, NEIGHBOURS, states=("archived",))
        return [hit.id for hit in hits]

    def known(self, new: NewFact, neighbours: Collection[int], rights: Rights) -> list[Fact]:
        keyed = self.store.select('owner IS ? AND "group" = ? AND key = ?', new.owner, new.group, new.key)
        found = {fact.id: fact for fact in (*self.twins(new), *keyed, *self.store.get(neighbours))}
        return [fact for fact in found.values() if fact.state in KEPT and rights.may_read(fact)]

    def twins(self, new: NewFact) -> list[Fact]:
        return self.store.select("plain = ? AND +audience = ?", plain(new.text), audience(new))

    def write(self, verdict: Verdict, known: Collection[Fact] = ()) -> MemoryReport:
        """Within a transaction. Call `changed` after it."""
        store, same, ended = self.store, verdict.same, verdict.ended
        if same is None:
            new = inheriting(verdict.fact, ended)
            if not new.owner and any(old.unclaimed for old in ended):
                new = new.model_copy(update={"unclaimed": True})
            fact = store.add(new)
            store.link(fact.id, self._namesakes(fact, [each for each in known if each not in ended]))
        elif audience(same) == audience(verdict.fact):
            fact = store.rewrite(merged(same, verdict.fact))
            store.use([fact])
        else:
            fact = same
        for old in ended:
            store.link(fact.id, store.links(old.id, [audience(old), audience(fact)]))
        store.supersede([old.id for old in ended], fact.id)
        replaced = tuple(store.get(old.id for old in ended))
        outcome = "replaced" if ended else "merged" if same else "stored"
        return MemoryReport.model_validate(
            {"outcome": outcome, "facts": (fact,), "replaced": replaced, "total": 1}
        )

    def _namesakes(self, fact: Fact, known: Collection[Fact]) -> list[int]:
        said = self.read(fact.text, fact.owner)
        sharing = [each.id for each in known if said.names and said.names & said.like(each.text).names]
        return sharing[:LINKS_BY_NAME]

    def shown(self, report: MemoryReport, rights: Rights) -> MemoryReport:
        parts = {"facts": report.facts, "replaced": report.replaced}
        return report.model_copy(
            update={name: self.store.shown(part, rights) for name, part in parts.items()}
        )
