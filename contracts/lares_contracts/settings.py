"""Everything that an owner can set. `web` keeps it; the others follow it live."""

from collections.abc import Iterable, Iterator
from datetime import time
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, field_validator

from lares_contracts.base import SERVICES, Id, Language, State, Value
from lares_contracts.engines import MAIN, Engine, Engines, LlmSettings, Stage
from lares_contracts.features import FeatureRules, Privacy
from lares_contracts.fields import (
    BrokerAddress,
    Clock,
    Key,
    Name,
    Password,
    SatelliteAddress,
    Section,
    WebAddress,
)
from lares_contracts.hearing import TurnSettings
from lares_contracts.house import Action, EntityId
from lares_contracts.lending import WyomingSettings
from lares_contracts.media import MediaSettings
from lares_contracts.personas import HOUSE_PERSONA, Setting
from lares_contracts.presence import PresenceSettings, SensorRules
from lares_contracts.reach import Machine, Machines, ResearchSettings, Servers, is_outpost
from lares_contracts.speech import Speaker
from lares_contracts.waking import WakeSettings


class HomeAssistantSettings(Section):
    url: WebAddress | None = None
    """Where Home Assistant is. Unset: the demo house."""
    token: Key | None = Field(default=None, repr=False)
    """A long-lived access token. It need not be an administrator's."""


class SttSettings(Section):
    model: Name = "auto"
    """A Whisper model on Hugging Face or in a folder. `auto` is `base`, or `tiny` on a slow CPU."""
    device: Literal["auto", "cpu", "cuda"] = "auto"
    """`auto` uses CUDA where it works."""


class TtsSettings(Section):
    voice: Name | None = None
    """The house's Piper voice, by name or as the path of its `.onnx` file. Unset: one for the language."""


class QuietSettings(Section):
    starts: Clock = "23:00"
    """Quiet hours hold back what is `low` or `ambient`, and soften all below `alert`."""
    ends: Clock = "07:00"
    """The same as `quiet.starts` means that there are none."""
    volume: int = Field(default=70, ge=10, le=100)
    """The share of a room's volume that is left in quiet hours."""

    def covers(self, clock: time) -> bool:
        at = f"{clock:%H:%M}"
        return (
            self.starts <= at < self.ends if self.starts <= self.ends else not self.ends <= at < self.starts
        )


class GuardSettings(Section):
    pin: Key | None = Field(default=None, repr=False)
    """4 to 12 digits, to be spoken before a guarded action. Only a hash is kept. Unset: approval alone."""


class DiscoverySettings(Section):
    url: BrokerAddress | None = None
    """Home Assistant's MQTT broker, on which Lares then appears as a device."""
    username: Name | None = None
    """The login for that broker."""
    password: Password | None = Field(default=None, repr=False)
    """Its password."""
    prefix: Id = "homeassistant"
    """The discovery prefix that Home Assistant listens to."""


class KasaSettings(Section):
    username: Name | None = None
    """The TP-Link account that newer Kasa devices ask for. It is used on the LAN alone."""
    password: Password | None = Field(default=None, repr=False)
    """Its password."""


class CastSettings(Section):
    default: Id = HOUSE_PERSONA
    """Who answers when nothing else decides: a persona's id, or `random`."""
    fixed: Id | None = None
    """This persona answers all that is not addressed or handed to another."""
    by_topic: bool = False
    """Give a new conversation to the persona whose topics it touches, and learn more of them."""
    night: Id | None = None
    """Who answers from 00:00: a persona's id, or `rotate` for another each day."""
    morning: Id | None = None
    """The same from 06:00."""
    afternoon: Id | None = None
    """The same from 12:00."""
    evening: Id | None = None
    """The same from 18:00."""
    variant: Literal["standard", "verbose"] = "standard"
    """How much the personas say."""


class BudgetSettings(Section):
    money: float = Field(default=2, ge=0)
    """What paid engines may cost in a day, in the currency of their prices. List prices are in US dollars."""
    calls: int | None = Field(default=None, ge=0)
    """Paid calls in a day."""
    tokens: int | None = Field(default=None, ge=0)
    """Paid LLM tokens in a day."""
    characters: int | None = Field(default=None, ge=0)
    """Characters of paid speech in a day."""
    alert: float | None = Field(default=None, gt=0)
    """Warn once when the day's spend reaches this. Unset: four fifths of `budget.money`."""
    standard: int = Field(default=30, ge=0, le=100)
    """With less than this percentage left, announcements use free engines."""
    luxury: int = Field(default=60, ge=0, le=100)
    """The same for luxuries."""


