"""Carrying out an order with the rights of its turn."""

from collections.abc import Iterable

from lares.memory import finding, rights
from lares.memory.journal import Journal
from lares.memory.keeping import KEPT, Keeper
from lares.memory.sense import believing, matching
from lares.memory.sense.statement import Statement
from lares.memory.telling import JUNK, NONE, Job, Telling
from lares.runtime.trouble import Trouble
from lares_contracts.memory import Fact, MemoryReport, Touched, WorkMemory
from lares_contracts.turns import LookUp

MOST_SPOKEN = 3
_DECISIVE = ("stored", "merged", "replaced", "found", "forgotten")


def touched(turn: str, person: str | None, facts: Iterable[Fact], whispers: bool = False) -> Touched:
    private = whispers or any(fact.scope != "household" for fact in facts)
    return Touched(turn=turn, person=person if private else None)


class Working:
    def __init__(self, keeper: Keeper, journal: Journal, telling: Telling) -> None:
        self._keeper, self._journal, self._telling = keeper, journal, telling

    async def work(self, request: WorkMemory) -> MemoryReport:
        if request.order.verb == "recall":
            return await self._work(request)
        async with self._keeper.writing:
            return await self._work(request)

    async def _work(self, request: WorkMemory) -> MemoryReport:
        keeper, service, order = self._keeper, self._keeper.service, request.order
        context = await service.ask(LookUp(turn=request.turn, revision=request.revision))
        may = rights.of_turn(context, service.settings)
        job = Job(
            order, may, self._journal.of(request.turn, request.revision), request.recent, sure=request.sure
        )
        if job.entry.taken_back or request.seconds_left() <= 0:
            raise Trouble("The turn is over.", "cancelled")
        if request.proposed_for:
            job.said = keeper.read(request.proposed_for, may.person)
            job.order = believing.within_bounds(order, job.said)
            job.source = "said" if believing.asks_to_keep(job.said) else "agent"
        if order.verb != "recall":
            if context.tainted:
                raise Trouble("After an outsider's text, a change needs a yes first.", "cancelled")
            if job.said and (context.question or context.intimate):
                return JUNK
            if context.question and not order.tentative:
                raise Trouble("A question causes no write.", "cancelled")
            if context.question:
                return NONE
        verbs = {
            "remember": self._telling.remember,
            "correct": self._telling.correct,
            "recall": self._recall,
            "forget": self._forget,
        }
        report = await verbs[order.verb](job)
        if order.tentative and report.outcome not in _DECISIVE:
            return NONE
        if report.facts:
            service.tell(touched(request.turn, may.person or may.claimed, (*report.facts, *report.replaced)))
        elif order.verb == "forget" and may.person:  # Its words name what they want gone.
            service.tell(touched(request.turn, may.person, (), whispers=True))
        if report.outcome == "forgotten":
            keeper.preferrer.tell()
            await keeper.eraser.finish()
        report = report.model_copy(update={"facts": report.facts[:MOST_SPOKEN]})
        # A claim is told its own words back, and nothing that was read.
        return report if report.facts and not report.facts[0].id else keeper.shown(report, may)

    def _recent(self, job: Job) -> list[Fact]:
        return [fact for fact in self._keeper.store.get(job.recent) if job.rights.may_read(fact)]

    def _nothing(self, job: Job) -> MemoryReport:
        """It says the same whether or not anyone has such a fact."""
        may, order = job.rights, job.order
        own = order.own or (self._keeper.read(order.text, None).personal if order.text else not order.that)
        unknown = may.person is None and (not may.household or (own and may.inhabited))
        return MemoryReport(outcome="who" if unknown else "none")

    def _ownerless(self, job: Job) -> bool:
        return job.rights.person is None and job.rights.inhabited

    async def _recall(self, job: Job) -> MemoryReport:
        keeper, order, total = self._keeper, job.order, 0
        if order.text:
            query = keeper.read(order.text, job.rights.person)
            facts = await finding.answering(keeper, query, job.rights, order.tentative)
        elif order.that:
            facts = self._recent(job)
        else:
            facts, total = (
                ([], 0) if self._ownerless(job) else finding.own(keeper, job.rights, KEPT, MOST_SPOKEN)
            )
        if not facts:
            return self._nothing(job)
        keeper.store.use(facts[:MOST_SPOKEN])
        return MemoryReport(outcome="found", facts=tuple(facts), total=total or len(facts))

    async def _forget(self, job: Job) -> MemoryReport:
        keeper, order, may = self._keeper, job.order, job.rights
        everything = not order.text and not order.that
        along: list[Fact] = []
        if order.text:
            facts, along = await finding.named(keeper, keeper.read(order.text, may.person), may)
        elif order.that:
            facts = self._recent(job)
        elif not self._ownerless(job):
            along = finding.own(keeper, may, ("superseded",))[0]
            facts = finding.own(keeper, may, KEPT)[0] or along
        else:
            facts = []
        if job.said:
            if (asked := self._asked_for(job, facts, everything)) is None:
                return JUNK
            facts, along = asked, along if asked == facts else []
        about = self._about(job)
        if not facts:
            return await self._unsay(job, about) if about or everything else self._nothing(job)
        if not (mine := [fact for fact in facts if may.may_change(fact)]):
            return MemoryReport(outcome="not_yours", facts=tuple(facts), total=len(facts))
        loose = about and not matching.singles_out(about.like(mine[0].text), about)
        if (len(mine) > 1 or (loose and not self._points(job))) and not job.sure:
            return MemoryReport(outcome="ambiguous", facts=tuple(mine), total=len(mine))
        keeper.eraser.remove([*mine, *filter(may.may_change, along)], may.person if everything else None)
        keeper.stirred.set()
        return MemoryReport(outcome="forgotten", facts=tuple(mine), total=len(mine))

    def _about(self, job: Job) -> Statement | None:
        """What to forget, in the person's own words if they gave any."""
        if job.said and not self._points(job):
            return believing.asks_to_forget(job.said)
        return self._keeper.read(job.order.text, job.rights.person) if job.order.text else None

    def _points(self, job: Job) -> bool:
        """The person named no topic, as in "forget that", so any words of the order are a model's."""
        wanted = believing.asks_to_forget(job.said) if job.said else None
        return wanted is not None and not matching.topic(wanted, "everything")

    async def _unsay(self, job: Job, about: Statement | None) -> MemoryReport:
        """No fact fits, but it may have been said to a persona."""
        keeper, may = self._keeper, job.rights
        if not may.person or job.order.tentative:
            return self._nothing(job)
        share = keeper.eraser.unsay(may.person, about)
        # "I've forgotten it" would mislead, if what they meant is a fact in other words.
        if share == 1 or (about and share >= 0.5 and not await finding.answering(keeper, about, may, False)):
            return MemoryReport(outcome="forgotten", total=1)
        if share or not about:
            await keeper.eraser.finish()
        return NONE

    def _asked_for(self, job: Job, facts: list[Fact], everything: bool) -> list[Fact] | None:
        """What the person asked to forget, of what a model would. None: they asked no such thing."""
        wanted = believing.asks_to_forget(job.said) if job.said else None
        if wanted is None:
            return None
        if everything:
            return facts if wanted.has("everything") and not matching.topic(wanted, "everything") else None
        if matching.topic(wanted, "everything"):
            asked = [fact for fact in facts if matching.holds(wanted.like(fact.text), wanted, "everything")]
        else:
            asked = [fact for fact in facts if fact.id in job.recent]
        return asked if asked or not facts else None
