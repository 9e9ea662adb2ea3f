"""Serves the HTTP API, publishes `CurrentSettings` and `Cast`, hands out secrets, and keeps traces."""

import time

from lares.runtime import places, playback
from lares.runtime.controls import Controls
from lares.runtime.ports import listen
from lares.runtime.service import Service
from lares.web.activity import ActivityControls
from lares.web.app import Server, build
from lares.web.controls import HubControls
from lares.web.hub import Hub
from lares_contracts.guard import Challenges
from lares_contracts.health import Heartbeat
from lares_contracts.hearing import Links
from lares_contracts.house import Inventory
from lares_contracts.memory import Forgetting, Touched
from lares_contracts.settings import SECTIONS, TurnDial


def wire(service: Service) -> None:
    hub = Hub(service)
    service.spawn(Server(build(hub)).serve([listen(places.web_address(), "LARES_WEB_PORT")]))

    for request in SECTIONS:
        service.answers(request)(hub.reveal)
    service.answers(TurnDial)(hub.turn_dial)
    service.spawn(hub.watch_personas())

    service.on(Heartbeat)(lambda beat: hub.roll.note(beat, time.monotonic()))
    service.on_connection(lambda _: hub.roll.clear())
    service.on(Inventory)(lambda inventory: setattr(hub, "inventory", inventory))
    service.on(Challenges)(lambda challenges: setattr(hub, "challenges", challenges))
    service.on(Links)(lambda links: setattr(hub, "links", links))
    service.observe(hub.traces.observe)
    service.on(Touched)(hub.traces.touch)
    service.on(Forgetting)(hub.traces.forget)
    service.spawn(hub.traces.keep())
    controls = Controls(service)
    ActivityControls(hub, controls)
    service.spawn(HubControls(hub, controls).watch_health())
    playback.attach(service, "web", hub.recorder.play)