class MemorySettings(Section):
    tokens: int = Field(default=300, ge=0, le=2000)
    """How much of a prompt facts may take."""
    embedder: Name | None = None
    """An ONNX sentence model on Hugging Face or in a folder. Unset: one for the house's languages."""
    whispers: bool = True
    """Let each persona know a person's mood, and what they lately said to the others."""
    curate: bool = False
    """Have the LLM pick lasting facts out of ordinary talk, later on."""
    model: Name | None = None
    """For curating and summing up: an LLM engine's id, or another model of the first engine's."""
    archive_above: int = Field(default=5000, ge=10)
    """With more facts than this, the unused ones that nobody asked to keep are archived."""
    messages: bool = False
    """Keep messages from contacts for 3 days, and digests of them for 7."""
    todo: EntityId | None = None
    """A Home Assistant to-do list to keep in step with the group `todo`."""


class DialSettings(Value):
    """The dials that were turned from where a persona's file has them."""

    id: Id
    humour: Setting | None = None
    honesty: Setting | None = None
    directness: Setting | None = None


Role = Literal["owner", "resident", "guest"]


class Person(Value):
    id: Id
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
    persona: Id | None = None
    """Their favourite."""
    language: Language | None = None
    role: Role = "resident"
    partner: Id | None = None
    voice: Id | None = None
    """Set once their voice is enrolled. It changes with each enrolment."""
    tracker: EntityId | None = None
    """Their person or device tracker in Home Assistant. Unset: the person of the same name."""
    phone: Action | None = None
    """The `notify` service that reaches their phone."""


class KasaDevice(Value):
    host: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9.-]*$", max_length=253)]
    port: int | None = Field(default=None, gt=0, lt=65536)
    room: Id | None = None
    mac: str | None = Field(default=None, max_length=40)
    """Learnt when it is added, so that another device which gets its address is not taken for it."""


class EntityRules(Value):
    """What the owner has said about one entity."""

    id: EntityId
    guard: Literal["auto", "always", "never"] = "auto"
    owner: Id | None = None
    """Only this person may read it or act on it."""
    tier: Privacy = "ambient"
    """Above `ambient`, its state is told only to someone who is known."""

    @property
    def private(self) -> bool:
        return bool(self.owner) or self.tier != "ambient"


class RoomSettings(Value):
    id: Id
    volume: int = Field(default=100, ge=0, le=100)
    muted: bool = False
    """Its microphones are not listened to."""
    language: Language | None = None
    persona: Id | None = None
    """As `personas.fixed`, for this room."""
    player: EntityId | None = None
    """A Home Assistant media player that speaks here, in place of the satellites."""
    open_to: tuple[Id, ...] = Field(default=(), max_length=50)
    """The rooms from which this one can be overheard. It holds both ways."""

    @property
    def speaker(self) -> Speaker | None:
        return Speaker(via="satellites", device=f"player.{self.id}"[:100]) if self.player else None


class Satellite(Value):
    id: Id
    url: SatelliteAddress
    """`lares://ID` stands for one that dials the hub."""
    room: Id
    key: Key | None = Field(default=None, repr=False)
    """An ESPHome device's encryption key."""
    chime: bool = False
    """Play a short sound when the hub hears the wake word."""

    @property
    def protocol(self) -> str:
        """`wyoming`, `esphome` or `lares`."""
        return self.url.partition(":")[0]

    @property
    def speaker(self) -> Speaker:
        return Speaker(via="web" if self.protocol == "lares" else "satellites", device=self.id)


