"""What is kept on disk. Times are seconds since 1970."""

from datetime import UTC, datetime
from functools import cached_property
from typing import Any, Self, cast

from pydantic import Field

from lares.runtime.clock import moment
from lares_contracts.base import Value
from lares_contracts.house import Outcome, Reading
from lares_contracts.loops import Ailment, Item, Kind, Maker
from lares_contracts.rules import Deed, Once, Rule


class Record(Value):
    def but(self, **changes: Any) -> Self:
        # Not `model_copy`, which would carry cached properties over.
        fields = {name: getattr(self, name) for name in type(self).model_fields}
        return cast(Self, self.model_construct(**fields | changes))


class Kept(Record):
    """A loop as it was made."""

    id: int
    kind: Kind
    rule: Rule
    maker: Maker = Maker()
    said: str | None = None
    made: float
    house: str | None = None
    """Unset: it names no entity, so it belongs to any."""
    paused: bool = False
    private: bool = False
    guarded: bool = False
    parent: int | None = None
    """The judged loop for which this one takes another look."""
    depth: int = 0
    reverses: bool = False
    """It switches back what a command or another loop switched."""
    warrant: tuple[int, str] | None = None
    """The number and digest of the rule whose last step it is, and whose warrant it uses."""

    @cached_property
    def digest(self) -> str:
        return self.rule.digest

    @cached_property
    def watched(self) -> tuple[str, ...]:
        return self.rule.watched

    @property
    def standing(self) -> bool:
        return not (self.rule.once or isinstance(self.rule.trigger, Once))


class Memory(Record):
    """What a trigger last knew of the house."""

    fits: dict[str, int] = Field(default_factory=dict)
    """By `condition:entity`."""
    values: dict[str, str] = Field(default_factory=dict)
    since: dict[str, float | None] = Field(default_factory=dict)
    """The entities for which it holds, each with when its hold began, or None once that is dealt with."""


class Climb(Record):
    rung: int
    due: float
    ended: bool = False
    """Only the rungs marked `regardless` are left."""
    readings: tuple[Reading, ...] = ()


class Progress(Record):
    memory: Memory = Memory()
    due: float | None = None
    left: float | None = None
    """Of a paused timer."""
    snoozed: float | None = None
    """When it sounds again."""
    muted: float | None = None
    """It does not fire before this."""
    skips: tuple[tuple[float, float], ...] = ()
    """Spans in which it does not fire."""
    climb: Climb | None = None
    spent: bool = False
    """It has had its one firing."""
    last: float | None = None
    firings: int = 0
    ailment: Ailment | None = None


Entry = tuple[Kept, Progress]


class Proposal(Record):
    """A loop, or a new rule for one, that waits for its warrant."""

    kept: Kept
    challenges: tuple[str, ...]


class Firing(Record):
    """Deeds that are owed."""

    id: int = 0
    key: str = ""
    kept: Kept
    deeds: tuple[Deed, ...]
    at: float
    late: bool = False
    readings: tuple[Reading, ...] = ()
    count: int = 1
    judged: bool = False
    """The LLM chose its deeds."""
    tainted: bool = False
    say: str | None = None
    begun: tuple[int, ...] = ()
    """Deeds that may have had their effect."""
    done: tuple[int, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    item: int | None = None
    """What is being announced."""

    def told(self, about: str, **facts: Any) -> Item:
        kept = self.kept
        known: dict[str, Any] = {"loop": kept.id, "kind": kept.kind, "rule": kept.rule, "maker": kept.maker}
        known |= {"private": kept.private, "readings": self.readings, "count": self.count}
        known |= {"at": datetime.now(UTC), "due": moment(self.at) if self.late else None}
        return Item.model_validate(known | {"about": about} | facts)


class Facts(Record):
    loops: int = 0
    """The last number given to one."""
    items: int = 0
    house: str | None = None
    zone: str = "UTC"
    location: tuple[float, float] | None = None
    clock: float = 0
    """A time that has been."""
    reported: tuple[str, ...] = ()
    """Entities whose absence is in the inbox."""
