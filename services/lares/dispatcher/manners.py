"""Where, how loudly and whether an announcement is made, as far as the settings and the clock decide."""

from datetime import time
from typing import Literal

from lares_contracts.features import Policy, Priority, policy
from lares_contracts.presence import LIKELY, Whereabouts
from lares_contracts.routines import Cue
from lares_contracts.settings import Settings
from lares_contracts.speech import Saying

URGENT = ("emergency", "alert")


def terms(say: Saying, settings: Settings) -> Policy:
    usual = policy(say.feature, settings.features)
    tier = say.tier or ("essential" if say.priority in URGENT else usual.tier)
    given = {"priority": say.priority or usual.priority, "privacy": say.privacy or usual.privacy}
    return usual.model_copy(update={**given, "tier": tier})


def held_back(
    priority: Priority, settings: Settings, clock: time
) -> Literal["do_not_disturb", "quiet_hours"] | None:
    if settings.do_not_disturb and priority not in URGENT:
        return "do_not_disturb"
    return "quiet_hours" if priority in ("low", "ambient") and settings.quiet.covers(clock) else None


def volume(room: str, priority: Priority, settings: Settings, clock: time) -> int:
    soft = priority not in URGENT and settings.quiet.covers(clock)
    return -(-settings.room(room).volume * (settings.quiet.volume if soft else 100) // 100)


def _vacant(room: str, whereabouts: Whereabouts) -> bool:
    return room in whereabouts.rooms and whereabouts.rooms[room].state == "vacant"


def night_rooms(
    say: Saying, terms: Policy, cue: Cue, settings: Settings, whereabouts: Whereabouts
) -> list[str]:
    """The one room, if any, where what the quiet hours withhold is said all the same."""
    place = whereabouts.people.get(say.person or "")
    known = place.room if place and place.confidence >= LIKELY else None
    if cue.surface and cue.room and say.person in (None, cue.person):
        room = (terms.night and known) or cue.room
    elif terms.night and not (place and place.home is False):
        room = known or (say.room if say.room and not _vacant(say.room, whereabouts) else "")
    else:
        return []
    return [room] if room in settings.voiced_rooms else []


def rooms(say: Saying, private: bool, settings: Settings, whereabouts: Whereabouts) -> list[str]:
    """A room that was asked for is never left out: people walk on while confidence holds."""
    voiced, place = settings.voiced_rooms, whereabouts.people.get(say.person or "")
    asked = voiced & {say.room} if say.room else voiced
    if say.run and say.room and not private:
        return sorted(asked)  # A routine has chosen its room.
    if not place or not place.room or place.room not in voiced or place.confidence < LIKELY:
        return sorted(room for room in asked if say.room or not (say.run and _vacant(room, whereabouts)))
    sure = whereabouts.sure_room(say.person)
    return [place.room] if (private or sure) and not say.room else sorted({place.room, *asked})
