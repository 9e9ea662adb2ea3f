"""Fills a person's profile, one question at a time, and goes on later from where they left it."""

from functools import partial
from typing import Literal

from pydantic import Field

from lares.routines.deciding.interview import QUESTIONS, expected, value
from lares.routines.deciding.phrasing import only
from lares.routines.fields import PersonaId
from lares.routines.house import House
from lares.routines.routine import Routine
from lares.runtime.trouble import Trouble
from lares_contracts.fields import Section
from lares_contracts.rules import DAY

Group = Literal[
    "identity", "household", "work", "schedule", "health", "environment", "media", "communication", "privacy"
]
Result = Literal["noted", "skipped", "baffled", "withheld", "paused", "unstored"]
TRIES, KEPT_SECONDS = 2, 30 * DAY


class Options(Section):
    leave_out: tuple[Group, ...] = Field(default=(), max_length=9)
    """The groups that it does not ask about."""
    persona: PersonaId | None = None
    """Who asks. Unset: whoever would answer there."""
    patience: int = Field(default=45, ge=10, le=600)
    """The seconds of silence after which it leaves the rest for later."""


routine = Routine("interview", Options, about="Asks a few questions to fill in your profile.", unasked=False)


@routine.performs()
async def interview(house: House, options: Options) -> None:
    say = partial(house.voice.say, persona=options.persona, privacy="ambient")
    if not (person := house.cue.person):
        await say("who")
        return
    progress = house.notes.get(person, {"passed": [], "again": False})
    known = {} if progress["again"] else await house.people.profile(person)
    entries = [each for each in _askable(house, options) if each not in (*known, *progress["passed"])]
    lead, results = "resuming" if progress["passed"] else "opening", set[Result]()
    async with house.voice.hold():
        for entry in entries:
            results.add(result := await _ask(house, options, person, entry, lead))
            if result == "withheld" and not _intimate(entry):
                return
            if result in ("paused", "unstored"):
                await say(result)
                return
            if result != "withheld":
                progress["passed"].append(entry)
                house.notes.put(person, progress, KEPT_SECONDS)
                lead = result
        if "withheld" not in results:
            house.notes.drop(person)
        await say("some_left" if "withheld" in results else "done" if entries else "complete")


@routine.performs("again")
async def again(house: House, options: Options) -> None:
    if house.cue.person:
        house.notes.put(house.cue.person, {"passed": [], "again": True}, KEPT_SECONDS)
    await interview(house, options)


def _askable(house: House, options: Options) -> list[str]:
    """Speech recognition spells a name as it is written, so how it sounds has to be typed."""
    kept = (entry for entry in QUESTIONS if entry.partition(".")[0] not in options.leave_out)
    return [entry for entry in kept if QUESTIONS[entry] != "spelling" or house.cue.surface != "voice"]


def _intimate(entry: str) -> bool:
    return entry.startswith("health.")


async def _ask(house: House, options: Options, person: str, entry: str, lead: str) -> Result:
    phrases, kind = partial(house.run.words.variants, language=house.language), QUESTIONS[entry]
    for _ in range(TRIES):
        question = house.words(f"questions.{entry}")
        answer = await house.voice.ask(
            text=f"{house.words(f'leads.{lead}')} {question}",
            expects=expected(kind),
            wait=options.patience,
            persona=options.persona,
            privacy="intimate" if _intimate(entry) else None,
        )
        if not (answer.question.heard or answer.stopped):
            return "withheld"
        if answer and only(answer.text, phrases("skips")):
            return "skipped"
        if not answer or answer.stopped or only(answer.text, phrases("pauses")):
            return "paused"
        if found := value(entry, answer, phrases):
            try:
                await house.people.note(person, {entry: found})
            except Trouble:
                return "unstored"
            return "noted"
        lead = f"retry.{kind}"
    return "baffled"
