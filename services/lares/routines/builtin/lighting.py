"""Keeps lights in step with the day, lights the way, darkens empty rooms, and notices a broken habit."""

import asyncio
from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from lares.routines.deciding import lighting
from lares.routines.deciding.lighting import Level, blend, deserted, occupied, room_of
from lares.routines.devices import confirmed
from lares.routines.fields import Fits
from lares.routines.house import House
from lares.routines.lamps import REMEMBERED, Lamps
from lares.routines.routine import Routine
from lares.runtime.schedule import Place
from lares.runtime.tasks import together
from lares_contracts.fields import Clock, Section
from lares_contracts.house import EntityId
from lares_contracts.routines import Lack
from lares_contracts.rules import DAY

STEP_SECONDS, EXPECTED_SECONDS, MISTAKEN_SECONDS = 300, 120, 7 * DAY


class Options(Section):
    lights: Annotated[tuple[EntityId, ...], Fits("light")] = Field(default=(), max_length=200)
    """The only lights that it touches. Name a group or its members, and not both."""
    circadian: bool = True
    """Lit lights follow the sun's colour, and dim towards `night`. One that you set is left alone."""
    morning: Clock = "07:00"
    """Full brightness from this time."""
    night: Clock = "23:00"
    """The dimmest from this time."""
    dimmest: int = Field(default=30, ge=1, le=100)
    """Per cent."""
    brightest: int = Field(default=100, ge=1, le=100)
    warmest: int = Field(default=2400, ge=1500, le=9000)
    """Kelvin, while the sun is down."""
    coolest: int = Field(default=5000, ge=1500, le=9000)
    scenes: bool = True
    """Learn how you set each room's lights in each quarter of the day, and use that instead."""
    vacant_off: bool = True
    """Turn off the lights of a room that a radar finds empty."""
    vacant_minutes: int = Field(default=5, ge=1, le=240)
    prelight: bool = False
    """After dark, light the room that someone usually goes to next. It goes off again if nobody comes."""
    check_in: bool = False
    """Ask if all is well when someone stays far longer than ever in a room that they usually soon leave."""


routine = Routine(
    "lighting",
    Options,
    about="Keeps the lights in step with the day, and turns off those of empty rooms.",
    demo={
        "lights": [
            f"light.{room}_light" for room in ("kitchen", "living_room", "bedroom", "bathroom", "hall")
        ]
    },
)


@routine.needs
def needs(house: House, options: Options) -> Iterable[Lack]:
    if not options.lights:
        yield Lack(setting="lights", why="Choose the lights that it may work.")
    if options.dimmest > options.brightest:
        yield Lack(setting="dimmest", why="`dimmest` should be no more than `brightest`.")
    if options.warmest > options.coolest:
        yield Lack(setting="warmest", why="`warmest` should be no more kelvin than `coolest`.")
    if options.morning == options.night:
        yield Lack(setting="night", why="`morning` and `night` should differ.")


@routine.watches
async def heed_switches(house: House, options: Options) -> None:
    lamps = _lamps(house, options)
    async for reading in house.devices.changes(*options.lights, attributes=lighting.ATTRIBUTES, first=True):
        was_on = lamps.lamp(reading.entity_id).on
        lamps.observe(reading)
        if not (was_on or house.snoozed):
            await lamps.adjust([reading.entity_id])


@routine.watches
async def follow_the_day(house: House, options: Options) -> None:
    while options.circadian or options.scenes:
        await house.devices.until(lambda now: any(one.state == "on" for one in now.values()), *options.lights)
        await house.clock.sleep(STEP_SECONDS)
        if not house.snoozed:
            await _lamps(house, options).adjust(options.lights)


@routine.watches
async def darken_empty_rooms(house: House, options: Options) -> None:
    async def mind(room: str) -> None:
        while True:
            # Once for each time that it empties, so that a light put on from elsewhere stays on.
            if house.notes.get(f"darkened:{room}"):
                await house.people.until(lambda now: occupied(now, room))
                house.notes.drop(f"darkened:{room}")
            known = await house.people.until(lambda now: deserted(now, room), options.vacant_minutes * 60)
            house.notes.put(f"darkened:{room}", True)
            if not house.snoozed:
                since, lit = (
                    known.rooms[room].since,
                    await _lamps(house, options).lit(_in(house, options, room)),
                )
                left_on = [one.entity_id for one in lit if not lighting.put_on_since(one, since)]
                await house.devices.act(left_on, "light.turn_off")

    if options.vacant_off:
        await together(mind(room.id) for room in house.inventory.rooms if _in(house, options, room.id))


