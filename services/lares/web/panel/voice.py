"""The browser's microphone and loudspeaker, which voice.js joins to the Realtime API."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal

from nicegui import ui
from pydantic import BaseModel

STATES = {
    "starting": "Waiting for the microphone…",
    "listening": "Listening. Just talk.",
    "hearing": "Hearing you…",
    "thinking": "Thinking…",
    "speaking": "Speaking…",
}
TROUBLES = {
    "insecure": "Browsers give a microphone only to a secure page. Open Lares at its https:// address, "
    "or on the hub itself at localhost.",
    "refused": "The browser may not use the microphone. Allow it under the icon beside the address, "
    "and try again.",
    "missing": "No microphone was found. Plug one in, and try again.",
    "busy": "The microphone could not be opened. Another program may be using it.",
    "unopened": "Voice could not be started. Lares may be restarting, or too many others are talking to it.",
    "quiet": "The microphone was turned off, after two minutes of quiet.",
    "lost": "The connection to Lares was lost. Try again.",
}


class News(BaseModel):
    """`id` is an item's for `heard` and `amended`, and otherwise a response's."""

    kind: Literal["state", "trouble", "heard", "amended", "began", "words", "cut", "done"]
    id: str = ""
    text: str | None = None
    state: str = "off"
    open: bool = False
    cause: str = ""
    status: str = ""
    lares: dict[str, Any] = {}


class Voice(ui.element, component="voice.js"):
    def __init__(self, on_news: Callable[[News], Awaitable[None]]) -> None:
        super().__init__()
        self.on("news", lambda event: on_news(News.model_validate(event.args)))

    def wire(self, button: ui.button, method: Literal["toggle", "unlock", "hush"]) -> None:
        """In the browser itself, where the click still counts as leave to make sound."""
        button.on("click", js_handler=f"() => getElement({self.id}).{method}()")
