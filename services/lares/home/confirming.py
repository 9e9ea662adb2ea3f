"""Meeting a challenge: by the PIN, by a logged-in person's yes, or by an approval."""

import asyncio
import hashlib
from collections.abc import Callable
from datetime import datetime

from lares.home import clearance
from lares.home.acting import Acting
from lares.home.challenges import Held, Lockout, Waiting
from lares.home.orders import Order, Proof, alike, patience
from lares.home.records import Records
from lares.runtime import pins
from lares.runtime.bus import Bus
from lares.runtime.service import Report
from lares.runtime.tasks import until_set
from lares.runtime.trouble import Trouble
from lares_contracts.guard import Approve, Challenges, Confirm, Decided, Verdict
from lares_contracts.house import Outcome, Settled
from lares_contracts.revealing import RevealGuard
from lares_contracts.settings import GuardSettings
from lares_contracts.turns import Context, LookUp

PIN_WAIT_SECONDS = 3


def _warranted(met: list[Held]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(held.plea.loop for held in met if held.plea and not held.plea.unmet))


class Confirming:
    def __init__(
        self, bus: Bus, records: Records, acting: Acting, waiting: Waiting, clock: Callable[[], datetime]
    ) -> None:
        self._bus, self._records, self._acting = bus, records, acting
        self._waiting, self._clock = waiting, clock
        self._lockout = records.lockout()
        self._hash: str | None = None
        self._hash_known = asyncio.Event()
        self._one_try = asyncio.Lock()
        self._lapse: asyncio.TimerHandle | None = None
        waiting.changed = self._publish

    async def follow(self, settings: GuardSettings, _: Report) -> None:
        """Keep the PIN's hash. A new PIN ends a lock-out."""
        self._hash_known.clear()
        self._publish()
        kept = (await self._bus.ask(RevealGuard())).pin if settings.pin else None
        async with self._one_try:
            stamp = hashlib.sha256((kept or "").encode()).hexdigest()
            if stamp != self._lockout.pin_stamp:
                self._lock(Lockout(stamp))
            self._hash = kept
            self._hash_known.set()

    async def confirm(self, request: Confirm) -> Verdict:
        context = await self._bus.ask(LookUp(turn=request.turn, revision=request.revision))
        if not self._waiting.live(request.challenges):
            return Verdict(verdict="lapsed")
        if request.deny:
            self._waiting.refuse(request.challenges)
        if request.deny or context.question or context.surface == "relayed":
            return Verdict(verdict="denied")
        with_pin = request.pin is not None
        for challenge in (held.challenge for held in self._waiting.live(request.challenges)):
            # A yes that was given beforehand is no answer to what had not been shown yet.
            unseen = challenge.turn == request.turn and (challenge.tainted or challenge.needs == "login")
            if unseen or not clearance.meets(challenge.needs, context, with_pin):
                return Verdict(verdict="denied")
        if request.pin is not None and (refusal := await self._try(request.pin, request.challenges)):
            return refusal
        proof: Proof = "pin" if with_pin else "login" if context.logged_in and context.confirmed else "yes"
        key, permit = (request.turn, request.revision), self._acting.permit(request)
        taken = self._take(request.challenges)
        done = await asyncio.gather(
            *(self._release(one, Order(key, permit, one.context, proof, patience(request))) for one in taken)
        )
        outcomes = tuple(outcome for some in done for outcome in some)
        return Verdict(
            verdict="accepted" if taken else "lapsed", outcomes=outcomes, warranted=_warranted(taken)
        )

    async def approve(self, request: Approve) -> Verdict:
        ids = (request.challenge,)
        if request.deny and (refused := self._waiting.live(ids)):
            self._waiting.refuse(ids)
            return self._decided(refused[0], Verdict(verdict="denied"))
        if request.deny or not (taken := self._take(ids)):
            return Verdict(verdict="lapsed")
        (held,) = taken
        self._lock(self._lockout.cleared())

        async def permit() -> Context:
            return held.context

        outcomes = await self._release(
            held, Order(held.key, permit, held.context, "approval", patience(request))
        )
        for outcome in outcomes:
            self._bus.tell(Settled(turn=held.key[0], revision=held.key[1], outcome=outcome))
        verdict = Verdict(verdict="accepted", outcomes=tuple(outcomes), warranted=_warranted(taken))
        return self._decided(held, verdict)

    def _decided(self, held: Held, verdict: Verdict) -> Verdict:
        self._bus.tell(Decided(turn=held.key[0], challenge=held.challenge.id, verdict=verdict))
        return verdict

    def _take(self, ids: tuple[str, ...]) -> list[Held]:
        # In another house, the same id may be another door.
        met = [held for held in self._waiting.live(ids) if held.house is self._acting.house]
        # A warrant is told of first, or its loop would seem to lapse with the challenge.
        for held in met:
            for plea in held.pleas:
                plea.meet(held.challenge.id)
        self._waiting.take(ids)
        return met

    async def _release(self, held: Held, order: Order) -> list[Outcome]:
        return [] if held.plea else await self._acting.carry_out(order, alike(held.steps))

    async def _try(self, pin: str, ids: tuple[str, ...]) -> Verdict | None:
        """Why a PIN will not do, unless it is right."""
        await until_set(self._hash_known, PIN_WAIT_SECONDS)
        async with self._one_try:
            if not self._hash_known.is_set():
                raise Trouble("The PIN cannot be checked while web is away. See `lares status`.")
            if self._lockout.holds(self._clock()):
                return Verdict(verdict="locked_out")
            if not self._waiting.live(ids):
                return Verdict(verdict="lapsed")
            if self._hash is None:
                return Verdict(verdict="denied")
            # Counted before it is checked, so that a crash gives no free try.
            missed = self._lockout.after_wrong(self._clock())
            self._records.keep_lockout(missed)
            if await asyncio.to_thread(pins.matches, pin, self._hash):
                self._lock(missed.cleared())
                return None
            self._lock(missed)
            if missed.until:
                self._waiting.refuse(ids)
            return Verdict(verdict="locked_out" if missed.until else "wrong")

    def _lock(self, lockout: Lockout) -> None:
        self._lockout = lockout
        self._records.keep_lockout(lockout)
        self._publish()

    def _publish(self) -> None:
        now, waiting = self._clock(), tuple(held.challenge for held in self._waiting.live())
        until = self._lockout.until if self._lockout.holds(now) else None
        self._bus.tell(Challenges(waiting=waiting, locked_until=until))
        if self._lapse:
            self._lapse.cancel()
        if ends := [end for end in (until, *(challenge.expires for challenge in waiting)) if end]:
            self._lapse = asyncio.get_running_loop().call_later(
                (min(ends) - now).total_seconds(), self._publish
            )
