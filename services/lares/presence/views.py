"""What is believed, as others are shown it."""

from datetime import datetime

from lares.presence.beliefs import WORTH
from lares.presence.layout import ZONAL, plain
from lares.presence.tracking import Tracker
from lares.runtime.clock import moment
from lares_contracts.controls import Control
from lares_contracts.presence import Occupancy, Overview, Place, SensorView, Whereabouts

MOST_NAMED = 5


def _to_the_second(at: float | None) -> datetime | None:
    return None if at is None else moment(int(at))


def _place(tracker: Tracker, name: str, now: float) -> Place:
    belief = tracker.beliefs[name]
    if (home := belief.home(now)) is False:
        return Place(home=False, confidence=WORTH["departure"], basis="departure")
    if (fix := belief.fix) is None:
        return Place(home=home)
    return Place(
        home=home,
        room=fix.room,
        confidence=round(fix.confidence(now)),
        basis=fix.basis,
        since=_to_the_second(fix.since),
        next=tracker.habits.likeliest(name, fix.room, tracker.clock(now), tracker.zones),
    )


def whereabouts(tracker: Tracker, now: float) -> Whereabouts:
    return Whereabouts(
        people={person.id: _place(tracker, person.id, now) for person in tracker.layout.settings.people},
        rooms={
            room: Occupancy(state=one.state, since=_to_the_second(one.since))
            for room, one in tracker.zones.items()
        },
    )


def overview(tracker: Tracker, now: float) -> Overview:
    layout, known = tracker.layout, whereabouts(tracker, now)
    return Overview(
        live=tracker.live,
        people=known.people,
        others={name: _place(tracker, name, now) for name in layout.hearers if name not in known.people},
        rooms=known.rooms,
        sensors=tuple(
            SensorView(
                **dict(one),
                state="" if one.kind == "notifications" else tracker.states.get(one.id, "unavailable"),
                ignored=any(rules.id == one.id and rules.ignore for rules in layout.settings.sensors),
                carrier=name if (name := layout.carriers.get(one.id)) in known.people else None,
            )
            for one in layout.found
        ),
    )


def controls(tracker: Tracker, known: Whereabouts) -> list[Control]:
    made = []
    for person in tracker.layout.settings.people:
        place = known.people[person.id]
        key = plain(person.id)[:80] or "person"
        room = place.room or {True: "home", False: "away", None: None}[place.home]
        # In steps, so that a fading confidence does not fill Home Assistant's recorder.
        sure = place.confidence // 5 * 5
        made += [
            Control(platform="sensor", key=f"{key}_room", name=f"{person.name} room", value=room),
            Control(
                platform="sensor",
                key=f"{key}_confidence",
                name=f"{person.name} confidence",
                value=sure,
                unit="%",
            ),
        ]
    return made


def notes(tracker: Tracker, now: float) -> dict[str, str | None]:
    """What the owner should mend. A home with no sensors has nothing to."""
    layout = tracker.layout
    sensors, hearers = layout.sensors.values(), layout.hearers.values()
    tracked = any(one.tracker for one in hearers) and not layout.demo
    faults = {
        "These sensors are in no room: {}. Give each an area, or see `lares presence sensors set`.": [
            one.id for one in sensors if one.kind in ZONAL and not one.room and layout.zones
        ],
        "These sensors seem stuck on, and are not believed: {}. Check them.": [
            sensor for zone in tracker.zones.values() for sensor in zone.stuck(now)
        ],
        "Nothing tells whether these are at home, so others' private items are withheld: {}. "
        "See `lares people set`.": [
            one.name for one in hearers if tracked and one.role != "other" and not one.tracker
        ],
        "These trackers are not in Home Assistant, or are ignored: {}. See `lares people set`.": [
            one.tracker
            for one in layout.settings.people
            if one.tracker and tracker.live and one.tracker not in layout.sensors
        ],
        "These persons have no tracker, so they may always overhear: {}. If one is a mere login, ignore it "
        "with `lares presence sensors set`.": [
            one.id for one in hearers if one.role == "other" and not one.tracker and layout.settings.people
        ],
    }
    return {
        text: text.format(", ".join(names[:MOST_NAMED]) + ", and more" * (len(names) > MOST_NAMED))
        if names
        else None
        for text, names in faults.items()
    }
