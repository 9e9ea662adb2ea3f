"""Simulated days: where people and pets really are, and what their sensors and phones make of it.

The faults are of the kinds that such devices have. Their rates are assumptions, not measurements.
"""

import random
from bisect import bisect_right
from dataclasses import dataclass

MINUTE, HOUR, DAY = 60, 3600, 86400
MONDAY = 1_799_020_800
NAMES = ("ana", "ben", "cai", "dee")
ROOMS = ("hall", "kitchen", "living", "office", "bathroom", "bedroom", "spare")
OPEN = ("kitchen", "living")
"""Each can be overheard from the other. Every other walk goes through the hall."""
LIKED = {"kitchen": (3, 15), "living": (4, 45), "office": (2, 60), "bathroom": (2, 8), "bed": (1.5, 30)}
"""How often a room is chosen, and the mean minutes spent there."""
FULL = dict.fromkeys(ROOMS, "radar") | {"hall": "motion"}
HOMES = {
    "no sensors": ({}, False, False),
    "phones": ({}, True, False),
    "phones, 3 PIRs": (dict.fromkeys(("hall", "kitchen", "living"), "motion"), True, False),
    "phones, PIR everywhere": (dict.fromkeys(ROOMS, "motion"), True, False),
    "phones, 3 radars": (dict.fromkeys(("office", "bedroom", "living"), "radar"), True, False),
    "phones, radar everywhere": (FULL, True, False),
    "the same, and beacons": (FULL, True, True),
}
"""Each kind's room sensors, whether phones tell who is home, and whether beacons tell in which room."""

Span = tuple[float, float]


@dataclass
class Path:
    """Where one body is from each moment on. None is out."""

    times: list[float]
    rooms: list[str | None]

    def at(self, time: float) -> str | None:
        return self.rooms[bisect_right(self.times, time) - 1]

    def stays(self, end: float) -> list[tuple[float, float, str | None]]:
        return list(zip(self.times, [*self.times[1:], end], self.rooms, strict=True))

    def go(self, time: float, room: str | None, rng: random.Random) -> float:
        time, here = max(time, self.times[-1] + 1), self.rooms[-1]
        if room != here:
            if {here, room} != set(OPEN):
                self.times.append(time)
                self.rooms.append("hall")
                time += rng.uniform(4, 12) if here and room else rng.uniform(20, 90)
            self.times.append(time)
            self.rooms.append(room)
        return time


