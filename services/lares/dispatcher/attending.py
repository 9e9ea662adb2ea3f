"""A turn that waits on a routine's run, whose next lines are its reply."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

from lares.dispatcher.turn import Attempt, Turn
from lares_contracts.dialogues import Speak

NEXT_SECONDS, LONGEST_SECONDS = 3, 60


class Audience:
    def __init__(self, turn: Turn, attempt: Attempt) -> None:
        self.turn, self.attempt = turn, attempt
        self.began, self.served = time.monotonic(), False
        """The run has said something, here or elsewhere."""
        self.persona: str | None = None
        """Who spoke last."""
        self.intimate: Speak | None = None
        """A line of the reply that nobody else may hear."""
        self.failed = self.withheld = False
        self._closed, self._wording, self._news = False, 0, asyncio.Event()

    @property
    def open(self) -> bool:
        return not self._closed and not self.attempt.cancelled

    def close(self) -> None:
        self._closed = True
        self._news.set()

    @contextmanager
    def wording(self) -> Iterator[None]:
        """A line is on its way."""
        self._wording += 1
        self._news.set()
        try:
            yield
        finally:
            self._wording -= 1
            self._news.set()

    async def wait(self, first_seconds: float) -> None:
        """Until the run asks a question, yields, or falls silent."""
        end = time.monotonic() + LONGEST_SECONDS
        try:
            while self.open:
                self._news.clear()
                patience = (
                    LONGEST_SECONDS if self._wording else NEXT_SECONDS if self.served else first_seconds
                )
                async with asyncio.timeout(min(patience, end - time.monotonic())):
                    await self._news.wait()
        except TimeoutError:
            pass
        finally:
            self.close()
