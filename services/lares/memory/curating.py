"""Having a model pick facts out of ordinary talk, later on and in batches."""

import time

from lares.memory import rights
from lares.memory.journal import Entry
from lares.memory.keeping import Keeper
from lares.memory.sense.believing import asserted
from lares.memory.store import AMONG, listed
from lares.memory.telling import Job, Telling
from lares.runtime.storage import transaction
from lares_contracts.curating import Curate
from lares_contracts.memory import Exchanged, MemoryOrder, Touched

BATCH, MOST_WAITING, LONGEST_SENTENCE = 20, 200, 2000
WAIT_SECONDS, STALE_SECONDS = 600, 2 * 86400


class Curating:
    def __init__(self, keeper: Keeper, telling: Telling) -> None:
        self._keeper, self._telling, self._store = keeper, telling, keeper.store

    def _done_for(self, person: str) -> bool:
        settings = self._keeper.service.settings
        known = settings.person(person)
        return settings.memory.curate and known is not None and known.role != "guest"

    def note(self, said: Exchanged) -> None:
        heard = said.heard.strip()[:LONGEST_SENTENCE]
        if not said.talk or not self._done_for(said.person) or self._keeper.secret(heard):
            return
        if asserted(self._keeper.read(heard, said.person)):
            with transaction(self._store.database, synced=False) as database:
                row = said.person, time.time(), heard
                added = database.execute("INSERT INTO uncurated VALUES (NULL, ?, ?, ?)", row)
                database.execute("DELETE FROM uncurated WHERE id <= ? - ?", (added.lastrowid, MOST_WAITING))
            self._keeper.service.tell(Touched(turn=said.turn, person=said.person))

    def tidy(self) -> bool:
        """As `Whispers.tidy`."""
        self._store.database.execute("DELETE FROM uncurated WHERE at < ?", (time.time() - STALE_SECONDS,))
        people = self._store.column("SELECT DISTINCT person FROM uncurated")
        unwanted = [person for person in people if not self._done_for(person)]
        self._store.database.execute(f"DELETE FROM uncurated WHERE person {AMONG}", (listed(unwanted),))
        return bool(unwanted)

    async def curate(self) -> None:
        due = "SELECT person FROM uncurated GROUP BY person HAVING count(*) >= ? OR min(at) <= ?"
        while people := self._store.column(due, BATCH, time.time() - WAIT_SECONDS):
            await self._batch(people[0])

    async def _batch(self, person: str) -> None:
        keeper, store, settings = self._keeper, self._store, self._keeper.service.settings
        may = rights.of_person(person, settings)
        oldest = "SELECT id, heard FROM uncurated WHERE person = ? ORDER BY id LIMIT ?"
        said = dict(store.database.execute(oldest, (person, BATCH)).fetchall())
        hits = await keeper.search.find(" ".join(said.values()), [rights.own_audience(person)], BATCH)
        known = tuple(fact.text for fact in store.get(hit.id for hit in hits))
        request = Curate(said=tuple(said.values()), known=known, language=settings.language_of(None, person))
        proposals = await keeper.service.ask(request)
        async with keeper.writing:
            # Some may have been forgotten meanwhile. What a proposal replaces is decided here, as for any.
            for heard in store.column(f"SELECT heard FROM uncurated WHERE id {AMONG}", listed(said)):
                words, entry = keeper.read(heard, person), Entry()
                for proposal in proposals.facts if self._done_for(person) else ():
                    order = MemoryOrder(verb="remember", text=proposal.text, scope="personal")
                    await self._telling.remember(Job(order, may, entry, said=words, source="curated"))
            with store.database as database:
                database.execute(f"DELETE FROM uncurated WHERE id {AMONG}", (listed(said),))