def merged(spans: list[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined


class Days:
    """`reports` are (time, entity, state), `voices` (time, room, who was recognised), `guests` guest mode."""

    def __init__(self, kind: str, seed: int, days: int) -> None:
        rng = self.rng = random.Random(seed)
        self.end = days * DAY
        self.sensors, self.phones, self.beacons = HOMES[kind]
        names = NAMES[: 2 + seed % 3]
        self.residents = {name: self._resident("bedroom" if name in NAMES[:2] else "spare") for name in names}
        self.visitor, self.guests = Path([0], [None]), []
        self._visits()
        self.pet = self._pet() if rng.random() < 0.35 else None
        self.voices = [voice for name in names for voice in self._voices(name, self.residents[name])]
        self.voices += self._voices(None, self.visitor)
        self.reports: list[tuple[float, str, str]] = []
        for room, sort in self.sensors.items():
            self._sense(room, sort)
        for name in names if self.phones else ():
            self._carry(name)

    def _sometimes(self, every: float, shortest: float, longest: float) -> list[Span]:
        spans, time = [], 0.0
        while (time := time + self.rng.expovariate(1 / every)) < self.end:
            spans.append((time, time + self.rng.uniform(shortest, longest)))
        return spans

    def _resident(self, bed: str) -> Path:
        rng, path = self.rng, Path([0], [bed])
        commutes = rng.random() < 0.65
        for day in range(0, self.end, DAY):
            time, night = day + rng.gauss(7.2, 0.5) * HOUR, day + rng.gauss(22.8, 0.5) * HOUR
            outings = [(day + rng.uniform(10, 19) * HOUR, rng.uniform(0.4, 3))] * (rng.random() < 0.6)
            if commutes and day // DAY % 7 < 5:
                outings = [(day + rng.gauss(8.3, 0.3) * HOUR, rng.gauss(8.5, 1))]
            while time < night:
                if outings and time >= outings[0][0]:
                    time = path.go(time, None, rng) + outings.pop()[1] * HOUR
                    continue
                (room,) = rng.choices(list(LIKED), [weight for weight, _ in LIKED.values()])
                time = path.go(time, bed if room == "bed" else room, rng)
                time += 30 + min(rng.expovariate(1 / LIKED[room][1]), 120) * MINUTE
            path.go(min(time, night + HOUR), bed, rng)
        return path

    def _visits(self) -> None:
        """A visitor keeps their host company. Half of the time, somebody switches guest mode on."""
        for day in range(0, self.end, DAY):
            start = day + self.rng.uniform(11, 19) * HOUR
            end, host = start + self.rng.uniform(0.5, 3) * HOUR, self.rng.choice([*self.residents.values()])
            if self.rng.random() < 0.3 and host.at(start):
                self.visitor.go(start, "living", self.rng)
                for time, _, room in host.stays(self.end):
                    if start < time < end and room in OPEN:
                        self.visitor.go(time, room, self.rng)
                left = self.visitor.go(end, None, self.rng)
                self.guests += [(start, left + 10 * MINUTE)] * (self.rng.random() < 0.5)

    def _pet(self) -> Path:
        path, time = Path([0], ["living"]), 0.0
        while (time := time + self.rng.expovariate(1 / HOUR)) < self.end:
            time = path.go(time, self.rng.choice(ROOMS[1:]), self.rng)
        return path

    def _voices(self, name: str | None, path: Path) -> list[tuple[float, str, str | None]]:
        """A quarter go unrecognised, and one in a hundred is taken for someone else."""
        voices = []
        for time, _ in self._sometimes(45 * MINUTE, 0, 0):
            if (room := path.at(time)) and room != "hall" and 7 < time % DAY / HOUR < 23:
                luck, others = self.rng.random(), [one for one in self.residents if one != name]
                voices.append(
                    (time, room, self.rng.choice(others) if luck < 0.01 else None if luck < 0.26 else name)
                )
        return voices

    def _sense(self, room: str, sort: str) -> None:
        rng, radar, seen = self.rng, sort == "radar", []
        hold = rng.uniform(5, 45) if radar else rng.uniform(30, 120)
        for body in (*self.residents.values(), self.visitor, *([self.pet] if self.pet else [])):
            for start, end, where in body.stays(self.end):
                if where != room or rng.random() < (0.5 if body is self.pet else 0.01 if radar else 0.04):
                    continue
                time = start + rng.uniform(0.3, 2)
                while time < end:
                    asleep = body is self.pet or not 7 < time % DAY / HOUR < 23
                    if radar:  # It loses a still body now and then.
                        lasts, gap = (
                            rng.expovariate(1 / (40 * MINUTE)),
                            rng.uniform(10, 300 if asleep else 90),
                        )
                    else:  # It sees only fidgeting.
                        still = 30 * MINUTE if asleep else 40 if room in ("kitchen", "hall") else 5 * MINUTE
                        lasts, gap = 3, rng.expovariate(1 / still)
                    seen.append((time, min(time + lasts, end) + hold))
                    time += lasts + gap
                if rng.random() < 0.9:
                    seen.append((max(start, end - 2), end + hold))
        # Draughts, sun and curtains; then a lost "off", or a fan that holds a radar on.
        seen += self._sometimes(12 * HOUR, hold, hold + MINUTE) + self._sometimes(7 * DAY, HOUR, 8 * HOUR)
        changes = [
            (time, state) for span in merged(seen) for time, state in zip(span, ("on", "off"), strict=True)
        ]
        self._report(f"binary_sensor.{room}", [(0, "off"), *(one for one in changes if rng.random() > 0.005)])

    def _carry(self, name: str) -> None:
        rng, phone = self.rng, Path([0], [self.residents[name].rooms[0]])
        for start, _, room in self.residents[name].stays(self.end)[1:]:
            # It is left in a room a third of the time, and at home on one outing in twenty.
            beside = phone.rooms[-1] == self.residents[name].at(start - 0.5)
            taken = (
                rng.random() < 0.95 if room is None else beside and (room != "hall" or rng.random() < 0.67)
            )
            if taken or phone.rooms[-1] is None:
                phone.times.append(start)
                phone.rooms.append(room)
        homes, rooms = [(0.0, "home")], []
        for start, end, room in phone.stays(self.end):
            if (state := "home" if room else "not_home") != homes[-1][1]:
                # A geofence often fires before the door opens, and sometimes long after.
                late = rng.uniform(2, 15) * MINUTE if rng.random() < 0.1 else rng.uniform(-90, 45)
                homes.append(
                    (max(homes[-1][0] + 1, start + (late if room else rng.uniform(1, 10) * MINUTE)), state)
                )
            if end - start > 25:
                rooms.append((start + rng.uniform(5, 25), room or "not_home"))
        sent = Path([time for time, _ in homes], [state for _, state in homes])
        for start, end in self._sometimes(4 * DAY, 2 * MINUTE, 20 * MINUTE):  # It sleeps, or its fix drifts.
            homes += [(start, "not_home"), (end, str(sent.at(end)))]
        self._report(f"person.{name}", homes)
        if self.beacons:
            for start, end in self._sometimes(2 * HOUR, 10, 60):  # A proxy next door hears it better.
                if phone.at(start):
                    rooms += [(start, rng.choice(ROOMS)), (end, phone.at(end) or "not_home")]
            self._report(f"sensor.{name}_area", rooms)

    def _report(self, entity: str, changes: list[tuple[float, str]]) -> None:
        changes.sort()
        for start, end in merged(self._sometimes(5 * DAY, MINUTE, 3 * HOUR)):
            last = [state for time, state in changes if time <= end][-1:]
            changes = [change for change in changes if not start <= change[0] <= end]
            changes = sorted([*changes, (start, "unavailable"), *((end, state) for state in last)])
        self.reports += [(time, entity, state) for time, state in changes]
