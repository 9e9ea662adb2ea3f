"""Sees people to bed: a last call, a few more minutes, the media and the lights, and at last the lamp."""

import asyncio
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import Field

from lares.routines.deciding import night
from lares.routines.evening import NIGHT_SECONDS, Evening
from lares.routines.fields import Fits, PersonaId, RoomId
from lares.routines.house import House
from lares.routines.routine import Routine
from lares.routines.switching import hush, shine
from lares.routines.timing import time_of
from lares.runtime.tasks import first, together
from lares_contracts.fields import Clock, Name, Section
from lares_contracts.house import EntityId
from lares_contracts.routines import Lack
from lares_contracts.rules import Days

CLEAR_SECONDS, BATHROOM_SECONDS, PROFILE_SECONDS, LATE_SECONDS = 120, 600, 900, 600


class Options(Section):
    at: Clock | None = None
    """Everyone's bedtime. Unset: each resident's own, from their profile."""
    days: Days = ()
    """The evenings on which it comes by itself. Empty: all."""
    lamp: Annotated[EntityId | None, Fits("light", hints=("lamp", "hall"))] = None
    """The light that stays on for the way to bed."""
    brightness: int = Field(default=30, ge=1, le=100)
    """The lamp's, in percent."""
    rooms: tuple[RoomId, ...] = Field(default=(), max_length=50)
    """Their lights and players are turned off. Empty: the lamp's room, and those where it is announced."""
    bedroom: RoomId | None = None
    """It says nothing there unasked, and turns nothing off there but the lamp."""
    bathroom: RoomId | None = None
    """The lamp stays on until this has been clear for 2 minutes, or for 10 more minutes at most."""
    last_call: int = Field(default=15, ge=0, le=120)
    """The minutes of warning. 0: none."""
    negotiate: bool = True
    """Offer up to 15 more minutes."""
    countdown: int = Field(default=4, ge=1, le=60)
    """The minutes for which the lamp stays on."""
    tv: Annotated[EntityId | None, Fits(("media_player", "switch", "binary_sensor"), hints=("tv",))] = None
    """The TV, or with `remote`, whatever tells whether it is on."""
    remote: Annotated[EntityId | None, Fits("remote")] = None
    """An infrared remote that turns the TV off."""
    command: Name = "power"
    """What the remote sends."""
    device: Name | None = None
    """The remote's name for the TV, if it wants one."""
    toggles: bool = True
    """The command would also turn the TV on, so it is sent only while `tv` is known to be on."""
    music: Name | None = None
    """A playlist, album or address for Music Assistant to play."""
    player: Annotated[EntityId | None, Fits("media_player", hints=("bedroom",))] = None
    """Music Assistant's player for it."""
    persona: PersonaId | None = None
    """Unset: whoever would answer there."""


routine = Routine(
    "bedtime",
    Options,
    overhears=True,
    about="Calls bedtime, then turns off the media and the lights.",
    demo={"lamp": "light.floor_lamp", "bedroom": "bedroom", "bathroom": "bathroom"},
)


@routine.needs
def needs(house: House, options: Options) -> Iterable[Lack]:
    if not options.lamp:
        yield Lack(setting="lamp", why="Choose the lamp that stays on for the way to bed.")
    if options.remote and options.toggles and not options.tv:
        why = "The remote could turn the TV on. Say what shows whether it is on, or turn off `toggles`."
        yield Lack(setting="tv", why=why)
    if options.music and not options.player:
        yield Lack(setting="player", why="Choose the Music Assistant player for the music.")


@routine.watches
async def nightly(house: House, options: Options) -> None:
    async def keep(person: str | None, cue: str, early: int, grace: int) -> None:
        async def plan() -> datetime | None:
            at = options.at or await house.people.bedtime(person)
            return night.next_bedtime(house.clock.now(), at, options.days, early) if at else None

        async for _ in house.clock.planned(f"{cue}:{person}", plan, PROFILE_SECONDS, grace=grace):
            if _still_up(house, person):
                await house.perform(cue, person=person, wait=False)

    for key in house.notes.keys("tonight:"):
        await house.perform(person=key.removeprefix("tonight:") or None, wait=False)
    calls = [("start", 0, LATE_SECONDS)]
    if options.last_call:
        calls.append(("last_call", options.last_call * 60, 60))
    await together(
        keep(who, *call) for who in ([None] if options.at else house.people.ids()) for call in calls
    )


@routine.performs("last_call")
async def last_call(house: House, options: Options) -> None:
    evening = _evening(house, options)

    async def call() -> bool:
        if not (stopped := await evening.tell("last_call", options.last_call or 15)) and not house.run.asked:
            await house.clock.sleep(options.last_call * 60 - 30)
        return stopped

    try:
        if await first(call(), evening.stopped()) and _still_up(house, house.cue.person):
            evening.settle()
            await evening.tell("cancelled")
    finally:
        if house.run.ending and not house.snoozed:
            evening.settle()


