"""A form whose values are tested together, and saved only if they work."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from nicegui import ui

from lares.web.panel import forms, parts
from lares.web.panel.api import Refusal
from lares.web.panel.visit import Visit
from lares_contracts.settings import SECRETS

Row = Mapping[str, Any]
Send = Callable[[dict[str, Any]], Awaitable[Row]]
TEST = "Test and save"


async def section(visit: Visit, name: str) -> dict[str, Row]:
    """The rows of `GET /settings` in one section, by field."""
    rows = await visit.api.get("/settings")
    return {row["key"].partition(".")[2]: row for row in rows if row["key"].startswith(f"{name}.")}


class Trial:
    """`passed` holds from a good test until the next edit."""

    def __init__(self, rows: Mapping[str, Row], send: Send, scheme: str = "http") -> None:
        """`scheme` is for an address that is typed without one."""
        self._rows, self._send, self._scheme = rows, send, scheme
        self.fields: dict[str, ui.input] = {}
        self.verb, self.passed, self.saved = TEST, False, False
        self.on_change: Callable[[], None] = lambda: None
        self.on_enter: Callable[[], Awaitable[None]] = self.run

    def field(self, name: str, label: str, example: str = "", about: str = "") -> ui.input:
        row = self._rows[name]
        secret = row["key"] in SECRETS
        with parts.box("field"):
            field = self.fields[name] = ui.input(label, value="" if secret else row["value"] or "")
            field.props("stack-label autocomplete=off autocapitalize=none spellcheck=false")
            field.props["placeholder"] = "Set, and never shown" if secret and row["value"] else example
            if secret:
                field.props("type=password autocomplete=new-password")
            if row["variable"]:
                field.props("disable")
                about = f"Locked: it is set by the variable {row['variable']}."
            parts.hint(about).set_visibility(bool(about))
        return field.on_value_change(self.edited).on("keydown.enter", lambda: self.on_enter())

    def verdict(self) -> None:
        """Where the result is shown."""
        self._verdict = ui.label().classes("setup-verdict").props("role=status")

    def edited(self) -> None:
        self._show("", "plain")

    async def run(self) -> None:
        given = self._given()
        self._show("Testing…" if self.verb == TEST else "", "quiet")
        try:
            proved = await self._send(given)
        except Refusal as refusal:
            name, colon, cause = str(refusal).partition(": ")
            named = f"{self.fields[name].label}: {cause}" if colon and name in self.fields else str(refusal)
            self._show(f"Not saved. {forms.plainly(named)}", "negative")
        else:
            self.saved = True
            if given == self._given():
                self._show(f"Saved. {proved['text']}", "positive")

    def _given(self) -> dict[str, Any]:
        """A secret that was left empty is left out, which keeps the stored one."""
        given = {name: forms.read(field) for name, field in self.fields.items()}
        if (url := given.get("url")) and "://" not in url:
            given["url"] = f"{self._scheme}://{url}"
        return {name: value for name, value in given.items() if value is not None}

    def _show(self, text: str, tone: str) -> None:
        self.passed, self._verdict.text = tone == "positive", text
        self._verdict.classes(replace=f"setup-verdict {tone}")
        if text:
            self._verdict.run_method("scrollIntoView", {"block": "nearest"})
        self.on_change()
