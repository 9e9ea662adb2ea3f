"""Today's account: which calls are granted, what counts against the limits, and what is worth saying."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, NamedTuple

from lares.budget.amounts import Amount, alarming, allows, left, total
from lares.budget.days import Moment
from lares.runtime.recent import Recent
from lares_contracts.base import Value
from lares_contracts.budget import Balance, Call, Usage, Use
from lares_contracts.engines import Stage
from lares_contracts.settings import BudgetSettings

About = Stage | Literal["alert"]
IN_FLIGHT_SECONDS = 600
"""A grant that is still open after this has lost its caller, and is taken as spent."""
OLDEST = 3
"""How many changes of date a charge is kept through, for a late `Settle` or a clock that comes back."""
_NOTICES_KEPT = 20


class Heading(NamedTuple):
    stage: Use
    model: str
    persona: str
    feature: str

    @classmethod
    def of(cls, call: Call) -> "Heading":
        return cls(call.stage, call.model, call.persona or "", call.purpose.feature)


@dataclass(frozen=True)
class Charge:
    id: str
    day: date
    heading: Heading
    amount: Amount
    settled: bool = False
    age: int = 0
    """Changes of date since it last counted. At 0 it counts today."""
    uptime: float | None = None
    """When it was granted, if that was in this run."""


class Today(Value):
    day: date = date.min
    zone: str = "UTC"
    dropped: tuple[Stage, ...] = ()
    noticed: tuple[tuple[date, About], ...] = ()


class Book:
    """Call `turn` before anything else, with the same moment. `changed` holds what is still to be stored."""

    def __init__(self, today: Today, charges: Iterable[Charge] = ()) -> None:
        self.today, self.spent = today, Amount()
        self.charges: dict[str, Charge] = {}
        self.changed: dict[str, Charge] = {}
        self._open: dict[str, Charge] = {}
        self._early: Recent[str, Amount] = Recent(1024)
        for charge in charges:
            self._put(charge)
        self.changed.clear()

    def turn(self, moment: Moment, zone: str | None = None) -> None:
        """Only a later date in the same zone renews the allowance."""
        self._turn(moment, self.today.zone)
        if zone:
            self._turn(moment, zone)

    def grant(self, name: str, call: Call, most: Usage, limits: BudgetSettings, moment: Moment) -> bool:
        if known := self.charges.get(name):
            return not known.settled
        charge = Charge(name, self.today.day, Heading.of(call), Amount.of(most), uptime=moment.uptime)
        if name in self._early:
            self._put(replace(charge, amount=self._early.pop(name), settled=True))
            return False
        others = tuple(stage for stage in self.today.dropped if stage != call.stage)
        if allows(limits, self.spent, charge.amount, call.purpose.tier):
            self._put(charge)
            self._amend(dropped=others)
            return True
        essential = call.purpose.tier == "essential"
        if (
            essential
            and call.stage != "search"
            and not allows(limits, self.gone(moment), charge.amount, "essential")
        ):
            self._amend(dropped=tuple(sorted((*others, call.stage))))
        return False

    def settle(self, name: str, used: Usage | None) -> None:
        """The first word on a grant stands. It counts on the day of the grant."""
        amount = Amount.of(used) if used else Amount()
        if not (charge := self.charges.get(name)):
            self._early.setdefault(name, amount)
        elif not charge.settled:
            self._put(replace(charge, amount=amount, settled=True))

    def reconsider(self) -> None:
        """The limits changed, so what was refused may now be allowed."""
        self._amend(dropped=())

    def gone(self, moment: Moment) -> Amount:
        """Today's spend, less what is only set aside for calls in flight."""
        since = moment.uptime - IN_FLIGHT_SECONDS
        flying = (one for one in self._open.values() if one.uptime is not None and one.uptime > since)
        return self.spent.plus(total(one.amount for one in flying), -1)

    def notices(self, limits: BudgetSettings, moment: Moment) -> list[About]:
        """What is due to be said. Each is returned once a day."""
        alert: list[About] = ["alert"] if alarming(limits, self.gone(moment)) else []
        due = [
            about
            for about in (*alert, *self.today.dropped)
            if (self.today.day, about) not in self.today.noticed
        ]
        self._note(due)
        return due

    def balance(self, limits: BudgetSettings) -> Balance:
        return Balance(
            day=self.today.day,
            spent=self.spent.usage,
            calls=self.spent.calls,
            left=float(left(limits, self.spent)),
            dropped=self.today.dropped,
        )

    def _turn(self, moment: Moment, zone: str) -> None:
        before, day = self.today, moment.day(zone)
        if (day, zone) == (before.day, before.zone):
            return
        same_zone = zone == before.zone
        renewed = same_zone and day > before.day
        midnight = moment.uptime - moment.since_midnight(zone)
        for charge in list(self.charges.values()):
            if same_zone and charge.uptime is not None and charge.uptime >= midnight:
                # It was made today, whatever the clock said then.
                self._put(replace(charge, day=day, age=0))
            elif charge.day == day:
                self._put(replace(charge, age=0))
            elif renewed:
                self._put(replace(charge, age=charge.age + 1))
        self._amend(day=day, zone=zone, dropped=() if renewed else before.dropped)
        if not renewed:
            self._note([about for when, about in before.noticed if when == before.day != day])

    def _put(self, charge: Charge) -> None:
        if (old := self.charges.get(charge.id)) and not old.age:
            self.spent = self.spent.plus(old.amount, -1)
        self._open.pop(charge.id, None)
        self.charges[charge.id] = self.changed[charge.id] = charge
        if charge.age > OLDEST:
            del self.charges[charge.id]
        elif not charge.age:
            self.spent = self.spent.plus(charge.amount)
            if not charge.settled:
                self._open[charge.id] = charge

    def _note(self, said: list[About]) -> None:
        noticed = dict.fromkeys((*self.today.noticed, *((self.today.day, about) for about in said)))
        self._amend(noticed=tuple(noticed)[-_NOTICES_KEPT:])

    def _amend(self, **changes: object) -> None:
        self.today = self.today.model_copy(update=changes)
