"""Keeping the back ends that the settings call for."""

from functools import partial

from lares.home.acting import Acting
from lares.home.assistant.house import HomeAssistant
from lares.home.backend import Listener, Mirror
from lares.home.combined import Combined
from lares.home.demo import DemoHouse, machine_time_zone
from lares.home.kasa.attending import attend_to_kasa
from lares.home.kasa.house import KasaHouse
from lares.home.kasa.memory import Memory
from lares.home.locating import location_of
from lares.home.outposts.house import Outposts
from lares.home.stock import Stock
from lares.home.warrants import Warranting
from lares.runtime.checks import Untried
from lares.runtime.service import Report, Service
from lares.runtime.trouble import Trouble
from lares_contracts.base import Done
from lares_contracts.house import Inventory
from lares_contracts.revealing import RevealHomeAssistant
from lares_contracts.settings import CurrentSettings, HomeAssistantSettings, Settings
from lares_contracts.watching import Poke


def _main_house(settings: Settings) -> HomeAssistantSettings | None:
    """None stands for the demo house, which gives way to any real device."""
    return settings.ha if settings.ha.url or settings.ha.token or settings.kasa_devices else None


def attend_to_the_house(
    service: Service, acting: Acting, stock: Stock, watchers: Listener, warranting: Warranting
) -> None:
    kasa = KasaHouse(Memory(service.folder / "kasa.json"), partial(stock.take, "kasa"), watchers)
    service.on(CurrentSettings)(lambda current: kasa.configure(current.settings.kasa_devices))
    attend_to_kasa(service, kasa)
    own = kasa, Outposts(service, partial(stock.take, "outposts"), watchers)

    @service.answers(Poke)
    async def poke(request: Poke) -> Done:
        if not (isinstance(acting.house, Combined) and isinstance(demo := acting.house.main, DemoHouse)):
            raise Trouble(
                "Only the demo house can be poked. In a real one, work the device itself.", "invalid"
            )
        demo.poke(request.entity, request.state, request.attributes)
        return Done()

    assistant: HomeAssistant | None = None

    @service.follows(_main_house)
    async def attend(settings: HomeAssistantSettings | None, report: Report) -> None:
        nonlocal assistant
        assistant = None
        mirror = stock.mirror(settings.url if settings else None, watchers)
        acting.address = (settings.url or "kasa") if settings else None
        warranting.enter(acting.address)
        watchers.interrupted()
        if settings is None:
            acting.house = Combined(mirror, DemoHouse(mirror), *own)
            return
        acting.house = Combined(mirror, None, *own)
        if not settings.url and not settings.token:
            mirror.set_live(True)
            mirror.stock(Inventory(time_zone=(zone := machine_time_zone()), location=location_of(zone)))
            return
        assistant = await _home_assistant(service, settings, mirror)
        acting.house = Combined(mirror, assistant, *own)
        await assistant.run(report)

    async def check() -> None:
        if assistant is None:
            raise Untried
        await assistant.check()

    service.checks.add("link", check, first=60, remedy="reconnect", mend=lambda: service.again(attend))


async def _home_assistant(service: Service, settings: HomeAssistantSettings, mirror: Mirror) -> HomeAssistant:
    if not settings.url:
        raise Trouble("ha.token is set, but ha.url is not. Set it, or unset the token for the demo house.")
    if not settings.token:
        raise Trouble(
            "ha.url is set, but ha.token is not. Make a token under Profile > Security, and set it."
        )
    revealed = await service.ask(RevealHomeAssistant())
    if revealed.url != settings.url or not revealed.token:
        raise Trouble("Home Assistant's settings are changing.")
    return HomeAssistant(mirror, settings.url, revealed.token)
