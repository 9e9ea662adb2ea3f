"""Figures for Prometheus."""

from contextlib import suppress

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse

from lares.runtime.trouble import Trouble
from lares.web.hub import Hub
from lares.web.tally import Tally
from lares_contracts.budget import ReadLedger
from lares_contracts.controls import Fired
from lares_contracts.turns import Ended


def routes(hub: Hub) -> APIRouter:
    router, tally = APIRouter(), Tally()
    hub.bus.on(Ended)(lambda ended: None if ended.secret else tally.ended(ended))
    hub.bus.on(Fired, service="loops")(tally.fired)

    @router.get("/metrics", response_class=PlainTextResponse)
    async def metrics() -> PlainTextResponse:
        """In Prometheus' text format. The budget's figures are left out while that service is down."""
        from lares.web import exposition

        satellites, links = hub.settings.current.satellites, hub.links.devices
        connected = sum(each.id in links and links[each.id].connected for each in satellites)
        families = [
            *exposition.of_turns(tally),
            *exposition.of_health(hub.health()),
            *exposition.of_satellites(len(satellites), connected),
        ]
        with suppress(Trouble):
            hub.require("budget")
            families += exposition.of_budget(await hub.bus.ask(ReadLedger(), timeout=2))
        return PlainTextResponse(exposition.text(families), media_type="text/plain; version=0.0.4")

    return router
