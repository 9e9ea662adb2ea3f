"""Each persona's pieces, to hear, approve and delete."""

from functools import partial

from nicegui import ui

from lares.web.panel import names, parts
from lares.web.panel.api import path
from lares.web.panel.names import Row
from lares.web.panel.pages.personas.voices import play_button
from lares.web.panel.visit import Visit

KINDS = {"theme": "Theme", "chime": "Alarm chime", "stinger": "Stinger", "wake": "Wake chime"}


async def pieces(visit: Visit) -> None:
    api, cast = visit.api, await names.personas(visit.api)

    async def compose() -> None:
        button.props("loading")
        await parts.attempt(api.post("/music", {"persona": persona.value, "kind": kind.value}))
        button.props(remove="loading")
        await refresh()

    async def approve(piece: Row) -> None:
        await parts.attempt(api.patch(path("music", piece["id"]), {"approved": not piece["approved"]}))
        await refresh()

    async def delete(piece: Row, name: str) -> None:
        if await parts.confirm(f"Delete {name}?", "Delete"):
            await parts.attempt(api.delete(path("music", piece["id"])))
            await refresh()

    def draw(rows: list[Row]) -> None:
        if not rows:
            parts.empty("music_note", "No music yet", "Until you approve a piece, stock sounds are played.")
        for owner in sorted({row["persona"] for row in rows}):
            with parts.card(cast.get(owner, owner)):
                for row in sorted(
                    (row for row in rows if row["persona"] == owner), key=lambda row: row["kind"]
                ):
                    name = f"the {KINDS[row['kind']].lower()} of {cast.get(owner, owner)}"
                    line, player = parts.box("stack"), parts.box("sample")
                    with line, parts.item(KINDS[row["kind"]], f"{row['seconds']:.2g} s · {row['about']}"):
                        if row["approved"]:
                            parts.badge("In use", "positive")
                        play_button(name, partial(api.get, path("music", row["id"], "audio")), player)
                        verb = "Withdraw" if row["approved"] else "Approve"
                        ui.button(verb, on_click=partial(approve, row)).props("flat dense")
                        parts.icon_button("delete", f"Delete {name}", partial(delete, row, name))

    with parts.card("Compose", "In the persona's style. It is used once you approve it."), parts.box("line"):
        persona = ui.select(cast, label="Persona", value=next(iter(cast))).classes("grow")
        kind = ui.select(KINDS, label="Kind", value="theme").classes("grow")
        button = ui.button("Compose", icon="music_note", on_click=compose)
    refresh = await parts.live(partial(api.get, "/music"), draw)
