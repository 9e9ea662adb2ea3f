"""The rules in a sentence that is meant to make loops and do nothing else."""

from collections.abc import Mapping

from lares.runtime.trouble import Trouble
from lares_contracts.rules import Rule
from lares_contracts.understanding import Arrange, Decline, Understanding

EXAMPLE = "“when the back door opens, tell me” or “every day at 7, turn on the kitchen light”"
DECLINED = {
    "no_device": "The house has no such device.",
    "ambiguous": "Say which device you mean.",
    "unsupported": "That device cannot do that.",
    "past_time": "That time is past.",
    "impossible_time": "There is no such time.",
    "who": "Lares cannot tell which of Home Assistant's people you are. Use the name in place of “I”.",
}


def rules_of(meaning: Understanding, names: Mapping[str, str]) -> list[Rule]:
    rules = [step.rule for step in meaning.steps if isinstance(step, Arrange) and not step.follows]
    if rules and len(rules) == len(meaning.steps):
        return rules
    if declined := next((step for step in meaning.steps if isinstance(step, Decline)), None):
        choices = ", ".join(names.get(entity, entity) for entity in declined.candidates[:8])
        which = f" It could be: {choices}." if declined.reason == "ambiguous" and choices else ""
        why = DECLINED[declined.reason] + which
    elif meaning.steps:
        why = f"That asks for something now, so nothing was done. A loop says when, as in {EXAMPLE}."
    elif meaning.stranger:
        why = DECLINED["no_device"]
    else:
        why = f"Lares could not make a loop of that. Try something like {EXAMPLE}."
    raise Trouble(why, "invalid")
