"""Publishes each device's `Mic` and the `Links`; plays `Speech`; tells devices how their turn is going."""

from collections.abc import AsyncIterator

from lares.runtime import devices, playback
from lares.runtime.service import Report, Service
from lares.satellites.fleet import Fleet
from lares.satellites.players import Players
from lares.satellites.port import Port
from lares.satellites.streams import Streams
from lares_contracts.settings import Satellite
from lares_contracts.speech import Speech


def wire(service: Service) -> None:
    streams = Streams(service)
    fleet, players, port = Fleet(service, streams), Players(service, streams), Port(service)

    async def play(device: str, pieces: AsyncIterator[Speech]) -> None:
        owner = players if players.owns(device) else port if port.owns(device) else fleet
        await owner.play(device, pieces)

    playback.attach(service, "satellites", play)
    devices.attach(service, fleet.devices)

    @service.follows(lambda settings: settings.satellites)
    async def connect(satellites: tuple[Satellite, ...], _: Report) -> None:
        await fleet.keep(tuple(each for each in satellites if each.speaker.via == "satellites"))
