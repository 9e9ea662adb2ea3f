"""What the routes work with."""

import time
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from lares.runtime import places
from lares.runtime.service import Service
from lares.runtime.storage import open_database
from lares.runtime.trouble import Trouble
from lares.web.recordings import Recorder
from lares.web.roll import Roll, Standing
from lares.web.settings import SettingsFile
from lares.web.tokens import Tokens
from lares.web.traces import Traces
from lares_contracts.base import AnyRequest, ServiceName, Value
from lares_contracts.guard import Challenges
from lares_contracts.hearing import Links
from lares_contracts.house import Inventory
from lares_contracts.settings import SECTIONS, EntityRules, RoomSettings

RuledT = TypeVar("RuledT", EntityRules, RoomSettings)


class Hub:
    def __init__(self, service: Service) -> None:
        database = open_database(service.folder / "web.db", Path(__file__).with_name("migrations"))
        self.bus, self.settings = service, SettingsFile(service.folder)
        self.tokens, self.traces, self.roll, self.recorder = (
            Tokens(database),
            Traces(database),
            Roll(),
            Recorder(),
        )
        self.inventory, self.links = Inventory(), Links(devices={})
        self.challenges = Challenges()
        self.publish_settings()

    def publish_settings(self) -> None:
        self._published = self.settings.for_the_bus(places.broker_password("web").read_bytes())
        self.bus.tell(self._published)

    def change(self, key: str, value: object) -> str | None:
        note = self.settings.change(key, value)
        self.publish_settings()
        return note

    def amend(self, key: str, kind: type[RuledT], name: str, changes: Mapping[str, object]) -> RuledT:
        """Change one entry of a list of settings. One that is back to its defaults is dropped."""
        entries = {entry.id: entry for entry in getattr(self.settings.current, key)}
        entry = entries[name] = kind.model_validate({**dict(entries.get(name, {})), "id": name, **changes})
        kept = [each.model_dump() for each in entries.values() if each != kind(id=each.id)]
        self.change(key, kept)
        return entry

    async def reveal(self, request: AnyRequest) -> Value:
        return SECTIONS[type(request)](self.settings.current)

    def standings(self) -> list[Standing]:
        return self.roll.call(self._published.revision, time.monotonic())

    def doubt_room(self, room: str | None) -> str | None:
        """An unknown room is allowed, since it may be added later, but it is more often a slip."""
        rooms = [each.id for each in self.inventory.rooms]
        if room and rooms and room not in rooms:
            return f"The house has no room {room}; it has {', '.join(rooms[:30])}."
        return None

    def require(self, *names: ServiceName) -> None:
        """Fail now, with the cause, where a request would only time out."""
        if not self.bus.connected.is_set():
            raise Trouble("The broker is not running. See `lares status --wait 60`.")
        for standing in self.standings():
            if standing.name in names and standing.status == "down":
                raise Trouble(f"The {standing.name} service is not running. See `lares status --wait 60`.")
