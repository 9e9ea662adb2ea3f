"""Checking a rule against the house, with no effect on it, and asking leave for what is guarded."""

import asyncio
from functools import partial

from lares.home import possible, privacy
from lares.home.acting import LONGEST_PREPARATION, Acting
from lares.home.attempt import failure, rehearse
from lares.home.backend import Backend, Failed
from lares.home.challenges import MOST_CHALLENGES, Plea, Waiting, awaiting
from lares.home.orders import steps_of
from lares.home.warrants import Marks, Warranting, marks_of
from lares.runtime.bus import Bus
from lares.runtime.trouble import Trouble
from lares_contracts.house import Do, Outcome
from lares_contracts.loops import Objection
from lares_contracts.rules import Changes, Judge, Rule
from lares_contracts.turns import Context, LookUp
from lares_contracts.watching import Vet, Vetted

Guarded = list[tuple[Do, dict[str, Marks]]]
"""Each guarded action, with its guarded entities."""


def _does(rule: Rule) -> list[Do]:
    return [deed for deed in rule.deeds if isinstance(deed, Do)]


def _objection(reason: str, faults: dict[str, str | None]) -> Objection | None:
    found = {entity: fault for entity, fault in faults.items() if fault}
    fields = {"reason": reason, "entities": tuple(found), "detail": next(iter(found.values()), "")}
    return Objection.model_validate(fields) if found else None


def _strangers(rule: Rule, house: Backend) -> Objection | None:
    mirror = house.mirror
    faults: dict[str, str | None] = {
        one: f"{one} does not exist, or is not exposed to Assist."
        for one in rule.entities
        if not mirror.shows(one)
    }
    worked = (one for deed in rule.deeds if isinstance(deed, Do | Judge) for one in deed.entities)
    people: dict[str, str | None] = {
        one: f"{one} can only be watched." for one in worked if one in mirror.people
    }
    return _objection("unknown_device", faults) or _objection("unsupported", people)


def _unworkable(rule: Rule, house: Backend) -> Objection | None:
    reading = house.mirror.reading
    for condition in rule.conditions:
        faults = {one: possible.fault(reading(one), condition) for one in condition.entities}
        if found := _objection("impossible", faults):
            return found
    if isinstance(trigger := rule.trigger, Changes):
        faults = {one: possible.attribute_fault(reading(one), trigger.attribute) for one in trigger.entities}
        if found := _objection("impossible", faults):
            return found
    for deed in _does(rule):
        faults = {}
        for step in steps_of(deed):
            try:
                rehearse(step, deed.nudge, reading(step.entity))
            except Failed as failed:
                faults[step.entity] = str(failed)
        if found := _objection("unsupported", faults):
            return found
    return None


class Vetting:
    def __init__(self, bus: Bus, acting: Acting, waiting: Waiting, warranting: Warranting) -> None:
        self._bus, self._acting, self._waiting, self._warranting = bus, acting, waiting, warranting

    async def vet(self, request: Vet) -> Vetted:
        asker, rule, house = await self._asker(request), request.rule, self._acting.house
        if house is None or not all(map(house.mirror.reaches, rule.entities)):
            raise Trouble("The house cannot be reached, so the rule cannot be checked. See `lares status`.")
        if objection := _strangers(rule, house):
            return Vetted(objection=objection)
        try:
            async with asyncio.timeout(LONGEST_PREPARATION):
                # Privacy comes first, since any other objection tells something of the entity.
                barred = await self._barred(rule, house, asker)
                if objection := _objection("private", barred) or _unworkable(rule, house):
                    return Vetted(objection=objection, private=bool(barred))
                guarded = await self._guarded(rule, house)
        except TimeoutError as error:
            raise Trouble("The house did not answer, so the rule cannot be checked.") from error
        if len(guarded) > MOST_CHALLENGES:
            detail = f"A rule may have {MOST_CHALLENGES} guarded actions at most."
            return Vetted(objection=Objection(reason="unsupported", detail=detail))
        return Vetted(waiting=self._ask_leave(request, asker, house, guarded), private=bool(barred))

    async def _asker(self, request: Vet) -> Context:
        if request.turn is None:
            return Context(surface="text", room=request.maker.room, person=request.maker.person)
        context = await self._bus.ask(LookUp(turn=request.turn, revision=request.revision))
        if context.question:
            raise Trouble("A question makes no rule.", "cancelled")
        if context.tainted:
            raise Trouble("After an outsider's text, a rule needs a yes first.", "cancelled")
        return context

    async def _barred(self, rule: Rule, house: Backend, asker: Context) -> dict[str, str | None]:
        """The rule's private entities, each with why the asker may not use it, if so."""
        private, barred = self._acting.private, dict[str, str | None]()
        if not private:
            return barred
        for step in (step for deed in _does(rule) for step in steps_of(deed)):
            if binding := await privacy.over_step(step, house, private):
                allowed = privacy.may_work(binding, asker)
                barred[step.entity] = barred.get(step.entity) if allowed else f"{step.entity} is private."
        judged = (one for deed in rule.deeds if isinstance(deed, Judge) for one in deed.entities)
        for entity in (*rule.watched, *judged):
            if binding := privacy.over_reading(entity, house.mirror, private):
                barred[entity] = (
                    barred.get(entity) if privacy.may_know(binding, asker) else f"{entity} is private."
                )
        return barred

    async def _guarded(self, rule: Rule, house: Backend) -> Guarded:
        guarded: Guarded = []
        for deed in _does(rule):
            marks = {
                one.entity: await marks_of(one, deed.nudge, house, self._acting.ruled)
                for one in steps_of(deed)
            }
            if held := {entity: some for entity, some in marks.items() if some}:
                guarded += [] if (deed, held) in guarded else [(deed, held)]
        return guarded

    def _ask_leave(
        self, request: Vet, asker: Context, house: Backend, guarded: Guarded
    ) -> tuple[Outcome, ...]:
        marks = frozenset(mark for _, held in guarded for some in held.values() for mark in some)
        loop, digest, key = request.loop, request.rule.digest, (request.turn or request.id, request.revision)
        marks |= {request.awaits} if request.awaits else set()  # So that it has a warrant to start on.
        if self._warranting.covers(loop, digest, marks):
            return ()
        if (deeds := self._acting.deeds.get(key)) and deeds.restoring:
            raise Trouble("The turn was taken back.", "cancelled")
        plea = Plea(loop, request.rule, partial(self._warranting.grant, loop, digest, marks))
        if request.awaits and not self._waiting.attach(request.awaits, plea):
            raise Trouble("The action that this would switch back no longer waits.", "cancelled")
        refusal, outcomes = Failed("guarded", "A rule needs confirming before it may do this."), []
        for deed, held in guarded:
            steps = [step for step in steps_of(deed) if step.entity in held]
            challenge = self._waiting.issue(key, asker, steps, house, plea) if request.challenge else None
            results = tuple(failure(entity, refusal) for entity in held)
            outcomes.append(
                Outcome(service=deed.service, data=deed.data, results=results, **awaiting(challenge))
            )
        return tuple(outcomes)
