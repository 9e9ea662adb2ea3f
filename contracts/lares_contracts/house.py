"""The physical world: what is in it, how it stands, and acting on it."""

from datetime import UTC, tzinfo
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import Field, JsonValue, StringConstraints

from lares_contracts.base import Event, Id, Moment, Request, State, Value

EntityId = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]+\.[a-z0-9_]+$", max_length=255)]
EntityIds = Annotated[tuple[EntityId, ...], Field(min_length=1, max_length=5000)]
Action = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_]+\.[a-z0-9_]+$", max_length=100)]

BLANK = ("unavailable", "unknown")
"""The states that say nothing of how an entity stands."""
MOVING = frozenset(
    {"opening", "closing", "locking", "unlocking", "arming", "disarming", "starting", "stopping"}
)
"""The states that it passes through on its way to another."""


def domain(name: str) -> str:
    """The part of an entity id or an action before its dot."""
    return name.partition(".")[0]


class Floor(Value):
    id: str
    name: str
    aliases: tuple[str, ...] = ()


class Room(Value):
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    floor: str | None = None


class Entity(Value):
    id: EntityId
    name: str
    aliases: tuple[str, ...] = ()
    room: str | None = None
    device_class: str | None = None
    features: int = 0
    """Home Assistant's `supported_features` bits."""


class Inventory(
    State,
    topic="home/inventory",
    by=("home",),
    to=(
        *("intents", "dispatcher", "agent", "stt", "budget", "web", "home", "loops", "presence"),
        *("satellites", "routines"),
    ),
):
    """All that voice and models may reach. It holds no states, so it seldom changes."""

    demo: bool = False
    time_zone: str = "UTC"
    floors: tuple[Floor, ...] = ()
    rooms: tuple[Room, ...] = ()
    entities: tuple[Entity, ...] = ()
    people: tuple[Entity, ...] = ()
    """Home Assistant's persons. Loops may watch whether they are home, and nothing else reaches them."""
    tools: tuple[Entity, ...] = ()
    """Those of MCP servers. They can be acted on, and no sentence names them."""
    location: tuple[float, float] | None = None
    """Latitude and longitude, to a tenth of a degree, for the sun's times."""

    @property
    def zone(self) -> tzinfo:
        try:
            return ZoneInfo(self.time_zone)
        except (KeyError, ValueError, OSError):
            return UTC


class Reading(Value):
    """How one entity stands, in Home Assistant's terms."""

    entity_id: EntityId
    state: str
    attributes: dict[str, JsonValue] = Field(default_factory=dict)
    changed: Moment | None = None


class Readings(Value):
    readings: tuple[Reading, ...]
    withheld: tuple[EntityId, ...] = ()
    """Those that this speaker may not be told about."""


class Read(
    Request[Readings], topic="home/read", by=("dispatcher", "agent", "web", "owner"), to=("home",), expiry=5
):
    """Get live states. An entity outside the inventory is an `unknown` error."""

    turn: Id | None = None
    revision: int = 1
    entities: EntityIds
    anyone: bool = False
    """With no turn: only what anyone may be told."""
    day: int | None = Field(default=None, ge=0, le=14)
    """Days from today. A calendar then has `events` and a weather entity `forecast`, for that day."""


Grade = Literal["CONFIRMED", "MISMATCH", "UNCONFIRMED", "FAILED"]
Cause = Literal[
    # FAILED
    "unknown", "unavailable", "guarded", "unsupported", "rejected", "unreachable", "cancelled", "private",
    "impostor",
    # UNCONFIRMED. After `moving` and `silent`, a `Settled` follows.
    "unreadable", "moving", "silent", "timeout",
]  # fmt: skip
UNSETTLED: tuple[Cause, ...] = ("moving", "silent")


class Result(Value):
    entity_id: EntityId
    grade: Grade
    cause: Cause | None = None
    reading: Reading | None = None
    """The read-back."""
    missed: tuple[str, ...] = ()
    """For a MISMATCH: `state`, or the keys of the data that did not take."""
    detail: str | None = None
    """The back end's own words, for the trace. Never spoken."""
    output: str | None = None
    """What a command printed, or a tool answered."""
    tainted: bool = False
    """The output may be an outsider's text."""


Needs = Literal["yes", "proof", "login"]
"""What meets a challenge, from the least: anyone's yes, where only outside text casts doubt; the PIN or a
login; or a login alone, for a shell command, which has to be read. An approval meets any."""


class Outcome(Value):
    """What came of one action."""

    service: Action
    data: dict[str, JsonValue] = Field(default_factory=dict)
    results: tuple[Result, ...]
    challenge: Id | None = None
    """What to confirm, so that the `guarded` entities are acted on after all."""
    needs: Needs | None = None


class Do(Value):
    kind: Literal["do"] = "do"
    entities: EntityIds
    service: Action
    data: dict[str, JsonValue] = Field(default_factory=dict)
    nudge: dict[str, float] = Field(default_factory=dict)
    """As in `Act`."""


class Act(Request[Outcome], topic="home/act", by=("dispatcher", "agent"), to=("home",), expiry=5):
    """Call one service on some entities, then read them back.

    Answers within about a second, but waits almost until its deadline for a command's or a tool's output.
    """

    turn: Id
    revision: int = 1
    entities: EntityIds
    service: Action
    """Such as `light.turn_on`."""
    data: dict[str, JsonValue] = Field(default_factory=dict)
    nudge: dict[str, float] = Field(default_factory=dict)
    """Fields of the data given as a change from the live value: `{"temperature": -1}`."""


class Settled(Event, topic="home/settled", by=("home",), to=("dispatcher", "loops", "web")):
    """The final grades of devices that were still `moving` or `silent` when their action was answered."""

    turn: Id
    revision: int = 1
    outcome: Outcome


class Restored(Value):
    outcomes: tuple[Outcome, ...]
    """The actions that put things back."""
    stuck: tuple[EntityId, ...] = ()
    """What the turn changed, and could not be put back."""


class Restore(Request[Restored], topic="home/restore", by=("dispatcher",), to=("home",), expiry=8):
    """Put back all that one revision of a turn did, including actions that are still under way."""

    turn: Id
    revision: int


class Undo(Request[Restored], topic="home/undo", by=("dispatcher",), to=("home",), expiry=8):
    """Put back what an earlier turn did. A way back that is guarded gives its outcome a `challenge`."""

    turn: Id
    revision: int = 1
    of_turn: Id
    of_revision: int
