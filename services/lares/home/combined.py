"""What Lares works by itself, beside Home Assistant or the demo house, or alone. Any of them may be away."""

import asyncio
from collections import ChainMap
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from datetime import datetime
from typing import Any, Protocol

from lares.home.assistant.house import HomeAssistant
from lares.home.backend import Changer, Failed, Item, Mirror, Receipt, Step
from lares.home.demo import DemoHouse
from lares_contracts.diagnosis import Change
from lares_contracts.house import Entity, Reading
from lares_contracts.minding import Unexposed
from lares_contracts.sensing import Sensor

REFRESH_SECONDS = 2


class Own(Protocol):
    """Kasa's devices, or the outposts. They send no news."""

    mirror: Mirror

    async def call(self, step: Step) -> Receipt | None: ...

    async def catch_up(self, entities: Iterable[str], seconds: float, *, strict: bool) -> None: ...

    def pace(self, watched: Mapping[str, int | None]) -> None: ...


class Joined(Mirror):
    """A view of several mirrors. It holds nothing itself, so it is never stocked or written to."""

    def __init__(self, main: Mirror, *own: Mirror) -> None:
        self._main, self._own = main, own

    @property
    def live(self) -> bool:  # type: ignore[override]
        return self._main.live or any(each.entities for each in self._own)

    @property
    def entities(self) -> Mapping[str, Entity]:  # type: ignore[override]
        own = [each.entities for each in self._own if each.entities]
        return ChainMap(*own, self._main.entities) if own else self._main.entities

    @property
    def readings(self) -> Mapping[str, Reading]:  # type: ignore[override]
        own = [each.readings for each in self._own if each.readings]
        return ChainMap(*own, self._main.readings) if own else self._main.readings

    @property
    def people(self) -> frozenset[str]:  # type: ignore[override]
        return self._main.people

    @property
    def sensors(self) -> tuple[Sensor, ...]:  # type: ignore[override]
        return self._main.sensors

    @property
    def unexposed(self) -> Unexposed:  # type: ignore[override]
        return self._main.unexposed

    @property
    def time_zone(self) -> str:  # type: ignore[override]
        return self._main.time_zone

    def reaches(self, entity: str) -> bool:
        return self._of(entity).live

    def history(self, entity: str) -> list[Change]:
        return self._of(entity).history(entity)

    def watching(self, entity: str, news: asyncio.Event) -> AbstractContextManager[None]:  # type: ignore[override]
        return self._of(entity).watching(entity, news)

    def _of(self, entity: str) -> Mirror:
        return next((each for each in self._own if entity in each.entities), self._main)


class Combined:
    def __init__(self, mirror: Mirror, main: HomeAssistant | DemoHouse | None, *own: Own) -> None:
        self.mirror: Mirror = Joined(mirror, *(each.mirror for each in own))
        self.main, self._own = main, own
        self.assistant = main if isinstance(main, HomeAssistant) else None
        self._paces: dict[object, Mapping[str, int | None]] = {}

    async def call(self, step: Step) -> Receipt | None:
        return await (self._own_of(step.entity) or self._main).call(step)

    async def catch_up(self, entities: Iterable[str], seconds: float, *, strict: bool) -> None:
        wanted = list(entities)
        if concerned := [each for each in self._own if not each.mirror.entities.keys().isdisjoint(wanted)]:
            await asyncio.gather(*(each.catch_up(wanted, seconds, strict=strict) for each in concerned))

    def pace(self, watcher: object, watched: Mapping[str, int | None]) -> None:
        self._paces[watcher] = watched
        # Where several watch an entity, one that asked for a pace has its way.
        wishes = (wish for wishes in self._paces.values() for wish in wishes.items())
        watched = dict(sorted(wishes, key=lambda wish: wish[1] is not None))
        for each in self._own:
            each.pace(watched)
        if self.assistant:
            exposed = self.assistant.mirror.entities
            self.assistant.polling.pace(
                {one: poll for one, poll in watched.items() if poll and one in exposed}
            )

    async def past(
        self, entities: Mapping[str, tuple[str, ...]], since: datetime, most: int
    ) -> dict[str, list[Reading]] | None:
        if not self.assistant or any(map(self._own_of, entities)):
            return None
        return await self.assistant.past(entities, since, most)

    async def refresh(self, entity: str) -> None:
        if self._own_of(entity):
            await self.catch_up([entity], REFRESH_SECONDS, strict=True)
        elif self.assistant:
            await self.assistant.refresh(entity)

    async def history(self, entity: str) -> list[Change]:
        return await self.assistant.history(entity) if self.assistant and not self._own_of(entity) else []

    def changed_by(self, entity: str) -> Changer:
        return self.assistant.changed_by(entity) if self.assistant and not self._own_of(entity) else "unknown"

    async def items(self, entity: str) -> list[Item]:
        return await self._main.items(entity)

    async def steps(self, entity: str) -> list[Step] | None:
        return [] if self._own_of(entity) else await self._main.steps(entity)

    async def events(self, entity: str, start: datetime, end: datetime) -> list[dict[str, Any]]:
        return await self._main.events(entity, start, end)

    async def forecast(self, entity: str, start: datetime, end: datetime) -> dict[str, Any] | None:
        return await self._main.forecast(entity, start, end)

    def _own_of(self, entity: str) -> Own | None:
        return next((each for each in self._own if entity in each.mirror.entities), None)

    @property
    def _main(self) -> HomeAssistant | DemoHouse:
        if self.main is None:
            raise Failed("unreachable", "Home Assistant is away.")
        return self.main
