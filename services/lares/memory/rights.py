"""Who may read, add and change which facts."""

from dataclasses import dataclass
from typing import Literal

from lares_contracts.facts import Reader
from lares_contracts.memory import NewFact, Scope
from lares_contracts.settings import Settings
from lares_contracts.turns import Context

HOUSEHOLD, UNCLAIMED = "household", "+"
Refusal = Literal["who", "no_partner", "not_yours"]


def audience(fact: NewFact) -> str:
    if fact.scope == "household":
        return UNCLAIMED if fact.unclaimed else HOUSEHOLD
    assert fact.owner
    if fact.scope == "couple":
        return "+".join(sorted((fact.owner, fact.partner or "")))
    return own_audience(fact.owner)


def own_audience(person: str) -> str:
    """Someone may be called "household". No id holds a plus."""
    return f"{person}+" if person == HOUSEHOLD else person


def partner_of(person: str | None, settings: Settings) -> str | None:
    one = settings.person(person)
    other = settings.person(one.partner) if one else None
    return other.id if other and other is not one and other.partner == person else None


@dataclass(frozen=True)
class Rights:
    person: str | None = None
    claimed: str | None = None
    household: bool = False
    """They may read the household's facts."""
    listed: bool = False
    """They are one of `people`."""
    inhabited: bool = True
    partner: str | None = None
    everyone: bool = False

    @property
    def unclaimed(self) -> bool:
        """They may read what was said of "I" before anyone lived here, since they may have said it."""
        return self.household and self.person is None and not self.inhabited

    def may_read(self, fact: NewFact) -> bool:
        if self.everyone:
            return True
        if fact.scope == "household":
            return self.unclaimed if fact.unclaimed else self.household
        if fact.scope == "couple":
            return self.listed and self.person in (fact.owner, fact.partner)
        return self.person is not None and self.person == fact.owner

    def may_change(self, fact: NewFact) -> bool:
        """What a known person told the household, no stranger may undo."""
        return self.may_read(fact) and (self.everyone or self.listed or fact.owner in (None, self.person))

    def place(self, scope: Scope | None, own: bool) -> tuple[str | None, Scope] | Refusal:
        """The owner and the scope of what they tell."""
        if self.person:
            if scope == "couple" and not self.partner:
                return "no_partner"
            if scope == "household" and not self.household:
                return "not_yours"
            return self.person, scope or "personal"
        if self.claimed and scope in (None, "personal"):
            return self.claimed, "personal"
        if not self.household or scope == "couple" or (self.inhabited and (own or scope == "personal")):
            return "who"
        return None, "household"


def of_person(person: str | None, settings: Settings, claimed: str | None = None) -> Rights:
    known = settings.person(person)
    return Rights(
        person=person,
        claimed=None if person else claimed,
        household=known.role != "guest" if known else not settings.guest_mode,
        listed=known is not None,
        inhabited=bool(settings.people),
        partner=partner_of(person, settings),
    )


def of_turn(context: Context, settings: Settings) -> Rights:
    if context.surface == "relayed":
        return Rights(claimed=context.claimed)
    return of_person(context.person, settings, context.claimed)


def of_reader(reader: Reader, settings: Settings) -> Rights:
    if reader.everyone:
        return Rights(person=reader.person, household=True, everyone=True)
    return of_person(reader.person or settings.sole_person, settings)
