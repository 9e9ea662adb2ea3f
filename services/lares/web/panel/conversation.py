"""A conversation with the house, typed or spoken."""

from contextlib import suppress

from nicegui import ui

from lares.runtime.recent import Recent
from lares.web.api.talk import Opening
from lares.web.panel import parts
from lares.web.panel.api import Refusal
from lares.web.panel.transcript import Reply, Transcript
from lares.web.panel.visit import Visit
from lares.web.panel.voice import STATES, TROUBLES, News, Voice


async def conversation(visit: Visit) -> None:
    opening = Opening()
    with suppress(Refusal):  # One can talk without it.
        opening = Opening.model_validate(await visit.api.get("/talk"))
    with ui.element("section").classes("card talk").props("aria-label=Talk"):
        _Conversation(visit, opening)


class _Conversation:
    def __init__(self, visit: Visit, opening: Opening) -> None:
        self._visit, self._fresh, self._aloud, self._listening = visit, True, False, False
        self._heard: Recent[str, ui.element] = Recent(8)
        self._replies: Recent[str, Reply] = Recent(8)
        self._spoken: Reply | None = None
        self._typed: tuple[str, ui.element] | None = None
        """What went to the Realtime API, until it is taken up."""
        self._voice = Voice(self._take)
        with parts.box("line tight seat"):
            self._persona = self._choice("Persona", {"": "Automatic", **opening.personas})
            self._room = self._choice("Room", {"": "No room", **opening.rooms})
            ui.space()
            self._speaker = parts.icon_button("volume_off", "Speak replies to typed text", self._toggle_aloud)
            self._voice.wire(self._speaker.props("aria-pressed=false"), "unlock")
            parts.icon_button("add_comment", "New conversation", self._restart)
        self._transcript = Transcript(visit, opening.suggestions, self._say)
        self._trouble = ui.label().classes("trouble negative").props("role=alert")
        with parts.box("line tight state") as self._status:
            self._state = ui.label().classes("grow").props("role=status")
            self._stop = ui.button("Stop", icon="stop").props("flat dense")
            self._voice.wire(self._stop, "hush")
        self._status.set_visibility(False)
        self._compose()
        self._seat()

    def _choice(self, label: str, options: dict[str, str]) -> ui.select:
        choice = ui.select(options, label=label, value="", on_change=self._reseat).props("options-dense")
        choice.set_visibility(len(options) > 1)
        return choice

    def _compose(self) -> None:
        with parts.box("line tight composer"):
            self._text = ui.input(placeholder="Ask, or tell the house what to do").classes("grow")
            self._text.props("aria-label=Message autocomplete=off enterkeyhint=send maxlength=2000")
            self._text.on("keydown.enter", self._submit)
            parts.icon_button("send", "Send", self._submit)
            self._microphone = ui.button(icon="mic").props("round aria-label=Microphone aria-pressed=false")
            self._voice.wire(self._microphone, "toggle")

    def _seat(self) -> dict[str, object]:
        seat = {"persona": self._persona.value, "room": self._room.value, "person": self._visit.me.person}
        given = {name: value for name, value in {**seat, "new": self._fresh}.items() if value}
        self._voice.props["query"] = given
        return given

    def _reseat(self) -> None:
        self._seat()
        self._voice.run_method("reconnect")

    def _restart(self) -> None:
        self._fresh, self._trouble.text = True, ""
        self._transcript.clear()
        self._reseat()

    def _begun(self) -> None:
        self._fresh, self._typed = False, None
        self._seat()

    def _toggle_aloud(self) -> None:
        self._aloud = not self._aloud
        self._speaker.icon = "volume_up" if self._aloud else "volume_off"
        self._speaker.props["aria-pressed"] = str(self._aloud).lower()
        if not self._aloud:
            self._voice.run_method("hush")

    async def _submit(self) -> None:
        if text := (self._text.value or "").strip():
            self._text.value = ""
            await self._say(text)

    async def _say(self, text: str) -> None:
        self._trouble.text, mine = "", self._transcript.mine(text)
        if self._aloud or self._listening:
            self._typed = text, mine
            self._voice.run_method("type", text)
            return
        reply, seat = self._transcript.reply(), self._seat()
        self._begun()
        try:
            answer = await self._visit.api.post("/ask", {"text": text, **seat})
        except Refusal as refusal:
            self._transcript.drop(reply.bubble)
            self._give_back(text, mine)
            self._trouble.text = str(refusal)
        else:
            await self._transcript.finish(reply, answer)

    def _give_back(self, text: str, bubble: ui.element) -> None:
        self._transcript.drop(bubble)
        self._text.value = self._text.value or text

    async def _take(self, news: News) -> None:
        reply = self._replies.get(news.id)
        reply = None if reply and reply.bubble.is_deleted else reply
        match news.kind:
            case "state":
                self._show(news.state, news.open)
            case "trouble":
                self._trouble.text = news.text or TROUBLES.get(news.cause, TROUBLES["lost"])
                if self._typed:
                    self._give_back(*self._typed)
                    self._typed = None
            case "heard" if news.text:
                self._heard[news.id] = self._transcript.mine(news.text)
            case "amended" if news.id in self._heard:
                self._transcript.drop(self._heard[news.id])
                if self._spoken:
                    self._transcript.drop(self._spoken.bubble)
            case "began":
                self._begun()
                self._spoken = self._replies[news.id] = self._transcript.reply()
            case "words" if reply:
                reply.add(news.text or "")
            case "cut" if reply:
                reply.note("Interrupted")
            case "done" if reply:
                if news.status != "completed":
                    reply.note(news.text or "Interrupted", "negative" if news.text else "plain")
                await self._transcript.finish(reply, news.lares)

    def _show(self, state: str, listening: bool) -> None:
        if listening and not self._listening:
            self._trouble.text = ""
        self._listening = listening
        self._state.text = STATES.get(state, "")
        self._status.set_visibility(state in STATES)
        self._stop.set_visibility(state in ("thinking", "speaking"))
        self._microphone.props["aria-pressed"] = str(listening).lower()
        self._microphone.props["color"] = "negative" if listening else "primary"
