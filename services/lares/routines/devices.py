"""Reading, watching and working the house's devices."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any

from pydantic import JsonValue

from lares.routines import phones
from lares.routines.fields import Fits, named
from lares.routines.phones import Notification
from lares.routines.watching import Home, Standing, absent
from lares.runtime.acts import refusal
from lares.runtime.trouble import Trouble
from lares_contracts.features import Privacy
from lares_contracts.house import BLANK, Do, Entity, Outcome, Reading
from lares_contracts.house import domain as domain_of
from lares_contracts.loops import Maker
from lares_contracts.minding import Glance, RoutineAct
from lares_contracts.routines import Suggestion

if TYPE_CHECKING:
    from lares.routines.house import House

__all__ = ["Appointment", "Devices", "Home", "Notification", "confirmed"]

LONGEST_SUMMARY = 200


@dataclass(frozen=True)
class Appointment:
    summary: str = field(repr=False)
    """Outsiders' text: anyone can send an invitation."""
    start: datetime
    end: datetime
    all_day: bool = False


def confirmed(outcome: Outcome) -> bool:
    """Every device reported what was asked. Only then may a routine say that it was done."""
    return bool(outcome.results) and all(result.grade == "CONFIRMED" for result in outcome.results)


class Devices:
    """`house.devices`. A private entity is as if unavailable, unless the run is for someone who may know."""

    confirmed = staticmethod(confirmed)

    def __init__(self, shared: Home, house: "House") -> None:
        self._shared, self._house = shared, house

    def entity(self, entity: str) -> Entity | None:
        """Its name and its room, exposed or not."""
        return self._shared.listed.get(entity)

    def room_of(self, entity: str | None) -> str | None:
        return found.room if (found := self.entity(entity or "")) else None

    def find(self, domain: str, room: str | None = None, classes: Collection[str] = ()) -> tuple[str, ...]:
        """Among those that are exposed to Assist, and so can be worked."""
        return tuple(
            one.id
            for one in self._house.inventory.entities
            if domain_of(one.id) == domain and room in (None, one.room)
            if not classes or one.device_class in classes
        )

    def fitting(self, fits: Fits) -> tuple[Suggestion, ...]:
        """Those that a setting could name, the likeliest first."""
        return self._shared.fitting(fits)

    def privacy(self, entity: str) -> Privacy:
        """How privately to speak of it."""
        rules = next((one for one in self._house.settings.rules_for([entity]) if one.private), None)
        return "ambient" if not rules else "intimate" if rules.tier == "intimate" else "personal"

    async def read(self, entity: str | None, day: int | None = None) -> Reading | None:
        """None if it is unknown, unavailable or missing."""
        return (await self.readings([entity], day)).get(entity) if entity else None

    async def readings(self, entities: Iterable[str], day: int | None = None) -> Standing:
        """As `read`, for several at once. Those that say nothing are left out."""
        with suppress(Trouble):
            if entities := tuple(entities):
                found = await self._house.bus.ask(self._glance(entities, day))
                return {one.entity_id: one for one in found.readings if one.state not in BLANK}
        return {}

    async def changes(
        self, *entities: str, attributes: Collection[str] = (), first: bool = False
    ) -> AsyncIterator[Reading]:
        """Each change of state, or of these attributes. An outage is none. `first`: and how each is now."""
        known: dict[str, tuple[str, list[JsonValue]]] = {}
        with self._shared.watching(entities, attributes) as glimpses:
            while True:
                for entity, reading in (await glimpses.next()).items():
                    before = known.get(entity)
                    if reading.state == "unavailable" or (reading.state == "unknown" and before):
                        continue
                    known[entity] = reading.state, [reading.attributes.get(key) for key in attributes]
                    if (before or first) and before != known[entity] and await self._screen([entity]):
                        yield reading

    async def until(
        self,
        test: Callable[[Standing], object],
        *entities: str,
        held: float = 0,
        attributes: Collection[str] = (),
    ) -> Standing:
        """Wait until they pass the test for `held` seconds. One that cannot be read is `unavailable`."""
        with self._shared.watching(entities, attributes) as glimpses:
            hidden = {one: absent(one) for one in set(entities) - await self._screen(entities)}
            return await glimpses.until(lambda now: test(now | hidden), held, self._house.clock) | hidden

    async def act(self, entities: str | Iterable[str], service: str, /, **data: JsonValue) -> Outcome:
        """Call a service, and get the final grades. What is guarded is refused.

        A bare verb, such as `turn_off`, is that of each entity's own domain.
        """
        entities = (entities,) if isinstance(entities, str) else tuple(entities)
        lots: dict[str, list[str]] = {}
        for entity in entities:
            lots.setdefault(service if "." in service else f"{domain_of(entity)}.{service}", []).append(
                entity
            )
        outcomes = await asyncio.gather(*(self._act(tuple(lot), whole, data) for whole, lot in lots.items()))
        results = tuple(result for outcome in outcomes for result in outcome.results)
        whole = next(iter(lots), service if "." in service else f"homeassistant.{service}")
        return Outcome(service=whole, data=data, results=results)

    async def _act(self, entities: tuple[str, ...], service: str, data: dict[str, JsonValue]) -> Outcome:
        action, run = Do(entities=entities, service=service, data=data), self._house.run
        maker = Maker(room=run.cue.room, person=self._person)
        try:
            outcome = await self._house.bus.ask(RoutineAct(routine=run.routine, maker=maker, action=action))
        except Trouble as trouble:
            outcome = refusal(action, trouble)
        run.record(outcome=outcome)
        return outcome

    async def events(self, calendar: str | None, day: int = 0) -> list[Appointment]:
        """Those of the day that is `day` days ahead, in order. Empty too if it cannot be read."""
        return self.appointments(await self.read(calendar, day))

    def appointments(self, calendar: Reading | None) -> list[Appointment]:
        """As `events`, from a calendar that was read with a `day`."""
        zone, found = self._house.inventory.zone, []
        events: Any = calendar.attributes.get("events", ()) if calendar else ()
        for event in events:
            with suppress(ValueError):
                times = (datetime.fromisoformat(event[key]) for key in ("start", "end"))
                start, end = (at.astimezone(zone) if at.tzinfo else at.replace(tzinfo=zone) for at in times)
                summary = " ".join(str(event["summary"]).split())[:LONGEST_SUMMARY]
                found.append(Appointment(summary, start, end, all_day=":" not in event["start"]))
        return sorted(found, key=lambda one: one.start)

    async def forecast(self, weather: str | None, day: int = 0) -> dict[str, Any] | None:
        """`condition`, `temperature` (the high), `templow` and `precipitation_probability`, where known."""
        reading = await self.read(weather, day)
        found = reading.attributes.get("forecast") if reading else None
        return found if isinstance(found, dict) else None

    async def items(self, todo: str | None) -> list[str]:
        """What is still to do on a list."""
        reading = await self.read(todo)
        found = reading.attributes.get("items") if reading else None
        return [str(item) for item in found] if isinstance(found, list) else []

    async def notification(self, sensor: str) -> Notification | None:
        """The last one that a phone showed."""
        reading = await self.read(sensor)
        return phones.notification_in(reading, sensor) if reading else None

    async def notifications(self, sensor: str) -> AsyncIterator[Notification]:
        """Each that a phone shows from now on and, if it has the sensor for that, each that is `removed`."""
        twins = [one.removed for one in self._shared.unexposed.phones if one.posted == sensor and one.removed]
        async for reading in self.changes(sensor, *twins, attributes=phones.ATTRIBUTES):
            if reading.entity_id == sensor or await self._screen([sensor]):
                yield phones.notification_in(reading, sensor)

    @property
    def _person(self) -> str | None:
        return self._house.cue.person or self._house.settings.sole_person

    def _glance(self, entities: tuple[str, ...], day: int | None = None) -> Glance:
        # A watcher waits on what the owner named, and tells nobody. A run has its person's rights alone.
        options = self._house.watched_with
        chosen = {value for _, _, value in named(options)} if options else set()
        return Glance(entities=entities, day=day, person=self._person, named=tuple(chosen & set(entities)))

    async def _screen(self, entities: Collection[str]) -> set[str]:
        """Those that it may know of. Only `home` can tell, since a group is as private as its members."""
        while entities and any(rules.private for rules in self._house.settings.rules):
            await self._shared.lookout.current.wait()
            try:
                return set(entities) - set(
                    (await self._house.bus.ask(self._glance(tuple(entities)))).withheld
                )
            except Trouble:
                await self._house.clock.sleep(1)
        return set(entities)
