"""The Kasa devices in the settings, as one house."""

import asyncio
from collections.abc import Callable, Iterable, Mapping

from lares.home.backend import Failed, Listener, Mirror, Step
from lares.home.kasa.link import Link
from lares.home.kasa.memory import Memory
from lares.runtime.service import Report
from lares_contracts.house import Inventory, Room
from lares_contracts.kasa import Sightings, address
from lares_contracts.settings import KasaDevice, KasaSettings

READY_SECONDS = 2
"""The most that devices which do not answer may hold up the start, or a listing."""


class KasaHouse:
    def __init__(self, memory: Memory, announce: Callable[[Inventory], None], listener: Listener) -> None:
        self.mirror = Mirror(announce, listener)
        self.mirror.live = True
        self.links: dict[KasaDevice, Link] = {}
        self._memory = memory
        self._by_entity: dict[str, Link] = {}
        self._watched: Mapping[str, int | None] = {}

    def configure(self, devices: Iterable[KasaDevice]) -> None:
        self.links = {
            where: self.links.get(where) or Link(self._memory.recall(where), self.mirror, self._restock)
            for where in devices
        }
        self._restock()

    async def run(self, account: KasaSettings, report: Report) -> None:
        """A device that is away leaves the service well: a lamp switched off at the wall is no fault."""
        async with asyncio.TaskGroup() as group:
            for link in self.links.values():
                group.create_task(link.run(account))
            await self.standings()
            report("ready", None)

    async def standings(self) -> Sightings:
        links = list(self.links.values())
        await asyncio.gather(*(link.refresh(READY_SECONDS) for link in links))
        return Sightings(
            devices=tuple(one.known.model_copy(update={"problem": one.problem}) for one in links)
        )

    async def catch_up(self, entities: Iterable[str], seconds: float, *, strict: bool) -> None:
        async def refresh(link: Link) -> None:
            if not await link.refresh(seconds) and strict and not link.problem:
                link.lose(f"The Kasa device at {address(link.known.device)} is slow to answer.")

        await asyncio.gather(
            *map(refresh, {self._by_entity[one] for one in entities if one in self._by_entity})
        )

    def pace(self, watched: Mapping[str, int | None]) -> None:
        self._watched = watched
        for link in self.links.values():
            link.pace([watched[one.id] for one in link.known.entities if one.id in watched])

    async def call(self, step: Step) -> None:
        if step.entity not in self._by_entity:
            raise Failed("unknown", f"{step.entity} was removed.")
        await self._by_entity[step.entity].call(step)

    def _restock(self) -> None:
        # A device that is listed twice counts once.
        owned = {
            entity.id: (link, entity.model_copy(update={"room": where.room}))
            for where, link in reversed(self.links.items())
            for entity in link.known.entities
        }
        self._by_entity = {entity: link for entity, (link, _) in owned.items()}
        for entity in self.mirror.readings.keys() - owned.keys():
            self.mirror.put(entity, None)
        self.pace(self._watched)
        self._memory.keep([link.known for link in self.links.values()])
        rooms = sorted({where.room for where in self.links if where.room})
        self.mirror.stock(
            Inventory(
                rooms=tuple(Room(id=room, name=room.replace("_", " ").capitalize()) for room in rooms),
                entities=tuple(owned[entity][1] for entity in sorted(owned)),
            )
        )
