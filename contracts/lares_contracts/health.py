"""Who is alive."""

from typing import Literal, get_args

from lares_contracts.base import SERVICES, Id, ServiceName, State

Status = Literal["ready", "starting", "unwell", "down"]
BEST_FIRST: tuple[Status, ...] = get_args(Status)
BEAT_SECONDS = 30


class Heartbeat(
    State, topic="health/{service}/{instance}", by=SERVICES, to=("web", "home", "satellites"), expiry=75
):
    """One process's own account of itself. Its last will says `down`."""

    service: ServiceName
    instance: Id
    status: Status
    detail: str | None = None
    """What it is waiting for, or what is wrong and how to mend it."""
    notes: tuple[str, ...] = ()
    """What works less well than it should, and how to mend it. `lares doctor` shows these."""
    settings: Id | None = None
    """The revision of the settings that this status is about."""
