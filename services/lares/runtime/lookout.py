"""How the watched entities stand: `home`'s changes in order, and a survey after any gap."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.house import BLANK, Reading
from lares_contracts.watching import Changed, Feed, Survey, Surveyed, Watch, Watching

log = logging.getLogger(__name__)

RETRY_SECONDS, STRAGGLER_SECONDS, LISTING_SECONDS = 0.5, 0.25, 0.5


class Lookout:
    def __init__(
        self,
        service: Service,
        changed: Callable[[Reading], None],
        surveyed: Callable[[set[str]], None],
        kinds: tuple[type[Watching], type[Survey]] = (Watching, Survey),
    ) -> None:
        """`kinds`: the messages with which this service speaks to `home`."""
        self._listing, self._surveying = kinds
        self._service, self._changed, self._surveyed = service, changed, surveyed
        self.watchers: dict[str, dict[int, Watch]] = {}
        self.latest: dict[str, Reading] = {}
        self.known: dict[str, Reading] = {}
        """The last reading of each that said anything."""
        self.missing: set[str] = set()
        self.current = asyncio.Event()
        """The house is there, and has been surveyed since the last gap."""
        self.idle = asyncio.Event()
        self._watches: dict[str, Watch] = {}
        self._told: dict[str, Watch] | None = None
        self._unsurveyed: set[str] = set()
        self._seen: dict[str, int] = {}
        self._feed: Feed | None = None
        self._seq: int | None = None
        self._early: deque[Changed] = deque(maxlen=1000)
        self._work, self._news = asyncio.Event(), asyncio.Event()
        self._gaps, self._listed = 0, False

    def watch(self, number: int, before: Iterable[str], wanted: Mapping[str, Watch]) -> None:
        """Change what one watcher watches."""
        for entity in {*before, *wanted}:
            watchers = self.watchers.setdefault(entity, {})
            watchers.pop(number, None)
            watchers.update({number: wanted[entity]} if entity in wanted else {})
            if not watchers:
                if self._listed and entity not in (self._told or ()):
                    self._list()  # `home` ends only a watch that it has seen listed.
                for table in (self.watchers, self._watches, self.latest, self.known, self._seen):
                    table.pop(entity, None)
                self.missing.discard(entity)
                self._unsurveyed.discard(entity)
                self._work.set()
            elif (watch := Watch.together(*watchers.values())) != self._watches.get(entity):
                self._watches[entity] = watch
                self._unsurveyed.add(entity)
                self.idle.clear()
                self._work.set()

    def covers(self, entities: Iterable[str]) -> bool:
        return self.current.is_set() and self._unsurveyed.isdisjoint(entities)

    def take_feed(self, feed: Feed) -> None:
        before, self._feed = self._feed, feed
        if before == feed:
            return
        if not before or before.epoch != feed.epoch:
            self._seq = None
            self._seen.clear()
        self.doubt()
        early, self._early = self._early, deque(maxlen=self._early.maxlen)
        for changed in (each for each in early if each.epoch == feed.epoch):
            self.take_changed(changed)

    def take_changed(self, changed: Changed) -> None:
        if not self._feed or changed.epoch != self._feed.epoch:
            self._early.append(changed)  # It may be of another house, which its Feed will tell.
            return
        if self._seq is not None and changed.seq <= self._seq:
            return
        if self._seq is not None and changed.seq > self._seq + 1:
            self.doubt()
        self._seq = changed.seq
        self._news.set()
        for reading in changed.readings:
            if reading.entity_id in self.watchers:
                self._seen[reading.entity_id] = changed.seq
                self._keep(reading)
                self._changed(reading)

    def doubt(self, entities: Iterable[str] | None = None) -> None:
        """Changes may have been missed."""
        if entities is None:
            self._gaps += 1
            self.current.clear()
        self._unsurveyed.update(self._watches if entities is None else entities)
        self.idle.clear()
        self._work.set()

    async def run(self) -> None:
        self._work.set()
        while True:
            await self._work.wait()
            self._work.clear()
            if not self._listed:
                self._list_and_rest()
            if self._feed and self._feed.live and (self._unsurveyed or not self.current.is_set()):
                try:
                    await self._survey()
                except Trouble as trouble:
                    log.debug("Could not survey the house: %s", trouble)
                    await asyncio.sleep(RETRY_SECONDS)
                    self._work.set()
            if not self._work.is_set():
                self.idle.set()

    def _list(self) -> bool:
        if changed := self._told != self._watches:
            self._told = dict(self._watches)
            self._service.tell(self._listing(entities=self._told))
        return changed

    def _list_and_rest(self) -> None:
        """The list is sent whole. A survey starts a watch too, so while many are added it can wait."""
        self._listed = self._list()
        if self._listed:
            asyncio.get_running_loop().call_later(LISTING_SECONDS, self._list_and_rest)

    async def _survey(self) -> None:
        asked, gaps = {entity: self._watches[entity] for entity in self._unsurveyed}, self._gaps
        found = await self._service.ask(self._surveying(entities=asked))
        await self._stragglers(found)
        if not self._feed or found.epoch != self._feed.epoch or gaps != self._gaps:
            raise Trouble("The house changed meanwhile.")
        behind = self._seq is not None and self._seq < found.seq
        self._seq = max(self._seq or 0, found.seq)
        answered = {entity for entity, watch in asked.items() if self._watches.get(entity) == watch}
        self._unsurveyed -= answered
        for reading in found.readings:
            if reading.entity_id in answered and self._seen.get(reading.entity_id, -1) <= found.seq:
                self._keep(reading)
        self.missing |= answered.intersection(found.missing)
        self.current.set()
        self._surveyed(answered)
        if behind:
            self.doubt(self._watches.keys() - answered)

    async def _stragglers(self, found: Surveyed) -> None:
        """A reply can overtake the changes that it includes, and a pulse among them must still be seen."""
        with suppress(TimeoutError):
            async with asyncio.timeout(STRAGGLER_SECONDS):
                while self._seq is not None and self._seq < found.seq:
                    self._news.clear()
                    await self._news.wait()

    def _keep(self, reading: Reading) -> None:
        self.latest[reading.entity_id] = reading
        self.missing.discard(reading.entity_id)
        if reading.state not in BLANK:
            self.known[reading.entity_id] = reading
