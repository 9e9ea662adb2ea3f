"""Enrolling a voice: from a room's satellite, this browser's microphone, or recordings."""

import base64
from collections.abc import Awaitable

from nicegui import ui
from nicegui.events import GenericEventArguments

from lares.runtime.limits import LARGEST_RECORDING
from lares.web.panel import editing, forms, names, parts
from lares.web.panel.api import Refusal, path
from lares.web.panel.names import Row
from lares.web.panel.visit import Visit
from lares_contracts.voiceprints import ENOUGH_SECONDS, MOST_CLIPS

SCRIPT = "(await import('/static/recording.js'))"


class Enrolling:
    def __init__(self, visit: Visit, person: Row, then: editing.Call) -> None:
        self._api, self._name, self._then = visit.api, person["name"], then
        self._route = path("people", person["id"], "voice")
        self._clips: list[Row] = []
        self._sentences: list[str] = []

    async def open(self) -> None:
        page, api, self._clips = ui.context.client.content, self._api, []
        if not (voice := await parts.attempt(api.get(self._route))):
            return
        called = await names.rooms(api)
        rooms = {
            one["room"]: f"The satellite in {called[one['room']]}"
            for one in await api.get("/satellites")
            if one["connected"]
        }
        with page, editing.form(f"Voice of {self._name}", "Enrol", self._enrol, self._then):
            parts.hint(
                "Read a few sentences, alone and somewhere quiet. The satellite that they use most gives the"
                " best result. No recording is kept."
            )
            self._room = editing.choice("Listen with", rooms, None, "This browser's microphone")
            self._room.on_value_change(self._choose_room)
            self._sentence = ui.label().classes("title copyable")
            with parts.box("line"):
                self._record = ui.button("Record", icon="mic").props("outline")
                self._record.on("click", self._recorded, js_handler=f"async () => {SCRIPT}.toggle(emit)")
                self._listen = ui.button("Listen", icon="hearing", on_click=self._hear).props("outline")
                editing.file_button(
                    "Use recordings", "audio/*,.webm", LARGEST_RECORDING, self._measure, MOST_CLIPS
                )
            self._status = ui.label().props("role=status")
            self._progress = ui.linear_progress(show_value=False).props('rounded aria-label="Speech so far"')
            self._total = parts.hint("")
            with parts.box("line") as enrolled:
                self._add = ui.checkbox("Add to the voice that is enrolled", value=voice["enrolled"]).classes(
                    "grow"
                )
                ui.button("Forget the voice", color="negative", on_click=self._forget).props("flat")
            enrolled.set_visibility(voice["enrolled"])
            self._window = next(each for each in enrolled.ancestors() if isinstance(each, ui.dialog))
            self._window.on("before-hide", js_handler=f"async () => {SCRIPT}.stop()")
        self._sentences = voice["sentences"]
        self._show()

    @property
    def _next(self) -> int:
        return len(self._clips) % len(self._sentences)

    def _show(self) -> None:
        seconds, in_room = sum(clip["seconds"] for clip in self._clips), bool(forms.read(self._room))
        self._sentence.text = self._sentences[self._next]
        self._progress.value = min(1, seconds / ENOUGH_SECONDS)
        self._total.text = f"{seconds:.0f} seconds of speech so far. A new voice takes {ENOUGH_SECONDS}."
        self._listen.set_visibility(in_room)
        self._record.set_visibility(not in_room)

    def _tell(self, text: str, tone: parts.Tone = "plain") -> None:
        self._status.set_text(text).classes(replace=f"told {tone}")

    async def _choose_room(self) -> None:
        if voice := await parts.attempt(self._api.get(self._route, room=forms.read(self._room))):
            self._sentences = voice["sentences"]
        self._show()

    async def _keep(self, measuring: Awaitable[Row], label: str) -> None:
        try:
            self._clips.append(await measuring)
        except Refusal as refusal:
            self._tell(f"{label}: {refusal}", "negative")
        else:
            self._tell(f"{label} is good.", "positive")
        self._show()

    async def _measure(self, label: str, recording: bytes) -> None:
        self._tell("Measuring. The first time, a model is downloaded.")
        await self._keep(self._api.post(f"{self._route}/clips", recording), label)

    async def _hear(self) -> None:
        self._tell("Say the wake word, and then read the sentence.")
        self._listen.props("loading")
        reading = {"room": forms.read(self._room), "sentence": self._next}
        await self._keep(self._api.post(f"{self._route}/readings", reading), "That reading")
        self._listen.props(remove="loading")

    async def _recorded(self, event: GenericEventArguments) -> None:
        started = "started" in event.args
        self._record.set_text("Stop" if started else "Record").set_icon("stop" if started else "mic")
        if started:
            self._tell("Read the sentence, and then press Stop.")
        elif "error" in event.args:
            self._tell(event.args["error"], "negative")
        elif self._window.value:
            await self._measure("That recording", base64.b64decode(event.args["audio"]))

    async def _enrol(self) -> None:
        clips = editing.needed([clip["id"] for clip in self._clips[-MOST_CLIPS:]], "Record a sentence first.")
        await self._api.put(self._route, {"clips": clips, "add": self._add.value})

    async def _forget(self) -> None:
        async def forget() -> None:
            await self._api.delete(self._route)
            self._window.close()

        detail = "Lares no longer recognises them, until they enrol again."
        await editing.act_if_sure(f"Forget the voice of {self._name}?", "Forget", detail, forget, self._then)
