"""Turning down the players of rooms that talk. It goes round Act, so it is in no log and no undo."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from sqlite3 import Connection, Error

from lares.home.acting import Acting
from lares.home.backend import Backend, Failed, Mirror, Step
from lares.home.combined import Combined
from lares.home.duck import Duck, Leases
from lares.home.ducked_player import VOLUME, DuckedPlayer
from lares.home.outputs import features
from lares.home.rules import number
from lares.runtime.service import Service
from lares.runtime.storage import open_database
from lares.runtime.tasks import until_set
from lares.runtime.trouble import Trouble
from lares_contracts.house import Reading, domain
from lares_contracts.media import Ducked

log = logging.getLogger(__name__)

VOLUME_SET = 4
LEAST_DIP = 0.02
TICK_SECONDS, WAITING_SECONDS = 0.1, 1


def audible(reading: Reading) -> float | None:
    """The volume of a player that can be ducked. A group is not, since its members are."""
    attributes = reading.attributes
    fit = reading.state == "playing" and features(reading) & VOLUME_SET and "entity_id" not in attributes
    return number(attributes.get(VOLUME)) if fit and not attributes.get("is_volume_muted") else None


def _players_mirror(house: Backend) -> Mirror:
    return house.assistant.mirror if isinstance(house, Combined) and house.assistant else house.mirror


class Ducking:
    def __init__(self, service: Service, acting: Acting, spared: Callable[[str], bool]) -> None:
        self._service, self._acting, self._spared = service, acting, spared
        self._leases, self._news = Leases(), asyncio.Event()
        self._path = service.folder / "ducking.db"
        self._house: Backend | None = None
        self._address = ""
        self._players: dict[str, DuckedPlayer] = {}
        self._saved: dict[str, tuple[float, float]] = {}
        self._calls: dict[str, asyncio.Task[None]] = {}
        self._ending = False

    def lease(self, ducked: Ducked) -> None:
        self._leases.take(ducked.room, ducked.lease, ducked.seconds, time.monotonic())
        self._news.set()

    async def run(self) -> None:
        while True:
            self._news.clear()
            pause: float | None = WAITING_SECONDS
            try:
                pause = self._tick()
                self._service.note(self, None)
            except (Trouble, Error, OSError) as error:
                self._service.note(
                    self, f"Music is not turned down, since its volume cannot be stored: {error}"
                )
            await until_set(self._news, pause)

    async def give_back(self) -> None:
        self._ending = True
        with suppress(Trouble, Error, OSError):
            self._tick()
        if self._calls:
            await asyncio.wait(self._calls.values(), timeout=1)

    @cached_property
    def _database(self) -> Connection:
        return open_database(self._path, Path(__file__).with_name("ducking_migrations"))

    def _tick(self) -> float | None:
        """Gives the seconds until the next one, if there is need of one."""
        rooms = set() if self._ending else self._leases.rooms(time.monotonic())
        if (house := self._acting.house) is None:
            return WAITING_SECONDS
        if house is not self._house:
            self._enter(house)
        mirror, share = _players_mirror(house), self._service.settings.media.duck / 100
        near = [one for one in mirror.entities.values() if one.room in rooms] if rooms else []
        quiet = {one.id for one in near if domain(one.id) == "media_player" and not self._spared(one.id)}
        for entity in quiet - self._players.keys() if mirror.live else ():
            if (level := audible(mirror.reading(entity))) and level * (1 - share) >= LEAST_DIP:
                self._players[entity] = DuckedPlayer(self._acting, mirror, entity, Duck(level, level, level))
        there = {entity: player for entity, player in self._players.items() if player.there}
        for entity, player in there.items():
            self._move(house, entity, player, share if entity in quiet else None)
        return TICK_SECONDS if rooms or there else WAITING_SECONDS if self._players else None

    def _move(self, house: Backend, entity: str, player: DuckedPlayer, share: float | None) -> None:
        level, duck = player.next(share), player.duck
        if duck.over:
            self._players.pop(entity).close()
            self._saved.pop(entity, None)
            return self._write("DELETE FROM ducks WHERE house = ? AND entity = ?", entity)
        if self._saved.get(entity) != (duck.real, duck.low):
            self._write("REPLACE INTO ducks VALUES (?, ?, ?, ?)", entity, duck.real, duck.low)
            self._saved[entity] = duck.real, duck.low
        if level is not None:
            self._calls[entity] = self._service.spawn(_set(house, entity, level, self._calls.get(entity)))
        return None

    def _enter(self, house: Backend) -> None:
        """Take up what an earlier run, or an earlier connection to this house, left turned down."""
        for player in self._players.values():
            player.close()
        self._players, self._saved, self._address = {}, {}, self._acting.address or "demo"
        if self._path.exists():
            found = self._database.execute(
                "SELECT entity, volume, low FROM ducks WHERE house = ?", (self._address,)
            )
            for entity, real, low in found:
                self._saved[entity] = real, low
                duck = Duck(real, low, None, lowered=True, asked=[low], asked_at=time.monotonic())
                self._players[entity] = DuckedPlayer(self._acting, _players_mirror(house), entity, duck)
        self._house = house

    def _write(self, statement: str, *values: object) -> None:
        with self._database:
            self._database.execute(statement, (self._address, *values))


async def _set(house: Backend, entity: str, level: float, earlier: asyncio.Task[None] | None) -> None:
    """In order, since Home Assistant runs calls side by side."""
    if earlier:
        await asyncio.wait([earlier], timeout=2)
    try:
        await house.call(Step("media_player.volume_set", entity, {VOLUME: level}))
    except Failed as failed:
        log.warning("Could not set the volume of %s: %s", entity, failed)
