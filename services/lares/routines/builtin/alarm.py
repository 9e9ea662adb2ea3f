"""Wakes someone at a set time, before their first appointment or with their phone, and insists."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Annotated

from pydantic import Field

from lares.routines.deciding import night
from lares.routines.fields import Bed, Fits, PersonaId, PersonId, RoomId
from lares.routines.house import House
from lares.routines.routine import Routine
from lares.routines.switching import shine
from lares.routines.voices import LONGEST_SNOOZE
from lares.routines.words import hour
from lares.runtime.tasks import first, together
from lares_contracts.fields import Clock, Section
from lares_contracts.house import EntityId
from lares_contracts.routines import Lack
from lares_contracts.rules import Days

RUNGS, SEEN_SECONDS = 4, 5
SOURCES = ("at", "calendar", "phone")
CALENDAR_SECONDS, LATE_SECONDS, MORNING_SECONDS, UP_SECONDS = 900, 1800, 5 * 3600, 30


class Sleeper(Section):
    person: PersonId | None = None
    """It does not ring while they are known to be away. Unset: while every resident is."""
    room: RoomId | None = None
    """Where it rings."""
    at: Clock | None = None
    """A fixed time."""
    days: Days = ()
    """The mornings on which it rings, whatever sets the time. Empty: all."""
    calendar: Annotated[EntityId | None, Fits("calendar")] = None
    """Ring before the day's first event that has a time."""
    lead: int = Field(default=60, ge=0, le=360)
    """The minutes before that event."""
    phone: Annotated[EntityId | None, Fits("sensor", classes=("timestamp",), hints=("next_alarm",))] = None
    """The companion app's next alarm: ring with it."""
    earliest: Clock = "05:00"
    """The calendar and the phone never make it ring before this."""
    latest: Clock = "10:00"
    """Nor after this."""
    bed: Bed = None
    """When this goes off, they are up."""
    lights: Annotated[tuple[EntityId, ...], Fits("light"), Field(max_length=20)] = ()
    """They grow brighter with each rung. Empty: the room's."""


class Options(Sleeper):
    more: tuple[Sleeper, ...] = Field(default=(), max_length=10)
    """Further alarms: another person's, or the weekend's."""
    volume: int = Field(default=40, ge=5, le=100)
    """That of the first ring. The last is at 100."""
    gap: int = Field(default=3, ge=1, le=30)
    """The minutes between rungs."""
    snooze: int = Field(default=9, ge=1, le=60)
    """The minutes that "snooze" gives, when it names none."""
    persona: PersonaId | None = None
    """Whose chime and voice. Unset: whoever would answer there."""


routine = Routine(
    "alarm",
    Options,
    about="Wakes someone, with rising sound and light.",
    demo={"room": "bedroom", "at": "07:00"},
)


@routine.needs
def needs(house: House, options: Options) -> Iterable[Lack]:
    for one in (options, *options.more):
        more, which = (None, "") if one is options else ("more", "For each of `more`: ")
        if not (one.at or one.calendar or one.phone):
            yield Lack(setting=more or "at", why=f"{which}Set a time, a calendar or a phone's next alarm.")
        if not one.room:
            yield Lack(setting=more or "room", why=f"{which}Choose the room to ring in.")
        elif one.room not in house.settings.voiced_rooms and not house.inventory.demo:
            yield Lack(setting=more or "room", why=f"{one.room} has no speaker. See `lares satellites add`.")
        if one.earliest > one.latest:
            yield Lack(setting=more or "latest", why=f"{which}`latest` is before `earliest`.")


@routine.watches
async def mornings(house: House, options: Options) -> None:
    async def keep(number: int, sleeper: Sleeper, source: str) -> None:
        planned: datetime | None = None

        async def plan() -> datetime | None:
            nonlocal planned
            return (planned := await _next(house, sleeper, source, planned))

        async def news() -> None:
            # With no alarm set it is `unavailable`, so that counts as a change too.
            phone = sleeper.phone or ""
            before = (await house.devices.until(bool, phone))[phone].state
            await house.devices.until(lambda now: now[phone].state != before, phone)

        woken, told = f"woken:{number}", news if source == "phone" else None
        async for _ in house.clock.planned(f"{number}:{source}", plan, CALENDAR_SECONDS, told, LATE_SECONDS):
            # The earliest source of a morning has it. A phone may well ring twice.
            if house.notes.get(woken, source) == source and not _away(house, sleeper):
                house.notes.put(woken, source, MORNING_SECONDS)
                await house.perform(person=sleeper.person, room=sleeper.room, words=str(number), wait=False)

    sleepers = list(enumerate((options, *options.more)))
    for number, sleeper in sleepers:
        if house.notes.get(f"ringing:{number}"):
            await house.perform(person=sleeper.person, room=sleeper.room, words=str(number), wait=False)
    await together(keep(n, one, source) for n, one in sleepers for source in SOURCES if getattr(one, source))


