"""The receiving end of a say, for any service that owns speakers."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Awaitable, Callable

from lares.runtime.bus import Bus
from lares.runtime.recent import Recent
from lares_contracts.health import Heartbeat
from lares_contracts.speech import Hushed, Played, Playing, Speaker, Speech, Via, Voiced

Player = Callable[[str, AsyncIterator[Speech]], Awaitable[None]]
"""Plays a say on a device, and returns when it has been heard. Cancelled to stop it."""

STALL_SECONDS = 80
"""Longer than an LLM may take between two clauses."""


class _Clause:
    """Puts the pieces in order. A second take is heard from the sample at which the first broke off."""

    def __init__(self) -> None:
        self.ready: deque[Speech] = deque()
        self._early: dict[tuple[str | None, int], Speech] = {}
        self._takes: dict[str | None, tuple[int, int]] = {}
        """How many pieces and bytes of each have come, with no gap."""
        self._passed, self._ended = -1, False

    def add(self, speech: Speech) -> None:
        parts, size = self._takes.get(speech.take, (0, 0))
        if speech.part >= parts and not self._ended:
            self._early[speech.take, speech.part] = speech
        while not self._ended and (piece := self._early.pop((speech.take, parts), None)):
            known = max(self._passed - size, 0)
            parts, size = parts + 1, size + len(piece.pcm)
            if size > self._passed or piece.last:
                rest = {"pcm": piece.pcm[known:], "caption": None}
                self.ready.append(piece.model_copy(update=rest) if known else piece)
                self._passed, self._ended = size, piece.last
        self._takes[speech.take] = parts, size


class _Say:
    def __init__(self) -> None:
        self.task: asyncio.Task[None] | None = None
        self.hushed = self._orphaned = False
        self.clause_ends: list[float] = []
        self._pieces: defaultdict[int, _Clause] = defaultdict(_Clause)
        self._clauses: int | None = None
        self._news = asyncio.Event()

    def add(self, speech: Speech) -> None:
        if not (self.task and self.task.done()):
            self._pieces[speech.seq].add(speech)
            self._news.set()

    def complete(self, clauses: int) -> None:
        self._clauses = clauses
        self._news.set()

    def orphan(self) -> None:
        """No more will come, so it ends with what it has."""
        self._orphaned = self.task is not None
        self._news.set()

    def forget(self) -> None:
        self._pieces.clear()

    async def stream(self, started: Callable[[], None]) -> AsyncIterator[Speech]:
        seq, clock = 0, 0.0
        while seq != self._clauses:
            while not self._pieces[seq].ready:
                if self._orphaned:
                    return
                self._news.clear()
                async with asyncio.timeout(STALL_SECONDS):
                    await self._news.wait()
                if seq == self._clauses:
                    return
            speech = self._pieces[seq].ready.popleft()
            if not clock:
                started()
            clock = max(clock, time.monotonic()) + len(speech.pcm) / 2 / speech.rate
            if speech.last:
                self.clause_ends.append(clock)
                seq += 1
            yield speech


def attach(bus: Bus, via: Via, player: Player) -> None:
    """Have `player` play each say for this service's speakers, and report `Playing` and `Played`."""
    says: Recent[str, _Say] = Recent(256)
    latest: Recent[str, asyncio.Task[None]] = Recent(256)

    async def play(name: str, say: _Say, device: str) -> None:
        finished = False
        try:
            await player(device, say.stream(lambda: bus.tell(Playing(say=name))))
            finished = True
        finally:
            say.forget()
            heard = sum(finished or end <= time.monotonic() for end in say.clause_ends)
            bus.tell(Played(say=name, clauses=heard))

    def find(name: str, speaker: Speaker) -> _Say:
        return says.setdefault(name, _Say()) if speaker.via == via else _Say()

    @bus.on(Speech, via=via)
    def take(speech: Speech) -> None:
        say = says.setdefault(speech.say, _Say())
        if not say.hushed:
            say.add(speech)
            if not say.task:
                # The dispatcher has moved on, though its word about the earlier say may have been lost.
                if earlier := latest.get(speech.device):
                    earlier.cancel()
                say.task = latest[speech.device] = bus.spawn(play(speech.say, say, speech.device))

    def orphan_all() -> None:
        for say in says.values():
            say.orphan()

    # A device that is left in mid-reply may keep its microphone shut.
    bus.on(Heartbeat, service="dispatcher")(lambda beat: orphan_all() if beat.status == "down" else None)
    bus.on_connection(lambda connected: None if connected else orphan_all())

    @bus.on(Voiced)
    def complete(voiced: Voiced) -> None:
        find(voiced.say, voiced.to).complete(voiced.clauses)

    @bus.on(Hushed)
    def hush(hushed: Hushed) -> None:
        say = find(hushed.say, hushed.to)
        say.hushed = True
        if say.task:
            say.task.cancel()
