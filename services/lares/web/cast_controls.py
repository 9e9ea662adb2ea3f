"""Home Assistant's selects for who answers."""

from collections.abc import Callable, Iterable
from functools import partial

from lares.runtime.controls import Offers
from lares.web.cast import CHOOSERS, ERAS
from lares.web.hub import Hub
from lares_contracts.controls import Control
from lares_contracts.settings import RoomSettings

AUTO = "auto"


def cast_offers(hub: Hub, rooms: Iterable[str]) -> Offers:
    settings, offers = hub.settings.current, dict[Control, Callable[[str], object]]()

    def select(key: str, name: str, chosen: str | None, *words: str, room: str | None = None) -> Control:
        options = (AUTO, *words, *hub.personas.playing)
        # A persona that has gone decides nothing, and Home Assistant refuses a state that is no option.
        value = chosen if chosen in options else AUTO
        return Control(platform="select", key=key, name=name, room=room, options=options, value=value)

    def set_house(key: str, option: str) -> None:
        hub.change(key, None if option == AUTO else option)

    def set_room(room: str, option: str) -> None:
        hub.amend("rooms", RoomSettings, room, {"persona": None if option == AUTO else option})

    offers[select("routing", "Routing", settings.personas.fixed)] = partial(set_house, "personas.fixed")
    for era in ERAS:
        key, chosen = f"personas.{era}", getattr(settings.personas, era)
        control = select(f"{era}_persona", f"{era.capitalize()} persona", chosen, *CHOOSERS[key])
        offers[control] = partial(set_house, key)
    for room in rooms:
        offers[select("persona", "Persona", settings.room(room).persona, room=room)] = partial(set_room, room)
    return offers
