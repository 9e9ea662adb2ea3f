"""The orders that write: remember, and correct."""

from dataclasses import dataclass
from datetime import timedelta

from lares.memory import finding
from lares.memory.journal import Entry, Journal
from lares.memory.keeping import KEPT, Keeper
from lares.memory.rights import Rights
from lares.memory.sense import believing
from lares.memory.sense.comparing import contradicts, repeats
from lares.memory.sense.mending import Change, change_in, mended
from lares.memory.sense.statement import Statement
from lares.memory.weighing import LONGEST, Verdict, weigh
from lares_contracts.base import now
from lares_contracts.memory import Fact, MemoryOrder, MemoryReport, NewFact, Source

LONGEST_LIFE = 100 * 365 * 86400
NONE, JUNK = MemoryReport(outcome="none"), MemoryReport(outcome="junk")


@dataclass
class Job:
    order: MemoryOrder
    rights: Rights
    entry: Entry
    recent: tuple[int, ...] = ()
    said: Statement | None = None
    """The person's own words, if the order is a model's."""
    source: Source = "said"
    sure: bool = False


class Telling:
    def __init__(self, keeper: Keeper, journal: Journal) -> None:
        self._keeper, self._journal = keeper, journal

    async def remember(self, job: Job) -> MemoryReport:
        keeper, order, rights = self._keeper, job.order, job.rights
        if not order.text:
            return await self._restate(job)
        text = (job.said.like if job.said else lambda text: keeper.read(text, rights.person))(order.text)
        speaker = keeper.service.settings.person(rights.person or rights.claimed)
        if job.said and not believing.borne_out(text, job.said, speaker.name if speaker else ""):
            return JUNK
        if keeper.secret(order.text):
            return MemoryReport(outcome="secret")
        place = rights.place(order.scope, order.own or text.personal)
        if isinstance(place, str):
            return MemoryReport(outcome=place)
        relation = text.sides and text.sides[0].has("relations", "kin") and text.sides[1].names
        new = NewFact(
            text=order.text,
            owner=place[0],
            scope=place[1],
            partner=rights.partner if place[1] == "couple" else None,
            group="people" if relation else "general",
            source=job.source,
            expires=now() + timedelta(seconds=min(order.lasts, LONGEST_LIFE)) if order.lasts else None,
            pinned=order.pinned,
            unclaimed=not place[0] and (order.own or text.personal or order.scope == "personal"),
        )
        if not rights.may_read(new):
            return NONE if order.tentative else self._blindly(job, new)
        known = keeper.known(new, await keeper.neighbours(new.text, rights), rights)
        verdict = weigh(new, text, known, correcting=order.verb == "correct" and not job.said)
        if order.tentative and len(verdict.ended) != 1:
            return NONE
        if job.said and job.source != "said" and not verdict.ended:
            theirs = (fact for fact in known if fact.owner == new.owner or not text.personal)
            if verdict.same or any(
                believing.restates(text, text.like(fact.text), speaker.name if speaker else "")
                for fact in theirs
            ):
                return JUNK
        return self._write(job, verdict, known)

    async def _restate(self, job: Job) -> MemoryReport:
        """ "Always remember that", or "share that", of the fact that was just spoken of."""
        facts = [fact for fact in self._keeper.store.get(job.recent) if job.rights.may_read(fact)]
        if job.said or not job.order.that or len(facts) != 1 or facts[0].owner != job.rights.person:
            return JUNK if job.said else NONE
        job.order = job.order.model_copy(
            update={"text": facts[0].text, "scope": job.order.scope or facts[0].scope}
        )
        return await self.remember(job)

    def _blindly(self, job: Job, new: NewFact) -> MemoryReport:
        """A claim changes nothing that is there, and its answer is the same whatever is."""
        keeper, new = self._keeper, new.model_copy(update={"pinned": False})
        if keeper.full():
            return MemoryReport(outcome="full")
        if not any(twin.state in KEPT for twin in keeper.twins(new)):
            self._write(job, Verdict(new), [])
        return MemoryReport(outcome="stored", facts=(Fact(**dict(new) | {"id": 0, "made": now()}),), total=1)

    async def correct(self, job: Job) -> MemoryReport:
        keeper, order, rights = self._keeper, job.order, job.rights
        if not order.text:
            return NONE
        if keeper.secret(order.text) and len(keeper.read(order.text, rights.person).content) > 1:
            return MemoryReport(outcome="secret")
        both = keeper.read(f"{order.text} {order.old or ''}", rights.person)
        change = Change(both.like(order.text), both.like(order.old)) if order.old else change_in(both)
        fits = [(fact, text) for fact, text in await self._mendable(job, change) if len(text) <= LONGEST]
        if job.said and fits and not (fits := [fit for fit in fits if _believed(both, job.said, *fit)]):
            return JUNK
        if len(fits) > 1:
            return MemoryReport(outcome="ambiguous", facts=tuple(fact for fact, _ in fits), total=len(fits))
        if not fits:
            unknown = rights.person is None and rights.inhabited and (order.own or both.personal)
            if change.new.fragment:
                return MemoryReport(outcome="who" if unknown else "none")
            return await self.remember(job)
        old, text = fits[0]
        if keeper.secret(text):
            return MemoryReport(outcome="secret")
        if repeats(both.like(text), both.like(old.text)):
            return MemoryReport(outcome="merged", facts=(old,), total=1)
        fields = old.model_dump(exclude={"id", "used", "made", "successor"}) | {
            "text": text,
            "state": "active",
        }
        new = NewFact(**fields | {"source": job.source})
        known = keeper.known(new, await keeper.neighbours(text, rights), rights)
        same = weigh(new, both.like(text), [fact for fact in known if fact.id != old.id]).same
        return self._write(job, Verdict(new, same, [old]), known)

    async def _mendable(self, job: Job, change: Change) -> list[tuple[Fact, str]]:
        """The facts that it may be about, each with its new words."""
        keeper, rights, (new, denied) = self._keeper, job.rights, change
        recent = [
            fact for fact in keeper.store.get(job.recent) if rights.may_read(fact) and fact.state in KEPT
        ]
        if denied:
            query = new.like(f"{denied.text} {new.text}")
            facts = [fact for fact, _, _ in await finding.candidates(keeper, query, rights)]
        else:
            facts = recent if job.order.that else []
        fits = []
        for fact in facts:
            old = new.like(fact.text)
            if fact.source == "summary" or (old.personal and fact.owner not in (None, rights.person)):
                continue
            if new.personal and fact.owner != rights.person:
                continue
            # "No, I live in Girona" is about the last fact only if it has something in common with it.
            if not denied and not new.fragment and not new.stems & old.stems:
                continue
            if text := mended(change, old):
                fits.append((fact, text))
        exact = [fit for fit in fits if denied and repeats(denied, new.like(fit[0].text))]
        return exact or [fit for fit in fits if fit[0].id in job.recent] or fits

    def _write(self, job: Job, verdict: Verdict, known: list[Fact]) -> MemoryReport:
        keeper = self._keeper
        if theirs := [fact for fact in verdict.ended if not job.rights.may_change(fact)]:
            return MemoryReport(outcome="not_yours", facts=tuple(theirs), total=len(theirs))
        if not verdict.same and keeper.full():
            return MemoryReport(outcome="full")
        with keeper.store.database:
            report = keeper.write(verdict, known)
            self._journal.note(job.entry, verdict, report.facts[0])
        keeper.changed()
        return report


def _believed(like: Statement, said: Statement, fact: Fact, text: str) -> bool:
    new, old = like.like(text), like.like(fact.text)
    return believing.bears_out_change(new, old, like.like(said.text), contradicts(new, old, correcting=True))
