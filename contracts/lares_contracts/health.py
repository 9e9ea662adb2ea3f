"""Who is alive, how well, and what was done about it."""

from typing import Literal, get_args

from pydantic import Field

from lares_contracts.base import SERVICES, Event, Id, Moment, ServiceName, State, Value

Status = Literal["ready", "starting", "unwell", "down"]
BEST_FIRST: tuple[Status, ...] = get_args(Status)
BEAT_SECONDS = 30

Member = ServiceName | Literal["broker"]
Level = Literal["healthy", "degraded", "unhealthy"]
LEVELS: tuple[Level, ...] = get_args(Level)
Remedy = Literal["reconnect", "reload", "rebuild", "restart"]


class Check(Value):
    """Something that a service tries on itself."""

    name: Id
    ok: bool | None = None
    """Unset: it has not been tried yet."""
    detail: str | None = None
    remedy: Remedy | None = None
    """What may mend it. Unset: only the owner can."""


class Repair(Value):
    """One try at mending."""

    at: Moment
    remedy: Remedy
    cause: str
    counts: bool = True
    """Towards the breaker: it is under an hour old, not the owner's, and not from before a reset."""


class Breaker(Value):
    """An open one: three tries of this remedy in an hour did not help."""

    remedy: Remedy
    since: Moment
    cause: str


class Heartbeat(
    State,
    topic="health/{service}/{instance}",
    by=(*SERVICES, "owner"),
    to=("web", "home", "satellites", "health", "routines", "dispatcher", "loops", "memory"),
    expiry=75,
):
    """One process's own account of itself. Its last will says `down`, as does revoking a worker."""

    service: ServiceName
    instance: Id
    status: Status
    detail: str | None = None
    """What it is waiting for, or what is wrong and how to mend it."""
    notes: tuple[str, ...] = ()
    """What works less well than it should, and how to mend it. `lares doctor` shows these."""
    settings: Id | None = None
    """The revision of the settings that this status is about."""
    checks: tuple[Check, ...] = ()
    repairs: tuple[Repair, ...] = ()
    """The last day's, oldest first."""
    breakers: tuple[Breaker, ...] = ()


class Condition(Value):
    """How a service, or the broker, is doing."""

    name: Member
    weight: float
    """The share of the hub's score that is lost while it is down."""
    score: float = Field(ge=0, le=1)
    status: Status
    copies: int
    detail: str | None = None
    checks: tuple[Check, ...] = ()
    notes: tuple[str, ...] = ()
    repairs: tuple[Repair, ...] = ()
    breakers: tuple[Breaker, ...] = ()


class Health(State, topic="health", by=("health",), to=("web",)):
    """The hub's score: healthy from 0.8, and degraded from 0.5."""

    score: float = Field(ge=0, le=1)
    level: Level
    services: tuple[Condition, ...]


class Ordered(Event, topic="repairs/{reader}", by=("health", "web"), to=SERVICES):
    """A service is to mend itself, or with `reset`, to close its breakers."""

    reader: ServiceName
    instance: Id | None = None
    """Unset: every copy."""
    remedy: Remedy | Literal["reset"]
    by_owner: bool = False
    """It passes an open breaker, and does not count towards one."""
