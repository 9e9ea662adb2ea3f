"""Who changed each state, from the contexts that Home Assistant attaches to calls and states."""

from typing import Any

from lares.home.backend import Changer, Data
from lares.runtime.recent import Recent

REMEMBERED_CALLS = 20_000


class Causes:
    def __init__(self) -> None:
        self._ours: Recent[str, None] = Recent(REMEMBERED_CALLS)
        self._latest: dict[str, dict[str, Any]] = {}
        self._of_state: dict[str, dict[str, Any]] = {}

    def called(self, context: Data) -> None:
        self._ours[context["id"]] = None

    def saw(self, entity: str, added: Data, *, whole: bool) -> None:
        """Take a compressed state, or a difference, which has only the changed parts of its context."""
        context = added.get("c", {})
        context = {"id": context} if isinstance(context, str) else context
        latest = self._latest[entity] = {**({} if whole else self._latest.get(entity, {})), **context}
        if whole and "lu" in added:
            # Its attributes have changed since its state did, and the context is of that.
            self._of_state.pop(entity, None)
        elif "s" in added:
            self._of_state[entity] = latest

    def forget(self, entity: str) -> None:
        self._latest.pop(entity, None)
        self._of_state.pop(entity, None)

    def of(self, entity: str) -> Changer:
        context = self._of_state.get(entity, {})
        if context.get("id") in self._ours:
            return "lares"
        if context.get("user_id"):
            return "user"
        return "automation" if context.get("parent_id") else "unknown"
