"""Six nudges for someone who has lost track of time."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import partial
from typing import Annotated, get_args

from pydantic import Field

from lares.routines.deciding import focus
from lares.routines.deciding.focus import TONES, Cause, Nudge
from lares.routines.devices import Appointment
from lares.routines.fields import Fits, PersonId, RoomId
from lares.routines.house import House
from lares.routines.resting import may_be_asleep
from lares.routines.routine import Routine
from lares.routines.voice import Answer
from lares_contracts.fields import Section
from lares_contracts.house import EntityId
from lares_contracts.presence import Whereabouts
from lares_contracts.routines import Lack
from lares_contracts.settings import Person

NUDGES: tuple[Nudge, ...] = get_args(Nudge)
LOOK_SECONDS, SURE, DAY = 300, 50, 86400
"""A calendar tells of no change, so it is read this often while someone is about."""
Minutes = Annotated[int, Field(ge=5, le=720)]


class Calendar(Section):
    calendar: Annotated[EntityId, Fits("calendar")]
    person: PersonId | None = None
    """Whose appointments these are. Unset: everyone's."""


class Options(Section):
    nudges: tuple[Nudge, ...] = Field(default=NUDGES, max_length=6)
    """Those that are given."""
    people: tuple[PersonId, ...] = Field(default=(), max_length=20)
    """Who is nudged. With none, every resident."""
    work_rooms: tuple[RoomId, ...] = Field(default=(), max_length=20)
    """Where people work."""
    calendars: tuple[Calendar, ...] = Field(default=(), max_length=20)
    """Where the appointments are."""
    beds: Annotated[tuple[EntityId, ...], Fits("binary_sensor", ("occupancy",), ("bed",))] = Field(
        (), max_length=20
    )
    """Nobody is nudged while a bed in their room is occupied."""
    work_minutes: Minutes = 120
    """In a work room, without leaving it."""
    still_minutes: Minutes = 120
    """In any other one room."""
    meal_minutes: Minutes = 240
    """Since the last meal, or since getting up or coming home."""
    partner_minutes: Minutes = 15
    """Since a partner came home, while you work on alone."""
    appointment_minutes: tuple[Minutes, ...] = Field(default=(60, 30, 15), min_length=1, max_length=5)
    """How long before an appointment it is mentioned."""
    cooldown_minutes: Minutes = 30
    """Between two nudges. Appointments do not wait for it."""


routine = Routine(
    "focus",
    Options,
    about="Nudges you to take a break, to eat, and to be on time for appointments and for bed.",
    demo={"work_rooms": ["office"], "calendars": [{"calendar": "calendar.family"}]},
)


@routine.needs
def needs(house: House, options: Options) -> Iterable[Lack]:
    if {"work", "partner"} & {*options.nudges} and not options.work_rooms:
        yield Lack(
            setting="work_rooms", why="Choose its `work_rooms`, or take work and partner out of `nudges`."
        )
    if "appointment" in options.nudges and not options.calendars:
        yield Lack(setting="calendars", why="Choose its `calendars`, or take appointment out of `nudges`.")
    if not house.people.residents:
        yield Lack(why="Nobody lives here yet. Add someone with `lares people add NAME`.")


def noted(house: House, key: str) -> datetime | None:
    return datetime.fromisoformat(then) if (then := house.notes.get(key)) else None


async def appointments(house: House, options: Options, person: str | None) -> list[Appointment]:
    now, found = house.clock.now(), []
    days = range(1 + ((now + timedelta(minutes=max(options.appointment_minutes))).date() > now.date()))
    for each in options.calendars:
        for day in days if each.person in (None, person) else ():
            found += await house.devices.events(each.calendar, day)
    return sorted((one for one in {*found} if not one.all_day and one.start > now), key=lambda one: one.start)


async def causes(house: House, options: Options, person: Person) -> list[Cause]:
    """Every nudge that is due or coming, the most pressing first. None for who is out, lost or asleep."""
    who, now, place = person.id, house.clock.now(), house.people.place(person.id)
    if place.home is False or await may_be_asleep(house, who, options.beds, options.work_rooms):
        house.notes.get(f"up:{who}") and house.notes.drop(f"up:{who}")
        return []
    if not (place.room and place.since and place.confidence >= SURE):
        return []
    if not (up := noted(house, f"up:{who}")):
        house.notes.put(f"up:{who}", (up := now).isoformat(), DAY)
    since, working, found = max(place.since, up), place.room in options.work_rooms, list[Cause]()
    for one in await appointments(house, options, who) if "appointment" in options.nudges else ():
        found += focus.appointment(one.start, options.appointment_minutes, now)
    if bedtime := await house.people.bedtime(who):
        found.append(focus.bedtime(bedtime, now))
    found.append(
        Cause("meal", max(up, noted(house, f"ate:{who}") or up) + timedelta(minutes=options.meal_minutes))
    )
    came, alone = noted(house, f"came:{person.partner}"), house.people.in_room(place.room) == (who,)
    if working and alone and came and came > since and house.people.place(person.partner).home:
        found.append(Cause("partner", came + timedelta(minutes=options.partner_minutes), most=2))
    if working and "work" in options.nudges:
        found.append(Cause("work", since + timedelta(minutes=options.work_minutes)))
    else:
        found.append(Cause("still", since + timedelta(minutes=options.still_minutes)))
    return [
        cause for cause in found if cause.nudge in options.nudges and given(house, who, cause) < cause.most
    ]


