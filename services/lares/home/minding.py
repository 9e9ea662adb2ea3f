"""Passing on to `routines` each change of what they watch, and the list of what is not exposed to Assist."""

from collections.abc import Iterable

from lares.home.backend import Mirror
from lares.home.feed import Feeding
from lares.home.rules import DOMAINS
from lares_contracts.house import Reading, domain
from lares_contracts.minding import MindedChanged, MindedFeed, Unexposed


def mindable(mirror: Mirror, entity: str) -> bool:
    """Exposed or not, but never a camera or a tracker."""
    return entity in mirror.people or (entity in mirror.readings and domain(entity) in DOMAINS)


class MindedFeeding(Feeding):
    feed, batch = MindedFeed, MindedChanged
    _unexposed: Unexposed | None = None

    def shows(self, mirror: Mirror, entity: str) -> bool:
        return mindable(mirror, entity)

    def changed(self, entity: str, before: Reading | None, after: Reading | None) -> None:
        if before and not after:
            super().restocked([entity])  # No inventory tells of the end of one that was never in it.
        super().changed(entity, before, after)

    def restocked(self, entities: Iterable[str]) -> None:
        super().restocked(entities)
        self._list()

    def _begin(self, epoch: str) -> None:
        self._list()
        super()._begin(epoch)

    def _list(self) -> None:
        house = self._acting.house
        if house and house.mirror.live and house.mirror.unexposed != self._unexposed:
            self._unexposed = house.mirror.unexposed
            self._bus.tell(self._unexposed)
