"""Gathering what each service has stored, for a backup."""

from types import new_class
from typing import Annotated

from pydantic import AfterValidator, Field, StringConstraints

from lares_contracts.base import SERVICES, Id, Request, ServiceName, Value

MOST_FILES = 5000
PIECE_BYTES = 1_000_000


def _inside(path: str) -> str:
    if "\0" in path or {"", ".", ".."}.intersection(path.split("/")):
        raise ValueError("it leads out of its folder")
    return path


class Holding(Value):
    """One stored file."""

    path: Annotated[str, StringConstraints(max_length=500), AfterValidator(_inside)]
    """From the data folder, so it starts with a service's name."""
    size: int = Field(ge=0)
    sha256: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{64}$")]


class Piece(Value):
    snapshot: Id
    holdings: tuple[Holding, ...] = Field(default=(), max_length=MOST_FILES)
    """In the first piece only. The snapshot is their contents, end to end."""
    base64: str = Field(repr=False)


class ReadSnapshot(Request[Piece]):
    """Get the next megabyte of a copy of this service's folder."""

    snapshot: Id | None = None
    """Unset: take a new one."""
    offset: int = Field(default=0, ge=0, le=2**40)


def _addressed(name: ServiceName) -> type[ReadSnapshot]:
    route = {"topic": f"{name}/snapshot", "by": ("web",), "to": (name,), "expiry": 120, "secret": True}
    body = {"__module__": __name__, "__doc__": ReadSnapshot.__doc__}
    return new_class(f"Read{name.title()}Snapshot", (ReadSnapshot,), route, lambda own: own.update(body))


SNAPSHOTS = {name: _addressed(name) for name in SERVICES}
"""One request for each service, so that none can read or answer another's."""
globals().update({kind.__name__: kind for kind in SNAPSHOTS.values()})  # Where the catalogue looks.
