"""Whether a person is best left in peace."""

from collections.abc import Collection
from datetime import datetime, timedelta

from lares.routines.house import House
from lares.routines.timing import time_of

LIE_IN = timedelta(hours=3)


async def may_be_asleep(
    house: House, person: str, beds: Collection[str], awake_in: Collection[str] = ()
) -> bool:
    """In quiet hours, in a room whose bed is occupied, or still in the room where the night ended."""
    quiet, now, place = house.settings.quiet, house.clock.now(), house.people.place(person)
    if quiet.starts != quiet.ends:
        ended = datetime.combine(now, time_of(quiet.ends), now.tzinfo)
        lying_in = place.since and place.since < ended <= now < ended + LIE_IN and place.room not in awake_in
        if lying_in or house.clock.between(quiet.starts, quiet.ends):
            return True
    near = (bed for bed in beds if (known := house.devices.entity(bed)) and known.room in (None, place.room))
    return any(bed.state == "on" for bed in (await house.devices.readings(near)).values())
