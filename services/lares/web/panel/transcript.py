"""What has been said in a conversation, as bubbles."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from nicegui import ui

from lares.web.panel import deeds, parts
from lares.web.panel.api import Refusal
from lares.web.panel.visit import Visit
from lares_contracts.turns import Reason

MOST_BUBBLES = 200
REASONS: dict[Reason, str] = {
    "handoff": "you were handed over",
    "addressed": "you asked for them",
    "wake_word": "their wake word",
    "fixed": "set for this room or house",
    "continuity": "you were already talking",
    "topic": "it is their subject",
    "era": "their time of day",
    "favourite": "your favourite",
    "default": "the house's default",
    "random": "picked at random",
}
Say = Callable[[str], Awaitable[None]]


class Reply:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        with parts.box("bubble theirs") as self.bubble:
            self._text = ui.label().classes("words pending")
            self._note = parts.hint("")
            self._deeds, self.buttons = parts.box("deeds"), parts.box("line answers")
            self._about = parts.box("line about")

    def add(self, words: str) -> None:
        self._text.text += words

    def note(self, text: str, tone: parts.Tone = "plain") -> None:
        self._note.classes(replace=f"hint {tone}").set_text(text)

    async def finish(self, answer: Mapping[str, Any]) -> bool:
        """A reply that was cut short has only its `turn`. Whether it waits for a yes or a no."""
        self._text.classes(remove="pending").set_text(answer.get("reply") or self._text.text)
        with self._about:
            if name := answer.get("name"):
                ui.label(name).classes("who")
                ui.label(REASONS[answer["reason"]])
            for loop in answer.get("loops", ()) if self._visit.me.rights != "guest" else ():
                ui.link(f"Loop {loop}", f"/loops?{urlencode({'id': loop})}")
            if self._visit.me.rights != "guest":
                ui.link("Trace", f"/traces?{urlencode({'turn': answer['turn']})}", new_tab=True)
        found = await deeds.show(self._visit.api, self._deeds, answer["turn"], answer.get("actions", []))
        return bool(answer.get("asks")) and found.confirms


class Transcript:
    def __init__(self, visit: Visit, suggestions: list[str], say: Say) -> None:
        self._visit, self._say = visit, say
        self._latest: Reply | None = None
        # Reversed, so that the browser keeps it scrolled to its end.
        with parts.box("scroller").props("tabindex=0 role=log aria-label=Conversation"):
            self._bubbles = parts.box("bubbles")
            with parts.box("opening") as self._opening:
                parts.empty(
                    "forum", "What can I do for you?", "Type below, or press the microphone and talk."
                )
                with parts.box("line suggestions"):
                    for text in suggestions:
                        self._offer(text).props("outline")

    def clear(self) -> None:
        self._bubbles.clear()
        self._opening.set_visibility(True)

    def mine(self, text: str) -> ui.element:
        with self._next():
            return ui.label(text).classes("bubble mine words")

    def reply(self) -> Reply:
        with self._next():
            self._latest = Reply(self._visit)
        return self._latest

    def drop(self, bubble: ui.element) -> None:
        if not bubble.is_deleted:
            bubble.delete()
        self._opening.set_visibility(not self._bubbles.default_slot.children)

    async def finish(self, reply: Reply, answer: Mapping[str, Any]) -> None:
        if reply.bubble.is_deleted:
            return
        if await reply.finish(answer) and reply is self._latest and not reply.bubble.is_deleted:
            with reply.buttons:
                self._offer("Yes")
                self._offer("No").props("outline")
                ui.timer(2, lambda: self._withdraw(reply, answer["turn"]), immediate=False)

    async def _withdraw(self, reply: Reply, turn: str) -> None:
        """Once it has lapsed, or was decided elsewhere."""
        with suppress(Refusal):
            found = await self._visit.api.post("/talk/aftermath", {"turn": turn})
            if not found["confirms"] and not reply.buttons.is_deleted:
                reply.buttons.clear()

    def _offer(self, text: str) -> ui.button:
        return ui.button(text, on_click=lambda: self._say(text))

    def _next(self) -> ui.element:
        """A yes would no longer answer the last question."""
        if self._latest and not self._latest.bubble.is_deleted:
            self._latest.buttons.clear()
        self._latest = None
        for old in self._bubbles.default_slot.children[:-MOST_BUBBLES]:
            old.delete()
        self._opening.set_visibility(False)
        return self._bubbles
