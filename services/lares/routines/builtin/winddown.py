"""Nudges whoever lies awake in bed towards sleep. It speaks only just after a sign that they are awake."""

import asyncio
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import Field

from lares.routines.deciding import night
from lares.routines.deciding.winddown import SLEEPY, awake_making, case_of
from lares.routines.fields import Bed, Fits, PersonaId, RoomId
from lares.routines.house import House
from lares.routines.routine import Routine
from lares.routines.switching import hush
from lares.routines.timing import time_of
from lares.runtime.tasks import first
from lares_contracts.fields import Clock, Name, Section
from lares_contracts.house import EntityId
from lares_contracts.routines import Lack

RUNGS = ("gentle", "firmer", "plain", "final")
FRESH_SECONDS, DOZING_SECONDS, NIGHT_SECONDS = 300, 1800, 12 * 3600
Minutes = Annotated[int, Field(ge=1, le=180)]
Sensors = Annotated[tuple[EntityId, ...], Field(max_length=10)]


class Options(Section):
    bed: Bed = None
    """On while someone is in bed."""
    room: RoomId | None = None
    """Unset: the bed's."""
    starts: Clock = "20:30"
    """It does nothing before this."""
    ends: Clock = "02:00"
    """Nor from this on."""
    settle: Minutes = 3
    """The minutes in bed before it begins to count."""
    waits: tuple[Minutes, ...] = Field(default=(30, 15, 7, 5), min_length=1, max_length=4)
    """The minutes before each of the four nudges. The last that is given serves for the rest."""
    awake: Annotated[Sensors, Fits("binary_sensor", hints=("interactive", "screen"))] = ()
    """Each comes on when someone is awake, as a phone's screen does."""
    asleep: Annotated[Sensors, Fits(("binary_sensor", "input_boolean"), hints=("sleep", "asleep"))] = ()
    """While any is on, it is silent."""
    sleep_words: tuple[Name, ...] = Field(default=SLEEPY, max_length=50)
    """What has one of these in its title or playlist is meant for falling asleep to."""
    music: Name | None = None
    """Something to fall asleep to, for Music Assistant to play in place of what is on."""
    player: Annotated[EntityId | None, Fits("media_player", hints=("bedroom",))] = None
    """Music Assistant's player for it."""
    volume: int = Field(default=40, ge=1, le=100)
    """Of its voice."""
    persona: PersonaId | None = None
    """Unset: whoever would answer there."""


routine = Routine(
    "winddown",
    Options,
    about="Nudges whoever lies awake in bed towards sleep.",
    demo={"bed": "binary_sensor.bed"},
)


@routine.needs
def needs(house: House, options: Options) -> Iterable[Lack]:
    if not options.bed:
        yield Lack(setting="bed", why="Choose a sensor that is on while someone is in bed.")
    elif not _room(house, options):
        yield Lack(setting="room", why="The bed's sensor is in no room. Choose the bedroom.")
    if options.music and not options.player:
        yield Lack(setting="player", why="Choose the Music Assistant player for the music.")


@routine.watches
async def watch(house: House, options: Options) -> None:
    bed, room = options.bed or "", _room(house, options)
    waits = [60 * options.waits[min(rung, len(options.waits) - 1)] for rung in range(len(RUNGS))]

    async def in_bed() -> bool:
        return house.clock.between(options.starts, options.ends) and night.is_on(
            await house.devices.read(bed)
        )

    async def climb() -> bool:
        """Whether that is all for tonight."""
        async for rung in house.clock.ladder("nudges", waits):
            if not await in_bed():
                return False
            async with house.clock.within(DOZING_SECONDS) as limit:
                await _sign_of_life(house, options, room)
            if limit.expired or not await in_bed():
                return limit.expired
            if not await _hushed(house, options, room):
                await house.perform(room=room, words=RUNGS[rung])
            if not house.notes.rested("over", NIGHT_SECONDS):
                break
        return True

    while True:
        await house.devices.until(lambda now: now[bed].state == "on", bed, held=options.settle * 60)
        if not (
            house.clock.between(options.starts, options.ends) and house.notes.rested("over", NIGHT_SECONDS)
        ):
            await house.clock.until(night.next_time(house.clock.now(), options.starts))
        elif await climb():
            house.notes.mark("over")


