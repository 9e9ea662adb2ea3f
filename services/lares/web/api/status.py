"""How the hub stands."""

from contextlib import suppress

from fastapi import APIRouter
from pydantic import BaseModel

from lares.runtime.roll import Standing
from lares.runtime.trouble import Trouble
from lares.web.doctor import Symptom, ailing, examine, of_health
from lares.web.hub import Hub
from lares.web.loops.desk import Desk
from lares_contracts.health import Level


class Report(BaseModel):
    ready: bool
    house: str
    score: float
    level: Level
    services: list[Standing]


def routes(hub: Hub) -> APIRouter:
    router = APIRouter()

    @router.get("/status")
    async def status() -> Report:
        """How each service stands."""
        services, url = hub.standings(), hub.settings.current.ha.url
        house = (
            f"Home Assistant at {url}" if url else "the demo house" if hub.inventory.demo else "no house yet"
        )
        if count := len(hub.settings.current.kasa_devices):
            kasa = f"{count} Kasa device{'s' * (count > 1)}"
            house = f"{house}, and {kasa}" if url else kasa
        ready, health = all(service.status == "ready" for service in services), hub.health()
        return Report(ready=ready, house=house, score=health.score, level=health.level, services=services)

    @router.get("/doctor")
    async def doctor() -> list[Symptom]:
        """What is wrong and how to mend it, faults first."""
        hub.read_personas()
        if not hub.bus.connected.is_set():
            text = "It is not running. See why in the log of `lares up`, or in `docker compose logs broker`."
            return [Symptom(level="fault", subject="broker", text=text)]
        # Its own heartbeat may not have come back yet with the latest notes.
        own = {"notes": hub.bus.notes}
        standings = [each.model_copy(update=own if each.name == "web" else {}) for each in hub.standings()]
        found = examine(standings, hub.settings.current, hub.links, hub.cast)
        if any(each.name == "loops" and each.status == "ready" for each in standings):
            with suppress(Trouble):
                found += ailing(await Desk(hub).every())
        return sorted([*found, *of_health(hub.health())], key=lambda symptom: symptom.level)

    return router
