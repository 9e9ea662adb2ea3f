"""Why a device did something, or did not."""

from typing import Literal

from pydantic import Field

from lares_contracts.base import Id, Moment, Request, Value
from lares_contracts.house import Action, Cause, EntityId, Grade, Reading


class Logged(Value):
    """A line of the action log, with its final grade."""

    at: Moment
    turn: Id
    entity_id: EntityId
    service: Action
    grade: Grade
    cause: Cause | None = None
    surface: str | None = None
    room: Id | None = None
    loop: int | None = None
    """The loop that did it. Then `turn` is its firing, and there is no `surface`."""
    routine: str | None = None
    """The routine that did it."""


class Change(Value):
    at: Moment
    state: str


class Finding(Value):
    reading: Reading
    history: tuple[Change, ...] = ()
    """Recent states, the latest last."""
    ours: tuple[Logged, ...] = ()
    """What Lares last asked of it, the latest last."""
    changed_by: Literal["lares", "user", "automation", "unknown"] = "unknown"
    """Who caused its latest change."""


class Diagnosis(Value):
    findings: tuple[Finding, ...]
    withheld: tuple[EntityId, ...] = ()


class Diagnose(
    Request[Diagnosis], topic="home/diagnose", by=("dispatcher", "web", "owner"), to=("home",), expiry=8
):
    """Gather the evidence on some entities. With none, on those of Lares's latest action."""

    turn: Id | None = None
    revision: int = 1
    entities: tuple[EntityId, ...] = Field(default=(), max_length=12)
    refresh: bool = False
    """First have the devices polled."""


class Log(Value):
    actions: tuple[Logged, ...]


class ReadLog(Request[Log], topic="home/log", by=("web", "owner"), to=("home",), expiry=5):
    """The latest actions, the latest first."""

    entity_id: EntityId | None = None
    most: int = Field(default=50, ge=1, le=1000)
