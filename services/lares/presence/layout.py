"""The house as presence sees it: who might be in it, what tells of each, and which rooms adjoin."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from lares.runtime.folding import unaccented
from lares_contracts.house import Inventory
from lares_contracts.sensing import Sensor
from lares_contracts.settings import Person, Settings

ZONAL = ("motion", "radar")


def plain(name: str) -> str:
    """A name as an id would have it."""
    return "_".join(re.findall(r"[^\W_]+", unaccented(name).casefold()))


@dataclass(frozen=True)
class Hearer:
    id: str
    """One of `people`, or a Home Assistant person's entity."""
    name: str
    role: Literal["resident", "guest", "other"]
    tracker: str | None = None
    beacons: tuple[str, ...] = ()


def _namesake(person: Person, persons: list[Sensor], people: Iterable[Person]) -> Sensor | None:
    names = {plain(person.id), plain(person.name)}
    same = [one for one in persons if names & {plain(one.name), one.id.partition(".")[2]}]
    # Home Assistant often has the surname too.
    full = {plain(other.name) for other in people}
    longer = [
        one for one in persons if plain(one.name).split("_")[0] in names and plain(one.name) not in full
    ]
    found = same or longer
    return found[0] if len(found) == 1 else None


class Layout:
    def __init__(self, settings: Settings, inventory: Inventory, found: Iterable[Sensor] = ()) -> None:
        self.settings, self.zone, self.demo = settings, inventory.zone, inventory.demo
        self._rules = {rules.id: rules for rules in settings.sensors}
        # Until Home Assistant answers, the stored inventory still tells how many persons it has.
        found = list(found) or [Sensor(id=one.id, name=one.name, kind="person") for one in inventory.people]
        self.found = [self._ruled(sensor) for sensor in found]
        self.sensors = {
            one.id: one
            for one in self.found
            if one.kind != "notifications" and not (one.id in self._rules and self._rules[one.id].ignore)
        }
        self.zones: dict[str, list[Sensor]] = {}
        for sensor in self.sensors.values():
            if sensor.kind in ZONAL and sensor.room:
                self.zones.setdefault(sensor.room, []).append(sensor)
        self._open: dict[str, set[str]] = {}
        for room in settings.rooms:
            for other in room.open_to:
                self._open.setdefault(room.id, set()).add(other)
                self._open.setdefault(other, set()).add(room.id)
        self.rooms = sorted({*(room.id for room in inventory.rooms), *self.zones, *settings.voiced_rooms})
        self._named = {
            plain(name): room.id for room in inventory.rooms for name in (*room.aliases, room.name)
        }
        self._named |= {plain(room): room for room in self.rooms}
        self.hearers = {hearer.id: hearer for hearer in self._hearers()}
        self.carriers = {
            entity: one.id
            for one in self.hearers.values()
            for entity in (one.tracker, *one.beacons)
            if entity
        }

    @property
    def sensed(self) -> bool:
        """Whether anything here would be missed in an outage."""
        return bool(self.zones or self.carriers)

    def earshot(self, room: str) -> set[str]:
        return {room, *self._open.get(room, ())}

    def room_named(self, name: str) -> str | None:
        return self._named.get(plain(name))

    def apart(self, rooms: Iterable[str]) -> int:
        """The fewest people who explain these rooms: a sensor sees into a room that is open to its own."""
        left, count = set(rooms), 0
        while left:
            left -= self.earshot(max(sorted(left), key=lambda room: len(self.earshot(room) & left)))
            count += 1
        return count

    def _ruled(self, sensor: Sensor) -> Sensor:
        rules = self._rules.get(sensor.id)
        changes = rules.model_dump(include={"room", "kind"}, exclude_none=True) if rules else {}
        return sensor.model_copy(update=changes)

    def _hearers(self) -> list[Hearer]:
        people = self.settings.people
        persons = [one for one in self.sensors.values() if one.kind == "person"]
        named = {
            self.sensors[one.tracker].person or one.tracker for one in people if one.tracker in self.sensors
        }
        free = [one for one in persons if one.id not in named]
        hearers, claimed, unmatched = [], set(named), 0
        for person in people:
            namesake = _namesake(person, free, people)
            own = self.sensors.get(person.tracker) if person.tracker else namesake
            if namesake and (own in (None, namesake) or not namesake.person):
                claimed.add(namesake.id)
            unmatched += not (own or namesake)
            tracker = own.id if own and (own.kind != "person" or own.person) else None
            role: Literal["guest", "resident"] = "guest" if person.role == "guest" else "resident"
            hearers.append(Hearer(person.id, person.name, role, tracker, self._beacons(person.id, own)))
        # The demo's persons are made up, so they overhear nothing unless they stand for someone.
        others = [] if self.demo else [one for one in persons if one.id not in claimed]
        if sum(not one.person for one in others) <= unmatched:
            # These are logins and no more, and most likely those of the same people under other names.
            others = [one for one in others if one.person]
        return hearers + [
            Hearer(one.id, one.name, "other", one.person, self._beacons(one.id, one)) for one in others
        ]

    def _beacons(self, person: str, tracker: Sensor | None) -> tuple[str, ...]:
        def carried(beacon: Sensor) -> bool:
            if (rules := self._rules.get(beacon.id)) and rules.person:
                return rules.person == person
            return bool(beacon.person and tracker and beacon.person == tracker.person)

        return tuple(one.id for one in self.sensors.values() if one.kind == "beacon" and carried(one))
