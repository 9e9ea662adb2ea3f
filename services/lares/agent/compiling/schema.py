"""The tools of the compiling call: what a model is offered, and what is accepted from it."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from lares.agent import form, tool
from lares.agent.scene import Device
from lares.agent.toolbox import Spec
from lares.runtime import verbs
from lares.runtime.verbs import Data

When = Literal["state", "delay", "once_at", "daily", "sunrise", "sunset", "every"]
Why = Literal["not_for_later", "device_not_listed", "cannot_be_expressed"]
ME, ANYONE = "me", "anyone"
WAITS = ("wait", "wait_if_still")
PLAIN_STATES = (
    "on", "off", "open", "closed", "locked", "unlocked", "detected", "clear", "home", "away", "playing",
    "paused", "unavailable", "changes",
)  # fmt: skip


def _listed(value: object) -> object:
    """Small models send one thing for a list of one, and a list as its JSON."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    return value if isinstance(value, list) else [value]


Listed = BeforeValidator(_listed)
Word = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True)]


class _Part(BaseModel):
    # A field that was ignored could be the condition on which the door is to be unlocked.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if value not in (None, "", [])}


class Test(_Part):
    entities: Annotated[list[str], Listed]
    state: str = Field(alias="is")
    value: float | None = None
    all: bool = False


class Step(_Part):
    action: Word
    entities: Annotated[list[str], Listed] = []
    value: str | None = None


class Sketch(_Part):
    when: When
    watch: Annotated[list[Test], Listed] = []
    time: Word | None = None
    duration: str | None = None
    days: Annotated[list[Word], Listed] = []
    only_if: Annotated[list[Test], Listed] = []
    only_after: Word | None = None
    only_before: Word | None = None
    once: bool = False
    do: Annotated[list[Step], Listed]
    also_now: bool = False

    @model_validator(mode="before")
    @classmethod
    def _flat(cls, given: object) -> object:
        """The form has the trigger's fields inside `when`."""
        if not isinstance(given, dict) or not isinstance(when := given.get("when"), dict):
            return given
        return given | {"when" if key == "type" else key: value for key, value in when.items()}


_TEXT: Data = {"type": "string"}
_FLAG: Data = {"type": "boolean"}
_NUMBER: Data = {"type": "number"}


def _array(items: Data, **limits: int) -> Data:
    return {"type": "array", "items": items, **limits}


def _choice(*words: str) -> Data:
    return {"type": "string", "enum": [*words]}


def _part(properties: dict[str, Any], *required: str) -> Data:
    return {"type": "object", "properties": properties, "required": [*required]}


_TESTS = _array(
    _part({"entities": _array(_TEXT), "is": _TEXT, "value": _NUMBER, "all": _FLAG}, "entities", "is")
)
_ACTIONS = _choice(*verbs.VERBS, "notify", "remind", "ring", "judge", *WAITS)
MAKE_RULE = Spec(
    "make_rule",
    {
        "when": _choice(*get_args(When)),
        "watch": _TESTS,
        "time": _TEXT,
        "duration": _TEXT,
        "days": _array(_TEXT),
        "only_if": _TESTS,
        "only_after": _TEXT,
        "only_before": _TEXT,
        "once": _FLAG,
        "do": _array(_part({"action": _ACTIONS, "entities": _array(_TEXT), "value": _TEXT}, "action")),
        "also_now": _FLAG,
    },
    ("when", "do", "also_now"),
)
ASK = Spec("ask", {"question": _TEXT}, ("question",))
NO_RULE = Spec("no_rule", {"why": _choice(*get_args(Why))}, ("why",))
TOOLS = (MAKE_RULE, ASK, NO_RULE)

_CLOCK: Data = {"type": "string", "pattern": "^[0-9]{2}:[0-9]{2}$"}
_SPAN: Data = {"type": "string", "pattern": "^-?([0-9]{1,4}[smhd]){1,2}$"}


def shapes(shown: Sequence[Device], people: Sequence[str], may_ask: bool, timed: bool) -> list[Data]:
    """For the form: only the ids that were shown, and the actions that they have."""
    ids = [each.entity.id for each in shown]
    watchable = [*ids, *people, *((ME, ANYONE) if people else ())]
    watched = _array({"enum": [*watchable]}, minItems=1, maxItems=len(watchable))
    states: Data = _TEXT if any(map(_open_ended, shown)) else {"enum": [*PLAIN_STATES, "above", "below"]}
    test = form.shape({"entities": watched, "is": states, "value": _NUMBER, "all": _FLAG}, ["value", "all"])
    tests = _array(test, minItems=1, maxItems=4)
    seen = {"entities": watched} if watchable else {}
    steps = [
        # The action comes first, since it decides what may follow.
        *(form.shape({"action": each["action"], **each}) for each in tool.shapes(shown)),
        form.shape({"action": {"enum": ["notify", "ring", "judge"]}, **seen}, ["entities"]),
        form.shape({"action": {"enum": ["remind", *WAITS]}, "value": _TEXT}),
    ]
    # Left free to, a small model names a trigger and skips what that needs.
    state = form.shape({"type": {"enum": ["state"]}, "watch": tests, "duration": _SPAN}, ["duration"])
    triggers = [
        *([state] if watchable else []),
        form.shape({"type": {"enum": ["delay", "every", "sunrise", "sunset"]}, "duration": _SPAN}),
        *([form.shape({"type": {"enum": ["once_at", "daily"]}, "time": _CLOCK})] if timed else []),
    ]
    rule: dict[str, Data] = {
        "when": {"anyOf": [*triggers]},
        "days": _array(_TEXT, maxItems=7),
        **({"only_if": tests} if watchable else {}),
        "only_after": _TEXT,
        "only_before": _TEXT,
        "once": _FLAG,
        "do": _array({"anyOf": [*steps]}, minItems=1, maxItems=6),
        "also_now": _FLAG,
    }
    return [
        form.call(MAKE_RULE.name, rule, [name for name in rule if name not in MAKE_RULE.required]),
        *([form.call(ASK.name, ASK.parameters)] if may_ask else []),
        form.call(NO_RULE.name, NO_RULE.parameters),
    ]


def _open_ended(device: Device) -> bool:
    return device.state not in PLAIN_STATES and "unit_of_measurement" not in device.details
