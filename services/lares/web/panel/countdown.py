"""The time left until a moment, ticking in the browser."""

from datetime import datetime

from nicegui import ui

from lares_contracts.base import now


class Countdown(ui.element, component="countdown.js", default_classes="hint"):
    def __init__(self, until: str) -> None:
        super().__init__()
        self.props["seconds"] = (datetime.fromisoformat(until) - now()).total_seconds()
