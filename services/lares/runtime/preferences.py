"""A copy of everyone's preferences, so that no turn waits for them."""

from contextlib import suppress

from lares.runtime.bus import Bus
from lares.runtime.trouble import Trouble
from lares_contracts.confiding import Preferences, Preferred, Preferring, ReadPreferences

_USUAL = Preferences()


class KnownPreferences:
    def __init__(self, bus: Bus) -> None:
        self.people: dict[str, Preferences] = {}
        self._bus = bus
        bus.on(Preferred)(self._take)
        bus.on_connection(lambda connected: connected and bus.spawn(self._ask()))

    def of(self, person: str | None) -> Preferences:
        return self.people.get(person or "", _USUAL)

    def _take(self, told: Preferring) -> None:
        self.people = told.people

    async def _ask(self) -> None:
        with suppress(Trouble):  # Then `memory` is away, and tells when it is back.
            self._take(await self._bus.ask(ReadPreferences()))
