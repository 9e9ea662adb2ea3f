"""The dialog that adds or changes an engine."""

from typing import Any

from nicegui import ui
from nicegui.elements.mixins.value_element import ValueElement

from lares.web.panel import forms, parts
from lares.web.panel.api import Api, Refusal, path
from lares_contracts.engines import STAGES, Engine, Stage

KINDS = {
    "llm": "LLM",
    "transcription": "Transcription server",
    "speech": "Speech server",
    "elevenlabs": "ElevenLabs",
    "home_assistant": "Home Assistant voice",
}
USED = {
    "llm": ("model", "url", "key", "tools", "local", "price_in", "price_out", "reserved"),
    "transcription": ("url", "model", "key", "local", "price"),
    "speech": ("url", "model", "voice", "key", "local", "price", "tags", "reserved"),
    "elevenlabs": ("key", "voice", "model", "url", "local", "price", "tags", "reserved"),
    "home_assistant": ("model", "voice", "local", "price", "reserved"),
}
LABELS = {
    "key": "API key",
    "tools": "Tool calls",
    "local": "Free to use",
    "price_in": "Price of 1M tokens sent",
    "price_out": "Price of 1M tokens received",
    "tags": "Performs audio tags",
    "reserved": "Only for personas that name it",
}
PRICES = {"stt": "Price of an hour", "tts": "Price of 1M characters"}
ADVICE = {
    "llm": "Name the model as provider/model, such as ollama_chat/qwen3:8b or anthropic/claude-haiku-4-5.",
    "transcription": "A server with OpenAI's audio API. Its address usually ends in /v1.",
    "speech": "A server with OpenAI's audio API. Its address usually ends in /v1.",
    "elevenlabs": "It needs a key, and the id of a voice for the personas that name none.",
    "home_assistant": "The model is one of Home Assistant's tts entities, such as tts.piper.",
}
FIELDS = forms.fields(Engine.model_json_schema())


async def edit(api: Api, stage: Stage, row: dict[str, Any] | None) -> None:
    old = row["settings"] if row else {}
    kinds = {kind: KINDS[kind] for kind, its in STAGES.items() if its == stage}
    controls: dict[str, ValueElement[Any]] = {}

    def held(name: str) -> Any:
        return None if name == "key" else old.get(name, FIELDS[name].get("default"))

    def fill() -> None:
        advice.text, typed = ADVICE[kind.value], {name: forms.read(each) for name, each in controls.items()}
        controls.clear()
        with place.clear():
            for name in USED[kind.value]:
                label = PRICES[stage] if name == "price" else LABELS.get(name) or forms.title(name)
                choices = forms.described("llm.tools")["choices"] if name == "tools" else None
                controls[name] = forms.control(label, FIELDS[name], typed.get(name, held(name)), choices)
                if isinstance(controls[name], ui.input | ui.number):
                    controls[name].on("keydown.enter", save)
        if key := controls.get("key"):
            key.props("type=password autocomplete=new-password stack-label")
            key.props["placeholder"] = "Set, and never shown" if old.get("key") else "Not set"

    async def save() -> None:
        # Only what was changed, so that a key is kept, and is not sent on to another host.
        changes = {name: new for name, each in controls.items() if (new := forms.read(each)) != held(name)}
        call = (
            api.patch(path("engines", row["id"]), changes)
            if row
            else api.post("/engines", {"id": forms.read(title) or "", "kind": kind.value, **changes})
        )
        try:
            placed = await call
        except Refusal as refusal:
            error.text = str(refusal).replace("id: ", "Name: ")
        else:
            ui.notify(placed["note"] or "Saved", multi_line=bool(placed["note"]))
            window.submit(True)

    with parts.dialog(f"Change {row['id']}" if row else "Add an engine") as window:
        title = ui.input("Name").props("autofocus autocomplete=off").on("keydown.enter", save)
        kind = ui.select(kinds, label="Kind", value=old.get("kind", next(iter(kinds))), on_change=fill)
        title.visible, kind.visible = not row, not row and len(kinds) > 1
        advice, place = parts.hint(""), parts.box("grid narrow")
        error = ui.label().classes("note negative").props("role=alert")
        with parts.box("line end"):
            ui.button("Cancel", on_click=window.close).props("flat")
            ui.button("Save", on_click=save)
        fill()
    await window
