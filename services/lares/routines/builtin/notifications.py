"""Messages on a phone are told to its owner, in the room where they are."""

import asyncio
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Annotated

from pydantic import Field

from lares.routines.deciding.notifications import (
    STALE_SECONDS,
    Chat,
    Sieve,
    Tray,
    from_phone,
    plain,
    speakable,
)
from lares.routines.fields import Beds, Fits, PersonId
from lares.routines.house import House
from lares.routines.letterbox import Arrivals
from lares.routines.resting import may_be_asleep
from lares.routines.routine import Routine
from lares.routines.voice import Spoken
from lares_contracts.base import LANGUAGES, Language
from lares_contracts.features import policy
from lares_contracts.fields import Section
from lares_contracts.house import EntityId
from lares_contracts.notifications import Label, Notification
from lares_contracts.presence import Whereabouts
from lares_contracts.routines import Lack

MESSENGERS = (
    "com.whatsapp", "org.thoughtcrime.securesms", "org.telegram.messenger", "com.facebook.orca",
    "com.google.android.apps.messaging", "com.samsung.android.messaging",
)  # fmt: skip
RETRY_SECONDS, MOST_TOLD, MOST_NAMED, LONGEST_READ = 60, 3, 5, 240


class Phone(Section):
    sensor: Annotated[EntityId, Fits("sensor", hints=("last notification",))]
    """The companion app's last-notification sensor."""
    person: PersonId | None = None
    """Whose it is. Not needed if one person lives here."""


