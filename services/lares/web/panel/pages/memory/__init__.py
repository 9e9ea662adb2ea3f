"""What Lares remembers: one's own, and the household's."""

from dataclasses import replace

from nicegui import ui

from lares.web.panel import browsing, editing, forms, names, parts
from lares.web.panel.pages.memory.facts import facts
from lares.web.panel.pages.memory.whispers import whispers
from lares.web.panel.visit import Visit, page


@page("/memory", "Memory", "psychology", order=30, rights="resident")
async def memory(visit: Visit) -> None:
    async def show(person: str | None) -> None:
        reader = replace(visit, me=visit.me.model_copy(update={"person": person}))
        with place.clear(), parts.box("stack tab"):
            if person and person != visit.me.person:
                ui.label(f"You are reading the memory of {people[person]}.").classes("warning")
            await browsing.tabs(reader, {"Memories": facts, "Whispers": whispers})

    place, people = parts.box("stack"), await names.people(visit.api) if visit.owner else {}
    await show(visit.me.person)
    if people.keys() - {visit.me.person}:
        about = "As an owner, you can look after another person's. It shows what is personal to them."
        with parts.card("Someone else's memory", about):
            unset = None if visit.me.person else "Nobody in particular"
            reader = editing.choice("Read as", people, visit.me.person, unset)
            reader.on_value_change(lambda: show(forms.read(reader)))
