"""Act, the one path to every effect on the house."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field

from lares.home import grading, guard, privacy
from lares.home.assistant.house import HomeAssistant
from lares.home.attempt import Attempt, failure, prepare, within_reach
from lares.home.backend import OUT_OF_REACH, Backend, Failed, Polled, Step
from lares.home.challenges import Waiting, awaiting
from lares.home.clearance import Clearance
from lares.home.combined import Combined
from lares.home.orders import Key, Order, Proof, alike, patience, steps_of
from lares.home.records import Entry, Records
from lares.home.rules import rule_for
from lares.runtime.bus import Bus
from lares.runtime.recent import Recent
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.guard import Challenge, Confirm
from lares_contracts.house import Act, Outcome, Restored, Result, Settled, Undo, domain
from lares_contracts.reach import is_outpost
from lares_contracts.settings import Settings
from lares_contracts.turns import Context, LookUp

REMEMBERED_REVISIONS = 64
LONGEST_PREPARATION = 3
CATCH_UP_SECONDS = 1


@dataclass
class Deeds:
    """What one revision of a turn has done."""

    attempts: list[Attempt] = field(default_factory=list)
    answering: list[asyncio.Task[list[Outcome]]] = field(default_factory=list)
    restoring: asyncio.Task[Restored] | None = None
    after: dict[str, Key] = field(default_factory=dict)
    """For each entity, the revision that commanded it before this one."""


@dataclass
class Target:
    """One step on its way: refused, held by the guard, or attempted."""

    step: Step
    attempt: Attempt | None = None
    refusal: Result | None = None
    discreet: bool = False
    """The asker may not be told how it stands."""
    passed: Proof | None = None
    """What let it past the guard, where the order has no proof."""
    doubted: bool = False
    """It is held for the asker's sake alone, and not by the guard."""

    def refuse(self, failed: Failed) -> None:
        self.refusal = failure(self.step.entity, failed)

    @property
    def guarded(self) -> bool:
        return self.refusal is not None and self.refusal.cause == "guarded"

    @property
    def result(self) -> Result:
        result = self.refusal or (self.attempt and self.attempt.result)
        assert result
        return result.model_copy(update={"reading": None, "output": None}) if self.discreet else result


