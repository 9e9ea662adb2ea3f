"""Polling the Kasa devices in the settings, and answering `web` about them and others."""

from lares.home.kasa import finding
from lares.home.kasa.house import KasaHouse
from lares.runtime.service import Report, Service
from lares_contracts.kasa import DiscoverKasa, ListKasa, ProbeKasa, Sighting, Sightings
from lares_contracts.revealing import RevealKasa
from lares_contracts.settings import KasaSettings


def attend_to_kasa(service: Service, house: KasaHouse) -> None:
    async def account() -> KasaSettings:
        return await service.ask(RevealKasa()) if service.settings.kasa.password else KasaSettings()

    @service.follows(lambda settings: (settings.kasa_devices, settings.kasa))
    async def attend(_: object, report: Report) -> None:
        if house.links:
            await house.run(await account(), report)

    @service.answers(ProbeKasa)
    async def probe(request: ProbeKasa) -> Sighting:
        return await finding.probe(request.device, await account())

    @service.answers(DiscoverKasa)
    async def discover(request: DiscoverKasa) -> Sightings:
        return await finding.discover(request, await account())

    @service.answers(ListKasa)
    async def standings(_: ListKasa) -> Sightings:
        return await house.standings()
