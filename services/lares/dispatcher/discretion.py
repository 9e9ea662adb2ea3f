"""The privacy gate: what is someone's own is said only while `presence` vouches for the room."""

import asyncio
from contextlib import suppress

from lares.runtime.bus import Bus
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.features import Privacy
from lares_contracts.loops import Filed, Item, Maker
from lares_contracts.presence import Doubt, MayHear, Notify
from lares_contracts.speech import Say

ANSWER_SECONDS, LOOK_SECONDS = 1, 0.5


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


async def watch(bus: Bus, room: str, person: str | None, privacy: Privacy) -> Doubt:
    """Return as soon as it may no longer be said. Asking again shows a `presence` that has died, too."""
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        if found := await doubt(bus, room, person, privacy):
            return found


async def phone(bus: Bus, say: Say) -> bool:
    if say.person:
        with suppress(Trouble):
            await bus.ask(Notify(person=say.person, text=say.text))
            return True
    return False


def file(bus: Bus, say: Say) -> None:
    maker = Maker(room=say.room, person=say.person, language=say.language)
    bus.tell(Filed(item=Item(at=now(), about="text", text=say.text, maker=maker, private=True)))
