"""Changing things: a form in a dialog, a choice of files, and asking before something goes."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from nicegui import ui
from nicegui.events import MultiUploadEventArguments

from lares.web.panel import forms, parts
from lares.web.panel.api import Refusal

Call = Callable[[], Awaitable[object]]


def needed(value: Any, complaint: str) -> Any:
    if not value:
        raise Refusal(422, complaint)
    return value


@contextmanager
def form(title: str, verb: str, submit: Call, then: Call) -> Iterator[None]:
    """It stays open, with all that was typed, if `submit` is refused. Otherwise `then` follows."""
    page = ui.context.client.content

    async def send() -> None:
        if button.props.get("loading"):
            return
        button.props("loading")
        try:
            await submit()
        except Refusal as refusal:
            mistake.text = str(refusal)
            button.props(remove="loading")
        else:
            window.close()
            with page:
                await then()

    with parts.dialog(title) as window, ui.element("form").classes("stack").on("submit.prevent", send, []):
        window.props("no-backdrop-dismiss")
        yield
        mistake = ui.label().classes("negative told").props("role=alert")
        with parts.box("line end"):
            ui.button("Cancel", on_click=window.close).props("flat")
            button = ui.button(verb).props("type=submit")


def choice(label: str, options: Mapping[str, str], value: str | None, unset: str | None = None) -> Any:
    """With `unset`, there is a choice of that name, which `forms.read` gives as None."""
    choices = {forms.AUTOMATIC: unset, **options} if unset else options
    return forms.control(label, {}, value, choices)


async def act(call: Awaitable[object], then: Call, done: str = "") -> None:
    await parts.attempt(call, done)
    await then()


async def act_if_sure(question: str, verb: str, detail: str, call: Call, then: Call) -> None:
    with ui.context.client.content:  # The row that was pressed may be redrawn meanwhile.
        if await parts.confirm(question, verb, detail):
            await act(call(), then)


def file_button(
    label: str, accept: str, largest: int, take: Callable[[str, bytes], Awaitable[object]], most: int = 1
) -> ui.button:
    """`take` is given each file's name and content."""

    async def arrived(event: MultiUploadEventArguments) -> None:
        upload.reset()
        button.props("loading")
        try:
            for file in event.files:
                await take(file.name, await file.read())
        finally:
            button.props(remove="loading")

    limit = f"Choose up to {most} files" if most > 1 else "Choose a file"
    size = f"{largest // 10**6} MB" if largest >= 10**6 else f"{largest // 1000} kB"
    upload = ui.upload(
        multiple=most > 1,
        max_files=most,
        max_total_size=largest,
        auto_upload=True,
        on_multi_upload=arrived,
        on_rejected=lambda: ui.notify(f"{limit} ({accept}), within {size}.", type="negative"),
    ).style("display: none")
    upload.props["accept"] = accept
    button = ui.button(label, icon="upload").props("flat")
    # In the browser, since only a click of the user's own may open the picker.
    return button.on(
        "click", js_handler=f"() => getHtmlElement({upload.id}).querySelector('input[type=file]').click()"
    )


def dial(label: str, value: int) -> Any:
    """From 0 to 100."""
    with parts.box("dial"):
        ui.label(label)
        slider = ui.slider(min=0, max=100, value=value)
        slider.props["aria-label"] = label
        shown = parts.hint(str(value))
    return slider.on_value_change(lambda event: shown.set_text(str(event.value)))
