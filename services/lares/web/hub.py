"""What the routes work with."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from lares.runtime import places
from lares.runtime.roll import Roll, Standing
from lares.runtime.scoring import assess
from lares.runtime.service import Service
from lares.runtime.slugs import slug
from lares.runtime.storage import open_database
from lares.runtime.trouble import Trouble
from lares.web.cast import CHOOSERS, dialled
from lares.web.certificates import Certificates
from lares.web.entry import Entry
from lares.web.logins import Logins
from lares.web.persona_folder import PersonaFolder
from lares.web.recordings import Recorder
from lares.web.settings import SettingsFile
from lares.web.tokens import Tokens
from lares.web.tracing.traces import Traces
from lares_contracts.base import AnyRequest, Code, Done, ServiceName, Value, now
from lares_contracts.features import FeatureRules
from lares_contracts.guard import Challenges
from lares_contracts.health import Health
from lares_contracts.hearing import Links
from lares_contracts.house import Inventory
from lares_contracts.personas import Cast, TurnDial
from lares_contracts.presence import SensorRules
from lares_contracts.revealing import SECTIONS
from lares_contracts.settings import DialSettings, EntityRules, RoomSettings, Settings

RuledT = TypeVar("RuledT", EntityRules, RoomSettings, DialSettings, FeatureRules, SensorRules)
LOOK_SECONDS = 1


async def _until(holds: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline and not holds():  # noqa: ASYNC110
        await asyncio.sleep(0.02)


class Hub:
    def __init__(self, service: Service) -> None:
        database = open_database(service.folder / "web.db", Path(__file__).with_name("migrations"))
        self.bus, self.settings = service, SettingsFile(service.folder)
        self.tokens, self.traces, self.roll, self.recorder = (
            Tokens(database, lambda: self.settings.current),
            Traces(database),
            Roll(),
            Recorder(),
        )
        self.logins = Logins(database, lambda: self.settings.current)
        self.entry = Entry(self.tokens, self.logins, lambda: self.settings.current)
        self.certificates = Certificates(service.folder, now())
        self.inventory = Inventory()
        self._links: dict[type[Links], Links] = {}
        self.challenges = Challenges()
        self.personas, self.cast = PersonaFolder(service.folder / "personas"), Cast()
        self.on_change: Callable[[], None] = lambda: None
        self._noted: set[Path] = set()
        self.read_personas()
        self.publish_settings()

    @property
    def links(self) -> Links:
        """Of every device, whichever service reaches it."""
        return Links(
            devices={name: link for each in self._links.values() for name, link in each.devices.items()}
        )

    def note_links(self, links: Links) -> None:
        self._links[type(links)] = links

    async def watch_personas(self) -> None:
        """By looking, since file events do not cross every kind of mount."""
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            self.read_personas()

    def read_personas(self) -> None:
        if self.personas.refresh():
            for path in {*self._noted, *self.personas.mistakes}:
                self.bus.note(path, self.personas.mistakes.get(path))
            self._noted = set(self.personas.mistakes)
            self._publish_cast()

    def persona(self, name: str, *words: str, code: Code = "invalid") -> str:
        """The id of the persona with this id or name, or one of `words`."""
        self.read_personas()
        choices = [*self.personas.playing, *words]
        with suppress(ValueError):
            if slug(name) in choices:
                return slug(name)
        for persona in self.cast.personas:
            with suppress(ValueError):
                if slug(persona.name) == slug(name):
                    return persona.id
        raise Trouble(f"There is no persona {name[:100]!r}. Choose from: {', '.join(choices)}.", code)

    def with_persona(self, fields: dict[str, object]) -> dict[str, object]:
        """The same fields, with the persona that they name checked."""
        name = fields.get("persona")
        return fields if name is None else fields | {"persona": self.persona(str(name))}

    async def turn_dial(self, request: TurnDial) -> Done:
        self.amend("dials", DialSettings, self.persona(request.persona), {request.dial: request.value})
        return Done()

    def _publish_cast(self) -> None:
        if (cast := dialled(self.personas.playing, self.settings.current.dials)) != self.cast:
            self.cast = cast
            self.bus.tell(cast)
        self.on_change()

    def publish_settings(self) -> None:
        self.logins.follow_people()
        self._publish_cast()
        self._published = self.settings.for_the_bus(places.broker_password("web").read_bytes())
        self.bus.tell(self._published)

    def change(self, key: str, value: object) -> str | None:
        if key in CHOOSERS and value is not None:
            value = self.persona(str(value), *CHOOSERS[key])
        if key == "people":
            with suppress(ValidationError):  # The change itself says what is wrong.
                self.logins.keep_an_owner(Settings.model_validate({key: value or ()}).people)
        note = self.settings.change(key, value)
        self.publish_settings()
        return note

    def amend(self, key: str, kind: type[RuledT], name: str, changes: Mapping[str, object]) -> RuledT:
        """Change one entry of a list of settings. One that is back to its defaults is dropped."""
        before = next((dict(each) for each in getattr(self.settings.current, key) if each.id == name), {})
        entry = kind.model_validate({**before, "id": name, **changes})
        self.put(key, name, None if entry == kind(id=name) else entry)
        return entry

    def put(self, key: str, name: str, entry: Value | None) -> None:
        """Replace one entry of a list of settings, add it, or with None, remove it."""
        entries = {each.id: each for each in getattr(self.settings.current, key)} | {name: entry}
        self.change(key, [each.model_dump() for each in entries.values() if each])

    async def reveal(self, request: AnyRequest) -> Value:
        return SECTIONS[type(request)](self.settings.current)

    def standings(self) -> list[Standing]:
        return self.roll.call(self._published.revision, time.monotonic())

    async def settle(self, seconds: float, service: str | None = None) -> None:
        """Wait so long at most for one service, or all, to take up the settings."""
        await _until(
            lambda: (
                not any(
                    each.status == "starting" and service in (None, each.name) for each in self.standings()
                )
            ),
            seconds,
        )

    async def stocked(self, wanted: set[tuple[str, str | None]], seconds: float) -> None:
        """The same for these entities to be in the inventory, each in that room."""
        await _until(lambda: wanted <= {(each.id, each.room) for each in self.inventory.entities}, seconds)

    def health(self) -> Health:
        connected = self.bus.connected.is_set()
        return assess(self.roll, self._published.revision, time.monotonic(), connected=connected)

    def voiced_rooms(self) -> list[str]:
        return sorted(self.settings.current.voiced_rooms)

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
