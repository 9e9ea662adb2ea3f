"""What there is to watch, and one lookout on `home` for all the routines."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from itertools import count

from lares.routines.fields import Fits
from lares.routines.glimpsing import Glimpses
from lares.runtime.lookout import Lookout
from lares.runtime.service import Service
from lares_contracts.health import Heartbeat
from lares_contracts.house import Entity, Inventory, Reading, domain
from lares_contracts.minding import MindedChanged, MindedFeed, MindedSurvey, Minding, Unexposed
from lares_contracts.routines import Suggestion
from lares_contracts.watching import Watch

Standing = dict[str, Reading]


def absent(entity: str) -> Reading:
    return Reading(entity_id=entity, state="unavailable")


class Home:
    """Made once."""

    def __init__(self, service: Service) -> None:
        self._inventory, self.unexposed = Inventory(), Unexposed()
        self._fitting: dict[Fits, tuple[Suggestion, ...]] = {}
        self.listed: dict[str, Entity] = {}
        self.listeners: list[Callable[[], None]] = []
        """Called when what is not exposed changes."""
        self.lookout = Lookout(service, self._changed, self._show_all, (Minding, MindedSurvey))
        self._numbers = count()
        self._watchers: dict[int, tuple[Collection[str], Glimpses[Standing]]] = {}
        service.on(Inventory)(self._take_inventory)
        service.on(Unexposed)(self._take_unexposed)
        service.on(MindedFeed)(self._take_feed)
        service.on(MindedChanged)(self.lookout.take_changed)
        service.on(Heartbeat, service="home")(self._take_beat)
        service.on_connection(self._take_connection)
        service.spawn(self.lookout.run())

    def has(self, entity: str) -> bool:
        return entity in self.listed

    def fitting(self, fits: Fits) -> tuple[Suggestion, ...]:
        if fits not in self._fitting:
            self._fitting[fits] = self._ranked(fits)
        return self._fitting[fits]

    def _ranked(self, fits: Fits) -> tuple[Suggestion, ...]:
        def hinted(one: Entity) -> int:
            posts = any(one.id == phone.posted for phone in self.unexposed.phones)
            name = f" {one.id} {one.name} {'last notification' * posts} ".casefold()
            name = name.replace("_", " ").replace(".", " ")
            hints = [hint.replace("_", " ") for hint in fits.hints]
            return sum((hint in name) + (f" {hint} " in name) for hint in hints)

        fit = [one for one in self.listed.values() if not fits.domains or domain(one.id) in fits.domains]
        fit = [one for one in fit if not fits.classes or one.device_class in fits.classes or hinted(one)]
        fit.sort(key=lambda one: -hinted(one))
        return tuple(Suggestion(id=one.id, name=one.name, room=one.room) for one in fit)

    @contextmanager
    def watching(
        self, entities: Collection[str], attributes: Collection[str]
    ) -> Iterator[Glimpses[Standing]]:
        """How they stand, and then each change. While the house is away, they are `unavailable`."""
        number, glimpses = next(self._numbers), Glimpses[Standing]()
        self._watchers[number] = entities, glimpses
        self.lookout.watch(number, (), dict.fromkeys(entities, Watch(attributes=tuple(attributes))))
        self._show(number)
        try:
            yield glimpses
        finally:
            del self._watchers[number]
            self.lookout.watch(number, entities, {})

    def _take_inventory(self, inventory: Inventory) -> None:
        self._inventory = inventory
        self._fitting.clear()
        self.listed = {
            one.id: one for one in (*inventory.entities, *inventory.people, *self.unexposed.entities)
        }

    def _take_unexposed(self, unexposed: Unexposed) -> None:
        self.unexposed = unexposed
        self._take_inventory(self._inventory)
        for listener in self.listeners:
            listener()

    def _take_feed(self, feed: MindedFeed) -> None:
        self.lookout.take_feed(feed)
        if not feed.live:
            self._go_blind()

    def _take_beat(self, beat: Heartbeat) -> None:
        if beat.status == "down":
            self._take_connection(False)

    def _take_connection(self, connected: bool) -> None:
        self.lookout.doubt()
        if not connected:
            self._go_blind()

    def _go_blind(self) -> None:
        for entities, glimpses in self._watchers.values():
            glimpses.put({entity: absent(entity) for entity in entities})

    def _changed(self, reading: Reading) -> None:
        for number in self.lookout.watchers[reading.entity_id]:
            if (glimpses := self._watchers[number][1]).last:
                glimpses.put(glimpses.last | {reading.entity_id: reading})

    def _show_all(self, _: object) -> None:
        for number in self._watchers:
            self._show(number)

    def _show(self, number: int) -> None:
        (entities, glimpses), lookout = self._watchers[number], self.lookout
        if lookout.covers(entities):
            there = {one: lookout.latest.get(one) for one in entities if one not in lookout.missing}
            glimpses.put({one: there.get(one) or absent(one) for one in entities})
