"""Who could hear a room. It takes evidence that the others are elsewhere: a guess never counts."""

from dataclasses import dataclass

from lares.presence.beliefs import Fix
from lares.presence.layout import Hearer
from lares.presence.tracking import LINGERS, WALK, Tracker
from lares.presence.zones import NEVER, OFF_DELAY
from lares_contracts.presence import Doubt, Earshot, MayHear


@dataclass(frozen=True)
class Strictness:
    """In seconds, but for `sure`. Each wait is hysteresis: the gate shuts at once, and opens slowly."""

    sure: int
    """The confidence with which each other person must be placed."""
    gone: int
    """Since a tracker said that someone left. Phones drop off the network and come back."""
    calm: int
    """Since anything else stirred, so that the radar of someone who walked has let go of them."""
    uncrowded: int
    """Since the sensors showed more people than are known to be at home."""
    stranger: int
    """Since a voice that was not recognised spoke within earshot of someone whose voice is enrolled."""


TIERS = {
    "personal": Strictness(sure=80, gone=600, calm=90, uncrowded=300, stranger=0),
    "intimate": Strictness(sure=90, gone=1800, calm=300, uncrowded=1800, stranger=600),
}
GHOST_SECONDS = 3 * 86400
"""After sensors have shown one body too many, such as a pet's, an occupied room proves less for this long."""


def _no(doubt: Doubt, why: str) -> Earshot:
    return Earshot(doubt=doubt, why=why)


def may_hear(tracker: Tracker, asked: MayHear, now: float) -> Earshot:
    if asked.privacy == "ambient":
        return Earshot(why="It is not private.")
    tracker.advance(now)
    layout, tier = tracker.layout, TIERS[asked.privacy]
    if (person := layout.hearers.get(asked.person)) is None:
        return _no("unsure", f"{asked.person} is not one of the people here.")
    if layout.settings.guest_mode:
        return _no("guest", "Guest mode is on.")
    if layout.sensed and not tracker.live:
        return _no("unsure", "The sensors cannot be read.")
    if not asked.present and (away := _absence(tracker, person, asked.room, now)):
        return away

    gone = 0 if layout.demo else tier.gone  # The demo's phones never drop out.
    others = [
        hearer
        for name, hearer in layout.hearers.items()
        if hearer is not person
        and (tracker.beliefs[name].home(now) is not False or now - tracker.beliefs[name].left < gone)
    ]
    if guest := next((one for one in others if one.role == "guest"), None):
        return _no(
            "guest",
            f"{guest.name}, a guest, {'is' if tracker.beliefs[guest.id].home(now) else 'may be'} here.",
        )
    if company := _company(tracker, asked, len(others) + 1, now):
        return company
    shared = layout.settings.presence.shared and asked.privacy == "personal" and person.role == "resident"
    strangers = [one for one in others if not (shared and one.role == "resident")]
    for other in strangers:
        if doubt := _overhearing(tracker, other, asked, len(others) + 1, now):
            return doubt
    if strangers:
        return Earshot(why="Everyone else is known to be out of earshot.")
    return Earshot(why="Residents share their personal items." if others else "Nobody else is at home.")


def _absence(tracker: Tracker, person: Hearer, room: str, now: float) -> Earshot | None:
    belief = tracker.beliefs[person.id]
    if belief.home(now) is False:
        return _no("absent", f"{person.name} is out.")
    if (
        (fix := belief.fix)
        and fix.room not in tracker.layout.earshot(room)
        and tracker.zones[fix.room].lit(now)
    ):
        return _no("absent", f"{person.name} is in {fix.room}.")
    return None


def _company(tracker: Tracker, asked: MayHear, known: int, now: float) -> Earshot | None:
    """Signs of someone whom no tracker accounts for."""
    layout, tier = tracker.layout, TIERS[asked.privacy]
    here = tracker.zones.get(asked.room)
    entered = here.filled if here else NEVER
    # Sensors along the way here stay on for a while.
    rooms = {
        room
        for room in tracker.lit(now)
        if not (now - entered < LINGERS and tracker.zones[room].stirred <= entered)
    }
    rooms |= {room for room, at in tracker.unrecognised.items() if entered < at and now - at < WALK}
    if here and (asked.present or here.state == "occupied"):
        rooms.add(asked.room)
    if layout.apart(rooms) > known or now - tracker.crowded < tier.uncrowded:
        return _no("unsure", "The sensors show, or lately showed, more people than are known to be at home.")
    spoke = max(tracker.unrecognised.get(room, NEVER) for room in layout.earshot(asked.room))
    if now - spoke < tier.stranger and (person := layout.settings.person(asked.person)) and person.voice:
        return _no("unsure", "A voice that was not recognised spoke there lately.")
    return None


def _overhearing(tracker: Tracker, other: Hearer, asked: MayHear, known: int, now: float) -> Earshot | None:
    belief, tier, near = tracker.beliefs[other.id], TIERS[asked.privacy], tracker.layout.earshot(asked.room)
    if belief.home(now) is False:
        return _no("unsure", f"{other.name} has only just left, by their tracker.")
    for room in (belief.fix and belief.fix.room, belief.carried_to):
        if room in near:
            return _no("overheard", f"{other.name} is thought to be in {room}.")
    named = belief.named
    if named is None or named.confidence(now) < tier.sure or named.room in near:
        if belief.home(now):
            return _no("overheard", f"{other.name} is at home, and nothing shows for sure in which room.")
        return _no("unsure", f"Nothing tells whether {other.name} is at home.")
    if tracker.zones[named.room].held(now) > named.at or belief.carried_to not in (None, named.room):
        return _no("overheard", f"{other.name} was in {named.room}, and no radar has held them there since.")
    # A radar cannot count, so it vouches for one person only when each has a room to themselves.
    if tracker.layout.apart({*tracker.lit(now), asked.room}) != known:
        return _no("overheard", f"{other.name} was in {named.room}, but some people must be sharing a room.")
    return _stirring(tracker, other, named, asked, now)


def _stirring(tracker: Tracker, other: Hearer, named: Fix, asked: MayHear, now: float) -> Earshot | None:
    """Two people can change places under radars that stay on, so both must be known since anything moved."""
    tier, zones = TIERS[asked.privacy], tracker.zones
    stirred = max((zone.sensed for room, zone in zones.items() if room != named.room), default=NEVER)
    own = tracker.beliefs[asked.person].named
    known_here = (
        own is not None
        and own.room == asked.room
        and own.at >= stirred
        and own.confidence(now) >= tier.sure
        and (now - own.at < OFF_DELAY or zones[own.room].held(now) <= own.at)
    )
    if not (asked.present or known_here):
        return _no("unsure", f"Nothing shows for sure that it is not {other.name} who is in {asked.room}.")
    # Where most rooms have no sensor, someone can walk from one occupied room to another unseen.
    if now - named.at > OFF_DELAY and 2 * sum(bool(zone.on or zone.off) for zone in zones.values()) <= len(
        zones
    ):
        return _no(
            "overheard", f"{other.name} was in {named.room}, but too few rooms have sensors to follow."
        )
    moving = named.basis == "beacon" and now - named.at < tier.calm
    if moving or (
        stirred > named.at and (now - stirred < tier.calm or now - tracker.crowded < GHOST_SECONDS)
    ):
        return _no("overheard", f"{other.name} was in {named.room}, but someone has moved since.")
    return None
