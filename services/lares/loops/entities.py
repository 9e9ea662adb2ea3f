"""The loops' entities in Home Assistant, where anyone may look and nobody is confirmed."""

import asyncio
from functools import partial

from lares.loops.book import Book
from lares.loops.desk import Desk, Slot
from lares.loops.inbox import Tray
from lares.loops.records import Firing, Kept
from lares.loops.selecting import public
from lares.loops.working import Working
from lares.runtime.controls import Controls
from lares.runtime.service import Service
from lares.runtime.tasks import until_set
from lares.runtime.trouble import Trouble
from lares_contracts.controls import LONGEST_STATE, Control
from lares_contracts.loops import Describe

MOST_SWITCHES = 500
GATHER_SECONDS, RETRY_SECONDS = 1.0, 10
FIRED = Control(platform="event", key="loop", name="Loop", options=("rule", "reminder", "alarm", "timer"))


class Entities:
    def __init__(self, service: Service, book: Book, tray: Tray, desk: Desk, working: Working) -> None:
        self._service, self._book, self._tray, self._desk, self._working = service, book, tray, desk, working
        self._controls, self._news = Controls(service), asyncio.Event()
        self._names: dict[str, str] = {}
        book.listeners.append(lambda *_: self._news.set())
        tray.changed = self._news.set

    def fired(self, firing: Firing) -> None:
        kept = firing.kept
        if not kept.private:
            self._controls.fire(FIRED.key, kept.kind, {"loop": kept.id, "late": firing.late}, None)

    async def run(self) -> None:
        await self._service.connected.wait()
        while True:
            self._news.clear()
            standing = [kept for kept in self._book.here() if kept.standing][:MOST_SWITCHES]
            named = await self._name(standing)
            unheard = sum(not item.heard for item in self._tray.items.values())
            inbox = Control(platform="sensor", key="inbox", name="Inbox", value=unheard, icon="mdi:inbox")
            switches = {self._switch(kept): partial(self._set, kept.id) for kept in standing}
            self._controls.declare({FIRED: None, inbox: None, **switches})
            await until_set(self._news, None if named else RETRY_SECONDS)
            await asyncio.sleep(GATHER_SECONDS)

    async def _name(self, standing: list[Kept]) -> bool:
        wanted = {kept.digest: kept.rule for kept in standing if public(kept) and not kept.rule.name}
        self._names = {digest: name for digest, name in self._names.items() if digest in wanted}
        new = [digest for digest in wanted if digest not in self._names]
        try:
            # A few at a time, so that wording them holds up no turn.
            for some in (new[start : start + 25] for start in range(0, len(new), 25)):
                words = await self._service.ask(Describe(rules=tuple(wanted[each] for each in some)), 3)
                self._names |= zip(some, words.loops, strict=False)
        except Trouble:
            return False
        return True

    def _switch(self, kept: Kept) -> Control:
        words = public(kept) and (kept.rule.name or self._names.get(kept.digest))
        name = (words or f"Loop {kept.id}")[:LONGEST_STATE]
        return Control(platform="switch", key=f"loop_{kept.id}", name=name, value=not kept.paused)

    async def _set(self, number: int, on: bool) -> None:
        slot = self._desk.slot(number)
        if slot.entry and on and slot.entry[0].guarded:
            raise Trouble("It has a guarded action, so resume it by voice or with `lares loops`.", "invalid")
        if slot.entry:
            await self._desk.change({number: Slot(self._working.switched(slot.entry, not on), slot.proposal)})