@routine.performs()
async def nudge(house: House, options: Options) -> None:
    room, rung = _room(house, options), house.cue.words if house.cue.words in RUNGS else RUNGS[0]
    players = (await house.devices.readings(house.devices.find("media_player", room))).values()
    tvs, lights = house.devices.find("media_player", room, ("tv",)), await _lit(house, room)
    case = case_of(players, tvs, options.sleep_words)
    if case == "sleep" and not house.run.asked and (rung != RUNGS[0] or not lights):
        return  # They are doing the right thing.
    music = options.music if case != "sleep" else None
    offer = "music" if music else case if case in ("tv", "media") else "light" if lights else None
    hours = (getattr(options, name) for name in {"starts", "ends"} & options.model_fields_set)
    key = "sleep" if case == "sleep" else rung
    question = house.words(f"offers.{offer}") if offer else ""
    manner = house.words("asking" if offer else "telling", question=question)
    how: dict[str, Any] = {
        "text": f"{house.words(key)} {question}".strip(),
        "prompt": f"{house.words(f'{key}_prompt')} {manner}",
        "room": house.cue.room if house.run.asked else room,
        "privacy": house.rules.privacy or "ambient",  # It names nobody and no title.
        "night": any(house.settings.quiet.covers(time_of(hour)) for hour in hours),
        "persona": options.persona,
        "volume": options.volume,
        "most_words": 25,
        "expires": 20,
    }
    answer = await house.voice.ask(**how) if offer else None
    stopped = answer.stopped if answer is not None else (await house.voice.say(**how)).stopped
    if stopped or (answer and answer.yes is not None):
        house.notes.mark("over")
    if answer and answer.yes:
        hushing = hush(house, awake_making(players, tvs, options.sleep_words))
        await asyncio.gather(hushing, house.devices.act(lights, "turn_off"))
        if music and options.player:
            await house.music.play(options.player, music)


def _room(house: House, options: Options) -> str | None:
    return options.room or house.devices.room_of(options.bed)


async def _lit(house: House, room: str | None) -> list[str]:
    lights = await house.devices.readings(house.devices.find("light", room))
    return [light for light, reading in lights.items() if night.is_on(reading)]


async def _hushed(house: House, options: Options, room: str | None) -> bool:
    """A sign of life does not tell whose it is, so in the dark it may be that one of two is asleep."""
    shared = house.settings.guest_mode or night.company(house.people.whereabouts, room, house.people.ids())
    asleep = any(map(night.is_on, (await house.devices.readings(options.asleep)).values()))
    return asleep or house.running("bedtime") or (shared and not await _lit(house, room))


async def _sign_of_life(house: House, options: Options, room: str | None) -> None:
    """Only what takes a hand or a voice. A player that goes on to the next episode proves nothing."""
    players = house.devices.find("media_player", room)
    before = await house.devices.readings((*options.awake, *players))
    if any(
        night.is_on(before.get(one)) and night.recent(before[one], house.clock.now(), FRESH_SECONDS)
        for one in options.awake
    ):
        return

    async def touched() -> None:
        async for now in house.devices.changes(*options.awake, *players):
            was, before[now.entity_id] = before.get(now.entity_id), now
            if now.state in ("on", "playing") and was and was.state in ("off", "standby", "paused"):
                return

    async def spoke() -> None:
        async for reply in house.voice.replies():
            if reply.room == room and (await _lit(house, room) or await _playing(house, players)):
                return

    await first(touched(), spoke())


async def _playing(house: House, players: Iterable[str]) -> bool:
    return any(one.state == "playing" for one in (await house.devices.readings(players)).values())
