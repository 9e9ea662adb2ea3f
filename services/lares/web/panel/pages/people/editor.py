"""Adding, changing and removing people, and the two settings of their privacy."""

from contextlib import suppress
from functools import partial

from nicegui import ui

from lares.web.panel import editing, forms, names, parts
from lares.web.panel.api import Refusal, path
from lares.web.panel.names import Row
from lares.web.panel.pages.people.profile import show_profile
from lares.web.panel.pages.people.voice import Enrolling
from lares.web.panel.visit import Visit

ROLES = {"owner": "Owner", "resident": "Resident", "guest": "Guest"}
PRIVACY = {"guest_mode": "Guest mode", "presence.shared": "Residents may overhear each other"}


async def people_editor(visit: Visit) -> None:
    async def again() -> None:
        await refresh()

    def draw(people: list[Row]) -> None:
        if not people:
            parts.empty(
                "group", "Nobody lives here yet", "Add people, so that each has a memory of their own."
            )
        called = names.of(people)
        for person in people:
            facts = (
                ROLES[person["role"]],
                person["partner"] and f"partner of {called[person['partner']]}",
                person["language"] and f"speaks {names.LANGUAGES[person['language']]}",
                person["voice"] and "voice enrolled",
            )
            with parts.item(person["name"], " · ".join(filter(None, facts)), "person"):
                name = person["name"]
                ui.button("Profile", on_click=partial(show_profile, visit, person)).props("flat dense")
                ui.button("Voice", on_click=Enrolling(visit, person, again).open).props("flat dense")
                parts.icon_button("edit", f"Edit {name}", partial(_edit, visit, person, again))
                parts.icon_button("delete", f"Remove {name}", partial(_remove, visit, person, again))

    with parts.card("People", "Each has their own memories, language and favourite persona.") as actions:
        with actions:
            ui.button("Add a person", icon="add", on_click=partial(_edit, visit, {}, again))
        refresh = await parts.live(partial(visit.api.get, "/people"), draw)
        ui.link("Passwords and logins are under Account", "/account").classes("hint")
    with parts.card("Privacy"):
        for key, label in PRIVACY.items():
            forms.setting(visit.api, await visit.api.get(path("settings", key)), label)


async def _edit(visit: Visit, person: Row, then: editing.Call) -> None:
    api, trackers, page = visit.api, {}, ui.context.client.content
    others = {key: name for key, name in (await names.people(api)).items() if key != person.get("id")}
    personas = await names.personas(api)
    with suppress(Refusal):  # People can be edited while `presence` is down.
        found = (await api.get("/presence"))["sensors"]
        trackers = {one["id"]: one["name"] for one in found if one["kind"] in ("person", "tracker")}

    async def save() -> None:
        given = {key: forms.read(field) for key, field in fields.items()}
        if person:
            await api.patch(path("people", person["id"]), {k: v for k, v in given.items() if v != person[k]})
        else:
            editing.needed(given["name"], "Give their name.")
            await api.post("/people", given)

    title = f"Edit {person['name']}" if person else "Add a person"
    with page, editing.form(title, "Save" if person else "Add", save, then):
        fields = {} if person else {"name": ui.input("Name").props("autofocus maxlength=60")}
        with parts.box("pair"):
            role = person.get("role", "resident" if others else "owner")
            fields["role"] = editing.choice("Role", ROLES, role)
            for key, label, options, unset in (
                ("partner", "Partner", others, "Nobody"),
                ("language", "Language", names.LANGUAGES, "The room's"),
                ("persona", "Favourite persona", personas, "None"),
                ("tracker", "Tracker", trackers, "By their name"),
            ):
                fields[key] = editing.choice(label, options, person.get(key), unset)
            fields["phone"] = ui.input(
                "Phone", value=person.get("phone") or "", placeholder="notify.mobile_app_ana"
            )
        parts.hint(
            "The tracker tells whether they are at home. What cannot be said aloud goes to the phone, a"
            " notify service in Home Assistant. A guest reads nobody's memories, and confirms nothing."
        )
        if not person:
            with ui.expansion("More").props("dense"):
                fields["id"] = ui.input("Short name for commands", placeholder="Made from the name").classes(
                    "full-width"
                )


async def _remove(visit: Visit, person: Row, then: editing.Call) -> None:
    await editing.act_if_sure(
        f"Remove {person['name']}?",
        "Remove",
        "Their memories, whispers, messages, login, tokens and voiceprint are erased for good.",
        partial(visit.api.delete, path("people", person["id"]), yes=True),
        then,
    )
