"""Has the likeliest replies synthesised ahead, in the voice that would answer at this hour."""

import asyncio
from dataclasses import replace

from lares.dispatcher.casting import Casting
from lares.dispatcher.character import Character
from lares.dispatcher.script import written
from lares.dispatcher.turns import Turns
from lares.dispatcher.wording import Wording
from lares.runtime.service import Report
from lares_contracts.speech import Rehearsal
from lares_contracts.turns import Context

LOOK_SECONDS = 10


def _usual(casting: Casting) -> Character:
    occasion = replace(casting.occasion(Context(surface="voice")), tie=None)
    character = casting.choose(occasion)
    if character.reason == "random":
        return casting.play(casting.cast.house, "default", occasion.language)
    return character


def _rehearsal(character: Character, wording: Wording) -> Rehearsal:
    scripts = (written(sentence, character.voicing) for sentence in (*character.stock(), *wording.stock()))
    clauses = dict.fromkeys(clause.text for script in scripts for clause, _ in script.clauses)
    return Rehearsal(voicing=character.voicing, clauses=tuple(clauses))


async def rehearse(turns: Turns, report: Report) -> None:
    last = None
    while True:
        if (character := _usual(turns.casting)) != last:
            wording = await asyncio.to_thread(turns.wording, character.language)
            turns.service.tell(await asyncio.to_thread(_rehearsal, character, wording))
            report("ready", None)
            last = character
        await asyncio.sleep(LOOK_SECONDS)
