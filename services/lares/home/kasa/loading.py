"""Loading python-kasa when it is first needed, and off the event loop."""

from typing import TYPE_CHECKING

from lares.runtime.importing import imported
from lares_contracts.settings import KasaDevice, KasaSettings

if TYPE_CHECKING:
    from lares.home.kasa.driver import Session


DRIVER = "lares.home.kasa.driver"


async def session_with(where: KasaDevice, account: KasaSettings) -> "Session":
    await imported(DRIVER)
    from lares.home.kasa.driver import Session

    return Session(where, account)


async def call_out(target: str, port: int | None) -> list[str]:
    await imported(DRIVER)
    from lares.home.kasa import driver

    return await driver.call_out(target, port)
