"""The tools with which a model judges a loop's firing, and the `Judgment` that its calls come to."""

from collections.abc import Sequence
from typing import Any

from pydantic import ValidationError

from lares.agent import form, tool, toolbox
from lares.agent.honesty import Fault, Screen
from lares.agent.scene import Device
from lares.agent.toolbox import MOST_CALLS, Call, Spec
from lares.runtime import verbs
from lares.runtime.verbs import Data, Miscalled
from lares_contracts.loops import Judgment
from lares_contracts.rules import DAY

SOONEST, LATEST = 5, 7 * DAY
_LONGEST = 500

_CONTROL = Spec(tool.NAME, verbs.PARAMETERS, ("entities", "action"))
_TELL = Spec("tell", {"text": {"type": "string"}}, ("text",))
_AGAIN = Spec("look_again", {"minutes": {"type": "number"}, "question": {"type": "string"}}, ("minutes",))
# Most models cannot answer with nothing at all.
_NOTHING = Spec("do_nothing", {}, ())
TOOLS = (_CONTROL, _TELL, _AGAIN, _NOTHING)


def shapes(shown: Sequence[Device]) -> list[Data]:
    return [
        *(form.call(_CONTROL.name, each) for each in tool.shapes(shown)),
        *(form.call(each.name, each.parameters, ["question"]) for each in (_TELL, _AGAIN, _NOTHING)),
    ]


def judgment(
    calls: Sequence[Call],
    prose: str,
    shown: Sequence[Device],
    language: str,
    instruction: str,
    facts: Sequence[str] = (),
) -> Judgment | Fault:
    if not calls:
        # Prose may be a warning as well as "all is well", so it is neither spoken nor taken for silence.
        return Judgment() if _screened(prose, shown, language).fault == "empty" else "leaked"
    try:
        found = _read(calls, shown, instruction)
    except (Miscalled, ValidationError):
        return "miscalled"
    if not found.say:
        return found
    screen = _screened(found.say, shown, language, facts)
    return "claimed" if screen.fault else found.model_copy(update={"say": screen.take().strip()})


def _read(calls: Sequence[Call], shown: Sequence[Device], instruction: str) -> Judgment:
    if len(calls) > MOST_CALLS:
        raise Miscalled("there are too many calls")
    orders: list[verbs.Order] = []
    said: list[str] = []
    again: dict[str, Any] = {}
    for called, arguments in (toolbox.opened(call, TOOLS) for call in dict.fromkeys(calls)):
        if called is _CONTROL:
            orders += tool.orders(arguments, shown)
        elif called is _TELL:
            if not isinstance(text := arguments.get("text"), str):
                raise Miscalled("there is nothing to tell")
            said.append(text)
        elif called is _AGAIN:
            if again or not SOONEST <= (seconds := 60 * verbs.number(arguments.get("minutes"))) <= LATEST:
                raise Miscalled("it can look again once, within a week")
            again = {
                "again_in": round(seconds),
                "again_about": _about(instruction, arguments.get("question")),
            }
    if not all(order.possible for order in orders):
        raise Miscalled("a device has no such action")
    actions = tuple(each.deed for each in orders)
    return Judgment(actions=actions, say=" ".join(said) if said else None, **again)


def _about(instruction: str, question: object) -> str | None:
    """The person's words stay, since a bare "is it still open?" does not say what to do if it is."""
    about = f"{instruction} ({question})"
    return about if question and str(question) not in instruction and len(about) <= _LONGEST else None


def _screened(text: str, shown: Sequence[Device], language: str, facts: Sequence[str] = ()) -> Screen:
    screen = Screen(language, shown, facts=facts, strict=True)
    screen.feed(text)
    screen.finish()
    return screen
