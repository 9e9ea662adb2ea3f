"""What every back end offers: a live mirror of its house, and three calls."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, Protocol, runtime_checkable

from lares.runtime.trouble import Trouble
from lares_contracts.diagnosis import Change
from lares_contracts.house import Cause, Entity, Inventory, Reading
from lares_contracts.minding import Unexposed
from lares_contracts.sensing import Sensor

Data = Mapping[str, Any]
Changer = Literal["lares", "user", "automation", "unknown"]
REMEMBERED_STATES = 10
LONGEST_OUTPUT = 3000
OUT_OF_REACH = "The house cannot be reached. See `lares status`."
ANYTHING = ""
"""The entity of a script's step whose target is not a plain entity id."""


@dataclass(frozen=True)
class Step:
    """One service call on one entity."""

    service: str
    entity: str
    data: Data = field(default_factory=dict)

    @property
    def verb(self) -> str:
        return self.service.partition(".")[2]


@dataclass(frozen=True)
class Item:
    """A line of a to-do list."""

    uid: str
    name: str
    done: bool = False


@dataclass(frozen=True)
class Receipt:
    """A command's or a tool's own word on how it went. It stands in for a read-back."""

    done: bool
    detail: str | None = None
    output: str = ""
    believed: bool = False
    """The output is no outsider's text."""


class Failed(Trouble):
    """A step had no effect."""

    def __init__(self, cause: Cause, detail: str) -> None:
        super().__init__(detail)
        self.cause: Cause = cause


class Lost(Failed):
    """It was sent, and no answer came, so it may have had its effect."""

    def __init__(self, detail: str) -> None:
        super().__init__("unreachable", detail)


class Listener(Protocol):
    """Is told of all that happens in a mirror, as it happens."""

    def changed(self, entity: str, before: Reading | None, after: Reading | None) -> None: ...

    def restocked(self, entities: Iterable[str]) -> None:
        """These came into the inventory, or left it."""

    def interrupted(self) -> None:
        """The back end came, or went."""


class Listeners:
    """Several, as one."""

    def __init__(self, *listeners: Listener) -> None:
        self._listeners = listeners

    def changed(self, entity: str, before: Reading | None, after: Reading | None) -> None:
        for listener in self._listeners:
            listener.changed(entity, before, after)

    def restocked(self, entities: Iterable[str]) -> None:
        moved = tuple(entities)
        for listener in self._listeners:
            listener.restocked(moved)

    def interrupted(self) -> None:
        for listener in self._listeners:
            listener.interrupted()


class Mirror:
    """How a house stands. `readings` holds hidden entities too, since the guard must see into groups."""

    def __init__(self, announce: Callable[[Inventory], None], listener: Listener | None = None) -> None:
        self.live = False
        self.entities: dict[str, Entity] = {}
        self.people: frozenset[str] = frozenset()
        self.sensors: tuple[Sensor, ...] = ()
        """The watch-only inventory."""
        self.unexposed = Unexposed()
        self.readings: dict[str, Reading] = {}
        self.time_zone = "UTC"
        self._states: dict[str, deque[tuple[datetime, str]]] = {}
        self._announce, self._listener = announce, listener
        self._watchers: dict[str, set[asyncio.Event]] = {}

    def stock(
        self, inventory: Inventory, sensors: tuple[Sensor, ...] = (), unexposed: Unexposed | None = None
    ) -> None:
        self.sensors, self.unexposed = sensors, unexposed or Unexposed()
        before = {*self.entities, *self.people}
        self.entities = {entity.id: entity for entity in (*inventory.entities, *inventory.tools)}
        self.people = frozenset(person.id for person in inventory.people)
        self.time_zone = inventory.time_zone
        self._announce(inventory)
        if self._listener:
            self._listener.restocked(before ^ {*self.entities, *self.people})

    def set_live(self, live: bool) -> None:
        was, self.live = self.live, live
        if self._listener and was != live:
            self._listener.interrupted()

    def shows(self, entity: str) -> bool:
        """Whether a loop may watch it."""
        return entity in self.entities or entity in self.people

    def reaches(self, entity: str) -> bool:
        """Whether the back end that has, or would have, the entity is there."""
        return self.live

    def history(self, entity: str) -> list[Change]:
        """Its last few states, as far as this mirror has seen them."""
        return [Change(at=at, state=state) for at, state in self._states.get(entity, ())]

    def reading(self, entity: str) -> Reading:
        return self.readings.get(entity) or Reading(entity_id=entity, state="unavailable")

    def put(self, entity: str, reading: Reading | None) -> None:
        before = self.readings.get(entity)
        if reading is None:
            self.readings.pop(entity, None)
            self._states.pop(entity, None)
        else:
            self.readings[entity] = reading
            states = self._states.setdefault(entity, deque(maxlen=REMEMBERED_STATES))
            if reading.changed and (not states or states[-1][1] != reading.state):
                states.append((reading.changed, reading.state))
        for news in self._watchers.get(entity, ()):
            news.set()
        if self._listener:
            self._listener.changed(entity, before, reading)

    @contextmanager
    def watching(self, entity: str, news: asyncio.Event) -> Iterator[None]:
        watchers = self._watchers.setdefault(entity, set())
        watchers.add(news)
        try:
            yield
        finally:
            watchers.remove(news)
            if not watchers:
                del self._watchers[entity]


class Backend(Protocol):
    """Its calls raise `Failed`."""

    mirror: Mirror

    async def call(self, step: Step) -> Receipt | None:
        """Return once the step is accepted, which without a receipt says nothing about its effect."""

    async def items(self, entity: str) -> list[Item]:
        """All that is on a to-do list."""

    async def steps(self, entity: str) -> list[Step] | None:
        """All that a scene or script may do, or None if that cannot be known."""


@runtime_checkable
class Witness(Protocol):
    """A back end that knows more of an entity's past than its mirror does."""

    async def refresh(self, entity: str) -> None:
        """Have the device polled."""

    async def history(self, entity: str) -> list[Change]:
        """Recent states, the latest last."""

    def changed_by(self, entity: str) -> Changer: ...


@runtime_checkable
class Polled(Protocol):
    """A back end with devices that send no news."""

    async def catch_up(self, entities: Iterable[str], seconds: float, *, strict: bool) -> None:
        """Ask them how they stand. `strict`: one that takes longer than `seconds` counts as unavailable."""

    def pace(self, watcher: object, watched: Mapping[str, int | None]) -> None:
        """Keep looking at these, each with the seconds between looks that were asked for, if any."""


@runtime_checkable
class Chronicle(Protocol):
    """A back end that records."""

    mirror: Mirror

    async def past(
        self, entities: Mapping[str, tuple[str, ...]], since: datetime, most: int
    ) -> dict[str, list[Reading]] | None:
        """With at least the attributes named. None if one is not recorded, or there are over `most` rows."""


@runtime_checkable
class Almanac(Protocol):
    """A back end with calendars and forecasts."""

    async def events(self, entity: str, start: datetime, end: datetime) -> list[dict[str, Any]]: ...

    async def forecast(self, entity: str, start: datetime, end: datetime) -> dict[str, Any] | None: ...
