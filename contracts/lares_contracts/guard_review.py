"""What the guard makes of each entity, for the owner to review."""

from lares_contracts.base import Request, Value
from lares_contracts.house import EntityId


class Suspect(Value):
    """An entity that is guarded while its rule is `auto`."""

    id: EntityId
    why: str
    sure: bool
    """It is a lock, an alarm or a door. Otherwise only its name, or what it holds, suggests one."""


class Suspects(Value):
    suspects: tuple[Suspect, ...]


class ReviewGuard(Request[Suspects], topic="home/review-guard", by=("web",), to=("home",), expiry=20):
    """Judge every entity as if the owner had no rule for it. Nothing is switched."""
