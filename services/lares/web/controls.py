"""The entities with which Home Assistant changes settings, speaks and asks."""

from functools import partial

from lares.runtime.controls import Controls, Offers
from lares.runtime.digits import possible_pins
from lares.runtime.trouble import Trouble
from lares.web.cast_controls import cast_offers
from lares.web.hub import Hub
from lares_contracts.controls import Control
from lares_contracts.settings import RoomSettings, Settings
from lares_contracts.speech import Say
from lares_contracts.turns import Ask


class HubControls:
    def __init__(self, hub: Hub, controls: Controls) -> None:
        self._hub, self._controls = hub, controls
        hub.on_change = self._declare
        self._declare()

    def _declare(self) -> None:
        settings = self._hub.settings.current
        quiet = settings.do_not_disturb
        offers: Offers = {
            Control(platform="switch", key="do_not_disturb", name="Do not disturb", value=quiet): partial(
                self._hub.change, "do_not_disturb"
            ),
            Control(
                platform="switch", key="guest_mode", name="Guest mode", value=settings.guest_mode
            ): self._host,
            Control(platform="notify", key="announce", name="Announce"): partial(self._announce, None),
            Control(platform="text", key="ask", name="Ask"): self._ask,
        }
        rooms = self._hub.voiced_rooms()
        for room in rooms:
            offers = {**offers, **self._of_room(room, settings)}
        self._controls.declare({**offers, **cast_offers(self._hub, rooms)})

    def _of_room(self, room: str, settings: Settings) -> Offers:
        own, here = settings.room(room), partial(Control, room=room)
        return {
            here(platform="number", key="volume", name="Volume", unit="%", value=own.volume): partial(
                self._set, room, "volume"
            ),
            here(platform="switch", key="mute", name="Mute", value=own.muted): partial(
                self._set, room, "muted"
            ),
            here(platform="notify", key="announce", name="Announce"): partial(self._announce, room),
        }

    def _set(self, room: str, field: str, value: object) -> None:
        self._hub.amend("rooms", RoomSettings, room, {field: value})

    def _host(self, guests: bool) -> None:
        settings = self._hub.settings.current
        # The guest may be the one at the dashboard, and would then be taken for the person who lives here.
        if settings.guest_mode and settings.model_copy(update={"guest_mode": guests}).sole_person:
            raise Trouble(
                "In a one-person home, guest mode ends only by `lares config set guest_mode false`."
            )
        self._hub.change("guest_mode", guests)

    async def _announce(self, room: str | None, text: str) -> None:
        await self._hub.bus.ask(Say(text=text, room=room))

    async def _ask(self, text: str) -> None:
        settings = self._hub.settings.current
        # Not checked against the hash: that would let anyone try PINs with no lock-out.
        if settings.guard.pin and possible_pins(text, settings.language):
            raise Trouble("Text from Home Assistant with four digits in a row is dropped: it may be the PIN.")
        # Nobody sees the reply, so no later text can be meant as an answer to it.
        if text.strip():
            await self._hub.bus.ask(Ask(text=text, relayed=True, new=True))
