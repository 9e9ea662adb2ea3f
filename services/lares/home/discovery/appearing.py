"""Mirrors `Declared` and `Fired` to Home Assistant, and publishes what comes back as `Commanded`."""

import asyncio
import logging
import time

from lares.home.discovery.declarers import Declarers
from lares.home.discovery.link import Link
from lares.runtime import places
from lares.runtime.mqtt import Account
from lares.runtime.service import LONGEST_RETRY, Report, Service, account
from lares.runtime.trouble import Trouble
from lares_contracts.controls import Declared, Fired
from lares_contracts.health import Heartbeat
from lares_contracts.house import Inventory
from lares_contracts.revealing import RevealDiscovery
from lares_contracts.settings import DiscoverySettings

log = logging.getLogger(__name__)


async def _their_broker(service: Service, settings: DiscoverySettings) -> Account:
    revealed = await service.ask(RevealDiscovery())
    if revealed.url != settings.url:
        raise Trouble("Its settings are changing.")
    return Account.at(settings.url or "", revealed.username, revealed.password)


def appear_in_home_assistant(service: Service) -> None:
    declarers, house = Declarers(), Inventory()
    link: Link | None = None

    def take(news: Declared | Heartbeat | Inventory | bool) -> None:
        nonlocal house
        match news:
            case Declared():
                declarers.declare(news)
            case Heartbeat():
                declarers.note(news, time.monotonic())
            case Inventory():
                house = Inventory(demo=news.demo, rooms=news.rooms)
            case _:
                declarers.lose_touch()
        if link:
            link.house = house
            link.update()

    service.on(Declared)(take)
    service.on(Heartbeat)(take)
    service.on(Inventory)(take)
    service.on_connection(take)
    service.on(Fired)(lambda fired: link.mirror.fire(fired) if link else None)

    @service.follows(lambda settings: settings.discovery)
    async def appear(settings: DiscoverySettings, report: Report) -> None:
        """Whatever goes wrong here is a note beside `ready`, since the house works without it."""
        nonlocal link
        report("ready", None)
        pause = 1
        while True:
            try:
                if settings.url:
                    link = Link(service, declarers, await _their_broker(service, settings), settings.prefix)
                elif places.discovery_address():
                    link = Link(service, declarers, account("home"), settings.prefix)
                else:
                    return
                link.house = house
                await link.run(report)
            except Trouble as trouble:
                report("ready", f"Lares does not appear in Home Assistant. {trouble}")
            except Exception:
                log.exception("Discovery failed")
                report("ready", "Lares does not appear in Home Assistant. See the log.")
            finally:
                link = None
            await asyncio.sleep(pause)
            pause = min(2 * pause, LONGEST_RETRY)
