"""The Kasa devices beside Home Assistant, or alone. Either may be away while the other works."""

import asyncio
from collections import ChainMap
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from datetime import datetime
from typing import Any

from lares.home.backend import Changer, Failed, Item, Mirror, Step
from lares.home.home_assistant import HomeAssistant
from lares.home.kasa.house import KasaHouse
from lares_contracts.diagnosis import Change
from lares_contracts.house import Entity, Reading
from lares_contracts.minding import Unexposed
from lares_contracts.sensing import Sensor

REFRESH_SECONDS = 2


class Joined(Mirror):
    """A view of two mirrors. It holds nothing itself, so it is never stocked or written to."""

    def __init__(self, main: Mirror, kasa: Mirror) -> None:
        self._main, self._kasa = main, kasa

    @property
    def live(self) -> bool:  # type: ignore[override]
        return self._main.live or bool(self._kasa.entities)

    @property
    def entities(self) -> Mapping[str, Entity]:  # type: ignore[override]
        return ChainMap(self._kasa.entities, self._main.entities)

    @property
    def readings(self) -> Mapping[str, Reading]:  # type: ignore[override]
        return ChainMap(self._kasa.readings, self._main.readings)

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
        return self._kasa if entity in self._kasa.entities else self._main


class Combined:
    def __init__(self, main: Mirror, assistant: HomeAssistant | None, kasa: KasaHouse) -> None:
        self.mirror: Mirror = Joined(main, kasa.mirror)
        self.assistant, self._kasa = assistant, kasa
        self._paces: dict[object, Mapping[str, int | None]] = {}

    async def call(self, step: Step) -> None:
        await (self._kasa if self._is_kasa(step.entity) else self._main).call(step)

    async def catch_up(self, entities: Iterable[str], seconds: float, *, strict: bool) -> None:
        await self._kasa.catch_up(entities, seconds, strict=strict)

    def pace(self, watcher: object, watched: Mapping[str, int | None]) -> None:
        self._paces[watcher] = watched
        # Where several watch an entity, one that asked for a pace has its way.
        wishes = (wish for wishes in self._paces.values() for wish in wishes.items())
        watched = dict(sorted(wishes, key=lambda wish: wish[1] is not None))
        self._kasa.pace(watched)
        if self.assistant:
            exposed = self.assistant.mirror.entities
            self.assistant.polling.pace(
                {one: poll for one, poll in watched.items() if poll and one in exposed}
            )

    async def past(
        self, entities: Mapping[str, tuple[str, ...]], since: datetime, most: int
    ) -> dict[str, list[Reading]] | None:
        return None if any(map(self._is_kasa, entities)) else await self._main.past(entities, since, most)

    async def refresh(self, entity: str) -> None:
        if self._is_kasa(entity):
            await self.catch_up([entity], REFRESH_SECONDS, strict=True)
        else:
            await self._main.refresh(entity)

    async def history(self, entity: str) -> list[Change]:
        return [] if self._is_kasa(entity) else await self._main.history(entity)

    def changed_by(self, entity: str) -> Changer:
        return "unknown" if self._is_kasa(entity) or not self.assistant else self._main.changed_by(entity)

    async def items(self, entity: str) -> list[Item]:
        return await self._main.items(entity)

    async def steps(self, entity: str) -> list[Step] | None:
        return await self._main.steps(entity)

    async def events(self, entity: str, start: datetime, end: datetime) -> list[dict[str, Any]]:
        return await self._main.events(entity, start, end)

    async def forecast(self, entity: str, start: datetime, end: datetime) -> dict[str, Any] | None:
        return await self._main.forecast(entity, start, end)

    def _is_kasa(self, entity: str) -> bool:
        return entity in self._kasa.mirror.entities

    @property
    def _main(self) -> HomeAssistant:
        if self.assistant is None:
            raise Failed("unreachable", "Home Assistant is away.")
        return self.assistant
