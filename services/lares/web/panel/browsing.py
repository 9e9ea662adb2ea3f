"""Finding one's way in a page: tabs, and long lists a part at a time."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from nicegui import ui

from lares.web.panel import parts
from lares.web.panel.api import Refusal
from lares.web.panel.visit import Builder, Visit

T = TypeVar("T")
AT_ONCE = 40


async def tabs(visit: Visit, builders: Mapping[str, Builder]) -> None:
    """Each is built when it is chosen. `?tab=` names one by its last word, and is kept for a reload."""
    keys = {name: name.split()[-1].lower() for name in builders}

    async def chosen() -> None:
        key = json.dumps(keys[str(bar.value)])
        ui.run_javascript(
            f'{{ const here = new URL(location); here.searchParams.set("tab", {key});'
            ' history.replaceState(history.state, "", here); }'
        )
        await show()

    async def show() -> None:
        # A box of its own, so that a slow tab that was left draws nothing into the next.
        with place.clear(), parts.box("stack tab"):
            try:
                await builders[str(bar.value)](visit)
            except Refusal as refusal:
                parts.refused(refusal)

    first = next((name for name in builders if keys[name] == visit.query.get("tab")), next(iter(builders)))
    with ui.tabs().props("no-caps dense align=left active-color=primary") as bar:
        for name in builders:
            ui.tab(name)
    bar.set_value(first).on_value_change(chosen)
    place = parts.box("stack")
    await show()


async def everyones(visit: Visit, address: str) -> bool:
    """Whether an owner has asked for what is personal to others. It offers the choice, if there is one."""
    if not (visit.owner and visit.me.person and len(await visit.api.get("/people")) > 1):
        return False
    wide, asked = f"{address}?whose=everyone", visit.query.get("whose") == "everyone"
    parts.pills("Whose", {address: "Yours and shared", wide: "Everyone's"}, wide if asked else address)
    if asked:
        ui.label("This includes what is personal to others.").classes("warning")
    return asked


def paged(rows: Sequence[T], draw: Callable[[Sequence[T]], object], at_once: int = AT_ONCE) -> None:
    place, shown = parts.box("stack"), 0

    def extend() -> None:
        nonlocal shown
        with place:
            draw(rows[shown : shown + at_once])
        shown += at_once
        more.text = f"Show more ({len(rows) - shown:,} left)"
        more.set_visibility(shown < len(rows))

    more = ui.button(on_click=extend).props("flat")
    extend()


def search_box(label: str, value: str = "") -> ui.input:
    box = ui.input(label, value=value).props("clearable debounce=250 autocomplete=off").classes("grow")
    with box.add_slot("prepend"):
        ui.icon("search")
    return box


def matches(words: str | None, *texts: str | None) -> bool:
    text = " ".join(filter(None, texts)).casefold()
    return all(word in text for word in (words or "").casefold().split())
