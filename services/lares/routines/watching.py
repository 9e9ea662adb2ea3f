"""One lookout on `home` for all the routines."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import count

from lares.routines.glimpsing import Glimpses
from lares.runtime.lookout import Lookout
from lares.runtime.service import Service
from lares_contracts.house import Reading
from lares_contracts.minding import MindedChanged, MindedFeed, MindedSurvey, Minding, Unexposed
from lares_contracts.watching import Watch

Standing = dict[str, Reading]


def absent(entity: str) -> Reading:
    return Reading(entity_id=entity, state="unavailable")


class Home:
    """Made once."""

    def __init__(self, service: Service) -> None:
        self.unexposed = Unexposed()
        self.lookout = Lookout(service, self._changed, self._show_all, (Minding, MindedSurvey))
        self._numbers = count()
        self._watchers: dict[int, tuple[Collection[str], Glimpses[Standing]]] = {}
        service.on(Unexposed)(lambda listed: setattr(self, "unexposed", listed))
        service.on(MindedFeed)(self._take_feed)
        service.on(MindedChanged)(self.lookout.take_changed)
        service.on_connection(self._take_connection)
        service.spawn(self.lookout.run())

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

    def _take_feed(self, feed: MindedFeed) -> None:
        self.lookout.take_feed(feed)
        if not feed.live:
            self._go_blind()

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
