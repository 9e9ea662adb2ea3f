"""Personas argue a subject in turns, each from a speaker of their own where there are enough."""

from collections.abc import Iterable
from contextlib import AsyncExitStack, suppress

from pydantic import Field

from lares.routines.deciding.debate import fluent, panel, part, seats
from lares.routines.fields import PersonaId
from lares.routines.house import House
from lares.routines.routine import Routine
from lares.runtime.trouble import Trouble
from lares_contracts.budget import ReadLedger
from lares_contracts.fields import Section
from lares_contracts.routines import Lack

TURN_SECONDS, REMEMBERED_TURNS = 60, 6


class Options(Section):
    size: int = Field(default=2, ge=2, le=5)
    """How many personas take part."""
    personas: tuple[PersonaId, ...] = Field(default=(), max_length=50)
    """Whom they are drawn from. Empty: all who speak the language."""
    turns: int = Field(default=6, ge=2, le=20)
    """How many times someone speaks."""
    most_words: int = Field(default=40, ge=5, le=150)
    """How long a turn may be."""
    spread: bool = True
    """Use the room's other speakers, and those of the rooms that are open to it."""
    cooldown: int = Field(default=60, ge=0, le=10080)
    """The minutes after a debate before banter can become another."""
    budget: int = Field(default=70, ge=0, le=100)
    """The percentage of today's budget that must be left, if the LLM is paid."""


routine = Routine(
    "debate", Options, about="Personas argue a subject, on request or out of banter.", unasked=False
)


@routine.needs
def needs(house: House, options: Options) -> Iterable[Lack]:
    if len(set(options.personas) or house.cast.personas) < 2:
        yield Lack(setting="personas", why="A debate takes two personas. See `lares personas list`.")


@routine.performs()
async def debate(house: House, options: Options) -> None:
    cue, asked = house.cue, house.run.asked
    debaters = panel(
        fluent(house.cast, options.personas, house.language), cue.personas, options.size, house.random
    )
    if not (asked or house.notes.rested("debate", options.cooldown * 60)):
        return
    if why := "alone" if len(debaters) < 2 else None if await _affordable(house, options) else "too_dear":
        if asked:
            await house.voice.say(why)
        return
    subject, said = cue.words or house.words("subjects"), list[str]()
    places = seats(house.settings, cue.room, options.spread and not house.running("therapy"))[: len(debaters)]
    house.notes.mark("debate")
    async with AsyncExitStack() as holds:
        for held in {room for room, _ in places}:
            await holds.enter_async_context(house.voice.hold(held))
        if house.music.approved("stinger", debaters[0].id):
            await house.music.sound("stinger", debaters[0].id, expires=TURN_SECONDS)
        for turn in range(options.turns):
            number, key = turn % len(debaters), part(turn, options.turns)
            debater, (room, seat) = debaters[number], places[number % len(places)]
            values = {
                "subject": subject,
                "side": house.words(f"sides.{number}"),
                "task": house.words(f"tasks.{key}"),
            }
            spoken = await house.voice.say(
                text=house.words(key, None, subject=subject),
                prompt=house.words("turn", None, said="\n".join(said[-REMEMBERED_TURNS:]) or "-", **values),
                only_composed=not asked,  # Stock arguments are not worth anyone's evening.
                room=room,
                seat=seat,
                freely=True,
                persona=debater.id,
                most_words=options.most_words,
                expires=TURN_SECONDS,
            )
            if not spoken.heard or (not asked and _deserted(house, [room for room, _ in places])):
                return
            said.append(f"{debater.name}: {spoken.text}")


def _deserted(house: House, rooms: list[str | None]) -> bool:
    return all(house.people.room(room).state == "vacant" for room in rooms)


async def _affordable(house: House, options: Options) -> bool:
    if all(engine.free for engine in house.settings.ranked("llm").ranked[:1]):
        return True
    with suppress(Trouble):
        return (await house.bus.ask(ReadLedger(), 2)).balance.left >= options.budget
    return False
