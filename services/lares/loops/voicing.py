"""The part of a firing that speaks, judges or rings. Firings that wait behind one are merged."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field

from lares.loops import stepping
from lares.loops.book import Book
from lares.loops.causes import Chain
from lares.loops.engine import Engine
from lares.loops.health import Health
from lares.loops.inbox import Tray
from lares.loops.judging import Judging
from lares.loops.ledger import Ledger
from lares.loops.records import Firing, Kept
from lares.loops.telling import Teller
from lares.runtime.service import Service
from lares_contracts.house import Do
from lares_contracts.rules import Deed, Judge, Notify, Ring
from lares_contracts.speech import Dismissed

STALE_ALARM_SECONDS = 3600


@dataclass
class Line:
    """The firings of one loop that have the same things to say."""

    waiting: list[int] = field(default_factory=list)
    ring: asyncio.Task[None] | None = None


class Voicing:
    def __init__(
        self,
        service: Service,
        book: Book,
        engine: Engine,
        ledger: Ledger,
        tray: Tray,
        health: Health,
        start: Callable[[Firing, Chain], None],
    ) -> None:
        self._service, self._book, self._engine, self._ledger = service, book, engine, ledger
        self._tray, self._start = tray, start
        self._teller, self._judging = Teller(service, tray), Judging(service, book, engine, health)
        self._lines: dict[int, dict[tuple[tuple[Deed, ...], str | None], Line]] = {}

    def take(self, firing: Firing) -> None:
        words, loop = tuple(deed for deed in firing.deeds if not isinstance(deed, Do)), firing.kept.id
        if not words:
            self._ledger.close(firing.id)
            return
        lines, key = self._lines.setdefault(loop, {}), (words, firing.say)
        if key not in lines:
            lines[key] = Line()
            self._ledger.spawn(loop, self._work(loop, key))
        waiting = lines[key].waiting
        earlier = self._ledger.open[waiting[-1]] if waiting else None
        waiting.append(firing.id)
        if earlier and not _spoke(earlier):
            readings = {each.entity_id: each for each in (*earlier.readings, *firing.readings)}
            shown = tuple(readings.values())[-stepping.MOST_READINGS :]
            self._ledger.amend(firing.id, count=earlier.count + firing.count, readings=shown)
            self._ledger.close(waiting.pop(-2))

    def rings(self, loop: int) -> bool:
        firings = (self._ledger.open[number] for number in self._ledger.of(loop))
        return any(_rings(firing) for firing in firings)

    def abandon(self, loop: int) -> None:
        self._lines.pop(loop, None)
        self._ledger.abandon(loop)

    def dismiss(self, dismissed: Dismissed) -> None:
        for kept in self._book.here():
            if dismissed.room and self._room_of(kept) not in (None, dismissed.room):
                continue
            progress = self._book.progress[kept.id]
            if progress.climb and stepping.has_spoken(kept.rule, progress.climb):
                self._engine.advance(kept, stepping.end_ladder(kept.rule, progress))
            self.silence(kept.id)

    def silence(self, loop: int) -> None:
        for firing in [self._ledger.open[number] for number in self._ledger.of(loop)]:
            for index, deed in enumerate(firing.deeds):
                if isinstance(deed, Ring):
                    self._ledger.finish(firing.id, index)
        for line in self._lines.get(loop, {}).values():
            if line.ring:
                line.ring.cancel()

    def _room_of(self, kept: Kept) -> str | None:
        """A loop whose room has no satellite is heard everywhere."""
        room = kept.maker.room
        return room if room in self._service.settings.voiced_rooms else None

    async def _work(self, loop: int, key: tuple[tuple[Deed, ...], str | None]) -> None:
        line = self._lines[loop][key]
        await self._service.connected.wait()
        while line.waiting:
            if any(isinstance(deed, Judge) for deed in key[0]):
                await self._judging.turn_of(loop)
            number = line.waiting.pop(0)
            deeds = self._ledger.open[number].deeds
            for index in sorted(range(len(deeds)), key=lambda index: isinstance(deeds[index], Ring)):
                if index not in self._ledger.open[number].done:
                    await self._voice(self._ledger.open[number], index, line)
            self._ledger.close(number)
        del self._lines[loop][key]
        if not self._lines[loop]:
            del self._lines[loop]

    async def _voice(self, firing: Firing, index: int, line: Line) -> None:
        match deed := firing.deeds[index]:
            case Notify():
                await self._notify(firing, index, deed)
            case Judge():
                if chosen := await self._judging.judge(firing, deed):
                    self._start(chosen, {})
            case Ring():
                if firing.kept.kind != "timer" and self._engine.clock.now() - firing.at > STALE_ALARM_SECONDS:
                    self._tray.file(firing.told("ringing"))
                else:
                    line.ring = self._ledger.spawn(firing.kept.id, self._teller.ring(firing))
                    await asyncio.wait([line.ring])
        self._ledger.finish(firing.id, index)

    async def _notify(self, firing: Firing, index: int, deed: Notify) -> None:
        if (number := firing.item) is not None:
            self._tray.amend(number, again=True)
        else:
            about = "text" if deed.verbatim else "reminder"
            about = "judged" if firing.say else about if deed.text else "fired"
            number = self._tray.file(
                firing.told(about, text=firing.say or deed.text, outcomes=firing.outcomes)
            ).id
            self._ledger.amend(firing.id, item=number)
            await self._ledger.begin(firing.id, index)
        await self._teller.announce(number, f"{firing.key}-{index}")


def _rings(firing: Firing) -> bool:
    return any(isinstance(deed, Ring) and index not in firing.done for index, deed in enumerate(firing.deeds))


def _spoke(firing: Firing) -> bool:
    return any(not isinstance(firing.deeds[index], Do) for index in (*firing.begun, *firing.done))
