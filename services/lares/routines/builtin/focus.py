"""Six nudges for someone who has lost track of time."""

from collections.abc import Iterable
from datetime import timedelta
from functools import partial
from typing import Annotated, get_args

from pydantic import Field

from lares.routines.deciding import focus
from lares.routines.deciding.focus import TONES, Cause, Diary, Nudge
from lares.routines.deciding.night import is_on
from lares.routines.devices import Appointment
from lares.routines.fields import Beds, Fits, PersonId, RoomId
from lares.routines.house import House
from lares.routines.resting import may_be_asleep
from lares.routines.routine import Routine
from lares.routines.voice import Answer, Spoken
from lares.routines.words import hour
from lares_contracts.fields import Section
from lares_contracts.house import EntityId
from lares_contracts.presence import Whereabouts
from lares_contracts.routines import Lack
from lares_contracts.settings import Person

NUDGES: tuple[Nudge, ...] = get_args(Nudge)
SURE, MOST_WORDS, MINUTE = 50, 25, timedelta(minutes=1)
MEAL, LULL_SECONDS = 15 * MINUTE, 120
LOOK = 5 * MINUTE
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
    meal_rooms: tuple[RoomId, ...] = Field(default=(), max_length=20)
    """A quarter of an hour in one of these counts as a meal."""
    calendars: tuple[Calendar, ...] = Field(default=(), max_length=20)
    """Where the appointments are."""
    beds: Beds = ()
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
    daily: int = Field(default=6, ge=1, le=100)
    """The most for one person in a day, besides those of appointments and bedtime."""


