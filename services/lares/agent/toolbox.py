"""The table of tools. A new one is a row here, its words in each language, and a deed for `Turn` to do."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from lares.agent import memory_tool, tool
from lares.agent.errands import kinds
from lares.agent.errands.kinds import Errand, Means
from lares.agent.memory_tool import Search
from lares.agent.scene import Device
from lares.agent.words import words
from lares.runtime import verbs
from lares.runtime.verbs import Data, Miscalled, Order
from lares_contracts.memory import MemoryOrder
from lares_contracts.personas import Persona

MOST_CALLS, MOST_ERRANDS = 12, 4
_TEXT: Data = {"type": "string"}


class Call(NamedTuple):
    name: str
    arguments: str


class Handoff(NamedTuple):
    persona: str


class Later(NamedTuple):
    """The sentence is to be compiled into a rule."""

    also_now: bool = False


Deed = Order | Handoff | Later | MemoryOrder | Search | Errand


class Forbidden(ValueError):
    """A call of a tool that this turn may not use."""


@dataclass(frozen=True)
class Reach:
    """What a turn's tools may touch."""

    devices: Sequence[Device] = ()
    others: Sequence[Persona] = ()
    may_act: bool = False
    may_hand_off: bool = False
    may_arrange: bool = False
    may_keep: bool = False
    may_search: bool = False
    means: Means = kinds.NO_MEANS
    may_send: bool = False
    """On an errand."""


@dataclass(frozen=True)
class Spec:
    """A tool as a model sees it."""

    name: str
    parameters: dict[str, Data]
    required: tuple[str, ...]

    def function(self, language: str) -> dict[str, Any]:
        parameters = {"type": "object", "properties": self.parameters, "required": list(self.required)}
        description = words(language)["tools"][self.name]["description"]
        return {
            "type": "function",
            "function": {"name": self.name, "description": description, "parameters": parameters},
        }


@dataclass(frozen=True)
class Tool(Spec):
    read: Callable[[Data, Reach], Sequence[Deed]]
    allowed: Callable[[Reach], bool]
    shapes: Callable[[Reach], Sequence[dict[str, Data]]]
    """For the form: each set of arguments that this turn has a use for, all of them required."""
    offered: Callable[[Reach], bool] = lambda _: True
    """Must not vary from turn to turn, or the endpoint's cache of the prefix is lost."""
    writes: bool = True
    """If so, a call that is not allowed spoils its round. Otherwise it is left out."""
    extra: bool = False
    """It is there only once it is set up, and a prompt then has that much more room."""


def _handoff(arguments: Data, reach: Reach) -> list[Handoff]:
    wanted = str(arguments.get("to")).strip().casefold()
    for persona in reach.others:
        if wanted in map(str.casefold, (persona.id, persona.name, *persona.aliases)):
            return [Handoff(persona.id)]
    raise Miscalled("there is no other persona of that name")


def _memory(arguments: Data, reach: Reach) -> list[MemoryOrder | Search]:
    deed = memory_tool.deed(arguments)
    if isinstance(deed, Search):
        return [deed] if reach.may_search else []
    if not reach.may_keep:
        raise Forbidden(memory_tool.NAME)
    return [deed]


def _errand(
    name: str,
    parameters: dict[str, Data],
    read: Callable[[Data, Means], Errand],
    set_up: Callable[[Means], bool],
) -> Tool:
    return Tool(
        name,
        parameters,
        required=tuple(parameters),
        read=lambda arguments, reach: [read(arguments, reach.means)],
        allowed=lambda reach: reach.may_send,
        shapes=lambda _: [parameters],
        offered=lambda reach: set_up(reach.means),
        extra=True,
    )


TOOLS = (
    Tool(
        tool.NAME,
        verbs.PARAMETERS,
        required=("entities", "action"),
        read=lambda arguments, reach: tool.orders(arguments, reach.devices),
        allowed=lambda reach: reach.may_act and bool(reach.devices),
        shapes=lambda reach: tool.shapes(reach.devices),
    ),
    Tool(
        "set_up_later",
        {},
        required=(),
        read=lambda *_: [Later()],
        allowed=lambda reach: reach.may_arrange,
        shapes=lambda _: [{}],
    ),
    Tool(
        memory_tool.NAME,
        memory_tool.PARAMETERS,
        required=("action", "text"),
        read=_memory,
        allowed=lambda reach: reach.may_keep or reach.may_search,
        shapes=lambda reach: memory_tool.shapes(reach.may_keep, reach.may_search),
    ),
    Tool(
        "hand_off",
        {"to": {"type": "string"}},
        required=("to",),
        read=_handoff,
        allowed=lambda reach: reach.may_hand_off,
        shapes=lambda _: [{"to": {"type": "string"}}],
        offered=lambda reach: bool(reach.others),
        writes=False,
    ),
    _errand(
        "run_python",
        {"code": _TEXT},
        lambda arguments, _: kinds.snippet(arguments),
        lambda means: means.snippets,
    ),
    _errand(
        "research",
        {"question": _TEXT},
        lambda arguments, _: kinds.research(arguments),
        lambda means: means.research,
    ),
    _errand(
        "use_tool",
        {"name": _TEXT, "arguments": {"type": "object"}},
        kinds.consult,
        lambda means: bool(means.tools),
    ),
)
_BY_NAME = {each.name: each for each in TOOLS}


def offered(reach: Reach) -> list[Tool]:
    return [each for each in TOOLS if each.offered(reach)]


def allowed(reach: Reach) -> list[Tool]:
    return [each for each in offered(reach) if each.allowed(reach)]


def deeds(calls: Sequence[Call], reach: Reach) -> list[Deed]:
    """All of a round's calls, or an error: half of what a model meant may be worse than none."""
    if len(calls) > MOST_CALLS:
        raise Miscalled("there are too many calls")
    found: list[Deed] = []
    for call in calls:
        if (called := _BY_NAME.get(call.name)) is None or (called.extra and not called.offered(reach)):
            raise Miscalled("there is no such tool")
        if called in allowed(reach):
            found += [deed for deed in called.read(_arguments(call, called), reach) if deed not in found]
        elif called.writes:
            raise Forbidden(call.name)
    if sum(isinstance(deed, Errand) for deed in found) > MOST_ERRANDS:
        raise Miscalled("there are too many errands")
    if not found:
        raise Forbidden(calls[0].name)
    # Whoever takes over hears the whole sentence, and would do the rest a second time.
    handoff = next((deed for deed in found if isinstance(deed, Handoff)), None)
    if handoff:
        return [handoff]
    # The rest was decided without what the search may find.
    if search := next((deed for deed in found if isinstance(deed, Search)), None):
        return [search]
    # A device call beside it may be the very thing that was to wait.
    return [Later(also_now=len(found) > 1)] if any(isinstance(deed, Later) for deed in found) else found


def opened(call: Call, specs: Sequence[Spec]) -> tuple[Spec, Data]:
    if (called := next((each for each in specs if each.name == call.name), None)) is None:
        raise Miscalled("there is no such tool")
    return called, _arguments(call, called)


def _arguments(call: Call, called: Spec) -> Data:
    if not called.parameters:
        return {}
    try:
        arguments = json.loads(call.arguments)
    except (ValueError, RecursionError):
        raise Miscalled("the arguments are not JSON") from None
    if not isinstance(arguments, dict) or arguments.keys() - called.parameters.keys():
        raise Miscalled("the arguments do not fit the tool")
    return arguments