class Acting:
    def __init__(self, bus: Bus, records: Records, waiting: Waiting) -> None:
        self.house: Backend | None = None
        self.address: str | None = None
        """Which house it is. None: the demo."""
        self.ruled: guard.Ruled = {}
        self.private: guard.Ruled = {}
        self._clearance = Clearance(Settings())
        self.deeds: Recent[Key, Deeds] = Recent(REMEMBERED_REVISIONS)
        self.latest: dict[str, tuple[Key, Attempt]] = {}
        self._bus, self._records, self._waiting = bus, records, waiting

    @property
    def assistant(self) -> HomeAssistant | None:
        return self.house.assistant if isinstance(self.house, Combined) else None

    def live_house(self, entities: Iterable[str] = ()) -> Backend:
        """Raises unless the house is there, with the back end of each of these."""
        if not (self.house and self.house.mirror.live and all(map(self.house.mirror.reaches, entities))):
            raise Trouble(OUT_OF_REACH)
        return self.house

    def take_rules(self, settings: Settings) -> None:
        self.ruled = {rules.id: rules for rules in settings.rules}
        self._clearance = Clearance(settings)
        self.private = privacy.private(self.ruled)

    async def act(self, request: Act) -> Outcome:
        permit = self.permit(request, asks=domain(request.service) == "tool")
        order = Order(
            (request.turn, request.revision), permit, patience=patience(request), nudge=request.nudge
        )
        return (await self.carry_out(order, [steps_of(request)]))[0]

    def permit(self, request: Act | Undo | Confirm, asks: bool = False) -> Callable[[], Awaitable[Context]]:
        """`asks`: it may be how a question gets its answer."""

        async def permit() -> Context:
            try:
                context = await self._bus.ask(LookUp(turn=request.turn, revision=request.revision))
            except Trouble as trouble:
                raise Failed("cancelled", str(trouble)) from trouble
            if context.question and not asks:
                raise Failed("cancelled", "A question causes no write.")
            if request.seconds_left() <= 0:
                raise Failed("cancelled", "Nobody waits for the answer any more.")
            return context

        return permit

    def deeds_of(self, key: Key) -> Deeds:
        deeds = self.deeds[key] = self.deeds.get(key) or Deeds()
        return deeds

    def carry_out(self, order: Order, batches: list[list[Step]]) -> asyncio.Task[list[Outcome]]:
        """One outcome for each batch of like steps."""
        deeds = Deeds() if order.firing else self.deeds_of(order.key)
        deeds.answering.append(task := self._bus.spawn(self._carry_out(order, batches, deeds)))
        return task

    async def _carry_out(self, order: Order, batches: list[list[Step]], deeds: Deeds) -> list[Outcome]:
        lots, house = [[Target(step) for step in batch] for batch in batches], self.house
        targets = [target for lot in lots for target in lot]
        patient_until = time.monotonic() + order.patience
        await self._prepare(order, house, targets)
        context = None
        if order.permit and (hopeful := [one for one in targets if one.attempt]):
            try:
                context = await order.permit()
                if deeds.restoring:
                    raise Failed("cancelled", "The turn was taken back.")
            except Failed as failed:
                context = None
                for target in hopeful:
                    target.refuse(failed)
        if context and not order.proof:
            self._clear(targets, context)
        proof = next((one.passed for one in targets if one.passed), order.proof)
        entry = Entry(
            order.key, now(), context, proof, order.firing.loop if order.firing else None, order.routine
        )
        challenges = [self._challenge(order, context, lot, house) for lot in lots]
        ready = [one.attempt for one in targets if one.attempt and not one.refusal]
        if order.permit:
            deeds.attempts += ready
        for attempt in () if order.proof or order.firing else ready:
            self._waiting.overtake(attempt.step.entity)
        running = {attempt: self._start(order.key, deeds, attempt) for attempt in ready}
        if running:
            await asyncio.wait(running.values(), timeout=grading.PACE.answer)
        if answering := [task for attempt, task in running.items() if attempt.answers]:
            await asyncio.wait(answering, timeout=max(0, patient_until - time.monotonic()))
        outcomes = []
        for lot, challenge in zip(lots, challenges, strict=True):
            outcomes.append(outcome := _outcome(order, lot, challenge))
            lines = self._records.note(entry, outcome)
            if slow := [one for one in lot if grading.is_interim(one.result)]:
                watches = [running[one.attempt] for one in slow if one.attempt]
                self._bus.spawn(self._settle(order, slow, watches, lines))
        return outcomes

    def _clear(self, targets: list[Target], asker: Context) -> None:
        for target in (one for one in targets if one.attempt):
            if target.guarded and self._clearance.vouches(target.step, asker):
                target.refusal, target.passed = None, "trust"
            elif not target.refusal and self._clearance.doubts(target.step, asker):
                target.doubted = True
                cause = "after reading an outsider's text" if asker.tainted else "to answer a question"
                target.refuse(Failed("guarded", f"A model chose it {cause}."))

    def _challenge(
        self, order: Order, asker: Context | None, lot: list[Target], house: Backend | None
    ) -> Challenge | None:
        held = [one.attempt.step for one in lot if one.attempt and one.guarded]
        if not asker or not held or order.firing:
            return None
        guarded = any(one.guarded and not one.doubted for one in lot)
        return self._waiting.issue(order.key, asker, held, house, guarded=guarded)

    async def _settle(
        self, order: Order, slow: list[Target], watches: list[asyncio.Task[None]], lines: dict[str, int]
    ) -> None:
        await asyncio.wait(watches)
        outcome = _outcome(order, slow)
        self._records.amend(lines, outcome)
        if order.settled:
            order.settled(outcome)
        else:
            self._bus.tell(Settled(turn=order.key[0], revision=order.key[1], outcome=outcome))

    async def _prepare(self, order: Order, house: Backend | None, targets: list[Target]) -> None:
        deadline, asker = asyncio.get_running_loop().time() + LONGEST_PREPARATION, order.asker
        if isinstance(house, Polled):
            await house.catch_up([one.step.entity for one in targets], CATCH_UP_SECONDS, strict=False)
        for target in targets:
            try:
                house = within_reach(house, target.step.entity)
                async with asyncio.timeout_at(deadline):
                    # Privacy comes first, since any other refusal tells something of the entity.
                    binding = (
                        await privacy.over_step(target.step, house, self.private) if self.private else []
                    )
                    if binding and order.permit:
                        asker = asker or await order.permit()
                        if not privacy.may_work(binding, asker):
                            raise Failed("private", f"{target.step.entity} is someone else's.")
                    target.discreet = bool(binding) and not (asker and privacy.may_know(binding, asker))
                    if target.discreet and order.recalled and target.step.data:
                        raise Failed("private", f"That would tell how {target.step.entity} stood.")
                    rule_for(target.step, routine=bool(order.routine))
                    attempt = await prepare(house, target.step, order.nudge)
                    danger = None if order.proven else await guard.danger(attempt.step, house, self.ruled)
                    if danger and order.firing and order.firing.warranted:
                        target.passed = (
                            "warrant" if await order.firing.warranted(target.step, house) else None
                        )
                    target.attempt = attempt
                    if danger and not target.passed:
                        raise Failed("guarded", danger)
            except Failed as failed:
                target.refuse(failed)
            except TimeoutError:
                target.refuse(Failed("unreachable", "The house did not answer."))

    def _start(self, key: Key, deeds: Deeds, attempt: Attempt) -> asyncio.Task[None]:
        # Writes to a list do not compete: each has its own item. Nor do runs of a command or a tool.
        if not (attempt.on_list or (is_outpost(attempt.step.entity) and not attempt.goal)):
            if earlier := self.latest.get(attempt.step.entity):
                earlier[1].overtake()
                if earlier[0] != key:
                    deeds.after.setdefault(attempt.step.entity, earlier[0])
            self.latest[attempt.step.entity] = key, attempt
        return self._bus.spawn(attempt.run())


def _outcome(order: Order, lot: list[Target], challenge: Challenge | None = None) -> Outcome:
    step = lot[0].step
    if order.nudge:
        resolved = alike(one.attempt.step for one in lot if one.attempt and not one.discreet)
        step = resolved[0][0] if len(resolved) == 1 else step
    results = tuple(one.result for one in lot)
    return Outcome(service=step.service, data=dict(step.data), results=results, **awaiting(challenge))
