"""Greets whoever comes into a room or comes home, and sees to the house when everyone has left."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from lares.routines.deciding.greeting import (
    describe,
    empty,
    home,
    inside,
    newcomers,
    outside,
    part_of_day,
    past_bedtime,
)
from lares.routines.fields import Fits, PersonaId, PersonId, RoomId
from lares.routines.house import House
from lares.routines.routine import Routine
from lares.routines.words import fill
from lares.runtime.tasks import together
from lares_contracts.fields import Clock, Name, Section
from lares_contracts.house import EntityId
from lares_contracts.routines import Lack

GONE_SECONDS, LULL_SECONDS, ARRIVING_SECONDS, NIGHT_SECONDS = 10, 180, 600, 12 * 3600
SWITCHED = ("light", "switch", "fan", "media_player", "climate", "input_boolean")
Switched = Annotated[tuple[EntityId, ...], Fits(SWITCHED), Field(max_length=100)]
Started = Annotated[tuple[EntityId, ...], Fits(("scene", "script", *SWITCHED)), Field(max_length=100)]


class Weekend(Section):
    greet: bool = True
    starts: Clock | None = None
    ends: Clock | None = None
    text: Name | None = None
    prompt: Name | None = None


class Options(Section):
    rooms: tuple[RoomId, ...] = Field(default=(), max_length=50)
    """Coming into any of these is greeted. Moving among them is not."""
    people: tuple[PersonId, ...] = Field(default=(), max_length=100)
    """Who is greeted. Empty: every resident."""
    stay: int = Field(default=30, ge=0, le=3600)
    """The seconds that they must stay, so that passing through is not greeted."""
    starts: Clock = "08:00"
    """Nobody is greeted before this."""
    ends: Clock = "23:00"
    """Nor from this on."""
    cooldown: int = Field(default=30, ge=1, le=1440)
    """The minutes since they were last greeted, or left these rooms."""
    sure: int = Field(default=50, ge=50, le=100)
    """How sure presence must be of who it is."""
    text: Name | None = None
    """Your own words, with {name} and {room}. Unset: a greeting for the time of day."""
    in_character: bool = True
    """A persona words it, if there is an LLM. Your own `text` is said as it is, without a `prompt`."""
    prompt: Name | None = None
    """What the persona should make of it, with {name} and {room}."""
    context: Annotated[tuple[EntityId, ...], Fits(("sensor", "weather", "binary_sensor", *SWITCHED))] = Field(
        default=(), max_length=10
    )
    """The persona is told how these stand. Private ones are left out."""
    persona: PersonaId | None = None
    """Unset: whoever would answer there."""
    weekend: Weekend = Weekend()
    """What differs on Saturday and Sunday."""
    nags: int = Field(default=0, ge=0, le=3)
    """How many times to speak again, a cooldown apart, while they stay. "Stop" or "no" ends it."""
    ask_bedtime: Clock | None = None
    """From this time, ask whether to start the bedtime routine."""
    welcome: bool = False
    """Welcome home whoever has been out."""
    away_after: int = Field(default=10, ge=1, le=1440)
    """The minutes that count as having been out."""
    home_on: Started = ()
    """Turned on when the first resident comes home."""
    away_off: Switched = ()
    """Turned off when everyone has left."""
    away_on: Started = ()
    """Turned on then, such as a scene."""


routine = Routine(
    "greeting",
    Options,
    about="Greets people as they come into a room or come home.",
    demo={"rooms": ["living_room"], "welcome": True},
)


@routine.needs
def needs(house: House, options: Options) -> Iterable[Lack]:
    if not (options.rooms or options.welcome or options.home_on or options.away_off or options.away_on):
        yield Lack(setting="rooms", why="Choose the rooms to greet people in, or turn on `welcome`.")
    if not house.people.residents:
        yield Lack(why="There is nobody to greet. Add someone with `lares people add`.")


@routine.watches
async def entering(house: House, options: Options) -> None:
    async def follow(person: str) -> None:
        await house.people.until(lambda now: outside(now, person, options.rooms), GONE_SECONDS)
        while options.rooms:
            await house.people.until(
                lambda now: inside(now, person, options.rooms, options.sure), options.stay
            )
            room = house.people.place(person).room
            # Whoever has just been talked to, or walks in on talk, needs no hello on top.
            if await _timely(house, options, person) and house.voice.lull(room) > LULL_SECONDS:
                await house.perform(person=person, room=room, wait=False)
            await house.people.until(lambda now: outside(now, person, options.rooms), GONE_SECONDS)
            house.notes.mark(person)  # Someone who only pops out is not greeted again.

    await together(map(follow, house.people.ids(options.people)))


@routine.watches
async def arriving(house: House, options: Options) -> None:
    async def follow(person: str) -> None:
        while options.welcome:
            await house.people.until(lambda now: home(now, person) is False, options.away_after * 60)
            await house.people.until(lambda now: home(now, person))
            async with house.clock.within(ARRIVING_SECONDS) as limit:
                await house.people.until(
                    lambda now: inside(now, person, house.settings.voiced_rooms, options.sure)
                )
            await house.clock.sleep(GONE_SECONDS)  # For whoever is just behind them.
            if not limit.expired and await _timely(house, options, person, cooling=False):
                await house.perform("welcome", person=person, room=house.people.place(person).room)

    await together(map(follow, house.people.ids(options.people)))


@routine.watches
async def leaving(house: House, options: Options) -> None:
    residents = house.people.ids()
    while options.home_on or options.away_off or options.away_on:
        await house.people.until(lambda now: any(home(now, person) for person in residents))
        if house.notes.get("empty"):
            house.notes.drop("empty")
            await house.perform("home")
        await house.people.until(lambda now: empty(now, residents), options.away_after * 60)
        house.notes.put("empty", True)
        if not house.settings.guest_mode:
            await house.perform("away")


@routine.performs()
async def greet(house: House, options: Options) -> None:
    person, today = house.cue.person or "", _today(house, options)
    if not await _say(house, options, f"hello.{part_of_day(house.clock.now())}", today.text, today.prompt):
        return
    if not await _offer_bed(house, options) or house.run.asked:
        return
    for _ in range(options.nags):
        async with house.clock.within(options.cooldown * 60 + 1) as limit:
            await house.people.until(lambda now: outside(now, person, options.rooms), GONE_SECONDS)
        if not (limit.expired and inside(house.people.whereabouts, person, options.rooms, options.sure)):
            return
        if not await _timely(house, options, person) or not await _say(
            house, options, "nag", None, today.prompt
        ):
            return
        if not await _offer_bed(house, options):
            return


@routine.performs("welcome")
async def welcome(house: House, options: Options) -> None:
    # Whoever came with another has been welcomed with them.
    if house.run.asked or house.notes.rested(house.cue.person or "", 2 * GONE_SECONDS):
        await _say(house, options, "welcome", None, None)


@routine.performs("home")
async def come_home(house: House, options: Options) -> None:
    await house.devices.act(options.home_on, "turn_on")


@routine.performs("away")
async def go_away(house: House, options: Options) -> None:
    await house.devices.act(options.away_off, "turn_off")
    await house.devices.act(options.away_on, "turn_on")


def _today(house: House, options: Options) -> Options:
    differs = options.weekend.model_dump(exclude={"greet"}, exclude_none=True)
    return options.model_copy(update=differs) if house.clock.now().weekday() >= 5 else options


async def _timely(house: House, options: Options, person: str, cooling: bool = True) -> bool:
    now, today, bedtime = house.clock.now(), _today(house, options), await house.people.bedtime(person)
    return (
        house.clock.between(today.starts, today.ends)
        and (now.weekday() < 5 or options.weekend.greet)
        and (not cooling or house.notes.rested(person, options.cooldown * 60))
        and not (house.running("bedtime") or past_bedtime(now, bedtime))
    )


async def _say(house: House, options: Options, key: str, text: str | None, prompt: str | None) -> bool:
    """Whether it was heard out."""
    person, people = house.cue.person, house.people
    room = house.cue.room if house.run.asked else people.place(person).room
    party = [person]
    if key != "nag" and not house.run.asked:
        come = newcomers(people.whereabouts, room, house.clock.now(), options.stay + GONE_SECONDS)
        come = {one for one in come - {person} if house.notes.rested(one, LULL_SECONDS)}
        party += [one for one in people.ids(options.people) if one in come]
    for one in () if house.run.asked else filter(None, party):
        house.notes.mark(one)
    names = [name for one in party if (name := await people.called(one))]
    name = house.words("and", first=", ".join(names[:-1]), last=names[-1]) if names[1:] else "".join(names)
    place = next((one.name for one in house.inventory.rooms if one.id == room), room or "")
    values = {"name": name or house.words("anyone"), "to": f", {name}" if name else "", "room": place}
    task = []
    if options.in_character and (prompt or not text):
        task = [house.words(f"tasks.{key.partition('.')[0]}", None, **values), fill(prompt or "", values)]
        public = [entity for entity in options.context if house.devices.privacy(entity) == "ambient"]
        if states := "; ".join(filter(None, map(describe, (await house.devices.readings(public)).values()))):
            task.append(house.words("context", states=states))
    text = fill(text, values) if text else house.words(key, None, **values)
    spoken = await house.voice.say(
        text=text,
        prompt=" ".join(task) or None,
        room=room,
        persona=options.persona,
        most_words=40,
        expires=60,
    )
    return spoken.heard


async def _offer_bed(house: House, options: Options) -> bool:
    """Whether there is reason to speak again: they have neither gone to bed nor declined."""
    asked = f"asked:{house.cue.person}"
    if not (
        options.ask_bedtime and house.clock.between(options.ask_bedtime, "05:00") and house.able("bedtime")
    ):
        return True
    if house.running("bedtime") or not (house.run.asked or house.notes.rested(asked, NIGHT_SECONDS)):
        return False
    answer = await house.voice.ask("bedtime", persona=options.persona, expires=60)
    if answer or answer.stopped:
        house.notes.mark(asked)
    if answer.yes:
        await house.perform(routine="bedtime", asked=True, wait=house.run.asked)
    return not (answer or answer.stopped)
