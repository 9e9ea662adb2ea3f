"""Whether a sentence answers a routine's question, or is something else that was said meanwhile."""

from lares_contracts.dialogues import Expected, Parsed, Response, RoutineOrder
from lares_contracts.house import Do
from lares_contracts.timers import TimerOrder
from lares_contracts.understanding import Decline, Dismiss, Look, Step, Tell, Understanding

EVERYDAY = Do | Look | Tell | TimerOrder


def _commands(step: Step) -> bool:
    """ "I'm off to bed" starts a routine, and is as likely to be an answer."""
    return isinstance(step, EVERYDAY) or (isinstance(step, RoutineOrder) and step.do != "start")


def _starts(step: Step) -> str | None:
    return step.routine if isinstance(step, RoutineOrder) and step.do == step.cue == "start" else None


def _holds(parsed: Parsed, expects: Expected) -> bool:
    found = {"yes_no": parsed.yes, "number": parsed.number, "duration": parsed.seconds, "time": parsed.time}
    return found.get(expects, True) is not None or parsed.yes is not None


def taken(meaning: Understanding, parsed: Parsed, expects: Expected, routine: str) -> Understanding:
    """`meaning` is what the sentence would mean had `routine` asked nothing."""
    if expects != "text" and [_starts(step) for step in meaning.steps] == [routine]:
        parsed = parsed.model_copy(update={"yes": True})  # "Time for bed?" "I'm going to bed."
    if not (parsed.stopped or parsed.bare):
        plain = all(map(_commands, meaning.steps)) and not (meaning.loose and expects == "text")
        if (meaning.steps and plain) or meaning.handoff:
            return meaning
        other = meaning.question or any(not isinstance(step, Decline | Dismiss) for step in meaning.steps)
        if other and not _holds(parsed, expects):
            return meaning
    short = parsed.stopped or (parsed.bare and expects == "yes_no")
    return Understanding(
        steps=(Response(parsed=parsed),),
        ending="dangling" if meaning.ending == "dangling" and not (short or parsed.bare) else "normal",
        reversible=False,
        # The short window is not believed of free words, nor of numbers.
        loose=not short,
        aside="silence" if parsed.stopped or meaning.aside == "silence" else None,
    )
