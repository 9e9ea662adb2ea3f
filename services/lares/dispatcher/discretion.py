"""The privacy gate: what is someone's own is said only while `presence` vouches for the room."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from lares.runtime.bus import Bus
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.features import Privacy
from lares_contracts.loops import Filed, Item, Maker
from lares_contracts.presence import LIKELY, Doubt, MayHear, Notify, Whereabouts
from lares_contracts.speech import Saying

ANSWER_SECONDS, LOOK_SECONDS = 1, 0.5
Gate = Callable[[], Awaitable[Doubt | None]]


async def doubt(
    bus: Bus, room: str, person: str | None, privacy: Privacy, present: bool = False
) -> Doubt | None:
    if privacy == "ambient":
        return None
    if not person:
        return "unsure"
    try:
        asked = MayHear(room=room, person=person, privacy=privacy, present=present)
        return (await bus.ask(asked, ANSWER_SECONDS)).doubt
    except Trouble:
        return "unwatched"


def intruder(whereabouts: Whereabouts, near: set[str], say: Saying, privacy: Privacy) -> Doubt | None:
    """For what its person has just asked for. Only what is intimate stops, for someone in earshot."""
    others = (place for person, place in whereabouts.people.items() if person not in (say.person, *say.among))
    there = any(place.room in near and place.confidence >= LIKELY for place in others)
    return "overheard" if there and privacy == "intimate" else None


async def watch(gate: Gate) -> Doubt:
    """Return as soon as it may no longer be said. Asking again shows a `presence` that has died, too."""
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        if found := await gate():
            return found


async def phone(bus: Bus, say: Saying) -> bool:
    if say.person:
        with suppress(Trouble):
            await bus.ask(Notify(person=say.person, text=say.text))
            return True
    return False


def file(bus: Bus, say: Saying) -> None:
    maker = Maker(room=say.room, person=say.person, language=say.language)
    bus.tell(Filed(item=Item(at=now(), about="text", text=say.text, maker=maker, private=True)))
