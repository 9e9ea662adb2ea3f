"""The narrow language that a sentence is compiled into: a trigger, guards and actions."""

import hashlib
from collections.abc import Callable
from datetime import time
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, StringConstraints, model_validator

from lares_contracts.base import Moment, Value
from lares_contracts.house import Do, EntityId

DAY = 86_400
Seconds = Annotated[int, Field(ge=0, le=366 * DAY)]
Day = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEK: tuple[Day, ...] = get_args(Day)
Days = Annotated[tuple[Day, ...], Field(max_length=7)]
"""Empty: every day."""
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]
Watched = Annotated[tuple[EntityId, ...], Field(min_length=1, max_length=500)]


class Condition(Value):
    """Holds while any of its entities fits, or with `every`, while all do."""

    entities: Watched
    attribute: Words | None = None
    """Unset: the state."""
    states: tuple[Words, ...] = Field(default=(), max_length=20)
    """In Home Assistant's terms: a door sensor is `on` when open, and a person is `home`."""
    other: bool = False
    """It fits in any state but those."""
    above: float | None = None
    below: float | None = None
    margin: float | None = Field(default=None, ge=0)
    """How far back past its threshold it must go before it can fire again. Unset: a little."""
    every: bool = False

    @model_validator(mode="after")
    def _one_test(self) -> Self:
        if bool(self.states) == (self.above is not None or self.below is not None):
            raise ValueError("a condition needs either states, or above or below")
        if self.above is not None and self.below is not None and self.above >= self.below:
            raise ValueError("nothing can be above the one number and below the other")
        return self


class Becomes(Value):
    """Fires when its conditions come to hold together, and again for each further entity of the first."""

    kind: Literal["becomes"] = "becomes"
    conditions: tuple[Condition, ...] = Field(min_length=1, max_length=6)
    held: Seconds = 0
    """They must hold this long first."""


class Changes(Value):
    kind: Literal["changes"] = "changes"
    entities: Watched
    attribute: Words | None = None


class Daily(Value):
    kind: Literal["daily"] = "daily"
    times: tuple[time, ...] = Field(min_length=1, max_length=24)
    """On the house's clock."""
    days: Days = ()


class Sun(Value):
    kind: Literal["sun"] = "sun"
    event: Literal["sunrise", "sunset"]
    offset: int = Field(default=0, ge=-DAY // 2, le=DAY // 2)
    days: Days = ()


class Every(Value):
    kind: Literal["every"] = "every"
    seconds: int = Field(ge=5, le=366 * DAY)

    def may_miss(self, guards: "Guards") -> bool:
        """It always comes at the hour, or on the day, of its making, which they may never let through."""
        daily, weekly = self.seconds % DAY == 0, self.seconds % (7 * DAY) == 0
        return bool((daily and (guards.after or guards.before)) or (weekly and guards.days))


class Once(Value):
    kind: Literal["once"] = "once"
    at: Moment | None = None
    after: Seconds | None = None
    """Counted from when it is stored, which sets `at`."""

    @model_validator(mode="after")
    def _timed(self) -> Self:
        if self.at is None and self.after is None:
            raise ValueError("a one-shot needs at or after")
        if self.at and not 0 <= self.at.timestamp() < 1000 * 365 * DAY:
            raise ValueError("the year should be from 1970 to 2968")
        return self


Trigger = Annotated[Becomes | Changes | Daily | Sun | Every | Once, Field(discriminator="kind")]
Hour = time | Literal["sunrise", "sunset"]


class Guards(Value):
    """Looked at when the trigger fires. They never fire a loop themselves."""

    after: Hour | None = None
    before: Hour | None = None
    days: Days = ()
    conditions: tuple[Condition, ...] = Field(default=(), max_length=6)
    cooldown: Seconds = 0


class Notify(Value):
    """Say it, and file it in the inbox."""

    kind: Literal["notify"] = "notify"
    text: Words | None = None
    """What to remind of. Unset: what fired the loop, and what came of its actions."""
    verbatim: bool = False
    """Say just the text, and not that it is a reminder."""


class Ring(Value):
    """Sound until someone says stop."""

    kind: Literal["ring"] = "ring"


class Judge(Value):
    """Left to the LLM, which may act, speak, stay silent, or look again later."""

    kind: Literal["judge"] = "judge"
    instruction: Words
    entities: tuple[EntityId, ...] = Field(default=(), max_length=12)
    """All that it may see and change, besides what the trigger watches. Never anything guarded."""


Deed = Annotated[Do | Notify | Ring | Judge, Field(discriminator="kind")]
Deeds = Annotated[tuple[Deed, ...], Field(min_length=1, max_length=12)]


class Rung(Value):
    after: int = Field(ge=1, le=366 * DAY)
    """Counted from the step before."""
    actions: Deeds
    regardless: bool = False
    """Otherwise the ladder ends when its conditions stop holding, or when someone says stop."""


class Rule(Value):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)] | None = None
    trigger: Trigger
    guards: Guards = Guards()
    actions: Deeds
    ladder: tuple[Rung, ...] = Field(default=(), max_length=10)
    once: bool = False
    """It ends after its first firing, as a one-shot does."""
    poll: int | None = Field(default=None, ge=5, le=DAY)
    """Seconds between looks at those of its devices that send no news by themselves."""
    tainted: bool | None = None
    """A model made it after reading an outsider's text, which its words may hold."""

    @property
    def deeds(self) -> tuple[Deed, ...]:
        return (*self.actions, *(deed for rung in self.ladder for deed in rung.actions))

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return (
            *(self.trigger.conditions if isinstance(self.trigger, Becomes) else ()),
            *self.guards.conditions,
        )

    @property
    def watched(self) -> tuple[str, ...]:
        changing = self.trigger.entities if isinstance(self.trigger, Changes) else ()
        return tuple(dict.fromkeys((*changing, *(one for each in self.conditions for one in each.entities))))

    @property
    def entities(self) -> tuple[str, ...]:
        reached = (one for deed in self.deeds if isinstance(deed, Do | Judge) for one in deed.entities)
        return tuple(dict.fromkeys((*self.watched, *reached)))

    def acting_on(self, wanted: Callable[[Do, str], bool]) -> Self | None:
        """With its first actions kept to the wanted entities. None if no action is left."""
        actions: list[Deed] = []
        for deed in self.actions:
            if not isinstance(deed, Do):
                actions.append(deed)
            elif entities := tuple(one for one in deed.entities if wanted(deed, one)):
                actions.append(deed.model_copy(update={"entities": entities}))
        acts = any(isinstance(deed, Do) for deed in actions)
        return self.model_copy(update={"actions": tuple(actions)}) if acts else None

    @property
    def digest(self) -> str:
        """What a confirmation is bound to: any change but of the name needs another."""
        # Warrants are stored, so a field that is added to a rule must default to None.
        meaning = self.model_dump_json(exclude={"name"}, exclude_none=True)
        return hashlib.sha256(meaning.encode()).hexdigest()
