"""The past of watched entities, as the feed would have told it."""

import asyncio
from datetime import timedelta

from lares.home.acting import Acting
from lares.home.backend import Chronicle, Failed
from lares.home.glimpses import UNITS, glimpse
from lares_contracts.base import now
from lares_contracts.house import Reading
from lares_contracts.watching import History, ReadHistory

LONGEST_SPAN = timedelta(days=8)
MOST_ENTITIES, MOST_WITH_ATTRIBUTES = 100, 10
MOST_ROWS = 20_000
PAST_SECONDS = 2.5


class Recalling:
    def __init__(self, acting: Acting) -> None:
        self._acting = acting
        self._one_at_a_time = asyncio.Lock()

    async def read(self, request: ReadHistory) -> History:
        house, watches = self._acting.house, request.entities
        most = MOST_WITH_ATTRIBUTES if any(watch.attributes for watch in watches.values()) else MOST_ENTITIES
        if not isinstance(house, Chronicle) or not 0 < len(watches) <= most:
            return History()
        if now() - request.since > LONGEST_SPAN or not all(map(house.mirror.shows, watches)):
            return History()
        try:
            async with asyncio.timeout(PAST_SECONDS), self._one_at_a_time:
                asked = {entity: watch.attributes for entity, watch in watches.items()}
                past = await house.past(asked, request.since, MOST_ROWS)
        except (Failed, TimeoutError):
            return History()
        if past is None:
            return History()
        readings: list[Reading] = []
        for entity, watch in watches.items():
            has, last = house.mirror.reading(entity).attributes, None
            units = {key: has[key] for key in UNITS if key in has}
            for row in past[entity]:
                seen = glimpse(row.model_copy(update={"attributes": units | row.attributes}), watch)
                if last != (last := (seen.state, seen.attributes)):
                    readings.append(seen)
        return History(readings=tuple(sorted(readings, key=lambda one: one.changed or request.since)))
