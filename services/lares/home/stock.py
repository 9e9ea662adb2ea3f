"""Publishing the inventory: soon after start whatever happens, and after that only when it changes."""

import asyncio
from functools import reduce

from lares.home.backend import Listener, Mirror
from lares.home.demo import machine_time_zone
from lares.home.records import Records
from lares.runtime.bus import Bus
from lares_contracts.house import Inventory

EMPTY_AFTER_SECONDS = 1.5
"""A house that answers at once is spared being announced as empty first."""


def merged(main: Inventory, own: Inventory) -> Inventory:
    """A room that both have is Home Assistant's, which knows its name and its floor."""
    known = {room.id for room in main.rooms}
    rooms = (*main.rooms, *(room for room in own.rooms if room.id not in known))
    entities, tools = (*main.entities, *own.entities), (*main.tools, *own.tools)
    return main.model_copy(update={"rooms": rooms, "entities": entities, "tools": tools})


class Stock:
    def __init__(self, bus: Bus, records: Records) -> None:
        self._bus, self._records = bus, records
        self._told: Inventory | None = None
        self._main: Inventory | None = None
        self._own: dict[str, Inventory] = {}
        self._stand_in: asyncio.TimerHandle | None = None

    def mirror(self, url: str | None, listener: Listener) -> Mirror:
        """A mirror of the house at `url`. Until it is stocked, the last inventory seen there stands in."""
        known = self._records.last_inventory(url)
        if known:
            self._call_off()
            self._tell(known)
        elif self._stand_in is None:
            # A start that fails is retried with a new mirror, which must not put this off again.
            empty = Inventory(time_zone=machine_time_zone())
            self._stand_in = asyncio.get_running_loop().call_later(EMPTY_AFTER_SECONDS, self._tell, empty)

        def announce(inventory: Inventory) -> None:
            nonlocal known
            self._call_off()
            self._tell(inventory)
            if url and inventory != known:
                self._records.keep(url, known := inventory)

        return Mirror(announce, listener)

    def take(self, backend: str, inventory: Inventory) -> None:
        self._own[backend] = inventory
        if self._main:
            self._tell(self._main)

    def _call_off(self) -> None:
        if self._stand_in:
            self._stand_in.cancel()
            self._stand_in = None

    def _tell(self, main: Inventory) -> None:
        # The demo house is about to give way to any Kasa device.
        own = (each for name, each in sorted(self._own.items()) if not (main.demo and name == "kasa"))
        self._main, inventory = main, reduce(merged, own, main)
        if inventory != self._told:
            self._told = inventory
            self._bus.tell(inventory)
