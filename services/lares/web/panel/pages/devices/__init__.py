"""What Lares may reach, what is guarded, and what was done."""

from lares.web.panel import browsing
from lares.web.panel.pages.devices.actions import action_log
from lares.web.panel.pages.devices.demo import demo_house
from lares.web.panel.pages.devices.inventory import inventory
from lares.web.panel.pages.devices.kasa import kasa_devices
from lares.web.panel.pages.devices.review import guarded
from lares.web.panel.visit import Visit, page


@page("/devices", "Devices", "lightbulb", order=65)
async def devices(visit: Visit) -> None:
    tabs = {"Devices": inventory, "Guard": guarded, "Log": action_log, "Kasa": kasa_devices}
    await browsing.tabs(visit, tabs | ({"Demo": demo_house} if visit.me.demo else {}))


async def devices_review(visit: Visit) -> None:
    await browsing.tabs(visit, {"Guarded things": guarded, "All devices": inventory})