@routine.performs()
async def ring(house: House, options: Options) -> None:
    sleepers = {str(number): one for number, one in enumerate((options, *options.more))}
    number = house.cue.words if house.cue.words in sleepers else "0"
    sleeper, key = sleepers[number or "0"], f"ringing:{number}"
    rung, due = house.notes.get(key, (0, 0))

    def remember(next_rung: int, seconds: float) -> None:
        nonlocal rung, due
        rung, due = next_rung, house.clock.now().timestamp() + seconds
        house.notes.put(key, (rung, due), seconds + LATE_SECONDS)

    async def climb(snoozed: bool) -> None:
        if snoozed:
            again = datetime.fromtimestamp(due, house.clock.now().tzinfo)
            await house.voice.say("snoozed", room=sleeper.room, volume=options.volume, **hour(again))
        while rung <= RUNGS:
            await house.clock.until(datetime.fromtimestamp(due, UTC))
            if _away(house, sleeper) and not house.run.asked:
                return
            await _sound(house, options, sleeper, rung)
            remember(rung + 1, options.gap * 60)
        await house.clock.sleep(UP_SECONDS)  # A "snooze" may still come.

    async def told() -> float | None:
        """The seconds of a snooze, or None for "stop"."""
        async for order in house.voice.stops():
            if order.room == sleeper.room:
                return (
                    None if order.snooze is None else min(order.snooze or options.snooze * 60, LONGEST_SNOOZE)
                )
        return None

    if not due:
        if not house.run.asked and (
            found := night.elsewhere(house.people.whereabouts, sleeper.person, sleeper.room)
        ):
            await _sound(
                house, options, sleeper, 0, found
            )  # They are up, and someone else may still be asleep.
            return
        remember(0, 0)
    try:
        async with house.voice.hold(sleeper.room, ringing=True):
            seconds = None
            while seconds := await first(climb(bool(seconds)), told(), _up(house, sleeper)):
                remember(0, seconds)
        house.notes.drop(key)
    finally:
        if house.run.ending:  # Otherwise Lares is going down, and will ring on.
            house.notes.drop(key)


async def _sound(
    house: House, options: Options, sleeper: Sleeper, rung: int, room: str | None = None
) -> None:
    room, volume = room or sleeper.room, options.volume + (100 - options.volume) * rung // RUNGS
    if rung:
        await shine(house, sleeper.lights or house.devices.find("light", room), 100 * rung // RUNGS)
    for _ in range(rung + 1):
        await house.music.sound("chime", options.persona, room=room, volume=volume)
    to, now = await house.people.to(sleeper.person), hour(house.clock.now())
    await house.voice.say(
        f"rung{rung}", room=room, persona=options.persona, volume=volume, most_words=25, to=to, **now
    )


async def _up(house: House, sleeper: Sleeper) -> None:
    """Wait until they have left the bed, or are seen elsewhere. A bed that was never on is no proof."""

    async def rose(bed: str) -> None:
        await house.devices.until(lambda now: now[bed].state == "on", bed)
        await house.devices.until(lambda now: now[bed].state == "off", bed, held=UP_SECONDS)

    person, rang = sleeper.person or house.settings.sole_person, house.clock.now()
    seen = house.people.until(lambda now: night.elsewhere(now, person, sleeper.room, rang), SEEN_SECONDS)
    await first(seen, *([rose(sleeper.bed)] if sleeper.bed else []))


def _away(house: House, sleeper: Sleeper) -> bool:
    people = house.people.ids([sleeper.person])
    return bool(people) and all(house.people.place(one).home is False for one in people)


async def _next(house: House, sleeper: Sleeper, source: str, planned: datetime | None) -> datetime | None:
    now, times = house.clock.now(), list[datetime | None]()
    if source == "at":
        return night.next_time(now, sleeper.at or "", sleeper.days)
    if source == "phone":
        times.append(night.phone_alarm(await house.devices.read(sleeper.phone), now))
    for day in (0, 1) if source == "calendar" else ():
        if not (calendar := await house.devices.read(sleeper.calendar, day)):
            return planned if planned and planned > now else None  # An outage is no day off.
        date = now.date() + timedelta(days=day)
        events = (
            one
            for one in house.devices.appointments(calendar)
            if not one.all_day and one.start.date() == date
        )
        times += [
            night.later(one.start, -sleeper.lead * 60)
            for one in events
            if f"{one.start:%H:%M}" >= sleeper.earliest
        ][:1]
    return night.first_morning(
        times, now, source == "calendar", sleeper.earliest, sleeper.latest, sleeper.days
    )
