"""Every setting, in groups. `?group=`, `?key=` and `?search=` are deep links."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from nicegui import ui

from lares.web.cast import CHOOSERS
from lares.web.panel import forms, names, parts
from lares.web.panel.pages.settings import downloads, engines, features, machines, mcp_servers
from lares.web.panel.pages.settings.grouping import FIRST, GROUPS, Group, group_of, matches
from lares.web.panel.visit import Visit, page

OTHER_CHOICES = {"random": "Anyone, at random", "rotate": "Another each day"}
MOST_FOUND = 18
EXTRAS: dict[str, Callable[[Visit], Awaitable[None]]] = {
    "home-assistant": downloads.dashboard,
    "thinking": partial(engines.ranking, "llm"),
    "hearing": partial(engines.ranking, "stt"),
    "speaking": partial(engines.ranking, "tts"),
    "announcements": features.table,
    "reach": mcp_servers.servers,
    "machines": machines.machines,
    "backup": downloads.backup,
}


@page("/settings", "Settings", "settings", order=110)
async def settings(visit: Visit) -> None:
    key = visit.query.get("key", "")
    group = group_of(key) or GROUPS.get(visit.query.get("group", FIRST))
    if not group or group.id == FIRST:
        return await _first_page(visit)
    parts.back("All settings", "/settings")
    if group.keys:
        fields = await _fields(visit, group.keys)
        with parts.card(group.title, group.about):
            fields()
    if extra := EXTRAS.get(group.id):
        await extra(visit)
    return None


async def _first_page(visit: Visit) -> None:
    search = ui.input("Search the settings", value=visit.query.get("search", "")).classes("search")
    with search.props("clearable debounce=200 type=search").add_slot("prepend"):
        ui.icon("search")

    async def load() -> tuple[str, Callable[[], None]]:
        while True:
            text = (search.value or "").strip()
            fields = await _fields(visit, matches(text)[:MOST_FOUND] if text else GROUPS[FIRST].keys)
            if text == (search.value or "").strip():
                return text, fields

    def draw(loaded: tuple[str, Callable[[], None]]) -> None:
        text, fields = loaded
        found = len(matches(text))
        groups = [each for each in GROUPS.values() if each.id != FIRST and each.matches(text)]
        if found:
            more = f"The first {MOST_FOUND} of {found}." if text and found > MOST_FOUND else ""
            with parts.card("Found" if text else GROUPS[FIRST].title, more):
                fields()
        if groups:
            with parts.card(), ui.element("nav").classes("groups").props('aria-label="Groups of settings"'):
                for group in groups:
                    _link(group)
        if not (found or groups):
            parts.empty("search_off", "No setting matches", "Rooms, people and devices have their own pages.")

    search.on_value_change(await parts.live(load, draw))


def _link(group: Group) -> None:
    with (
        ui.link(target=f"/settings?group={group.id}").classes("whole"),
        parts.item(group.title, group.about, group.icon),
    ):
        ui.icon("chevron_right").classes("quiet")


async def _fields(visit: Visit, keys: list[str]) -> Callable[[], None]:
    """Fetch what these settings need, and give what draws them."""
    rows = {row["key"]: row for row in await visit.api.get("/settings")}
    choices: dict[str, dict[str, str]] = {}
    if choosers := CHOOSERS.keys() & keys:
        cast = await names.personas(visit.api)
        choices = {
            key: cast | {word: OTHER_CHOICES.get(word, word) for word in CHOOSERS[key]} for key in choosers
        }
    for key in keys:
        if domain := forms.described(key).get("domain"):
            entities: list[dict[str, Any]] = (await visit.api.get("/house"))["entities"]
            choices[key] = {
                each["id"]: each["name"] for each in entities if each["id"].startswith(f"{domain}.")
            }

    def draw() -> None:
        with parts.box("grid"):
            for key in keys:
                element = forms.setting(visit.api, rows[key], choices=choices.get(key))
                if key == visit.query.get("key"):
                    element.props("autofocus").classes("sought")

    return draw
