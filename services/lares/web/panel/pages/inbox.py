"""What the loops had to tell."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from nicegui import ui

from lares.web.panel import browsing, parts
from lares.web.panel.visit import Visit, page

Row = Mapping[str, Any]
PAGE, MOST = 30, 500
ICONS = {
    "reminder": "notifications_none",
    "ringing": "alarm",
    "judged": "psychology",
    "fired": "autorenew",
    "text": "mail_outline",
}
"""The others tell of something that went wrong."""


@page("/inbox", "Inbox", "inbox", order=20, rights="resident")
async def inbox(visit: Visit) -> None:
    shown, person = PAGE, None if await browsing.everyones(visit, "/inbox") else visit.me.person

    async def load() -> tuple[list[Row], int]:
        rows = await visit.api.get("/inbox", most=MOST, person=person)
        return sorted(rows, key=lambda row: (row["read"], -row["id"])), shown

    async def mark(verb: str, rows: list[Row]) -> None:
        """By id, so that what has come since the page was drawn is left alone."""
        await parts.attempt(visit.api.post(f"/inbox/{verb}", {"items": [row["id"] for row in rows]}))
        await refresh()

    def theirs(row: Row) -> bool:
        return visit.owner or bool(row["facts"]["maker"]["person"] == visit.me.person)

    async def clear(rows: list[Row]) -> None:
        question = "Clear the inbox?" if len(rows) > 1 else "Remove this item?"
        detail = f"{len(rows)} items are removed." if len(rows) > 1 else rows[0]["text"] or ""
        with home:  # Its button may be redrawn meanwhile.
            if await parts.confirm(question, "Remove", detail):
                await mark("clear", rows)

    async def more() -> None:
        nonlocal shown
        shown += PAGE
        await refresh()

    def line(row: Row) -> None:
        text = row["text"] or "It cannot be put into words just now."
        with parts.item(text, visit.when(row["at"]), ICONS.get(row["about"], "error_outline")):
            if row["loop"] is not None:
                ui.link(f"Loop {row['loop']}", f"/loops?id={row['loop']}").classes("hint")
            if not row["read"]:
                parts.icon_button("done", "Mark as read", partial(mark, "read", [row]))
            if theirs(row):
                parts.icon_button("delete", "Remove", partial(clear, [row]))

    def draw(loaded: tuple[list[Row], int]) -> None:
        rows, most = loaded
        if not rows:
            with parts.card():
                advice = "Reminders, what your loops notice and anything that goes wrong are kept here."
                return parts.empty("inbox", "Nothing in the inbox", advice)
        unread = [row for row in rows if not row["read"]]
        with parts.box("line"):
            ui.label(f"{len(unread)} unread" if unread else "All read").classes("title")
            ui.space()
            if unread:
                ui.button("Mark all read", icon="done_all", on_click=partial(mark, "read", unread)).props(
                    "flat"
                )
            if own := [*filter(theirs, rows)]:
                ui.button("Clear", icon="delete_sweep", on_click=partial(clear, own)).props("flat")
        for title, part in (("Unread", unread[:most]), ("Read", rows[len(unread) : most])):
            if part:
                with parts.card(title):
                    for row in part:
                        line(row)
        if len(rows) > most:
            ui.button(f"Show more ({len(rows) - most})", on_click=more).props("flat")
        return None

    with parts.box("stack") as home:
        refresh = await parts.live(load, draw, every=5)
