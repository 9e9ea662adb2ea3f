"""What the pages are made of. All text goes in as text, and never as markup."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal, TypeVar

from nicegui import ui

from lares.web.panel.api import Refusal

T = TypeVar("T")
Tone = Literal["plain", "positive", "warning", "negative"]
Refresh = Callable[[], Awaitable[None]]


def box(classes: str) -> ui.element:
    """`stack`, `line`, `grid`, `grow`: see panel.css."""
    return ui.element("div").classes(classes)


def hint(text: str) -> ui.label:
    return ui.label(text).classes("hint")


def badge(text: str, tone: Tone = "plain") -> ui.label:
    return ui.label(text).classes(f"badge {tone}")


@contextmanager
def card(title: str = "", about: str = "") -> Iterator[ui.element]:
    """Gives the end of its title's line, for buttons."""
    with ui.element("section").classes("card stack"):
        with box("line head") as head:
            with box("grow"):
                ui.label(title).classes("title").props("role=heading aria-level=2")
                hint(about).set_visibility(bool(about))
            actions = box("line")
        head.set_visibility(bool(title))
        yield actions


@contextmanager
def item(text: str, detail: str = "", icon: str | None = None) -> Iterator[None]:
    """A row of a list. What is put inside goes at its end."""
    with box("item").props("role=listitem"):
        if icon:
            ui.icon(icon).classes("lead")
        with box("grow"):
            ui.label(text)
            if detail:
                hint(detail)
        with box("line end"):
            yield


def icon_button(icon: str, label: str, on_click: Callable[[], Any]) -> ui.button:
    button = ui.button(icon=icon, on_click=on_click, color=None).props("flat round dense").classes("quiet")
    button.props["aria-label"] = button.props["title"] = label
    return button


def pills(label: str, links: Mapping[str, str], current: str) -> None:
    """Ways to show the same thing: addresses, with their names."""
    with ui.element("nav").classes("views") as row:
        for address, name in links.items():
            ui.link(name, address).props["aria-current"] = "true" if address == current else "false"
    row.props["aria-label"] = label


def back(text: str, address: str) -> None:
    with ui.link(target=address).classes("back"):
        ui.icon("arrow_back")
        ui.label(text)


@contextmanager
def fold(classes: str = "") -> Iterator[ui.element]:
    """What is put inside shows once it is opened. Gives the line that is always seen."""
    with ui.element("details").classes(f"fold {classes}"):
        yield ui.element("summary")


def meter(share: float, tone: Tone = "plain", start: float = 0) -> None:
    """A bar, for a figure that is also given as text."""
    with box(f"meter {tone}").props("aria-hidden=true"):
        if share or start:
            box("").style(f"margin-left: {min(start, 0.995):.1%}; width: {max(0, min(share, 1 - start)):.1%}")


def empty(icon: str, title: str, advice: str = "") -> None:
    with box("empty"):
        ui.icon(icon)
        ui.label(title).classes("title")
        hint(advice)


def refused(refusal: Refusal) -> None:
    if refusal.status == 401:
        ui.run_javascript("location.reload()")
    empty("cloud_off", "This cannot be shown just now", str(refusal))


async def attempt(call: Awaitable[T], done: str = "") -> T | None:
    """Show why the API refused, and give None; or else show `done`."""
    client = ui.context.client  # The button that was pressed may be gone by the time of the answer.
    try:
        result = await call
    except Refusal as refusal:
        with client:
            ui.notify(str(refusal), type="negative", multi_line=True, timeout=8000)
        return None
    if done:
        with client:
            ui.notify(done)
    return result


@contextmanager
def dialog(title: str) -> Iterator[ui.dialog]:
    """Opens when it has been filled, and is deleted when it closes. `await` it for what was submitted."""
    with ui.context.client.content, ui.dialog() as window, ui.card().classes("dialog stack"):
        ui.label(title).classes("title").props("role=heading aria-level=2")
        yield window
    window.on("hide", window.delete)
    window.open()


async def confirm(question: str, verb: str, detail: str = "") -> bool:
    with dialog(question) as window:
        hint(detail).set_visibility(bool(detail))
        with box("line end"):
            ui.button("Cancel", on_click=lambda: window.submit(False)).props("flat autofocus")
            ui.button(verb, color="negative", on_click=lambda: window.submit(True))
    return bool(await window)


async def live(
    load: Callable[[], Awaitable[T]], draw: Callable[[T], object], every: float | None = None
) -> Refresh:
    """Draw what `load` gives, and again only when that has changed, so that focus and scrolling stay."""
    place = box("stack")
    shown: list[object] = []

    async def refresh() -> None:
        try:
            data: T | Refusal = await load()
        except Refusal as refusal:
            data = refusal
        seen = str(data) if isinstance(data, Refusal) else data
        if shown != [seen] and not place.is_deleted:
            shown[:] = [seen]
            with place.clear():
                refused(data) if isinstance(data, Refusal) else draw(data)

    await refresh()
    if every:
        ui.timer(every, refresh, immediate=False)
    return refresh
