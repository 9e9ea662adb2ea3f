"""python-kasa. It is slow to import, so this module is reached through `loading` alone."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import kasa
from kasa.iot import IotDevice

from lares.home.backend import Failed, Lost
from lares.home.kasa.shapes import Order, Part, entity_id, entity_of
from lares.runtime.printable import one_line
from lares.runtime.trouble import Trouble
from lares_contracts.kasa import Sighting, address, plain_mac
from lares_contracts.settings import KasaDevice, KasaSettings

ANSWER_SECONDS: float = 4
DISCOVERY_SECONDS = 3
LAMPS = (kasa.DeviceType.Bulb, kasa.DeviceType.LightStrip, kasa.DeviceType.Dimmer)
RELAYS = (kasa.DeviceType.Plug, kasa.DeviceType.StripSocket, kasa.DeviceType.WallSwitch)


def _silence(error: BaseException | None) -> bool:
    """Whether the network is at the bottom of an error. The library wraps it several times."""
    return error is not None and (isinstance(error, OSError | EOFError) or _silence(error.__cause__))


@asynccontextmanager
async def _talking(where: KasaDevice, seconds: float) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(seconds):
            yield
    except Trouble:
        raise
    except kasa.AuthenticationError as error:
        advice = "Set kasa.username and kasa.password to those of the Kasa app."
        raise Failed("rejected", f"{address(where)} wants its TP-Link account. {advice}") from error
    # An odd answer comes out of the library as any kind of error.
    except Exception as error:
        if _silence(error):
            advice = "Check the address, and that it has power."
            raise Lost(f"No Kasa device answers at {address(where)}. {advice}") from error
        cause = " ".join(str(error).split())[:200]
        raise Failed("rejected", f"{address(where)} gave an answer that is of no use ({cause}).") from error


def _credentials(account: KasaSettings) -> kasa.Credentials | None:
    if account.username and account.password:
        return kasa.Credentials(account.username, account.password)
    return None


class Session:
    """A connection to one device, and to no other that has its address. Its calls raise `Failed`."""

    def __init__(self, where: KasaDevice, account: KasaSettings) -> None:
        self.where, self._credentials = where, _credentials(account)
        self._device: kasa.Device | None = None
        self._parts: dict[str, kasa.Device] = {}

    async def look(self) -> tuple[Sighting, list[Part]]:
        try:
            async with _talking(self.where, ANSWER_SECONDS * (1 if self._device else 2)):
                if self._device:
                    await self._device.update(update_children=False)
                return self._describe(self._device or await self._connect())
        except BaseException:
            await self.close()
            raise

    async def send(self, entity: str, order: Order) -> None:
        device = self._parts[entity]
        async with _talking(self.where, ANSWER_SECONDS):
            if lamp := device.modules.get(kasa.Module.Light):
                hue, saturation = order.colour or (None, None)
                await lamp.set_state(
                    kasa.LightState(order.on, order.percent, hue, saturation, order.kelvin, order.fade_ms)
                )
            else:
                await device.set_state(order.on)

    async def close(self) -> None:
        device, self._device = self._device, None
        if device:
            with suppress(kasa.KasaException, OSError):
                await device.disconnect()

    async def _connect(self) -> kasa.Device:
        host, port = self.where.host, self.where.port
        try:
            async with asyncio.timeout(None if port else ANSWER_SECONDS):
                self._device = await kasa.Device.connect(config=kasa.DeviceConfig(host, port_override=port))
        except (kasa.KasaException, TimeoutError):
            if port:
                raise
            # Newer firmware has closed the old port, and tells how to reach it when asked by UDP.
            self._device = await kasa.Discover.discover_single(
                host, discovery_timeout=DISCOVERY_SECONDS, credentials=self._credentials
            )
            if self._device is None:
                raise
            self._recognise(self._device)  # Before logging in to a stranger.
            await self._device.update()
        return self._device

    def _recognise(self, device: kasa.Device) -> None:
        if self.where.mac and plain_mac(device.mac) != plain_mac(self.where.mac):
            advice = "Find this one again with `lares kasa discover --add`."
            raise Failed(
                "unavailable", f"Another device ({device.mac}) is at {address(self.where)}. {advice}"
            )

    def _describe(self, device: kasa.Device) -> tuple[Sighting, list[Part]]:
        self._recognise(device)
        outlets = enumerate(sorted(device.children, key=lambda child: child.device_id), 1)
        self._parts = {
            entity_id(device.mac, outlet, lamp=one.device_type in LAMPS): one
            for outlet, one in list(outlets) or [(0, device)]
            if one.device_type in LAMPS + RELAYS
        }
        if not self._parts:
            kinds = "plug, power strip, switch, dimmer or bulb"
            raise Failed("unsupported", f"The {device.model} at {address(self.where)} is no {kinds}.")
        self.where = self.where.model_copy(update={"mac": device.mac.upper()})
        parts = [_part(entity, one) for entity, one in self._parts.items()]
        return Sighting(device=self.where, model=device.model, entities=tuple(map(entity_of, parts))), parts


def _part(entity: str, device: kasa.Device) -> Part:
    name = one_line(device.alias or "", 100) or device.model
    lamp = device.modules.get(kasa.Module.Light)
    if lamp is None:
        return Part(entity, name, device.is_on)
    whites = lamp.get_feature("color_temp")
    return Part(
        entity,
        name,
        device.is_on,
        percent=lamp.brightness if lamp.has_feature("brightness") else None,
        colour=(lamp.hsv.hue, lamp.hsv.saturation) if lamp.has_feature("hsv") else None,
        kelvin=lamp.color_temp if whites else None,
        whites=(whites.minimum_value, whites.maximum_value) if whites else None,
        fades=isinstance(device, IotDevice),
    )


async def call_out(target: str, port: int | None) -> list[str]:
    """The addresses that answer a discovery."""
    try:
        found = await kasa.Discover.discover(target=target, port=port, discovery_timeout=DISCOVERY_SECONDS)
    except (kasa.KasaException, OSError) as error:
        raise Trouble(f"Cannot call out to {target}: {error}.") from error
    for device in found.values():
        await device.disconnect()
    return sorted(found)
