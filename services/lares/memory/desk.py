"""Listing, adding, editing and erasing through the API."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence

from lares.memory import rights
from lares.memory.keeping import KEPT, Keeper
from lares.memory.rights import Rights, audience
from lares.memory.store import AMONG, listed
from lares.memory.weighing import TODO, Verdict, weigh
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done
from lares_contracts.facts import ChainFacts, EditFact, Facts, ForgetFacts, ListFacts, Stored, StoreFacts
from lares_contracts.memory import MOST_FACTS, Fact, MemoryReport, NewFact

MOST_REPORTED = 1000
BATCH_NEIGHBOURS = 10
FAINT = 0.25
"""A fact that is less similar than this, and shares no word with a search, is no match."""


class Desk:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._store = keeper, keeper.store

    async def page(self, request: ListFacts) -> Facts:
        store, may = self._store, rights.of_reader(request.reader, self._keeper.service.settings)
        states = (*KEPT, "superseded") if request.inactive else KEPT if request.search else ("active",)
        audiences = store.audiences(may)
        if request.search:
            most = MOST_REPORTED if request.groups else request.most
            hits = await self._keeper.search.find(request.search, audiences, most, states=states)
            found = store.get(hit.id for hit in hits if hit.coverage or (hit.similarity or 0) >= FAINT)
            facts = [fact for fact in found if not request.groups or fact.group in request.groups]
            del facts[request.most :]
        else:
            beyond, order = ("<", "DESC") if request.newest else (">", "ASC")
            facts = store.select(
                f'id {beyond} ? AND +audience {AMONG} AND +state {AMONG} AND (? OR "group" {AMONG})'
                f" ORDER BY id {order} LIMIT ?",
                min(request.after, 2**62) or (2**62 if request.newest else 0),
                listed(audiences),
                listed(states),
                not request.groups,
                listed(request.groups),
                request.most + 1,
            )
        return Facts(facts=store.shown(facts[: request.most], may), more=len(facts) > request.most)

    async def add(self, request: StoreFacts) -> Stored:
        keeper, several = self._keeper, len(request.facts) > 1
        facts = [
            self._checked(fact, f"Fact {number}" if several else "The fact", request.verbatim)
            for number, fact in enumerate(request.facts, 1)
        ]
        async with keeper.writing:
            if keeper.full(len(facts)):
                raise Trouble(
                    f"The memory holds {MOST_FACTS:,} facts at most. Nothing was stored.", "invalid"
                )
            near = [
                [] if request.verbatim else await keeper.neighbours(f.text, self._teller(f)) for f in facts
            ]
            if request.seconds_left() <= 0:
                raise Trouble(
                    "That took too long, so nothing was stored. Send fewer facts at once.", "timeout"
                )
            with self._store.database:
                reports = self._copy(facts) if request.verbatim else self._weigh(facts, near)
            keeper.changed()
        return Stored(
            reports=tuple(keeper.shown(*each) for each in zip(reports, map(self._teller, facts), strict=True))
        )

    def _copy(self, facts: Sequence[NewFact]) -> Sequence[MemoryReport]:
        reports = []
        for fact in facts:
            mark = fact.text, fact.owner, fact.state, fact.group, fact.key
            twins = (
                one
                for one in self._keeper.twins(fact)
                if (one.text, one.owner, one.state, one.group, one.key) == mark
            )
            twin = next(twins, None)
            kept = twin or self._store.add(fact)
            self._link(kept, fact, self._teller(fact))
            reports.append(MemoryReport(outcome="merged" if twin else "stored", facts=(kept,), total=1))
        return reports

    def _weigh(self, facts: Sequence[NewFact], near: Sequence[Sequence[int]]) -> Sequence[MemoryReport]:
        keeper, reports = self._keeper, []
        # The search has yet to see this batch, so its latest facts are filed here by their words.
        batch: defaultdict[str, deque[int]] = defaultdict(lambda: deque(maxlen=BATCH_NEIGHBOURS))
        for fact, ids in zip(facts, near, strict=True):
            may, said = self._teller(fact), keeper.read(fact.text, fact.owner)
            shared = Counter(other for stem in said.stems for other in batch[stem])
            known = keeper.known(
                fact, [*ids, *(other for other, _ in shared.most_common(BATCH_NEIGHBOURS))], may
            )
            report = keeper.write(
                weigh(fact, said, known) if fact.state == "active" else Verdict(fact), known
            )
            self._link(report.facts[0], fact, may)
            for stem in said.stems:
                batch[stem].append(report.facts[0].id)
            reports.append(report)
        return reports

    def _teller(self, fact: NewFact) -> Rights:
        """The sender is logged in, and sees what the fact's owner would."""
        household = (
            fact.scope == "household" or rights.of_person(fact.owner, self._keeper.service.settings).household
        )
        inhabited = bool(self._keeper.service.settings.people) and not fact.unclaimed
        return Rights(fact.owner, household=household, listed=fact.owner is not None, inhabited=inhabited)

    def _link(self, fact: Fact, new: NewFact, may: Rights) -> None:
        self._store.link(fact.id, [other.id for other in self._store.get(new.links) if may.may_read(other)])

    def _checked(self, fact: NewFact, name: str, verbatim: bool) -> NewFact:
        """`verbatim` takes the partner of an earlier time as given."""
        partner = None
        if fact.scope != "household" and not fact.owner:
            raise Trouble(f"{name} is {fact.scope}, so it needs an owner. Nothing was stored.", "invalid")
        if fact.scope == "couple":
            present = rights.partner_of(fact.owner, self._keeper.service.settings)
            partner = (fact.partner or present) if verbatim else present
            if not partner or partner == fact.owner or fact.partner not in (None, partner):
                cause = f"{name} is a couple's, but {fact.owner} and a partner do not name each other."
                raise Trouble(f"{cause} Nothing was stored.", "invalid")
        if self._keeper.secret(fact.text):
            raise Trouble(
                f"{name} may hold the PIN, which is never remembered. Nothing was stored.", "invalid"
            )
        return self._claimed(fact.model_copy(update={"partner": partner}))

    def _claimed(self, fact: NewFact) -> NewFact:
        settings = self._keeper.service.settings
        unclaimed = not fact.owner and fact.group != TODO
        if unclaimed and not fact.unclaimed:
            unclaimed = not settings.people and self._keeper.read(fact.text, None).personal
        if unclaimed and (heir := settings.first_resident):
            return fact.model_copy(update={"owner": heir, "scope": "personal", "unclaimed": False})
        return fact.model_copy(update={"unclaimed": unclaimed})

    async def chain(self, request: ChainFacts) -> Done:
        async with self._keeper.writing:
            with self._store.database:
                self._store.chain(request.successors)
        return Done()

    async def edit(self, request: EditFact) -> Fact:
        keeper, store = self._keeper, self._store
        may = rights.of_reader(request.reader, keeper.service.settings)
        async with keeper.writing:
            (old,) = self._changeable([request.fact], may)
            couple = (request.to.owner, request.to.scope) == (old.owner, old.scope)
            to = (
                request.to.model_copy(update={"partner": request.to.partner or old.partner})
                if couple
                else request.to
            )
            to = self._checked(to, "The fact", may.everyone or (couple and to.partner == old.partner))
            moved = (to.owner, audience(to)) != (old.owner, audience(old))
            if (
                moved
                and not may.everyone
                and (old.owner not in (None, may.person) or to.owner not in (None, may.person))
            ):
                raise Trouble(
                    "Only the person whose fact it is can change who reads it, and not give it away.",
                    "invalid",
                )
            new = Fact(**dict(to) | {"id": old.id, "made": to.made or old.made})
            # What leaves an audience is forgotten there.
            reworded = new.text != old.text or audience(new) != audience(old)
            with store.database as database:
                if reworded:
                    keeper.eraser.disown([old])
                    database.execute("UPDATE items SET fact = NULL WHERE fact = ?", (old.id,))
                if new.key and new.state == "active":
                    rivals = (fact for fact in keeper.known(new, [], may) if fact.id != old.id)
                    mark = new.owner, new.group, new.key
                    store.supersede(
                        [one.id for one in rivals if (one.owner, one.group, one.key) == mark], old.id
                    )
                for other in set(store.links(old.id, store.audiences(may))) - set(to.links):
                    database.execute(
                        "DELETE FROM links WHERE (fact, other) IN (VALUES (?1, ?2), (?2, ?1))",
                        (old.id, other),
                    )
                new = store.rewrite(new)
                self._link(new, to, may)
            if new.state != old.state:
                store.use([new])
            keeper.changed()
            if reworded:
                await keeper.eraser.finish()
        return next(iter(store.shown([new], may)), new)

    async def forget(self, request: ForgetFacts) -> MemoryReport:
        keeper, may = self._keeper, rights.of_reader(request.reader, self._keeper.service.settings)
        async with keeper.writing:
            if request.facts is not None:
                facts = self._changeable(request.facts, may)
            elif may.person:
                facts = self._store.select("owner = ?", may.person)
            elif may.everyone:
                raise Trouble("Name the person whose facts are all to be forgotten.", "invalid")
            else:
                facts = [fact for fact in self._store.select("owner IS NULL") if may.may_change(fact)]
            shown = self._store.shown(facts[:MOST_REPORTED], may)
            await keeper.eraser.forget(facts, may.person if request.facts is None else None)
            keeper.changed()
        return MemoryReport(outcome="forgotten" if facts else "none", facts=shown, total=len(facts))

    def _changeable(self, ids: Sequence[int], may: Rights) -> Sequence[Fact]:
        """A fact that the reader may not read is, to them, not there."""
        facts = {fact.id: fact for fact in self._store.get(ids) if may.may_read(fact)}
        for each in ids:
            if each not in facts:
                raise Trouble(
                    f"There is no fact {each} that this person may read. Nothing was changed.", "unknown"
                )
            if not may.may_change(facts[each]):
                raise Trouble(
                    f"Fact {each} was told by {facts[each].owner}. Name a resident to change it.", "invalid"
                )
        return [*facts.values()]
