"""Anchoring and tracking: reports and a clock in, beliefs out. Times are seconds since 1970."""

import math
from datetime import datetime

from lares.presence.beliefs import UNKNOWN_BELOW, WORTH, Belief, Fix
from lares.presence.habits import Habits
from lares.presence.layout import Layout
from lares.presence.zones import NEVER, OFF_DELAY, Zone
from lares_contracts.house import BLANK
from lares_contracts.presence import Basis

WALK = 120
"""One zone clears and another fills within this many seconds of each other: somebody walked."""
LINGERS = 150
"""A sensor may stay on for this long after a room is left."""
SEATED = 60
"""Enough to be spoken to by name. The phone may lie beside someone else, so it proves nothing to the gate."""


class Tracker:
    def __init__(self, layout: Layout, habits: Habits) -> None:
        self.habits = habits
        self.zones: dict[str, Zone] = {}
        self.beliefs: dict[str, Belief] = {}
        self.states: dict[str, str] = {}
        self.live = False
        self.crowded = NEVER
        """When the sensors last showed more bodies than there are people at home."""
        self.unrecognised: dict[str, float] = {}
        """When a voice that was not recognised last spoke in each room."""
        self.layout = layout
        self.arrange(layout, 0)

    def arrange(self, layout: Layout, now: float) -> None:
        """Keep all that still holds in the new layout."""
        old, self.layout = self.layout, layout
        self.beliefs = {
            name: self.beliefs.get(name, Belief()) if old.hearers.get(name) == hearer else Belief()
            for name, hearer in layout.hearers.items()
        }
        self.zones = {
            room: self.zones[room]
            if room in self.zones and old.zones.get(room) == layout.zones.get(room)
            else Zone(frozenset(one.id for one in layout.zones.get(room, ()) if one.kind == "radar"))
            for room in layout.rooms
        }
        for belief in self.beliefs.values():
            if belief.fix and belief.fix.room not in self.zones:
                belief.fix = belief.named = None
        self.states = {one.id: self.states[one.id] for one in layout.found if one.id in self.states}
        for entity, state in self.states.items():
            self._take(entity, state, now, moved=False)
        self.advance(now)

    def report(self, entity: str, state: str, now: float, changed: float | None = None) -> None:
        """`changed` is when it came to be so, if that was before now."""
        if (before := self.states.get(entity)) != state:
            self.advance(now)
            self.states[entity] = state
            self._take(entity, state, min(now, changed or now), moved=before not in (None, *BLANK))
            self.advance(now)

    def go_blind(self, now: float) -> None:
        self.live = False
        for entity in self.states:
            self.states[entity] = "unavailable"
            self._take(entity, "unavailable", now, moved=False)
        for belief in self.beliefs.values():
            belief.named = None
        self.advance(now)

    def hear(self, room: str, person: str | None, now: float) -> None:
        if room not in self.zones:
            return
        self.advance(now)
        self.zones[room].hear(now)
        if belief := self.beliefs.get(person or ""):
            belief.heard = now
            belief.named = self._place(person or "", room, "voice", now)
        else:
            self.unrecognised[room] = now
        self.advance(now)

    def advance(self, now: float) -> None:
        for zone in self.zones.values():
            zone.settle(now)
        about = self.about(now)
        lasting = [
            room
            for room, zone in self.zones.items()
            if zone.on and zone.lit(now) and now - zone.filled > LINGERS
        ]
        if self.live and self.layout.apart(lasting) > len(about):
            self.crowded = now
        for name, belief in self.beliefs.items():
            if name in about:
                self._follow(name, now)
            else:
                belief.fix = belief.named = None
        if len(about) == 1:
            self._alone(about[0], now)
        elif about:
            self._eliminate(about, now)

    def about(self, now: float) -> list[str]:
        """Those who are, or may be, at home."""
        return [name for name, belief in self.beliefs.items() if belief.home(now) is not False]

    def lit(self, now: float) -> list[str]:
        return [room for room, zone in self.zones.items() if zone.lit(now)]

    def due(self, now: float) -> float:
        """When a room next changes with no news."""
        ends = (zone.quiet + OFF_DELAY for zone in self.zones.values())
        return min((end for end in ends if end > now), default=math.inf)

    def clock(self, now: float) -> datetime:
        return datetime.fromtimestamp(now, self.layout.zone)

    def _take(self, entity: str, state: str, at: float, *, moved: bool) -> None:
        sensor, name = self.layout.sensors.get(entity), self.layout.carriers.get(entity)
        if sensor and sensor in self.layout.zones.get(sensor.room or "", ()):
            self.zones[sensor.room or ""].report(entity, {"on": True, "off": False}.get(state), at)
        if name is None:
            return
        hearer, belief = self.layout.hearers[name], self.beliefs[name]
        if entity in hearer.beacons:
            rooms = (self.layout.room_named(self.states.get(one, "")) for one in (entity, *hearer.beacons))
            belief.carried_to = next(filter(None, rooms), None)
            if (room := self.layout.room_named(state)) and (moved or not belief.fix):
                fix = self._place(name, room, "beacon", at)
                # A phone that lies on a table seems to wander too, but it soon returns, and no room fills.
                walked = at - belief.carried > WALK >= at - self.zones[room].filled
                belief.named = fix if moved and walked else None
            belief.carried = at if moved else belief.carried
        if entity == hearer.tracker:
            # Any other state is the name of a room.
            belief.tracked = None if state in BLANK else state not in ("not_home", "off")
            if belief.tracked is not None:
                if belief.said is not None and belief.tracked != belief.said:
                    belief.arrived, belief.left = (at, belief.left) if belief.tracked else (NEVER, at)
                belief.said = belief.tracked

    def _place(self, name: str, room: str, basis: Basis, now: float, most: float = 100) -> Fix:
        belief = self.beliefs[name]
        old, worth = belief.fix, min(most, WORTH[basis])
        belief.fix = Fix(room, basis, worth, now, old.since if old and old.room == room else now)
        known = self.layout.hearers[name].role == "resident"
        if known and old and old.room != room and min(worth, old.confidence(now)) >= WORTH["tracking"]:
            self.habits.learn(name, old.room, room, self.clock(now))
        return belief.fix

    def _unclaimed(self, but: str) -> list[str]:
        claimed = {belief.fix.room for name, belief in self.beliefs.items() if belief.fix and name != but}
        return [room for room, zone in self.zones.items() if zone.state == "occupied" and room not in claimed]

    def _stay(self, name: str, now: float) -> None:
        """Whoever sits still is not lost, while their beacon is where a radar has seen someone since."""
        belief, room = self.beliefs[name], self.beliefs[name].carried_to
        if not room or (belief.fix and (belief.fix.room != room or belief.fix.confidence(now) >= SEATED)):
            return
        zone = self.zones.get(room)
        if (
            zone
            and zone.held(now) <= now
            and (belief.carried == NEVER or zone.filled <= belief.carried + WALK)
        ):
            self._place(name, room, "beacon", now, SEATED)

    def _follow(self, name: str, now: float) -> None:
        belief = self.beliefs[name]
        self._stay(name, now)
        if belief.fix and belief.fix.confidence(now) < UNKNOWN_BELOW:
            belief.fix = None
        if (fix := belief.fix) is None:
            if now - belief.arrived <= WALK:
                entered = [
                    one for one in self._unclaimed(name) if self.zones[one].filled >= belief.arrived - WALK
                ]
                if len(entered) == 1:
                    self._place(name, entered[0], "arrival", now)
            return
        zone = self.zones[fix.room]
        if zone.state == "occupied" or fix.room not in self.layout.zones:
            return
        filled = [
            room
            for room, other in self.zones.items()
            if other.state == "occupied"
            and other.filled >= fix.since - WALK
            and abs(other.filled - zone.quiet) <= WALK
        ]
        # A room that has gone quiet again was only passed through.
        filled = [room for room in filled if self.zones[room].lit(now)] or filled
        if len(filled) == 1:
            self._place(name, filled[0], "tracking", now, fix.confidence(now))
        elif filled and (usual := self.habits.likeliest(name, fix.room, self.clock(now), filled)):
            self._place(name, usual, "habit", now, fix.confidence(now))
        elif zone.state == "vacant" and now - max(zone.quiet, fix.at) > WALK:
            belief.fix = None

    def _alone(self, name: str, now: float) -> None:
        belief = self.beliefs[name]
        active = [room for room, zone in self.zones.items() if zone.lit(now) or zone.stirred == now]
        if not active or (belief.home(now) is None and len(self.beliefs) > 1):
            return
        room = max(active, key=lambda one: self.zones[one].stirred)
        here = self.zones[belief.fix.room] if belief.fix else None
        if here and here.state == "occupied" and here.stirred > self.zones[room].stirred:
            return  # The room that they left a moment ago still shows them.
        self._place(name, room, "sole" if self.layout.apart(active) == 1 else "tracking", now)

    def _eliminate(self, about: list[str], now: float) -> None:
        def placed(name: str) -> bool:
            fix = self.beliefs[name].fix
            sure = fix and fix.basis != "elimination" and fix.confidence(now) >= WORTH["habit"]
            return bool(fix and sure and self.zones[fix.room].state != "vacant")

        lost = [name for name in about if not placed(name)]
        if len(lost) == 1 and self.beliefs[lost[0]].home(now):
            rooms = [room for room in self._unclaimed(lost[0]) if self.zones[room].lit(now)]
            # A room that is open to another person's, or that they have just left, may be showing them.
            for fix in (self.beliefs[name].fix for name in about if name != lost[0]):
                if fix:
                    rooms = [
                        room
                        for room in rooms
                        if room not in self.layout.earshot(fix.room)
                        and (now - fix.since > LINGERS or self.zones[room].filled > fix.since)
                    ]
            if len(rooms) == 1:
                self._place(lost[0], rooms[0], "elimination", now)