class Settings(Section):
    language: Language = "en"
    """The language that the house speaks: `en`, `es` or `ca`."""
    ha: HomeAssistantSettings = HomeAssistantSettings()
    llm: LlmSettings = LlmSettings()
    stt: SttSettings = SttSettings()
    tts: TtsSettings = TtsSettings()
    wake: WakeSettings = WakeSettings()
    turn: TurnSettings = TurnSettings()
    quiet: QuietSettings = QuietSettings()
    media: MediaSettings = MediaSettings()
    presence: PresenceSettings = PresenceSettings()
    personas: CastSettings = CastSettings()
    budget: BudgetSettings = BudgetSettings()
    memory: MemorySettings = MemorySettings()
    guard: GuardSettings = GuardSettings()
    discovery: DiscoverySettings = DiscoverySettings()
    wyoming: WyomingSettings = WyomingSettings()
    kasa: KasaSettings = KasaSettings()
    research: ResearchSettings = ResearchSettings()
    snippets: bool = False
    """Let the LLM write a short program, run in a sandbox, for steps that depend on each other."""
    do_not_disturb: bool = False
    """Speak only replies, alerts and emergencies."""
    guest_mode: bool = False
    """Someone is visiting: an unknown speaker is taken for a guest, and is told nothing from the memory."""
    engines: tuple[Engine, ...] = Field(default=(), max_length=30)
    dials: tuple[DialSettings, ...] = Field(default=(), max_length=200)
    people: tuple[Person, ...] = Field(default=(), max_length=100)
    kasa_devices: tuple[KasaDevice, ...] = Field(default=(), max_length=250)
    entities: tuple[EntityRules, ...] = Field(default=(), max_length=5000)
    rooms: tuple[RoomSettings, ...] = Field(default=(), max_length=200)
    satellites: tuple[Satellite, ...] = Field(default=(), max_length=100)
    sensors: tuple[SensorRules, ...] = Field(default=(), max_length=1000)
    features: tuple[FeatureRules, ...] = Field(default=(), max_length=200)
    machines: Machines = ()
    mcp_servers: Servers = ()

    @field_validator("engines")
    @classmethod
    def _named_apart(cls, engines: tuple[Engine, ...]) -> tuple[Engine, ...]:
        names = [engine.id.lower() for engine in engines]
        if MAIN in names:
            raise ValueError(f"the id {MAIN} is kept for the engine that the llm settings describe")
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise ValueError(f"two have the id {twice}")
        return engines

    def room(self, name: str) -> RoomSettings:
        return next((room for room in self.rooms if room.id == name), None) or RoomSettings(id=name)

    def satellite(self, name: str) -> Satellite | None:
        return next((satellite for satellite in self.satellites if satellite.id == name), None)

    @property
    def voiced_rooms(self) -> set[str]:
        """Those in which something can be said."""
        return {each.room for each in self.satellites} | {room.id for room in self.rooms if room.player}

    def speakers_in(self, room: str) -> list[Speaker]:
        """Its media player first."""
        ours = (each.speaker for each in self.satellites if each.room == room)
        return [*filter(None, [self.room(room).speaker]), *ours]

    def earshot(self, room: str) -> set[str]:
        """It, and the rooms that are open to it."""
        return {room, *self.room(room).open_to, *(each.id for each in self.rooms if room in each.open_to)}

    def person(self, name: str | None) -> Person | None:
        return next((person for person in self.people if person.id == name), None)

    @property
    def sole_person(self) -> str | None:
        """Who any unknown speaker must be."""
        alone = len(self.people) == 1 and self.people[0].role != "guest" and not self.guest_mode
        return self.people[0].id if alone else None

    @property
    def first_resident(self) -> str | None:
        return next((person.id for person in self.people if person.role != "guest"), None)

    def owner_of(self, machine: Machine) -> str | None:
        owners = (person.id for person in self.people if person.role == "owner")
        return machine.owner or next(owners, self.first_resident)

    @property
    def rules(self) -> tuple[EntityRules, ...]:
        """`entities`, and those of machines and tools, which follow from their own settings alone."""
        return (*(rules for rules in self.entities if not is_outpost(rules.id)), *self._outposts_rules())

    def rules_for(self, entities: Iterable[str]) -> list[EntityRules]:
        """Those of `rules` that are about these entities."""
        wanted = set(entities)
        outposts = set(filter(is_outpost, wanted))
        wanted -= outposts
        found = [rules for rules in self.entities if rules.id in wanted]
        return (
            found + [rules for rules in self._outposts_rules() if rules.id in outposts] if outposts else found
        )

    def _outposts_rules(self) -> Iterator[EntityRules]:
        for machine in self.machines:
            for entity in machine.entities:
                yield EntityRules(id=entity, guard="always", owner=self.owner_of(machine))
        for server in self.mcp_servers:
            for entity, tool in server.in_use.items():
                yield EntityRules(
                    id=entity, guard="never" if tool.use == "free" else "always", owner=server.owner
                )

    def any_private(self, entities: Iterable[str]) -> bool:
        return any(rules.private for rules in self.rules_for(entities))

    def language_of(self, room: str | None, person: str | None = None) -> Language:
        known = self.person(person)
        return (known and known.language) or (self.room(room).language if room else None) or self.language

    def ranked(self, stage: Stage) -> Engines:
        main = [Engine(id=MAIN, kind="llm", **dict(self.llm))] if self.llm.model else []
        return Engines(ranked=tuple(engine for engine in (*main, *self.engines) if engine.stage == stage))


SECRETS = ("ha.token", "llm.key", "guard.pin", "discovery.password", "kasa.password", "research.key")
KEYED = ("engines", "satellites", "mcp_servers")
"""Each entry of these lists has a secret `key` too."""
LISTS = {
    "satellites": "satellites",
    "kasa_devices": "kasa",
    "entities": "entities",
    "rooms": "rooms",
    "engines": "engines",
    "dials": "personas",
    "people": "people",
    "sensors": "presence",
    "features": "features",
    "machines": "machines",
    "mcp_servers": "mcp",
}
"""Settings that are lists, each with the command that edits it."""
ENVIRONMENT = {
    "ha.url": "LARES_HA_URL",
    "ha.token": "LARES_HA_TOKEN",
    "llm.model": "LARES_LLM_MODEL",
    "llm.url": "LARES_LLM_URL",
    "llm.key": "LARES_LLM_KEY",
}


class CurrentSettings(State, topic="settings", by=("web",), to=SERVICES):
    """The settings in force. Each secret is replaced by a stamp that changes when it does."""

    revision: Id
    settings: Settings
