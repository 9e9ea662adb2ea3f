"""One performance of a routine: why it began, how it stands, and what it has said and done."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from lares.routines.words import Words
from lares.runtime import clock
from lares.runtime.trouble import Trouble
from lares_contracts.base import new_id
from lares_contracts.features import FEATURES
from lares_contracts.house import Outcome
from lares_contracts.routines import Cue, Line, RunView

Doing = Literal["working", "asking", "waiting"]
Ending = Literal["done", "stopped", "failed"]

MOST_LINES = 500
PAUSE_SECONDS = 1
UNREAD_SECONDS = 30
"""How long an intimate line waits for the one who started the run."""


def feature_of(routine: str) -> str:
    """An owner's routine that is named `reminder` does not get a reminder's priority."""
    built_in = Path(__file__).with_name("builtin") / f"{routine}.py"
    return routine if routine in FEATURES and built_in.exists() else "routine"


class Run:
    """A watcher has one too, which nobody asked for. One begun by another run reports to its starter."""

    def __init__(
        self, routine: str, cue: Cue, words: Words, intimate: bool = False, parent: "Run | None" = None
    ) -> None:
        self.id, self.routine, self.cue, self.words, self.intimate = new_id(), routine, cue, words, intimate
        self.feature = feature_of(routine)
        self.task: asyncio.Task[None] | None = None
        self.ending: Ending | None = None
        self.trouble: str | None = None
        self.replaced = False
        """Of a watcher: it is being ended from outside."""
        self._root: Run = parent._root if parent and parent.asked else self
        self._root.intimate |= intimate
        self.talk: str = parent.talk if parent and cue.surface else self.id
        """Names it to the dispatcher. A run that was asked for goes on with its parent's conversation."""
        self._lines: deque[tuple[int, Line]] = deque(maxlen=MOST_LINES)
        self._seen = 0
        self._doings: dict[object, tuple[Doing, datetime | None]] = {}
        self._answer: asyncio.Future[str] | None = None
        self._listeners: set[Callable[[], object]] = set()

    @property
    def asked(self) -> bool:
        """A person asked for it, so what it says is a reply."""
        return self.cue.surface is not None

    @property
    def doing(self) -> Doing:
        doings = [doing for doing, _ in self._root._doings.values()]
        return "asking" if "asking" in doings else doings[-1] if doings else "working"

    def record(
        self,
        text: str | None = None,
        *,
        persona: str | None = None,
        rooms: dict[str, str] | None = None,
        outcome: Outcome | None = None,
    ) -> None:
        """Add a line for its starter to read. A run that nobody asked for keeps none."""
        if not (root := self._root).asked:
            return
        at = datetime.fromtimestamp(clock.wall(), UTC)
        root._seen += 1
        root._lines.append(
            (root._seen, Line(at=at, text=text, persona=persona, rooms=rooms or {}, outcome=outcome))
        )
        if root.intimate:
            asyncio.get_running_loop().call_later(UNREAD_SECONDS, root._forget, root._seen)
        root._changed()

    @contextmanager
    def being(self, doing: Doing, until: datetime | None = None) -> Iterator[None]:
        """Show its starter what it is at. A try-out cuts short only what is `waiting`."""
        root, token = self._root, object()
        root._doings[token] = doing, until
        root._changed()
        try:
            yield
        finally:
            del root._doings[token]
            root._changed()

    async def typed(self) -> str:
        """Be `asking` until its starter answers in text. The caller sets the time limit."""
        answer = self._root._answer = asyncio.Future[str]()
        with self.being("asking"):
            return await answer

    def answer(self, text: str) -> None:
        if not self._answer or self._answer.done():
            raise Trouble("It is not asking anything now.", "invalid")
        self._answer.set_result(text)

    def on_pause(self, listener: Callable[[], object]) -> None:
        """Be told once, when it next waits or has ended."""

        loop, listeners, timers = asyncio.get_running_loop(), self._root._listeners, list[asyncio.Handle]()

        def paused() -> None:
            listeners.discard(look)
            listener()

        def look() -> None:
            while timers:
                timers.pop().cancel()
            if self.ending or self.doing == "waiting":
                # A time limit counts as waiting too, though the run may be at work within it.
                timers.append(loop.call_later(0 if self.ending else PAUSE_SECONDS, paused))

        listeners.add(look)

    def stop(self) -> None:
        if self.task and not self.ending:
            self.ending = "stopped"
            self.task.cancel()

    def end(self, ending: Ending, trouble: str | None = None) -> None:
        self.ending, self.trouble = self.ending or ending, trouble
        self._changed()

    async def news(self, seen: int, seconds: float) -> None:
        """Wait for a line after `seen`, or for a change in how it stands."""
        before, changed = self._standing(), asyncio.Event()
        self._listeners.add(changed.set)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while self._seen <= seen and not self._over() and self._standing() == before:
                        await changed.wait()
                        changed.clear()
        finally:
            self._listeners.discard(changed.set)

    def deliver(self, seen: int = 0) -> RunView:
        """How it stands, with the lines after `seen`. Intimate ones are given once."""
        lines = tuple(line for number, line in self._lines if number > seen)
        if self.intimate:
            self._forget(self._seen)
        state, until = self._standing()
        return RunView(
            id=self.id,
            routine=self.routine,
            state=state,
            lines=lines,
            seen=self._seen,
            until=until,
            trouble=self.trouble,
        )

    def _over(self) -> bool:
        return self.task is not None and self.task.done()

    def _standing(self) -> tuple[Doing | Ending, datetime | None]:
        if self.ending and self._over():
            return self.ending, None
        times = [until for _, until in self._doings.values() if until]
        return self.doing, min(times) if times and self.doing == "waiting" else None

    def _forget(self, upto: int) -> None:
        while self._lines and self._lines[0][0] <= upto:
            self._lines.popleft()

    def _changed(self) -> None:
        for listener in self._listeners:
            listener()
