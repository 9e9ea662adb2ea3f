"""Tells each resident about the day, once: the weather, the house, their calendar, lists and inbox."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from lares.routines.deciding import briefing as wording
from lares.routines.deciding.night import next_time
from lares.routines.fields import Fits, PersonaId, PersonId, RoomId
from lares.routines.house import House
from lares.routines.routine import Routine
from lares_contracts.confiding import Verbosity
from lares_contracts.features import Privacy, policy
from lares_contracts.fields import Clock, Section
from lares_contracts.house import EntityId
from lares_contracts.presence import Whereabouts
from lares_contracts.routines import Lack
from lares_contracts.rules import DAY, WEEK, Days

STAY_SECONDS, RETRY_SECONDS = 20, 600
OPENINGS = ("door", "window", "garage_door", "opening", "garage", "gate")


class Options(Section):
    rooms: tuple[RoomId, ...] = Field(default=(), max_length=50)
    """It waits until the person is in one of these."""
    at: Clock | None = None
    """Give it at this time, or as soon after as they are there. Unset: when they first come into `rooms`."""
    starts: Clock = "07:00"
    """With no `at`, not before this."""
    ends: Clock = "12:00"
    """Whoever has not had it by this time goes without."""
    days: Days = ()
    """Empty: every day."""
    people: tuple[PersonId, ...] = Field(default=(), max_length=100)
    """Empty: every resident."""
    weather: Annotated[EntityId | None, Fits("weather")] = None
    calendars: Annotated[tuple[EntityId, ...], Fits("calendar")] = Field(default=(), max_length=10)
    """One that has an owner is read only to them."""
    lists: Annotated[tuple[EntityId, ...], Fits("todo")] = Field(default=(), max_length=10)
    inbox: bool = True
    """Say how much is waiting in the inbox."""
    house: bool = True
    """Say which doors and windows are open, and what is unlocked."""
    in_character: bool = True
    """A persona words it, if there is an LLM."""
    persona: PersonaId | None = None
    """Unset: whoever would answer there."""


routine = Routine(
    "briefing",
    Options,
    about="Tells each resident about the day: weather, calendar, lists, inbox and house.",
    demo={
        "rooms": ["kitchen"],
        "weather": "weather.home",
        "calendars": ["calendar.family"],
        "lists": ["todo.shopping_list"],
    },
)


@routine.needs
def needs(house: House, options: Options) -> Iterable[Lack]:
    if not (options.rooms or options.at):
        yield Lack(setting="rooms", why="Choose the rooms to give it in, or a time as `at`.")
    if (options.at or options.starts) >= options.ends:
        yield Lack(setting="ends", why=f"`ends` should be later than {options.at or options.starts}.")
    if not house.people.residents:
        yield Lack(why="There is nobody to brief. Add someone with `lares people add`.")


@routine.watches
async def mornings(house: House, options: Options) -> None:
    clock, starts = house.clock, options.at or options.starts
    while True:
        today = not options.days or WEEK[clock.now().weekday()] in options.days
        if not (today and clock.between(starts, options.ends) and _owed(house, options)):
            await clock.until(next_time(clock.now(), starts))
        elif (quiet := house.settings.quiet).covers(clock.now().time()):
            await clock.until(next_time(clock.now(), quiet.ends))
        else:
            await _brief_next(house, options)


async def _brief_next(house: House, options: Options) -> None:
    def there(known: Whereabouts) -> list[str]:
        rooms = options.rooms or house.settings.voiced_rooms
        due = (who for who in _owed(house, options) if house.notes.rested(f"tried:{who}", RETRY_SECONDS))
        return [who for who in due if wording.at_hand(known, who, rooms, not options.rooms)]

    left = next_time(now := house.clock.now(), options.ends).timestamp() - now.timestamp()
    async with house.clock.within(min(left, RETRY_SECONDS)) as limit:
        await house.people.until(there, 0 if options.at and there(house.people.whereabouts) else STAY_SECONDS)
    for person in () if limit.expired else there(house.people.whereabouts):
        house.notes.mark(f"tried:{person}", RETRY_SECONDS)
        await house.perform(person=person, room=house.people.place(person).room)


@routine.performs()
async def brief(house: House, options: Options) -> None:
    person, today, asked = house.cue.person, house.clock.now().date().isoformat(), house.run.asked
    verbosity = (await house.people.preferences(person)).verbosity
    parts = await _gather(house, options, verbosity)
    if not asked and house.notes.get(f"overheard:{person}") == today:
        parts["ambient"] = []
    if not (parts := {privacy: lines for privacy, lines in parts.items() if lines}):
        parts = {"ambient": [house.words("nothing")]} if asked else {}
    resumed = not asked and house.notes.get(f"begun:{person}") == today
    opening = [house.words("resuming" if resumed else "opening", to=await house.people.to(person))]
    for privacy, lines in parts.items():
        text, opening = " ".join([*opening, *lines]), []
        spoken = await house.voice.say(
            text=text,
            prompt=house.words("task") if options.in_character else None,
            quoted=text if options.in_character else None,
            privacy=privacy if person else "ambient",
            persona=options.persona,
            most_words=len(text.split()) + 15,
        )
        if spoken.stopped:
            break
        if not spoken.heard:
            # What went to their phone, or was hinted at, is not to be sent again and again.
            if privacy != "ambient" and policy(routine.name, house.settings.features).instead != "nothing":
                break
            return
        house.notes.put(f"begun:{person}", today, DAY)
        for hearer in (person, *house.people.in_room(house.cue.room)) if privacy == "ambient" else ():
            house.notes.put(f"overheard:{hearer}", today, DAY)
    house.notes.put(f"given:{person}", today, DAY)


def _owed(house: House, options: Options) -> list[str]:
    people, today = house.people.ids(options.people), house.clock.now().date()
    return [person for person in people if house.notes.get(f"given:{person}") != today.isoformat()]


async def _gather(house: House, options: Options, verbosity: Verbosity) -> dict[Privacy, list[str]]:
    """The sentences, by who may overhear them."""
    devices, words = house.devices, house.words
    parts: dict[Privacy, list[str]] = {"ambient": [], "personal": [], "intimate": []}
    if options.weather and (weather := await devices.read(options.weather, day=0)):
        parts[devices.privacy(options.weather)] += wording.weather(weather, verbosity, words)
    if options.house:
        shut = (*devices.find("binary_sensor", classes=OPENINGS), *devices.find("cover", classes=OPENINGS))
        public = [one for one in (*shut, *devices.find("lock")) if devices.privacy(one) == "ambient"]
        parts["ambient"] += wording.house((await devices.readings(public)).values(), verbosity, words)
    named = (*options.calendars, *options.lists)
    own = parts["intimate" if "intimate" in map(devices.privacy, named) else "personal"]
    calendars = await devices.readings(options.calendars, day=0)
    events = [event for calendar in calendars.values() for event in devices.appointments(calendar)]
    if any(one not in calendars and devices.privacy(one) == "ambient" for one in options.calendars):
        parts["ambient"].append(words("calendar.unread"))
    own += wording.calendar(events, house.clock.now(), verbosity, words)
    for todo in (await devices.readings(options.lists)).values():
        own += wording.todo(todo, verbosity, words)
    if options.inbox and (waiting := len(await house.people.inbox(house.cue.person))):
        own.append(words("inbox.one" if waiting == 1 else "inbox.many", count=waiting))
    return parts