def tally(person: str, cause: Cause) -> str:
    return f"given:{person}:{cause.nudge}:{cause.due.timestamp():.0f}"


def given(house: House, person: str, cause: Cause) -> int:
    return int(house.notes.get(tally(person, cause), 0))


def held_until(house: House, person: str, cause: Cause) -> datetime:
    rests = [f"tried:{person}:{cause.nudge}", *([f"rest:{person}"] * (cause.nudge != "appointment"))]
    return max(filter(None, (cause.due, *(noted(house, key) for key in rests))))


def hold(house: House, key: str, seconds: float) -> None:
    house.notes.put(key, (house.clock.now() + timedelta(seconds=seconds)).isoformat(), seconds)


def standing(known: Whereabouts) -> dict[str, tuple[bool | None, str | None, bool]]:
    return {who: (place.home, place.room, place.confidence >= SURE) for who, place in known.people.items()}


@routine.watches
async def watch(house: House, options: Options) -> None:
    out: set[str] = set()
    while True:
        now, seen, waits = house.clock.now(), standing(house.people.whereabouts), []
        for who in (who for who in out if seen.get(who, (None,))[0]):
            house.notes.put(f"came:{who}", now.isoformat(), DAY)
        out = {who for who, (home, *_) in seen.items() if home is False or (home is None and who in out)}
        for person in house.people.residents:
            if options.people and person.id not in options.people:
                continue
            waits += [LOOK_SECONDS] * bool(house.people.place(person.id).room)
            for cause in await causes(house, options, person):
                if (wait := (held_until(house, person.id, cause) - now).total_seconds()) > 0:
                    waits.append(wait)
                elif not (house.running("therapy") or house.running("bedtime")):
                    # One that could not be said, as when it would be overheard, is tried again later.
                    hold(house, f"tried:{person.id}:{cause.nudge}", LOOK_SECONDS - 1)
                    urgent = cause.nudge == "appointment"
                    await house.perform(cause.nudge, person=person.id, regardless=urgent)
        async with house.clock.within(
            min(waits) - (house.clock.now() - now).total_seconds() if waits else None
        ):
            await house.people.until(partial(lambda seen, known: standing(known) != seen, seen))


async def nudge(kind: Nudge, house: House, options: Options) -> None:
    """Asked for, it is given gently and counts for nothing."""
    who, now, cause = house.cue.person or house.settings.sole_person, house.clock.now(), None
    person = next((each for each in house.people.residents if each.id == who), None)
    if person and not house.run.asked:
        due = (
            each for each in await causes(house, options, person) if each.nudge == kind and each.due <= now
        )
        if not (cause := next(due, None)):
            return
    count = given(house, person.id, cause) if person and cause else 0
    key, partner = f"{kind}.{TONES[count]}", house.settings.person((person and person.partner) or "")
    if kind == "meal":
        answer = await house.voice.ask(key, "time", most_words=25)
        spoken, enough = answer.question, answer.stopped
    elif kind == "appointment":
        coming = await appointments(house, options, who)
        steps = partial(focus.appointment, steps=options.appointment_minutes, now=now)
        if not (one := next((one for one in coming if not cause or cause in steps(one.start)), None)):
            await house.voice.say("appointment.none")
            return
        what = ", ".join(each.summary for each in coming if each.start == one.start)
        minutes = max(2, round((one.start - now).total_seconds() / 60))
        key = f"appointment.{'later' if minutes > 120 else TONES[(minutes <= 30) + (minutes <= 15)]}"
        spoken = await house.voice.say(
            key, quoted=what, what=what, minutes=minutes, at=f"{one.start:%H:%M}", most_words=25
        )
        enough = spoken.stopped
    else:
        spoken = await house.voice.say(
            key, partner=partner.name if partner else house.words("your_partner"), most_words=25
        )
        enough = spoken.stopped
    if person and cause and (spoken.heard or enough):
        house.notes.put(tally(person.id, cause), len(TONES) if enough else count + 1, DAY)
        house.notes.drop(f"tried:{person.id}:{kind}")
        hold(house, f"rest:{person.id}", options.cooldown_minutes * 60)
    if kind == "meal" and answer and not answer.stopped:
        await note_meal(house, answer.person or who, answer)


for each in NUDGES:
    routine.performs(each)(partial(nudge, each))


@routine.performs()
async def take_a_break(house: House, options: Options) -> None:
    await nudge("work" if house.cue.room in options.work_rooms else "still", house, options)


@routine.performs("ate")
async def ate(house: House, options: Options) -> None:
    """ "I ate at two", at any time. With no words, it was just now."""
    answer = await house.voice.read(house.cue.words, "time") if house.cue.words else Answer(yes=True)
    present = house.people.in_room(house.cue.room)
    who = house.cue.person or house.settings.sole_person or (present[0] if len(present) == 1 else None)
    await note_meal(house, who, answer)


async def note_meal(house: House, person: str | None, answer: Answer) -> None:
    now = house.clock.now()
    then = focus.eaten(now, answer.time, answer.seconds) or (now if answer.yes else None)
    if then and person:
        house.notes.put(f"ate:{person}", then.isoformat(), DAY)
        await house.voice.say("meal.now" if then == now else "meal.noted", at=f"{then:%H:%M}")
    else:
        await house.voice.say(
            "meal.who" if then else "meal.not_yet" if answer.yes is False else "meal.unclear"
        )
