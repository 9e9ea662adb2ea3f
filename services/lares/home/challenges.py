"""What waits to be confirmed, and how long wrong PINs lock others out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any

from lares.home import clearance
from lares.home.backend import Backend, Step
from lares.home.orders import Key
from lares_contracts.base import new_id
from lares_contracts.guard import CHALLENGE_SECONDS, Challenge
from lares_contracts.rules import Rule
from lares_contracts.turns import Context

MOST_CHALLENGES = 50
TRIES = 2
FIRST_LOCKOUT = timedelta(minutes=5)
LONGEST_LOCKOUT = timedelta(days=1)


@dataclass(eq=False)
class Plea:
    """A rule that waits for a warrant, which it gets once all its challenges are met."""

    loop: int
    rule: Rule
    grant: Callable[[], None]
    unmet: set[str] = field(default_factory=set)

    def meet(self, challenge: str) -> None:
        if self.unmet == {challenge}:
            self.grant()
        self.unmet.discard(challenge)


@dataclass(frozen=True)
class Held:
    """The exact steps that a challenge stands for."""

    challenge: Challenge
    key: Key
    context: Context
    steps: tuple[Step, ...]
    house: Backend | None
    plea: Plea | None = None
    sequel: Plea | None = None
    """The rule that switches these steps back, which starts only if they are confirmed."""

    @property
    def pleas(self) -> list[Plea]:
        return [plea for plea in (self.plea, self.sequel) if plea]


def awaiting(challenge: Challenge | None) -> dict[str, Any]:
    """The fields of an outcome that tell of it."""
    return {"challenge": challenge.id, "needs": challenge.needs} if challenge else {}


class Waiting:
    def __init__(self, clock: Callable[[], datetime]) -> None:
        self.changed: Callable[[], None] = lambda: None
        self._clock = clock
        self._held: dict[str, Held] = {}

    def issue(
        self,
        key: Key,
        context: Context,
        steps: list[Step],
        house: Backend | None,
        plea: Plea | None = None,
        guarded: bool = True,
    ) -> Challenge:
        challenge = Challenge(
            id=new_id(),
            turn=key[0],
            surface=context.surface,
            room=context.room,
            entities=tuple(step.entity for step in steps),
            service=steps[0].service,
            data=dict(steps[0].data),
            expires=self._clock() + timedelta(seconds=CHALLENGE_SECONDS),
            needs=clearance.needs(steps, guarded),
            tainted=context.tainted,
            rule=plea.rule if plea else None,
        )
        if plea:
            plea.unmet.add(challenge.id)
        kept = self.live()[1 - MOST_CHALLENGES :]
        self._held = {held.challenge.id: held for held in kept}
        self._held[challenge.id] = Held(challenge, key, context, tuple(steps), house, plea)
        self.changed()
        return challenge

    def attach(self, challenge: str, sequel: Plea) -> bool:
        """False if the challenge has gone."""
        for held in self.live([challenge]):
            sequel.unmet.add(challenge)
            self._held[challenge] = replace(held, sequel=sequel)
        return challenge in sequel.unmet

    def live(self, ids: Iterable[str] | None = None) -> list[Held]:
        found = (self._held.get(one) for one in dict.fromkeys(self._held if ids is None else ids))
        return [held for held in found if held and held.challenge.expires > self._clock()]

    def take(self, ids: Iterable[str]) -> list[Held]:
        """Those that are live, which nobody can then take again."""
        if taken := self.live(ids):
            for held in taken:
                del self._held[held.challenge.id]
            self.changed()
        return taken

    def overtake(self, entity: str) -> None:
        """A later command for the entity is the last word on it, though not on a rule about it."""
        self._drop(lambda held: not held.plea and entity in held.challenge.entities)

    def drop(self, key: Key) -> None:
        self._drop(lambda held: held.key == key)

    def refuse(self, ids: Iterable[str]) -> None:
        """A rule's other challenges go too, since it can no longer be warranted."""
        pleas = {plea for held in self.take(ids) for plea in held.pleas}
        self._drop(lambda held: not pleas.isdisjoint(held.pleas))

    def withdraw(self, loop: int, digest: str) -> None:
        self._drop(lambda held: any((plea.loop, plea.rule.digest) == (loop, digest) for plea in held.pleas))

    def _drop(self, doomed: Callable[[Held], bool]) -> None:
        self.take([held.challenge.id for held in self.live() if doomed(held)])


@dataclass(frozen=True)
class Lockout:
    pin_stamp: str = ""
    """Which PIN the wrong tries were at."""
    wrong: int = 0
    until: datetime | None = None

    def holds(self, now: datetime) -> bool:
        return self.until is not None and now < self.until

    def after_wrong(self, now: datetime) -> "Lockout":
        lockouts, tries = divmod(self.wrong + 1, TRIES)
        length = min(LONGEST_LOCKOUT, FIRST_LOCKOUT * 2 ** min(lockouts - 1, 20))
        return replace(self, wrong=self.wrong + 1, until=None if tries else now + length)

    def cleared(self) -> "Lockout":
        return Lockout(self.pin_stamp)
