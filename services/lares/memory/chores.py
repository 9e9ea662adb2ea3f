"""What is done in the background: expiry, the archive, and all that waits for a model."""

import asyncio
import logging
import sqlite3
import time

from lares.memory import archiving
from lares.memory.curating import Curating
from lares.memory.keeping import Keeper
from lares.memory.messages import Messages
from lares.memory.whispers import Whispers
from lares.runtime.service import Report
from lares.runtime.trouble import Trouble

log = logging.getLogger(__name__)

ROUND_SECONDS = 300
DONE_LASTS = 30 * 86400
"""How long an item that left the to-do list can be restored."""
_LAPSED = "SELECT id FROM facts WHERE expires <= ? OR (source = 'todo' AND state = 'superseded' AND used < ?)"


class Chores:
    def __init__(self, keeper: Keeper, whispers: Whispers, curating: Curating, messages: Messages) -> None:
        self._keeper, self._whispers, self._curating, self._messages = keeper, whispers, curating, messages

    async def follow(self, _: object, report: Report) -> None:
        """A change of settings starts a round at once, so that what is switched off is erased."""
        self._keeper.eraser.announce()
        self._keeper.stirred.set()
        report("ready", None)
        while True:
            for chore in (self._tidy, self._messages.digest, self._think):
                try:
                    await chore()
                except (Trouble, sqlite3.OperationalError) as trouble:
                    log.info("Left for the next round: %s", trouble)
            await asyncio.sleep(ROUND_SECONDS)

    async def _tidy(self) -> None:
        keeper, store = self._keeper, self._keeper.store
        async with keeper.writing:
            store.write_uses()
            with store.database:
                store.delete(lapsed := store.column(_LAPSED, time.time(), time.time() - DONE_LASTS))
                if any([self._whispers.tidy(), self._curating.tidy(), self._messages.tidy(), lapsed]):
                    keeper.eraser.owe()
                archiving.archive(keeper)
            keeper.search.changed()
        await keeper.eraser.scrub()

    async def _think(self) -> None:
        if self._keeper.service.settings.ranked("llm").ranked:
            await self._curating.curate()
            await archiving.summarise(self._keeper)

    async def close(self) -> None:
        self._keeper.store.write_uses()
