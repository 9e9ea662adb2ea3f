"""The steps that are about the persona itself: greeting, introducing, and turning its dials."""

import time

from lares.dispatcher import dialogue
from lares.dispatcher.turn import Attempt, Turn
from lares.runtime.bus import Bus
from lares_contracts.personas import Cast, TurnDial
from lares_contracts.understanding import Greet, Introduce, Tune, Vary


async def present(
    bus: Bus, cast: Cast, turn: Turn, attempt: Attempt, step: Greet | Introduce | Tune | Vary
) -> None:
    words, persona = attempt.wording.cast, attempt.character.persona
    match step:
        case Greet():
            attempt.say(attempt.character.phrase("greeting") or words.greeting(persona))
            attempt.dialogue = dialogue.open_question(attempt.language, turn.past.dialogue, time.monotonic())
        case Introduce(cast=False):
            attempt.say(words.introduction(persona))
        case Introduce():
            attempt.say(words.others([each for each in cast.personas if each.id != persona.id]))
        case Vary(variant=variant):
            turn.conversation.variant = variant
            attempt.say(words.variant(variant))
        case Tune(to=int(wanted)) if wanted > 100:
            attempt.say(words.out_of_range())
        case Tune(dial=dial):
            was: int = getattr(persona.dials, dial)
            value = step.to if step.to is not None else max(0, min(was + (step.by or 0), 100))
            if value != was:
                await bus.ask(TurnDial(turn=turn.id, persona=persona.id, dial=dial, value=value))
            attempt.say(words.dial(dial, value))
