"""Now and then another persona adds a remark to a reply, and now and then that becomes a debate."""

from collections.abc import Iterable

from pydantic import Field

from lares.routines.deciding.debate import fluent
from lares.routines.fields import PersonaId, RoomId
from lares.routines.house import House
from lares.routines.routine import Routine
from lares_contracts.dialogues import Replied
from lares_contracts.fields import Section
from lares_contracts.routines import Lack

STALE_SECONDS = 20
"""A remark that comes later than this no longer seems to be about anything."""
LONGEST_QUOTE, LONGEST_SUBJECT = 400, 200


class Options(Section):
    chance: int = Field(default=20, ge=0, le=100)
    """The percentage of replies that get a remark."""
    cooldown: int = Field(default=30, ge=0, le=1440)
    """The minutes between two remarks."""
    most_words: int = Field(default=25, ge=5, le=100)
    """How long a remark may be."""
    debate_chance: int = Field(default=10, ge=0, le=100)
    """The percentage of remarks that become a debate, while that routine is enabled."""
    personas: tuple[PersonaId, ...] = Field(default=(), max_length=50)
    """Who may chime in. Empty: all who speak the language."""
    rooms: tuple[RoomId, ...] = Field(default=(), max_length=50)
    """Where. Empty: anywhere."""


routine = Routine("banter", Options, about="Another persona sometimes adds a remark to a reply.")


@routine.needs
def needs(house: House, options: Options) -> Iterable[Lack]:
    if len(house.cast.personas) < 2:
        yield Lack(why="It takes two personas. See `lares personas list`.")


@routine.watches
async def listen(house: House, options: Options) -> None:
    async for reply in house.voice.replies():
        welcome = reply.smooth and not house.snoozed and reply.room in (options.rooms or [reply.room])
        rested = house.notes.rested("remark", options.cooldown * 60) and not house.running("debate")
        if welcome and rested and house.random.random() * 100 < options.chance:
            await _chime_in(house, options, reply)


@routine.performs()
async def remark(house: House, options: Options) -> None:
    if others := fluent(house.cast, options.personas, house.language):
        await house.voice.say(
            "remark", persona=house.random.choice(others).id, freely=True, most_words=options.most_words
        )


async def _chime_in(house: House, options: Options, reply: Replied) -> None:
    first = house.cast.get(reply.persona)
    others = [one for one in fluent(house.cast, options.personas, reply.language) if one.id != reply.persona]
    if not (first and others):
        return
    other, heard = house.random.choice(others), reply.heard[:LONGEST_QUOTE]
    house.notes.mark("remark")
    spoken = await house.voice.say(
        "aside",
        room=reply.room,
        person=reply.person,
        persona=other.id,
        most_words=options.most_words,
        freely=True,
        expires=STALE_SECONDS,
        first=first.name,
        heard=heard,
        reply=reply.reply[:LONGEST_QUOTE],
    )
    if spoken.heard and house.enabled("debate") and house.random.random() * 100 < options.debate_chance:
        subject = f"{heard[: LONGEST_SUBJECT // 2]} / {spoken.text}"[:LONGEST_SUBJECT]
        pair = (first.id, other.id)
        await house.perform(routine="debate", room=reply.room, words=subject, personas=pair, wait=False)
