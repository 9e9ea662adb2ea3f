"""The memory tool: a model proposes what to keep, change or forget, or looks something up."""

from typing import Any, NamedTuple

from pydantic import ValidationError

from lares.runtime.verbs import Data, Miscalled
from lares_contracts.memory import MemoryOrder

NAME, SEARCH = "memory", "search"
_VERBS: dict[str, Any] = {"remember": "remember", "update": "correct", "forget": "forget", SEARCH: "recall"}
_TEXT: Data = {"type": "string"}
PARAMETERS: dict[str, Data] = {"action": {"type": "string", "enum": [*_VERBS]}, "text": _TEXT, "old": _TEXT}


class Search(NamedTuple):
    query: str


def shapes(may_write: bool, may_search: bool) -> list[dict[str, Data]]:
    plain = ["remember", "forget"] * may_write + [SEARCH] * may_search
    update: dict[str, Data] = {"action": {"enum": ["update"]}, "text": _TEXT, "old": _TEXT}
    return [{"action": {"enum": [*plain]}, "text": _TEXT}, *[update] * may_write]


def deed(arguments: Data) -> MemoryOrder | Search:
    action, text = str(arguments.get("action")), arguments.get("text")
    # An order with no text would be about all that the speaker has told.
    if action not in _VERBS or not isinstance(text, str):
        raise Miscalled("the memory needs an action and a text")
    old = arguments.get("old") if action == "update" else None
    try:
        order = MemoryOrder.model_validate({"verb": _VERBS[action], "text": text, "old": old or None})
    except ValidationError:
        # Its message would put the text in the log.
        raise Miscalled("the text for the memory is empty or too long") from None
    return Search(text.strip()) if action == SEARCH else order
