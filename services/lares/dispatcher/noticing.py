"""The budget's warnings. Each follows the next reply, or goes to the inbox if none comes soon."""

import asyncio
from collections.abc import Callable

from lares.dispatcher.turn import Attempt, Turn
from lares.dispatcher.wording import Wording
from lares.runtime.service import Service
from lares_contracts.base import Language
from lares_contracts.budget import Noticed
from lares_contracts.loops import Filed, Item

WAIT_SECONDS = 600


class Noticing:
    def __init__(self, service: Service, wording: Callable[[Language], Wording]) -> None:
        self._service, self._wording = service, wording
        self._waiting: dict[str, Noticed] = {}

    def take(self, notice: Noticed) -> None:
        self._waiting[notice.about] = notice
        self._service.spawn(self._file_later(notice))

    def tell(self, turn: Turn, attempt: Attempt) -> None:
        """After a reply that someone gets, and that asks nothing, since a question has to come last."""
        if attempt.cancelled or attempt.dialogue or turn.context.surface == "relayed":
            return
        for notice in self._waiting.values():
            today = notice.at.astimezone(turn.occasion.time.tzinfo).date() == turn.occasion.time.date()
            if today and (notice.about, attempt.failure) != ("llm", "spent"):
                attempt.say(attempt.wording.cast.notice(notice))
        self._waiting.clear()

    async def file_all(self) -> None:
        """`budget` sends each only once."""
        for notice in list(self._waiting.values()):
            self._file(notice)

    async def _file_later(self, notice: Noticed) -> None:
        await asyncio.sleep(WAIT_SECONDS)
        if self._waiting.get(notice.about) is notice:
            self._file(notice)

    def _file(self, notice: Noticed) -> None:
        del self._waiting[notice.about]
        text = self._wording(self._service.settings.language).cast.notice(notice)
        self._service.tell(Filed(item=Item(at=notice.at, about="text", text=text)))
