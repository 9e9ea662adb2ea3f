"""What the dispatcher tells the routines: answers, replies and stops, each passed to the runs that wait."""

import asyncio
import math
from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import contextmanager, suppress
from time import monotonic
from typing import Any, TypeVar

from lares.routines.run import Run
from lares.runtime.recent import Recent
from lares.runtime.service import Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done, new_id
from lares_contracts.dialogues import Replied, Respond, Speak, Spoken, Yielded
from lares_contracts.health import Heartbeat
from lares_contracts.speech import Dismissed

EventT = TypeVar("EventT", Replied, Dismissed)
LONGEST_SNOOZE = 3600
"""Of something that rings."""
MOST_UNREAD = 1
"""A routine that is busy would otherwise come back to old news."""


class Voices:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._questions: dict[str, tuple[Run, asyncio.Future[Respond]]] = {}
        self._holds: list[tuple[str, Run, bool]] = []
        """Each room that is held, by which run, and whether it rings."""
        self._readers: defaultdict[type, dict[asyncio.Queue[Any], Run]] = defaultdict(dict)
        self._by_turn: Recent[str, None] = Recent(256)
        self._speaking: set[asyncio.Timeout] = set()
        self._dispatcher: str | None = None
        self._pending: list[str | None] = []
        self._spoke: dict[str | None, float] = {}
        service.answers(Respond)(self._respond)
        service.on(Replied)(self._replied)
        service.on(Dismissed)(self._dismissed)
        service.on(Heartbeat, service="dispatcher")(self._beat)

    def begun_by_turn(self, run: Run) -> None:
        self._by_turn[run.talk] = None
        self._attend(run)

    def by_turn(self, run: Run) -> bool:
        return run.talk in self._by_turn

    async def speak(self, line: Speak, seconds: float) -> Spoken:
        """It fails as soon as the dispatcher is gone, since a line may otherwise be waited on for minutes."""
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as limit:
                self._speaking.add(limit)
                self._pending.append(line.room)
                try:
                    spoken = await self._service.ask(line, seconds)
                    heard = (room for room, fate in spoken.said.rooms.items() if fate == "played")
                    self._spoke |= dict.fromkeys(heard, monotonic())
                    return spoken
                finally:
                    self._pending.remove(line.room)
                    self._speaking.discard(limit)
        raise Trouble("The dispatcher has stopped.")

    def lull(self, rooms: Collection[str]) -> float:
        if any(room in self._pending for room in rooms):
            return 0
        return monotonic() - max((self._spoke.get(room, -math.inf) for room in rooms), default=-math.inf)

    @contextmanager
    def expecting(self, line: str, run: Run) -> Iterator[asyncio.Future[Respond]]:
        self._questions[line] = run, asyncio.get_running_loop().create_future()
        try:
            yield self._questions[line][1]
        finally:
            del self._questions[line]

    @contextmanager
    def holding(self, room: str, run: Run, ringing: bool) -> Iterator[None]:
        self._holds.append((room, run, ringing))
        try:
            yield
        finally:
            self._holds.remove((room, run, ringing))

    def snooze(self, run: Run, seconds: float) -> bool:
        """As if "snooze" had been said where it rings. False if it does not ring."""
        room = next((room for room, holder, ringing in self._holds if holder is run and ringing), None)
        if room:
            self._pass_on(Dismissed(turn=new_id(), room=room, ringing=True, snooze=seconds), run)
        return bool(room)

    async def events(self, kind: type[EventT], run: Run) -> AsyncIterator[EventT]:
        self._readers[kind][queue := asyncio.Queue[EventT]()] = run
        try:
            while True:
                yield await queue.get()
        finally:
            del self._readers[kind][queue]

    def _attend(self, run: Run) -> None:
        """A turn waits on the run, and is let go when the run has no more to say."""
        run.on_pause(lambda: self._service.tell(Yielded(run=run.talk, failed=run.ending == "failed")))

    async def _respond(self, response: Respond) -> Done:
        run, coming = self._questions.get(response.line, (None, None))
        if not run or not coming or coming.done():
            raise Trouble("That question has lapsed.", "unknown")
        self._attend(run)
        coming.set_result(response)
        return Done()

    def _replied(self, event: Replied) -> None:
        self._spoke[event.room] = monotonic()
        self._pass_on(event)

    def _pass_on(self, event: Replied | Dismissed, only: Run | None = None) -> None:
        for queue, run in self._readers[type(event)].items():
            if only not in (None, run):
                continue
            if queue.qsize() >= MOST_UNREAD:
                queue.get_nowait()
            queue.put_nowait(event)

    def _dismissed(self, event: Dismissed) -> None:
        self._pass_on(event)
        for room, run, _ in self._holds:
            if room == event.room and not (event.ringing or event.answered):
                run.stop()

    def _beat(self, beat: Heartbeat) -> None:
        ours, down = beat.instance == self._dispatcher, beat.status == "down"
        gone = down if ours else not down and self._dispatcher is not None
        if ours or not down:
            self._dispatcher = None if down else beat.instance
        if gone:
            while self._speaking:
                self._speaking.pop().reschedule(0)
