"""One room's settings, and a test announcement."""

from nicegui import ui

from lares.web.panel import editing, forms, names, parts
from lares.web.panel.api import Api, Refusal, path
from lares.web.panel.names import Names, Row

UNHEARD = {
    "do_not_disturb": "It was held back, since do not disturb is on.",
    "quiet_hours": "It was held back by the quiet hours.",
    "expired": "The room was busy for too long.",
    "failed": "It could not be played. Test the room's satellite or player.",
}


def edit(api: Api, room: Row, rooms: Names, personas: Names, players: Names, then: editing.Call) -> None:
    async def save() -> None:
        given = {key: forms.read(field) for key, field in fields.items()}
        given["player"] = forms.read(typed) or given["player"]
        await api.patch(
            path("rooms", room["id"]), {key: new for key, new in given.items() if new != room[key]}
        )

    others = {key: rooms[key] for key in (*rooms, *room["open_to"]) if key != room["id"]}
    with editing.form(rooms[room["id"]], "Save", save, then):
        fields = {"volume": editing.dial("Volume", room["volume"])}
        fields["muted"] = ui.switch("Mute its microphones", value=room["muted"])
        with parts.box("pair"):
            fields["language"] = editing.choice("Language", names.LANGUAGES, room["language"], "The house's")
            fields["persona"] = editing.choice("Who answers", personas, room["persona"], "As in the house")
            fields["player"] = editing.choice("Speaks through", players, room["player"], "Its satellites")
            typed = ui.input("Or another player", placeholder="media_player.kitchen")
        parts.hint("A player that is not exposed to Assist is not listed. Type its id.")
        fields["open_to"] = ui.select(others, label="Open to", value=list(room["open_to"]), multiple=True)
        parts.hint("The rooms from which this one can be overheard. It holds both ways.")


def announce(api: Api, room: str, name: str) -> None:
    async def say() -> None:
        said = await api.post(
            "/say", {"text": editing.needed(forms.read(text), "Type what to say."), "room": room}
        )
        if (fate := said["rooms"].get(room, "failed")) not in ("played", "interrupted"):
            raise Refusal(409, UNHEARD.get(said.get("why", fate), "It was held back."))

    async def told() -> None:
        ui.notify(f"Played in {name}")

    with editing.form(f"Announce in {name}", "Say it", say, told):
        text = ui.input("What to say", value="This is a test.").props("autofocus")