@routine.watches
async def light_the_way(house: House, options: Options) -> None:
    lamps = _lamps(house, options)

    async def expect(room: str, habit: str | None = None) -> None:
        async with house.clock.within(EXPECTED_SECONDS) as limit:
            await house.people.until(lambda now: occupied(now, room))
        if limit.expired:
            ours = [light for light in house.notes.get(f"lit:{room}") if not lamps.lamp(light).manual]
            await house.devices.act(ours, "light.turn_off")
            house.notes.mark(f"mistaken:{habit}", MISTAKEN_SECONDS)
        house.notes.drop(f"lit:{room}")

    async with asyncio.TaskGroup() as group:
        for key in house.notes.keys("lit:"):
            group.create_task(expect(key.removeprefix("lit:")))
        if not options.prelight:
            return
        async for person, room in house.people.arrivals():
            ahead, habit = house.people.place(person).next, _occasion(house, person, room)
            if (
                not ahead
                or house.snoozed
                or _daylight(house)
                or not deserted(house.people.whereabouts, ahead)
            ):
                continue
            lights = _in(house, options, ahead)
            free = house.notes.rested(f"mistaken:{habit}", MISTAKEN_SECONDS) and not house.notes.get(
                f"lit:{ahead}"
            )
            if lights and free and not await lamps.lit(lights):
                lights = [light for light in lights if lamps.learned(light)] or lights
                house.notes.put(f"lit:{ahead}", lights)
                await asyncio.gather(*map(lamps.light, lights))
                group.create_task(expect(ahead, habit))


@routine.watches
async def notice_long_stays(house: House, options: Options) -> None:
    async def time_stay(person: str, room: str) -> None:
        key, began = f"stays:{_occasion(house, person, room)}", house.clock.now().timestamp()
        stays = house.notes.get(key, [])

        async def leaving() -> None:
            await house.people.until(lambda now: room_of(now, person) != room)

        async with house.clock.within(lighting.overdue_after(stays)) as limit:
            await leaving()
        if limit.expired:
            if occupied(house.people.whereabouts, room) and house.notes.rested(f"asked:{person}", DAY):
                await house.perform("check", person=person, room=room)
            await leaving()
        stay = round(house.clock.now().timestamp() - began)
        house.notes.put(key, [*stays, stay][-lighting.MOST_STAYS :], REMEMBERED)

    if options.check_in:
        async with asyncio.TaskGroup() as group:
            async for person, room in house.people.arrivals():
                group.create_task(time_stay(person, room))


@routine.performs()
async def resume(house: House, options: Options) -> None:
    (lamps := _lamps(house, options)).reclaim(options.lights)
    if outcomes := await lamps.adjust(options.lights):
        await house.voice.say("adjusted" if all(map(confirmed, outcomes)) else "unconfirmed")
    else:
        await house.voice.say("unchanged")


@routine.performs("forget")
async def forget(house: House, options: Options) -> None:
    _lamps(house, options).unlearn()
    await house.voice.say("forgotten")


@routine.performs("check")
async def check_in(house: House, options: Options) -> None:
    house.notes.mark(f"asked:{house.cue.person}", DAY)
    answer = await house.voice.ask("check")
    if answer.yes is not None and not answer.stopped:
        await house.voice.say("well" if answer.yes else "unwell", priority="normal")


def _lamps(house: House, options: Options) -> Lamps:
    def circadian() -> Level:
        awake = lighting.wakefulness(house.clock.now(), options.morning, options.night)
        return {
            lighting.BRIGHTNESS: blend(options.dimmest * 2.55, options.brightest * 2.55, awake),
            lighting.KELVIN: blend(options.warmest, options.coolest, _daylight(house)),
        }

    return Lamps(house, circadian if options.circadian else dict, options.scenes)


def _in(house: House, options: Options, room: str) -> list[str]:
    return [light for light in house.devices.find("light", room) if light in options.lights]


def _daylight(house: House) -> float:
    return lighting.daylight(house.clock.now(), Place(house.inventory.zone, house.inventory.location))


def _occasion(house: House, person: str, room: str) -> str:
    now = house.clock.now()
    return f"{person}:{room}:{lighting.era(now)}:{'weekend' if now.weekday() >= 5 else 'weekday'}"
