"""A persona listens, to one person or a couple, for as long as nobody else can hear."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic import Field

from lares.routines.deciding.phrasing import holds, only
from lares.routines.fields import PersonaId
from lares.routines.house import House
from lares.routines.routine import Routine
from lares.runtime.tasks import stop
from lares.runtime.trouble import Trouble
from lares_contracts.base import LANGUAGES
from lares_contracts.confiding import LONGEST_CONFIDENCE, Confide, EraseConfidences, ReadConfidence
from lares_contracts.fields import Section

REPLY_WORDS, SUMMARY_WORDS, LONGEST_TALK = 70, 120, 4000


class Options(Section):
    persona: PersonaId | None = None
    """Who listens. Unset: one with a therapy variant who speaks the language, or else the house's."""
    minutes: int = Field(default=45, ge=5, le=45)
    """The longest that a session lasts."""
    patience: int = Field(default=120, ge=10, le=600)
    """The seconds of silence before it asks whether to go on. As long again ends the session."""
    remember: bool = True
    """Carry a private summary to the next time."""
    help: str | None = Field(default=None, min_length=1, max_length=300)
    """Whom to call where you live. It is said in a crisis, after the usual numbers."""


routine = Routine("therapy", Options, about="A private listening session. It is no clinician.", unasked=False)


@routine.performs()
async def alone(house: House, options: Options) -> None:
    if person := await _known(house):
        await _session(house, options, (person,))


@routine.performs("couple")
async def couple(house: House, options: Options) -> None:
    if person := await _known(house):
        partners = {one.id: one.partner for one in house.settings.people}
        if (partner := partners.get(person)) and partners.get(partner) == person:
            await _session(house, options, (person, partner))
        else:
            await house.voice.say("no_partner", privacy="ambient")


@routine.performs("forget")
async def forget(house: House, options: Options) -> None:
    if person := await _known(house):
        await house.bus.ask(EraseConfidences(person=person))
        await house.voice.say("forgotten", privacy="ambient")


async def _known(house: House) -> str | None:
    if not house.cue.person:
        await house.voice.say("who", privacy="ambient")
    return house.cue.person


async def _session(house: House, options: Options, people: tuple[str, ...]) -> None:
    past, talk = None, list[str]()
    if _others(house, people):
        await house.voice.say("not_private", privacy="ambient")
        return
    with suppress(Trouble):
        past = (await house.bus.ask(ReadConfidence(people=people))).text if options.remember else None
    try:
        async with house.voice.hold():
            listening = asyncio.create_task(_listen(house, options, people, past, talk))
            watching = asyncio.create_task(house.people.until(lambda _: _others(house, people)))
            try:
                await asyncio.wait([listening, watching], return_when=asyncio.FIRST_COMPLETED)
            finally:
                await stop(each for each in (listening, watching) if not each.done())
            if listening.cancelled():
                await house.voice.say("not_private", privacy="ambient")
            elif ending := listening.result():
                await house.voice.say(ending, persona=_listener(house, options), among=people[1:])
    finally:
        if talk and options.remember:
            # Apart from the run, which "stop" cancels.
            house.bus.spawn(_sum_up(house, options, people, past, talk))


async def _listen(
    house: House, options: Options, people: tuple[str, ...], past: str | None, talk: list[str]
) -> str | None:
    """Gives the key of the last words, if any can be said. What is no model's to say is fixed text."""
    ask = partial(
        house.voice.ask,
        expects="text",
        wait=options.patience,
        persona=_listener(house, options),
        variant="therapy",
        freely=True,
        privacy="intimate",
        among=people[1:],
    )
    names, began = {one.id: one.name for one in house.settings.people}, house.clock.now()
    answer = await ask("opening.couple" if people[1:] else "opening.again" if past else "opening.first")
    while answer.question.heard:
        if not (answer or (answer := await ask("silence"))):
            return "closing" if answer.question.heard else None
        crisis = any(holds(answer.text, house.run.words.variants("signs", each)) for each in LANGUAGES)
        if not crisis and (
            answer.stopped or only(answer.text, house.run.words.variants("ends", house.language))
        ):
            return "closing"
        talk += [f"> {answer.question.text}", f"{names.get(answer.person or '', '?')}: {answer.text}"]
        if crisis:
            answer = await ask(text=house.words("crisis", None, help=options.help or ""))
        elif (house.clock.now() - began).total_seconds() >= options.minutes * 60:
            return "time_up"
        else:
            answer = await ask("listen", most_words=REPLY_WORDS, **_so_far(past, talk))
    return "closing" if answer.stopped else None


def _others(house: House, people: tuple[str, ...]) -> set[str]:
    """Who else could hear. The gate judges each line, but someone may come in between two."""
    near = house.settings.earshot(house.cue.room) if house.cue.room and house.cue.surface == "voice" else ()
    return {person for room in near for person in house.people.in_room(room)} - set(people)


async def _sum_up(
    house: House, options: Options, people: tuple[str, ...], past: str | None, talk: list[str]
) -> None:
    manner: dict[str, Any] = {
        "persona": _listener(house, options),
        "variant": "therapy",
        "privacy": "intimate",
        "freely": True,
    }
    with suppress(Trouble):
        if text := await house.voice.compose(
            key="summary", most_words=SUMMARY_WORDS, **manner, **_so_far(past, talk)
        ):
            await house.bus.ask(Confide(people=people, text=text[:LONGEST_CONFIDENCE]))


def _so_far(past: str | None, talk: list[str]) -> dict[str, Any]:
    return {"past": past or "-", "talk": "\n".join(talk)[-LONGEST_TALK:]}


def _listener(house: House, options: Options) -> str:
    able = [one for one in house.cast.personas if "therapy" in one.variants]
    fluent = (one.id for language in (house.language, None) for one in able if one.language == language)
    return options.persona or next(fluent, house.cast.house.id)