@routine.performs()
async def bedtime(house: House, options: Options) -> None:
    key = f"tonight:{house.cue.person or ''}"
    evening = _evening(house, options, None if house.run.asked else house.notes.get(key))
    tonight = evening.tonight

    async def steps() -> bool:
        """Each gives the minutes until the next, or None if it was told to stop."""
        for step in (_announce, _dim, _darken)[tonight.step :]:
            wait = max(0, tonight.due - house.clock.now().timestamp())
            house.notes.put(key, tonight.model_dump(), wait + BATHROOM_SECONDS + LATE_SECONDS)
            if wait:
                await house.clock.until(datetime.fromtimestamp(tonight.due, UTC))
            if (minutes := await step(house, options, evening)) is None:
                return True
            tonight.step, tonight.due = tonight.step + 1, house.clock.now().timestamp() + minutes * 60
        return False

    evening.settle()
    try:
        stopped = await first(steps(), evening.stopped())
        house.notes.drop(key)
        if stopped:
            await evening.tell("cancelled")
    finally:
        if house.run.ending:  # Otherwise Lares is going down, and will take it up again.
            house.notes.drop(key)


def _evening(house: House, options: Options, begun: dict[str, Any] | None = None) -> Evening:
    """Only a time that the owner has set counts as leave to speak in quiet hours."""
    late = options.at is not None and house.settings.quiet.covers(time_of(options.at))
    return Evening(house, options.bedroom, options.persona, late, begun)


async def _announce(house: House, options: Options, evening: Evening) -> int | None:
    if options.negotiate:
        return await evening.negotiate()
    return None if await evening.tell("bedtime") else 0


async def _dim(house: House, options: Options, evening: Evening) -> int | None:
    devices, tonight, lamp = house.devices, evening.tonight, options.lamp or ""
    shared = tonight.told and set(tonight.told) <= evening.spared()
    if await evening.tell("others" if shared else "countdown", options.countdown):
        return None
    spared, awaited = evening.spared(), bool(tonight.told or house.run.asked)
    rooms = (
        set(options.rooms or filter(None, [devices.room_of(lamp), *tonight.told]))
        - spared
        - {options.bedroom}
    )
    lit = awaited and devices.room_of(lamp) not in spared and await shine(house, [lamp], options.brightness)
    found = await devices.readings(one for room in rooms for one in devices.find("light", room))
    lights = [one for one, reading in found.items() if night.is_on(reading) and not (lit and one == lamp)]
    # With no lamp to go to bed by, the lights stay on in its place.
    tonight.lights = [lamp] if lit else lights
    players = {one for room in rooms for one in devices.find("media_player", room)} - {options.tv}
    await asyncio.gather(
        devices.act(lights if lit else (), "turn_off"),
        hush(house, players),
        *([_tv_off(house, options)] if devices.room_of(options.tv or options.remote) not in spared else []),
    )
    if awaited and options.music and options.player and devices.room_of(options.player) not in spared:
        await house.music.play(options.player, options.music)
    return options.countdown if awaited else 0


async def _tv_off(house: House, options: Options) -> None:
    tv = await house.devices.read(options.tv)
    if not options.remote:
        if tv and night.is_on(tv):
            await house.devices.act(tv.entity_id, "turn_off")
    elif night.is_on(tv) or not (tv or options.toggles):
        device = {"device": options.device} if options.device else {}
        await house.devices.act(options.remote, "remote.send_command", command=options.command, **device)


async def _darken(house: House, options: Options, evening: Evening) -> int:
    room, known = options.bathroom or "", house.people.whereabouts
    if room and evening.tonight.lights and night.clear_for(known, room, house.clock.now()) < CLEAR_SECONDS:
        async with house.clock.within(BATHROOM_SECONDS):
            await house.people.until(lambda now: now.rooms[room].state == "vacant", CLEAR_SECONDS)
    spared = evening.spared(also_told=map(house.devices.room_of, evening.tonight.lights))
    await house.devices.act(
        [one for one in evening.tonight.lights if house.devices.room_of(one) not in spared], "turn_off"
    )
    return 0


def _still_up(house: House, person: str | None) -> bool:
    """Whether anyone is, or may be, at home who has not had tonight's, nor called it off."""
    people = house.people.ids([person]) or [""]
    home = (one for one in people if house.people.place(one).home is not False)
    return any(house.notes.rested(f"settled:{one}", NIGHT_SECONDS) for one in home)
