"""Hearing how each persona sounds."""

import base64
from collections.abc import Awaitable, Callable

from nicegui import ui

from lares.web.panel import parts
from lares.web.panel.api import Api
from lares.web.panel.names import Row
from lares.web.panel.visit import Visit


async def voice_previews(visit: Visit) -> None:
    with parts.card("Voices", "A voice is downloaded when it is first heard, which can take a minute."):
        for persona in (await visit.api.get("/personas"))["personas"]:
            with parts.item(persona["name"], persona["about"] or "", "record_voice_over"):
                listen_button(visit.api, persona, parts.box("sample"))


def listen_button(api: Api, persona: Row, place: ui.element) -> None:
    play_button(persona["name"], lambda: api.post("/previews", {"persona": persona["id"]}), place)


def play_button(name: str, fetch: Callable[[], Awaitable[bytes]], place: ui.element) -> None:
    """The player that it puts in `place` has controls, for browsers that will not start it unasked."""

    async def listen() -> None:
        button.props("loading")
        wav = await parts.attempt(fetch())
        button.props(remove="loading")
        if wav and not place.is_deleted:
            with place.clear():
                player = ui.element("audio").classes("voice-sample").props("controls autoplay")
                player.props["src"] = f"data:audio/wav;base64,{base64.b64encode(wav).decode()}"

    button = ui.button("Listen", icon="play_arrow", on_click=listen).props("flat dense")
    button.props["aria-label"] = f"Listen to {name}"
