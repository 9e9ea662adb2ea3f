"""New loops, from a sentence or from YAML."""

from contextlib import suppress
from pathlib import Path

from nicegui import ui

from lares.runtime.files import text_of
from lares.runtime.limits import LARGEST_LOOPS
from lares.runtime.trouble import Trouble
from lares.web.panel import parts
from lares.web.panel.api import Refusal
from lares.web.panel.editing import file_button
from lares.web.panel.pages.loops import saving
from lares.web.panel.pages.loops.saving import Row
from lares.web.panel.visit import Visit

EXAMPLE = """\
- name: Bins
  trigger: {times: "19:00", days: [tue]}
  actions: {text: take the bins out}
"""


async def from_sentence(visit: Visit) -> None:
    rooms: dict[str, str] = {}
    with suppress(Refusal):
        rooms = (await visit.api.get("/talk"))["rooms"]
    drafts: list[Row] = []

    def forget() -> None:
        drafts.clear()
        shown.clear()
        button.text = "Read it back"

    async def check() -> None:
        if not (text := sentence.value.strip()):
            raise Refusal(422, "Say what should happen, and when.")
        wish = {"text": text, "room": room.value or None, "person": visit.me.person}
        found = await visit.api.post("/loops/draft", wish)
        checked = [await visit.api.post("/loops/check", draft) for draft in found]
        if (text, wish["room"]) == (sentence.value.strip(), room.value or None):
            drafts[:] = found
            with shown.clear():
                for draft, each in zip(found, checked, strict=True):
                    saving.read_back(draft["rule"], each)
            button.text = "Save loop" if len(drafts) == 1 else f"Save {len(drafts)} loops"

    async def save() -> None:
        while drafts:
            if not await saving.settled(visit, await visit.api.post("/loops", drafts[0])):
                return
            del drafts[:1]
        ui.notify("Saved")
        window.close()

    with parts.dialog("New loop") as window:
        parts.hint("Say what should happen, and when. Nothing is saved until it has been read back to you.")
        sentence = ui.input("Sentence", placeholder="When the back door opens, tell me", on_change=forget)
        sentence.props("autofocus autogrow autocomplete=off maxlength=2000 stack-label")
        room = ui.select({"": "No room", **rooms}, label="Said in", value="", on_change=forget)
        parts.hint("It speaks in that room, and “the light” is the one there.")
        shown, mistake = parts.box("stack").props("role=status"), saving.mistakes()
        proceed = saving.guarded_by(mistake, lambda: save() if drafts else check())
        sentence.on("keydown.enter.prevent", proceed)
        button = saving.footer(window, "Read it back", proceed)
    await window


async def from_yaml(visit: Visit) -> None:
    async def chosen(name: str, content: bytes) -> None:
        try:
            text.value, mistake.text = text_of(Path(name), content, LARGEST_LOOPS), ""
        except Trouble as trouble:
            mistake.text = str(trouble)

    async def store() -> None:
        skipped.clear()
        content = text.value.encode()
        done = await visit.api.post("/loops/import", content, check=True, file="YAML")
        if done["guarded"] and not await saving.allowed(visit, done["guarded"]):
            return
        done = await visit.api.post("/loops/import", content, yes=bool(done["guarded"]), file="YAML")
        added = f"Added {len(done['added'])} loop{'' if len(done['added']) == 1 else 's'}."
        if done["added"] and not done["skipped"]:
            ui.notify(added)
            window.close()
            return
        with skipped, parts.box("read-back"):
            ui.label(added)
            for each in done["skipped"][:10]:
                parts.hint(f"Line {each['line']} was skipped: {each['why']}.")
            if len(done["skipped"]) > 10:
                parts.hint(f"And {len(done['skipped']) - 10} more.")

    with parts.dialog("Add from YAML") as window:
        parts.hint(
            "Write one loop or many, or open a file that was exported. After a mistake, none is added."
        )
        with parts.box("line"):
            file_button("Open a file", ".yaml,.yml", LARGEST_LOOPS, chosen)
        text = saving.yaml_field(placeholder=EXAMPLE)
        skipped, mistake = parts.box("stack").props("role=status"), saving.mistakes()
        saving.footer(window, "Add", saving.guarded_by(mistake, store))
    await window
