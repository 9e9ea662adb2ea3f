"""Passing on each change of what a service watches: at once, in order, and with any gap owned up to."""

from collections.abc import Iterable, Mapping

from lares.home.acting import Acting
from lares.home.backend import Backend, Mirror, Polled
from lares.home.glimpses import glimpse
from lares.home.grading import public
from lares.home.relay import Relay
from lares.runtime.bus import Bus
from lares_contracts.house import Reading
from lares_contracts.watching import Changed, Feed, Survey, Surveyed, Watch, Watching


class Feeding:
    feed, batch = Feed, Changed

    def __init__(self, bus: Bus, acting: Acting) -> None:
        self._bus, self._acting = bus, acting
        self._declared: Mapping[str, Watch] = {}
        self._surveyed: dict[str, Watch] = {}
        """Watches that `Watching` has yet to list. An older one that arrives late must not end them."""
        self._watched: dict[str, Watch] = {}
        self._relay = Relay(bus, self.batch, self._begin)

    def shows(self, mirror: Mirror, entity: str) -> bool:
        return mirror.shows(entity)

    def watch(self, watching: Watching) -> None:
        self._declared = watching.entities
        self._rewatch()

    async def survey(self, request: Survey) -> Surveyed:
        # Nothing here waits, so no change can fall between the readings and their number.
        house = self._acting.live_house()
        if not request.whole:
            for entity, watch in request.entities.items():
                self._surveyed[entity] = Watch.together(self._surveyed.get(entity, watch), watch)
                self._settle(entity)
            # Other paces can wait for `Watching`, so that each new loop does not cost as much as all.
            if any(watch.poll for watch in request.entities.values()):
                self._pace(house)
        epoch, seq = self._relay.flush()
        mirror, readings, missing = house.mirror, [], []
        for entity in request.entities:
            if not mirror.reaches(entity):
                readings.append(Reading(entity_id=entity, state="unavailable"))
            elif not self.shows(mirror, entity):
                missing.append(entity)
            elif not request.whole:
                readings.append(glimpse(mirror.reading(entity), self._watched[entity]))
            elif entity not in mirror.people:
                readings.append(public(mirror.reading(entity)))
        return Surveyed(epoch=epoch, seq=seq, readings=tuple(readings), missing=tuple(missing))

    def changed(self, entity: str, before: Reading | None, after: Reading | None) -> None:
        if (watch := self._watched.get(entity)) is None or (house := self._acting.house) is None:
            return
        mirror = house.mirror
        # A house that has been replaced may still stir.
        if (
            not (mirror.reaches(entity) and self.shows(mirror, entity))
            or mirror.readings.get(entity) is not after
        ):
            return
        gone = Reading(entity_id=entity, state="unavailable")
        old, new = glimpse(before or gone, watch), glimpse(after or gone, watch)
        if (old.state, old.attributes) != (new.state, new.attributes):
            self._relay.add(new)

    def restocked(self, entities: Iterable[str]) -> None:
        if any(entity in self._watched for entity in entities):
            self.interrupted()

    def interrupted(self) -> None:
        self._relay.interrupt()

    def _begin(self, epoch: str) -> None:
        if house := self._acting.house:
            kind = "demo" if self._acting.address is None else "real"
            self._bus.tell(self.feed(epoch=epoch, house=kind, live=house.mirror.live))
            self._pace(house)

    def _rewatch(self) -> None:
        self._watched = dict(self._declared)
        for entity in list(self._surveyed):
            self._settle(entity)
        self._pace(self._acting.house)

    def _settle(self, entity: str) -> None:
        declared, watch = self._declared.get(entity), self._surveyed[entity]
        if declared and set(watch.attributes) <= set(declared.attributes):
            del self._surveyed[entity]
        else:
            self._watched[entity] = Watch.together(declared or watch, watch)

    def _pace(self, house: Backend | None) -> None:
        if isinstance(house, Polled):
            house.pace(type(self), {entity: watch.poll for entity, watch in self._watched.items()})
