"""A persona's file: editing, copying, uploading and deleting it."""

from functools import partial
from pathlib import Path

from nicegui import ui

from lares.runtime.files import text_of
from lares.runtime.limits import LARGEST_PERSONA
from lares.runtime.trouble import Trouble
from lares.web.panel import editing, forms, parts
from lares.web.panel.api import Api, path
from lares.web.panel.names import Row


async def edit(api: Api, persona: Row, then: editing.Call, copy: bool = False) -> None:
    if not (shown := await parts.attempt(api.get(path("personas", persona["id"])))):
        return
    if copy:
        advice = "Give it a name, aliases and a wake word of its own: no two personas may share one."
        _editor(api, f"Copy {persona['name']}", advice, f"my_{persona['id']}", shown["text"], then)
    else:
        advice = (
            "" if persona["file"] else "Saving keeps your own version. Delete that, and this one is back."
        )
        _editor(api, f"Edit {persona['name']}", advice, persona["id"], shown["text"], then, replace=True)


def upload_button(api: Api, then: editing.Call) -> None:
    async def take(name: str, content: bytes) -> None:
        try:
            text = text_of(Path(name), content, LARGEST_PERSONA)
        except Trouble as trouble:
            return ui.notify(str(trouble), type="negative")
        advice = "Read it before you save it: its prompt steers the model that works your house."
        return _editor(api, "Add a persona", advice, Path(name).stem, text, then)

    editing.file_button("Upload a persona", ".yaml,.yml", LARGEST_PERSONA, take)


async def remove(api: Api, persona: Row, then: editing.Call) -> None:
    detail = "Its file is set aside. If it replaced one that comes with Lares, that one is back."
    delete = partial(api.delete, path("personas", persona["id"]))
    await editing.act_if_sure(f"Delete {persona['name']}?", "Delete", detail, delete, then)


def _editor(
    api: Api, title: str, advice: str, stem: str, text: str, then: editing.Call, replace: bool = False
) -> None:
    async def save() -> None:
        file = f"{editing.needed(forms.read(name), 'Give its file a name.')}.yaml"
        await api.post("/personas", {"file": file, "text": content.value, "replace": overwrite.value})

    def download() -> None:
        ui.download.content(content.value or "", f"{name.value}.yaml")

    with editing.form(title, "Save", save, then):
        with parts.box("line tight"):
            parts.hint(advice).classes("grow")
            parts.icon_button("download", "Download the file", download)
        with parts.box("pair") as naming:
            name = ui.input("File name", value=stem).props("suffix=.yaml")
            overwrite = ui.checkbox("Replace mine of that name", value=replace)
        naming.set_visibility(not replace)
        content = ui.textarea("YAML", value=text).classes("persona-file").props("spellcheck=false wrap=off")
