"""Adding or changing one fact."""

from collections.abc import Mapping

from nicegui import ui

from lares.web.panel import editing, forms, names, parts
from lares.web.panel.api import path
from lares.web.panel.names import Row
from lares.web.panel.visit import Visit
from lares_contracts.memory import PROFILE

SCOPES = {"personal": "Personal", "couple": "Shared with a partner", "household": "The household's"}
GROUPS = {group: names.plain(group) for group in ("general", "people", *PROFILE)} | {"todo": "To do"}
SPANS = {"never": "For good", "1d": "For a day", "1w": "For a week", "30d": "For a month"}
OUTCOMES = {"merged": "That was known already", "replaced": "It replaces an older memory"}


def edit(visit: Visit, fact: Row, groups: Mapping[str, str], then: editing.Call) -> None:
    """An empty `fact` is a new one."""
    person = visit.me.person

    async def save() -> None:
        given = {key: forms.read(field) for key, field in fields.items()}
        editing.needed(given["text"], "Write what to remember.")
        if fact:
            changes = {key: new for key, new in given.items() if new not in (None, fact[key])}
            await visit.api.patch(path("memory", fact["id"]), changes, person=person)
        else:
            report = await visit.api.post("/memory", given, person=person)
            ui.notify(OUTCOMES.get(report["outcome"], "Remembered"))

    with editing.form("Edit the memory" if fact else "Add a memory", "Save", save, then):
        text = ui.input("Memory", value=fact.get("text", ""), placeholder="I take my coffee black")
        fields: Row = {"text": text.props("autofocus maxlength=500 autocomplete=off")}
        with parts.box("pair"):
            scope = fact.get("scope", "personal" if person else "household")
            fields["scope"] = editing.choice("Whose", SCOPES, scope)
            fields["group"] = editing.choice("Group", groups, fact.get("group", "general"))
            until = fact.get("expires") and f"Until {visit.when(fact['expires'])}"
            fields["expires"] = editing.choice("Keep", SPANS, None if until else "never", until)
            if fact and fact["state"] != "superseded":
                fields["state"] = editing.choice(
                    "State", {"active": "In use", "archived": "Archived"}, fact["state"]
                )
        fields["pinned"] = ui.switch(
            "Pinned: the personas always have it in mind", value=fact.get("pinned", False)
        )
