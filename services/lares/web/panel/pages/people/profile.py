"""A person's profile entries and relations."""

from functools import partial

from nicegui import ui

from lares.runtime.profile import GROUPS, RELATIONS
from lares.web.panel import editing, forms, names, parts
from lares.web.panel.api import path
from lares.web.panel.names import Row
from lares.web.panel.visit import Visit

TOPICS = {group: "Family and friends" if group == RELATIONS else names.plain(group) for group in GROUPS}


async def show_profile(visit: Visit, person: Row) -> None:
    route, own = path("people", person["id"]), person["id"] == visit.me.person
    question = f"Open the profile of {person['name']}?"

    async def store(entry: str, text: str | None) -> None:
        await visit.api.patch(f"{route}/profile", {"entries": {entry: text}})

    async def add() -> None:
        entry = editing.needed(forms.read(key), "Say what it is about, such as bedtime.")
        await store(f"{group.value}.{entry}", editing.needed(forms.read(value), "Give its value."))
        key.value = value.value = ""

    def draw(found: Row) -> None:
        if not (facts := found["profile"] + found["relations"]):
            parts.empty(
                "badge", "Nothing yet", "A bedtime, an allergy or a sister's name helps the personas."
            )
        for fact in facts:
            with parts.item(fact["text"], TOPICS[fact["group"]]):
                forget = partial(visit.api.delete, path("memory", fact["id"]), person=person["id"])
                ask = partial(
                    editing.act_if_sure, "Forget this?", "Forget", fact["text"], forget, lambda: refresh()
                )
                parts.icon_button("delete", f"Forget: {fact['text']}", ask)

    with ui.context.client.content:
        if not own and not await parts.confirm(question, "Open", "It holds their personal memories."):
            return
        with parts.dialog(f"Profile of {person['name']}") as window:
            entries = parts.box("stack")
            with ui.element("form").classes("stack") as adding:
                with parts.box("pair"):
                    group = editing.choice("Topic", TOPICS, "schedule")
                    key = ui.input("About", placeholder="bedtime")
                value = ui.input("Value", placeholder="23:00")
                parts.hint("A new value for the same thing replaces the old one.")
                with parts.box("line end"):
                    ui.button("Close", on_click=window.close).props("flat")
                    ui.button("Add").props("type=submit")
            adding.on("submit.prevent", lambda: editing.act(add(), refresh), [])
        with entries:
            refresh: parts.Refresh = await parts.live(partial(visit.api.get, route), draw)
