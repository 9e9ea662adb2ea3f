"""Telling how things stand, and why, to those who may know."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from lares.home import grading, privacy
from lares.home.acting import Acting
from lares.home.attempt import look
from lares.home.backend import Almanac, Backend, Failed, Polled, Witness
from lares.home.records import Records
from lares.runtime.bus import Bus
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.diagnosis import Diagnose, Diagnosis, Finding, Log, ReadLog
from lares_contracts.house import Read, Reading, Readings, domain
from lares_contracts.turns import LookUp

CATCH_UP_SECONDS = 3
MOST_FINDINGS = 12
MOST_LINES = 10
"""Of an entity's history, and of our log on it."""
EVIDENCE_SECONDS = 2.5
"""For a refresh, and again for the history. A diagnosis goes on without what comes later."""


class Reader:
    def __init__(self, bus: Bus, records: Records, acting: Acting) -> None:
        self._bus, self._records, self._acting = bus, records, acting

    async def read(self, request: Read) -> Readings:
        house = self._house(request.entities)
        told, withheld = await self._sift(request, house, request.entities)
        if isinstance(house, Polled):
            await house.catch_up(told, CATCH_UP_SECONDS, strict=True)
        readings = [await on_day(house, await look(house, entity), request.day) for entity in told]
        return Readings(readings=tuple(map(grading.public, readings)), withheld=withheld)

    async def diagnose(self, request: Diagnose) -> Diagnosis:
        house = self._house(request.entities)
        entities = request.entities or [one for one in self._records.latest() if one in house.mirror.entities]
        told, withheld = await self._sift(request, house, dict.fromkeys(entities[:MOST_FINDINGS]))
        findings = await asyncio.gather(*(self._examine(house, entity, request.refresh) for entity in told))
        return Diagnosis(findings=tuple(findings), withheld=withheld)

    async def read_log(self, request: ReadLog) -> Log:
        return Log(actions=tuple(self._records.logged(request.entity_id, request.most)))

    def _house(self, entities: Iterable[str]) -> Backend:
        house = self._acting.live_house(entities)
        if strangers := [entity for entity in entities if entity not in house.mirror.entities]:
            raise Trouble(f"{strangers[0]} does not exist, or is not exposed to Assist.", "unknown")
        return house

    async def _sift(
        self, request: Read | Diagnose, house: Backend, entities: Iterable[str]
    ) -> tuple[list[str], tuple[str, ...]]:
        """Those that the asker may be told of, and the others. With no turn, it is the logged-in owner."""
        told, withheld = [], []
        asker = privacy.NOBODY if isinstance(request, Read) and request.anyone else None
        for entity in entities:
            if binding := privacy.over_reading(entity, house.mirror, self._acting.private):
                if request.turn and not asker:
                    asker = await self._bus.ask(LookUp(turn=request.turn, revision=request.revision))
                if asker and not privacy.may_know(binding, asker):
                    withheld.append(entity)
                    continue
            told.append(entity)
        return told, tuple(withheld)

    async def _examine(self, house: Backend, entity: str, refresh: bool) -> Finding:
        witness, recorded = house if isinstance(house, Witness) else None, []
        if witness and refresh:
            with suppress(Failed, TimeoutError):
                await asyncio.wait_for(witness.refresh(entity), EVIDENCE_SECONDS)
        if witness:
            with suppress(Failed, TimeoutError):
                recorded = await asyncio.wait_for(witness.history(entity), EVIDENCE_SECONDS)
        # A recorder writes every few seconds, so it lacks the very latest.
        seen = [one for one in house.mirror.history(entity) if not recorded or one.at > recorded[-1].at]
        history = [*recorded, *seen]
        history = [
            one for index, one in enumerate(history) if not index or one.state != history[index - 1].state
        ]
        reading = house.mirror.reading(entity)
        cause = witness.changed_by(entity) if witness else "unknown"
        if cause == "unknown" and reading.changed and self._records.caused(entity, reading.changed):
            cause = "lares"
        return Finding(
            reading=grading.public(reading),
            history=tuple(history[-MOST_LINES:]),
            ours=tuple(reversed(self._records.logged(entity, MOST_LINES))),
            changed_by=cause,
        )


async def on_day(house: Backend, reading: Reading, day: int | None) -> Reading:
    entity, kind = reading.entity_id, domain(reading.entity_id)
    if day is None or reading.state == "unavailable" or not isinstance(house, Almanac):
        return reading
    zone = ZoneInfo(house.mirror.time_zone)
    start = datetime.combine(now().astimezone(zone).date() + timedelta(days=day), time(), zone)
    if kind == "calendar":
        added = {"events": await house.events(entity, start, start + timedelta(days=1))}
        return reading.model_copy(update={"attributes": reading.attributes | added})
    if kind == "weather":
        attributes = {key: value for key, value in reading.attributes.items() if key != "forecast"}
        forecast = await house.forecast(entity, start, start + timedelta(days=1))
        return reading.model_copy(
            update={"attributes": attributes | ({"forecast": forecast} if forecast else {})}
        )
    return reading
