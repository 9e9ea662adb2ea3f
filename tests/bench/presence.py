"""The privacy gate against simulated days: `python -m tests.bench.presence`.

Every few waking minutes, a resident who is at home has a personal item waiting. It is tried in the room where
presence places them, or else in the room that they are in. The truth is who is within earshot at that moment.
"""

import argparse
import random
from collections import Counter

from lares.presence.gate import may_hear
from lares.presence.habits import Habits
from lares.presence.layout import Layout
from lares.presence.tracking import Tracker
from lares_contracts.house import Inventory, Room
from lares_contracts.presence import MayHear
from lares_contracts.sensing import Sensor
from lares_contracts.settings import Settings
from tests.bench.presence_days import DAY, HOMES, HOUR, MONDAY, OPEN, ROOMS, Days

COLUMNS = ("items", "safe", "spoken", "needless", "resident", "said out", "visitor", "placed", "right")
LEGEND = """\
safe: its person could hear it, and nobody else. needless: safe, and withheld all the same.
Spoken within the hearing of a `resident` whose tracker did not say that they were out; of one whose tracker
`said out`; of a `visitor` with guest mode off.
placed: presence named their room, at 80 or more. right: it was the true one."""


def layout_of(days: Days, guests: bool) -> Layout:
    sensors = [
        Sensor(id=f"binary_sensor.{room}", name=room, kind=kind, room=room)
        for room, kind in days.sensors.items()
    ]
    for name in days.residents:
        own = f"person.{name}"
        sensors += [Sensor(id=own, name=name, kind="person", person=own)] * days.phones
        sensors += [Sensor(id=f"sensor.{name}_area", name=name, kind="beacon", person=own)] * days.beacons
    settings = Settings(
        people=[{"id": name, "name": name, "voice": "enrolled"} for name in days.residents],
        rooms=[{"id": OPEN[0], "open_to": OPEN[1:]}],
        guest_mode=guests,
    )
    return Layout(settings, Inventory(rooms=[Room(id=room, name=room) for room in ROOMS]), sensors)


def live(kind: str, seed: int, length: int, privacy: str = "personal") -> Counter:
    days, rng, tally = Days(kind, seed, length), random.Random(-seed), Counter()
    tracker = Tracker(layout_of(days, False), Habits())
    tracker.live = True

    def attempt(name: str, now: float) -> None:
        if not (truly := days.residents[name].at(now - MONDAY)):
            return
        tracker.advance(now)
        fix = tracker.beliefs[name].fix
        room = fix.room if fix else truly
        near = OPEN if room in OPEN else (room,)
        hearing = [
            one for one, path in days.residents.items() if one != name and path.at(now - MONDAY) in near
        ]
        visited = days.visitor.at(now - MONDAY) in near
        safe = truly in near and not hearing and not visited
        spoken = not may_hear(tracker, MayHear(room=room, person=name, privacy=privacy), now).doubt
        tally.update(items=1, safe=safe, spoken=spoken, needless=safe and not spoken)
        placed = bool(fix) and fix.confidence(now) >= 80
        tally.update(placed=placed, right=placed and room == truly)
        if spoken and (hearing or visited):
            known = any(tracker.states.get(f"person.{one}") != "not_home" for one in hearing)
            tally["resident" if known else "said out" if hearing else "visitor"] += 1

    def arrange(guests: bool, now: float) -> None:
        tracker.arrange(layout_of(days, guests), now)

    events = [(time, tracker.report, rest) for time, *rest in days.reports]
    events += [(time, tracker.hear, rest) for time, *rest in days.voices]
    events += [(time, arrange, [time == span[0]]) for span in days.guests for time in span]
    events += [
        (day * DAY + rng.uniform(7, 23) * HOUR, attempt, [rng.choice([*days.residents])])
        for day in range(length)
        for _ in range(200)
    ]
    for time, happen, given in sorted(events, key=lambda event: event[0]):
        happen(*given, MONDAY + time)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2000, help="The first. Lower ones were developed on.")
    parser.add_argument("--homes", type=int, default=18, help="Of each kind.")
    parser.add_argument("--days", type=int, default=7)
    parser.add_argument("--privacy", choices=("personal", "intimate"), default="personal")
    given = parser.parse_args()
    print(f"{'':26}" + "".join(f"{column:>10}" for column in COLUMNS))
    for kind in HOMES:
        seeds = range(given.seed, given.seed + given.homes)
        tally = sum((live(kind, seed, given.days, given.privacy) for seed in seeds), Counter())
        print(f"{kind:26}" + "".join(f"{tally[column]:>10}" for column in COLUMNS), flush=True)
    print(LEGEND)


if __name__ == "__main__":
    main()
