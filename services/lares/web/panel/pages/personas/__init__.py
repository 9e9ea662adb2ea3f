"""The cast: each persona's character, voice and dials, and who answers when."""

from functools import partial

from nicegui import ui
from nicegui.events import GenericEventArguments

from lares.web.cast import CHOOSERS
from lares.web.panel import browsing, editing, forms, names, parts
from lares.web.panel.api import Api, path
from lares.web.panel.names import Row
from lares.web.panel.pages.personas import files, music
from lares.web.panel.pages.personas.voices import listen_button
from lares.web.panel.visit import Visit, page
from lares_contracts.personas import DIALS

WORDS = {"random": "Any, at random", "rotate": "Another each day"}
LABELS = {"personas.default": "Usually", "personas.fixed": "Always"}


@page("/personas", "Personas", "theater_comedy", order=50)
async def personas(visit: Visit) -> None:
    await browsing.tabs(visit, {"Cast": _cast, "Who answers": _who_answers, "Music": music.pieces})


async def _cast(visit: Visit) -> None:
    api = visit.api

    async def again() -> None:
        await refresh()

    def draw(listing: Row) -> None:
        if listing["mistakes"]:
            with parts.card("Mistakes in your files"):
                for mistake in listing["mistakes"]:
                    ui.label(mistake).classes("negative told")
        with parts.box("grid"):
            for persona in listing["personas"]:
                _card(api, persona, again)

    with parts.box("line"):
        parts.hint("Call one by name, and it answers. Copy one to make your own.").classes("grow")
        files.upload_button(api, again)
    refresh = await parts.live(partial(api.get, "/personas"), draw)


def _card(api: Api, persona: Row, then: editing.Call) -> None:
    name, route = persona["name"], path("personas", persona["id"], "dials")

    async def reset() -> None:
        if shown := await parts.attempt(api.patch(route, dict.fromkeys(DIALS))):
            for dial, slider in sliders.items():
                slider.value = shown["dials"][dial]

    with parts.card(name) as head:
        with head:
            if persona["language"]:
                parts.badge(names.LANGUAGES[persona["language"]])
            if persona["file"]:
                parts.badge("Yours", "positive")
        ui.label(persona["about"] or "").classes("persona quiet")
        sliders = {dial: editing.dial(names.plain(dial), persona["dials"][dial]) for dial in DIALS}
        for dial, slider in sliders.items():
            slider.on("change", partial(_turn, api, route, dial))
        line, player = parts.box("line"), parts.box("sample")
        with line:
            listen_button(api, persona, player)
            ui.space()
            parts.icon_button("restart_alt", f"Reset the dials of {name}", reset)
            parts.icon_button("edit", f"Edit {name}", partial(files.edit, api, persona, then))
            parts.icon_button(
                "content_copy", f"Copy {name}", partial(files.edit, api, persona, then, copy=True)
            )
            if persona["file"]:
                parts.icon_button("delete", f"Delete {name}", partial(files.remove, api, persona, then))


async def _turn(api: Api, route: str, dial: str, event: GenericEventArguments) -> None:
    await parts.attempt(api.patch(route, {dial: event.args}))


async def _who_answers(visit: Visit) -> None:
    cast = await names.personas(visit.api)
    rows = {row["key"]: row for row in await visit.api.get("/settings")}

    def chooser(key: str) -> None:
        choices = cast | {word: WORDS[word] for word in CHOOSERS[key]}
        forms.setting(visit.api, rows[key], LABELS.get(key, ""), choices)

    with parts.card("Who answers", "A room or a person can have their own."), parts.box("wide-grid"):
        for key in LABELS:
            chooser(key)
        forms.setting(visit.api, rows["personas.by_topic"], "Choose by topic")
        forms.setting(
            visit.api, rows["personas.variant"], "Length", {"standard": "Brief", "verbose": "Talkative"}
        )
    with parts.card("By time of day"), parts.box("wide-grid"):
        for key in CHOOSERS:
            if key not in LABELS:
                chooser(key)
