"""What was confided in a listening session. Nothing else reads it: no search, prompt, export or list."""

from lares.memory.keeping import Keeper
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done
from lares_contracts.confiding import Confide, Confidence, EraseConfidences, ReadConfidence


class Confidences:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._database = keeper, keeper.store.database

    async def keep(self, request: Confide) -> Done:
        # They may have been removed while it was being written.
        if not all(map(self._keeper.service.settings.person, request.people)):
            raise Trouble("Nothing is kept for someone who does not live here.", "unknown")
        with self._database as database:
            pair = min(request.people), max(request.people)
            database.execute("REPLACE INTO confidences VALUES (?, ?, ?)", (*pair, request.text))
        return Done()

    async def read(self, request: ReadConfidence) -> Confidence:
        theirs = "SELECT text FROM confidences WHERE (one, other) = (?, ?)"
        found = self._keeper.store.column(theirs, min(request.people), max(request.people))
        return Confidence(text=found[0] if found else None)

    async def erase(self, request: EraseConfidences) -> Done:
        with self._database:
            self._keeper.eraser.unconfide(request.person)
        # Without the announcement, which anyone on the bus would see.
        await self._keeper.eraser.scrub()
        return Done()
