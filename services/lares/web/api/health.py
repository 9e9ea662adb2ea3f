"""The hub's score, and repairs at the owner's wish."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body
from lares.web.hub import Hub
from lares_contracts.base import ServiceName
from lares_contracts.health import Condition, Health, Member, Ordered, Remedy


class Wish(Body):
    remedy: Remedy | None = None
    """Unset: that of the first failing check, or else a restart."""


class Accepted(BaseModel):
    service: Member
    remedy: Remedy | Literal["reset"]


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/health")

    def listening(name: ServiceName) -> Condition:
        (found,) = (each for each in hub.health().services if each.name == name)
        # One that rests behind its breaker is down, but still takes orders.
        if not found.breakers:
            hub.require(name)
        return found

    @router.get("")
    async def read_health() -> Health:
        """The score, and each service's checks, last day's repairs and open breakers."""
        return hub.health()

    @router.post("/{service}/repair", status_code=202)
    async def repair(service: ServiceName, wish: Wish | None = None) -> Accepted:
        """Have a service mend itself now, even if its breaker is open. `GET /api/health` shows the result."""
        checks = listening(service).checks
        needed: Remedy = next((each.remedy for each in checks if each.ok is False and each.remedy), "restart")
        remedy = (wish and wish.remedy) or needed
        if remedy not in (offered := sorted({"restart", *(each.remedy for each in checks if each.remedy)})):
            raise Trouble(f"The {service} service can only {' or '.join(offered)}.", "invalid")
        hub.bus.tell(Ordered(reader=service, remedy=remedy, by_owner=True))
        return Accepted(service=service, remedy=remedy)

    @router.delete("/{service}/breakers", status_code=202)
    async def close_breakers(service: Member) -> Accepted:
        """Close its breakers and forget its tries. A service that rests after a crash loop starts at once."""
        keeper: ServiceName = "health" if service == "broker" else service
        listening(keeper)
        hub.bus.tell(Ordered(reader=keeper, remedy="reset", by_owner=True))
        return Accepted(service=service, remedy="reset")

    return router