class Options(Section):
    phones: tuple[Phone, ...] = Field(default=(), max_length=20)
    """Android phones with Home Assistant's companion app."""
    api_only: bool = False
    """Messages are posted to the API, so no phone is needed."""
    apps: tuple[Label, ...] = Field(default=MESSENGERS, max_length=100)
    """The packages that are told of. With none, all are."""
    aliases: dict[Label, Label] = Field(default={}, max_length=200)
    """A contact's or group's name on the phone, and what to call them."""
    blocked: tuple[Label, ...] = Field(default=(), max_length=200)
    """Contacts and groups that are never told of."""
    burst_seconds: int = Field(default=15, ge=0, le=300)
    """Messages as close as this are told together."""
    cooldown_seconds: int = Field(default=60, ge=0, le=STALE_SECONDS // 2)
    """The same sender's next messages are held for this long."""
    remind: bool = False
    """Three times at 5 minutes, then every 15, until it is read or 4 hours have passed."""
    beds: Beds = ()
    """Messages wait while a bed in their room is occupied."""


routine = Routine(
    "notifications",
    Options,
    about="Sums up the messages on your phone, in the room where you are.",
    demo={
        "phones": [{"sensor": "sensor.alex_phone_last_notification"}],
        "apps": [*MESSENGERS, "org.example.chat"],
    },
)


def owner(house: House, phone: Phone) -> str | None:
    residents = house.people.residents
    alone = len(residents) == 1 or (residents and house.inventory.demo)
    return phone.person or (residents[0].id if alone else None)


def sieve(house: House, options: Options) -> Sieve:
    def patterns(kind: str) -> Iterable[str]:
        return (each for tongue in LANGUAGES for each in house.run.words.variants(f"drop.{kind}", tongue))

    return Sieve(options.apps, options.blocked, patterns)


def alias(options: Options, name: str) -> str:
    return next((new for old, new in options.aliases.items() if plain(old) == plain(name)), name)


@routine.needs
def needs(house: House, options: Options) -> Iterable[Lack]:
    if not (options.phones or options.api_only):
        yield Lack(
            setting="phones", why="It needs a phone's last-notification sensor in `phones`, or `api_only`."
        )
    if not house.people.residents:
        yield Lack(why="Nobody lives here yet. Add someone with `lares people add NAME`.")
    elif not all(owner(house, phone) for phone in options.phones):
        yield Lack(
            setting="phones", why="Each of `phones` needs its `person`, since several people live here."
        )


@routine.watches
async def sort(house: House, options: Options) -> None:
    filters, trays = sieve(house, options), dict[str, tuple[Tray, asyncio.Event]]()

    def attended(person: str) -> tuple[Tray, asyncio.Event]:
        if person not in trays:
            tray = Tray(options.burst_seconds, options.cooldown_seconds, options.remind)
            house.kept[person] = tray.after(house.kept.get(person), filters.passes)
            trays[person] = tray, asyncio.Event()
            tasks.create_task(attend(house, options, person, *trays[person]))
        return trays[person]

    with house.letterbox.opened() as arrivals:
        async with asyncio.TaskGroup() as tasks:
            for person in list(house.kept):
                if any(one.id == person for one in (*house.settings.people, *house.people.residents)):
                    attended(person)
                else:
                    del house.kept[person]
            for phone in options.phones:
                tasks.create_task(forward(house, phone, arrivals))
            while True:
                person, message = await arrivals.get()
                tray, came = attended(person)
                if message.read or filters.own(message):
                    tray.read(message.group or message.sender)
                elif filters.passes(message) and tray.take(message, house.clock.now().timestamp()):
                    came.set()
                    await house.letterbox.keep(person, alias(options, message.sender), message.text)


async def forward(house: House, phone: Phone, arrivals: Arrivals) -> None:
    async for note in house.devices.notifications(phone.sensor):
        late = note.posted and (house.clock.now() - note.posted).total_seconds() > STALE_SECONDS
        if (message := from_phone(note)) and (person := owner(house, phone)) and (message.read or not late):
            await arrivals.put((person, message))


async def attend(house: House, options: Options, person: str, tray: Tray, came: asyncio.Event) -> None:
    while True:
        came.clear()
        now, place = house.clock.now().timestamp(), house.people.place(person)
        # Whoever is out has their phone on them.
        tray.read_until(now if place.home is False else house.notes.get(f"read:{person}", 0))
        if (due := tray.next_due(now)) is None or due > now:
            async with house.clock.within(due and due - now):
                await came.wait()
        elif wait := await deliver(house, options, person, tray):
            async with house.clock.within(wait):
                await house.people.until(partial(moved, person, place.room))


def moved(person: str, room: str | None, known: Whereabouts) -> bool:
    return known.people[person].room != room


async def deliver(house: House, options: Options, person: str, tray: Tray) -> float:
    """Gives the seconds until another try, if it has to wait."""
    if house.snoozed or house.running("therapy", person) or await may_be_asleep(house, person, options.beds):
        return RETRY_SECONDS
    now = house.clock.now().timestamp()
    if not (chats := (news := tray.news(now)) or tray.reminders(now)):
        return 0
    spoken = await (
        tell(house, options, person, news) if news else name(house, options, person, "unread", chats)
    )
    cut = spoken.stopped or "interrupted" in spoken.said.rooms.values()
    gated = spoken.said.why not in (None, "quiet_hours", "do_not_disturb")
    passed_on = gated and policy("notifications", house.settings.features).instead != "nothing"
    if spoken.heard or cut or passed_on:
        (tray.told if news else tray.reminded)(chats, house.clock.now().timestamp(), spoken.heard)
        return 0
    # Old news is in no hurry, and a try that was not withheld may have cost an LLM call.
    pressing = spoken.said.why and not (news and all(chat.stale(now) for chat in news))
    return RETRY_SECONDS if pressing else 5 * RETRY_SECONDS


async def name(house: House, options: Options, person: str | None, key: str, chats: Sequence[Chat]) -> Spoken:
    names = listed(house, options, house.settings.language_of(None, person), chats)
    return await house.voice.say(key, person=person, names=names, expires=RETRY_SECONDS)


def listed(house: House, options: Options, language: Language, chats: Sequence[Chat]) -> str:
    names = [alias(options, chat.name) for chat in chats]
    names[MOST_NAMED:] = [house.words("others", language)] if names[MOST_NAMED:] else []
    return (
        house.words("and", language, first=", ".join(names[:-1]), last=names[-1]) if names[1:] else names[0]
    )


async def tell(house: House, options: Options, person: str | None, chats: Sequence[Chat]) -> Spoken:
    """All that outsiders wrote, their names too, is `quoted`, and never part of the prompt."""
    now, language = (
        house.clock.now().timestamp(),
        house.cue.language or house.settings.language_of(None, person),
    )
    if len(chats) > MOST_TOLD or all(chat.stale(now) for chat in chats):
        return await name(house, options, person, "waiting", chats)

    def written(chat: Chat, most: int) -> str:
        last, link = chat.untold[-1][1], house.words("link", language)
        texts = [each.text for at, each in chat.untold if each.text and now - at <= STALE_SECONDS]
        several = len({each.sender for _, each in chat.untold}) > 1
        key = "also" if not texts else "group" if several else "in_group" if last.group else "wrote"
        text = speakable(texts, link, most)
        return house.words(
            key, language, name=alias(options, chat.name), sender=alias(options, last.sender), text=text
        )

    fresh, old = [one for one in chats if not one.stale(now)], [one for one in chats if one.stale(now)]
    earlier = [house.words("earlier", language, names=listed(house, options, language, old))] if old else []
    text = " ".join([*(written(chat, LONGEST_READ // len(fresh)) for chat in fresh), *earlier])
    quoted = "\n".join([*(written(chat, 600) for chat in fresh), *earlier])
    return await house.voice.say(
        "told", text=text, quoted=quoted, person=person, most_words=45, expires=RETRY_SECONDS
    )


@routine.performs()
async def last(house: House, options: Options) -> None:
    """Tells the asker their own last message, or with words, a made-up one."""
    phones = {phone: owner(house, phone) for phone in options.phones}
    stand_in = next(iter(phones.values()), None) if house.inventory.demo else None
    if not (person := house.cue.person or house.settings.sole_person or stand_in):
        await house.voice.say("who")
        return
    notes = [await house.devices.notification(phone.sensor) for phone in phones if phones[phone] == person]
    messages = [message for note in notes if note and (message := from_phone(note)) and not message.read]
    if house.cue.words:
        messages = [Notification(sender=house.words("someone"), text=house.cue.words)]
    if message := next(filter(sieve(house, options).passes, messages), None):
        chat = Chat(message.group or message.sender, [(house.clock.now().timestamp(), message)])
        await tell(house, options, house.cue.person, [chat])
    else:
        await house.voice.say("nothing")


@routine.performs("read")
async def read(house: House, options: Options) -> None:
    if person := house.cue.person or house.settings.sole_person:
        house.notes.put(f"read:{person}", house.clock.now().timestamp(), 86400)
    await house.voice.say("read" if person else "who")
