"""Serves the API and panel, publishes `CurrentSettings` and `Cast`, hands out secrets, and keeps traces."""

import logging
import time
from collections.abc import AsyncIterator, Awaitable

from lares.runtime import places, playback
from lares.runtime.controls import Controls
from lares.runtime.ports import listen
from lares.runtime.service import Service
from lares.web.activity import ActivityControls
from lares.web.app import build
from lares.web.controls import HubControls
from lares.web.dialled import Dialled
from lares.web.health_watch import watch_health
from lares.web.hub import Hub
from lares.web.invitation import invitation
from lares.web.mcp.endpoint import Endpoint
from lares.web.realtime.sessions import Sessions
from lares.web.server import Server
from lares_contracts.base import now
from lares_contracts.guard import Challenges
from lares_contracts.health import Heartbeat
from lares_contracts.hearing import Links, WebLinks
from lares_contracts.house import Inventory, Settled
from lares_contracts.media import PlayerLinks
from lares_contracts.memory import Forgetting, Touched
from lares_contracts.personas import TurnDial
from lares_contracts.prompting import Prompted
from lares_contracts.revealing import SECTIONS
from lares_contracts.scaling import Bearings, ReadBearings, edition
from lares_contracts.speech import Speech
from lares_contracts.turns import Ended

log = logging.getLogger(__name__)


def wire(service: Service) -> None:
    hub = Hub(service)
    dialled, sessions = Dialled(hub), Sessions(hub)
    app = build(hub, dialled.routes(), sessions.routes(), Endpoint(hub).routes())
    service.spawn(Server(app, hub.certificates).answer(listen(places.web_address(), "LARES_WEB_PORT")))
    for line in invitation(hub.tokens.code(), hub.certificates):
        log.info("%s", line)

    for request in SECTIONS:
        service.answers(request)(hub.reveal)
    service.answers(TurnDial)(hub.turn_dial)

    @service.answers(ReadBearings)
    async def give_bearings(_: ReadBearings) -> Bearings:
        return Bearings(now=now(), edition=edition())

    service.spawn(hub.watch_personas())

    service.on(Heartbeat)(lambda beat: hub.roll.note(beat, time.monotonic()))
    service.on_connection(lambda _: hub.roll.clear())
    service.on(Inventory)(lambda inventory: setattr(hub, "inventory", inventory))
    service.on(Challenges)(lambda challenges: setattr(hub, "challenges", challenges))
    for links in (Links, WebLinks, PlayerLinks):
        service.on(links)(hub.note_links)
    service.observe(hub.traces.observe)
    service.on(Touched)(hub.traces.touch)
    service.on(Ended)(lambda ended: hub.traces.end(ended, hub.settings.current))
    service.on(Settled)(lambda settled: hub.traces.settled(settled, hub.settings.current))
    service.on(Prompted)(hub.traces.prompt)
    service.on(Forgetting)(hub.traces.forget)
    service.spawn(hub.traces.keep())
    controls = Controls(service)
    ActivityControls(hub, controls)
    HubControls(hub, controls)
    service.spawn(watch_health(hub, controls))

    def play(device: str, pieces: AsyncIterator[Speech]) -> Awaitable[None]:
        owners = (each.play for each in (sessions, dialled) if each.owns(device))
        return next(owners, hub.recorder.play)(device, pieces)

    playback.attach(service, "web", play)