routine = Routine(
    "focus",
    Options,
    overhears=True,
    about="Nudges you to take a break, to eat, and to be on time for appointments and for bed.",
    demo={
        "work_rooms": ["office"],
        "meal_rooms": ["kitchen"],
        "calendars": [{"calendar": "calendar.family"}],
    },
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


async def appointments(house: House, options: Options, *whose: str | None) -> list[Appointment]:
    """Those that have yet to end. None stands for everyone's."""
    now = house.clock.now()
    days = {0, ((now + max(options.appointment_minutes) * MINUTE).date() - now.date()).days}
    theirs = [each.calendar for each in options.calendars if each.person in whose]
    found = {one for each in theirs for day in days for one in await house.devices.events(each, day)}
    return sorted((one for one in found if not one.all_day and one.end > now), key=lambda one: one.start)


async def causes(house: House, options: Options, person: Person) -> list[Cause]:
    """Every nudge that is due or coming, the most pressing first. None for who is out, lost or asleep."""
    who, now, place = person.id, house.clock.now(), house.people.place(person.id)
    diary, found = Diary(house.notes, who), list[Cause]()
    if place.home is False or await may_be_asleep(house, who, options.beds, options.work_rooms):
        diary.note("up", None)
        return []
    if not (place.room and place.since and place.confidence >= SURE):
        return []
    diary.note("up", up := diary.when("up") or now)
    since, working = max(place.since, up), place.room in options.work_rooms
    if place.room in options.meal_rooms and now - since >= MEAL:
        diary.note("ate", now)
    for one in await appointments(house, options, who, None):
        found += focus.appointment(one.start, options.appointment_minutes, now)
    if bedtime := await house.people.bedtime(who):
        found.append(focus.bedtime(bedtime, now, again=not house.enabled("bedtime")))
    pressing = len(found)
    found.append(Cause("meal", max(up, diary.when("ate") or up) + options.meal_minutes * MINUTE))
    if len(house.people.in_room(place.room)) == 1 and not house.settings.guest_mode:
        came = Diary(house.notes, person.partner).when("came")
        if working and came and came > since and house.people.place(person.partner).home:
            found.append(Cause("partner", came + options.partner_minutes * MINUTE, most=2))
        if working and "work" in options.nudges:
            found.append(Cause("work", since + options.work_minutes * MINUTE))
        else:
            tvs = await house.devices.readings(house.devices.find("media_player", place.room, ("tv",)))
            most = 1 if any(map(is_on, tvs.values())) else len(TONES)
            found.append(Cause("still", since + options.still_minutes * MINUTE, most))
    engaged = any(one.start <= now for one in await appointments(house, options, who))
    if engaged or diary.today(now) >= options.daily:
        del found[pressing:]
    return [cause for cause in found if cause.nudge in options.nudges and diary.given(cause) < cause.most]


def standing(known: Whereabouts) -> dict[str, tuple[bool | None, str | None, bool]]:
    return {who: (place.home, place.room, place.confidence >= SURE) for who, place in known.people.items()}


@routine.watches
async def arrivals(house: House, options: Options) -> None:
    home: dict[str, bool] = {}
    async for known in house.people.moves():
        for who, place in known.people.items():
            if place.home and home.get(who) is False:
                Diary(house.notes, who).note("came", house.clock.now())
            home[who] = home.get(who, True) if place.home is None else place.home
        for one in house.people.residents:
            if {one.id, one.partner} <= {*house.people.in_room(house.people.place(one.id).room)}:
                Diary(house.notes, one.id).note("came", None)  # They have said hello.


@routine.watches
async def watch(house: House, options: Options) -> None:
    while True:
        now, seen = house.clock.now(), standing(house.people.whereabouts)
        people = [each for each in house.people.residents if each.id in (options.people or [each.id])]
        times = [now + LOOK for each in people if house.people.place(each.id).room]
        for person in people:
            diary, room = Diary(house.notes, person.id), house.people.place(person.id).room
            for cause in await causes(house, options, person):
                if (then := diary.next_time(cause)) > now:
                    times.append(then)
                elif cause.nudge != "appointment" and house.voice.lull(room) < LULL_SECONDS:
                    times.append(now + timedelta(seconds=LULL_SECONDS))
                elif not (house.running("therapy", person.id) or house.running("bedtime")):
                    diary.note(f"retry:{cause.nudge}", now + LOOK)  # In case it would be overheard.
                    await house.perform(
                        cause.nudge, person=person.id, regardless=cause.nudge == "appointment"
                    )
        async with house.clock.within((min(times) - house.clock.now()).total_seconds() if times else None):
            await house.people.until(partial(lambda seen, known: standing(known) != seen, seen))


async def nudge(kind: Nudge, house: House, options: Options) -> None:
    """Asked for, it is given gently and counts for nothing."""
    who, now, cause = house.cue.person or house.settings.sole_person, house.clock.now(), None
    person, diary = (
        next((one for one in house.people.residents if one.id == who), None),
        Diary(house.notes, who),
    )
    if person and not house.run.asked:
        due = (
            each for each in await causes(house, options, person) if each.nudge == kind and each.due <= now
        )
        if not (cause := next(due, None)):
            return
    key, answer = f"{kind}.{TONES[diary.given(cause) if cause else 0]}", Answer()
    if kind == "meal":
        spoken = (answer := await house.voice.ask(key, "time", most_words=MOST_WORDS)).question
    elif kind == "appointment":
        spoken = await mention(house, options, who, cause)
    else:
        partner = house.settings.person((person and person.partner) or "")
        name = partner.name if partner else house.words("your_partner")
        room = house.cue.room or house.people.place(who).room
        # A word about a break gives nothing away, and the gate would seldom pass it with a partner at home.
        privacy = None if kind == "bedtime" else house.rules.privacy or "ambient"
        spoken = await house.voice.say(key, room=room, privacy=privacy, most_words=MOST_WORDS, partner=name)
    # One that a crash cut short may have been heard, and only an appointment is worth hearing twice.
    given = spoken.heard or (kind != "appointment" and spoken.failed)
    if cause and ((enough := spoken.stopped or answer.stopped or bool(answer)) or given):
        diary.count(cause, now, options.cooldown_minutes * MINUTE, enough)
    if answer and not answer.stopped:
        await note_meal(house, answer.person or who, answer)


async def mention(house: House, options: Options, person: str | None, cause: Cause | None) -> Spoken:
    coming, now = await appointments(house, options, person, None), house.clock.now()
    for one in coming:
        if one.start > now and (
            not cause or cause in focus.appointment(one.start, options.appointment_minutes, now)
        ):
            what = ", ".join(each.summary for each in coming if each.start == one.start)
            minutes = max(2, round((one.start - now) / MINUTE))
            key = f"appointment.{focus.urgency(minutes)}"
            return await house.voice.say(key, quoted=what, what=what, minutes=minutes, **hour(one.start))
    return Spoken() if cause else await house.voice.say("appointment.none")


for each in NUDGES:
    routine.performs(each)(partial(nudge, each))


@routine.performs()
async def take_a_break(house: House, options: Options) -> None:
    await nudge("work" if house.cue.room in options.work_rooms else "still", house, options)


@routine.performs("ate")
async def ate(house: House, options: Options) -> None:
    """For "I ate at two", at any time. With no words, it was just now."""
    answer = await house.voice.read(house.cue.words, "time") if house.cue.words else Answer(yes=True)
    present = house.people.in_room(house.cue.room)
    who = house.cue.person or house.settings.sole_person or (present[0] if len(present) == 1 else None)
    await note_meal(house, who, answer)


async def note_meal(house: House, person: str | None, answer: Answer) -> None:
    now = house.clock.now()
    then = focus.eaten(now, answer.time, answer.seconds) or (now if answer.yes else None)
    if then and person:
        Diary(house.notes, person).note("ate", then)
        await house.voice.say("meal.now" if then == now else "meal.noted", **hour(then))
    else:
        await house.voice.say(
            "meal.who" if then else "meal.not_yet" if answer.yes is False else "meal.unclear"
        )
