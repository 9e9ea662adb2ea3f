"""Kasa plugs, power strips, dimmers and bulbs."""

from collections.abc import Sequence
from ipaddress import IPv4Address

from fastapi import APIRouter
from pydantic import ValidationError

from lares.runtime.trouble import Trouble
from lares.web.api.bodies import Body, Slug
from lares.web.hub import Hub
from lares_contracts.kasa import DiscoverKasa, ListKasa, ProbeKasa, Sighting, address, plain_mac
from lares_contracts.settings import KasaDevice

STOCKED_SECONDS = 3


class NewKasa(Body):
    address: str
    """`HOST` or `HOST:PORT`."""
    room: Slug | None = None


class Search(Body):
    target: str | None = None
    """`ADDRESS` or `ADDRESS:PORT`. Unset: a broadcast."""
    add: bool = False


class KasaStatus(Sighting):
    address: str
    listed: bool
    note: str | None = None


def parse(text: str) -> KasaDevice:
    host, colon, port = text.strip().lower().partition(":")
    try:
        return KasaDevice.model_validate({"host": host, "port": port if colon else None})
    except ValidationError:
        raise Trouble("The address should be HOST or HOST:PORT, such as 192.168.1.20.", "invalid") from None


def is_same(listed: KasaDevice, found: KasaDevice) -> bool:
    return plain_mac(listed.mac) == plain_mac(found.mac) if listed.mac else address(listed) == address(found)


def with_device(devices: Sequence[KasaDevice], found: KasaDevice) -> list[KasaDevice]:
    """One that is listed already takes its new address, and keeps its room unless given another."""
    room = found.room or next((one.room for one in devices if is_same(one, found)), None)
    return [*(one for one in devices if not is_same(one, found)), found.model_copy(update={"room": room})]


def routes(hub: Hub) -> APIRouter:
    router = APIRouter(prefix="/kasa")

    def status(seen: Sighting) -> KasaStatus:
        listed = next((one for one in hub.settings.current.kasa_devices if is_same(one, seen.device)), None)
        device = seen.device.model_copy(update={"room": listed and listed.room})
        # With no Home Assistant, naming a room is what makes it.
        note = hub.doubt_room(device.room) if hub.settings.current.ha.url else None
        fields = dict(seen) | {"device": device}
        return KasaStatus(**fields, address=address(device), listed=listed is not None, note=note)

    def store(devices: Sequence[KasaDevice]) -> None:
        hub.change("kasa_devices", [device.model_dump() for device in devices])

    async def take_in(found: Sequence[Sighting]) -> list[KasaStatus]:
        devices: Sequence[KasaDevice] = hub.settings.current.kasa_devices
        for seen in found:
            devices = devices if seen.problem else with_device(devices, seen.device)
        store(devices)
        statuses = [status(seen) for seen in found]
        wanted = {(entity.id, one.device.room) for one in statuses for entity in one.entities}
        await hub.stocked(wanted, STOCKED_SECONDS)
        return statuses

    @router.get("")
    async def list_kasa() -> list[KasaStatus]:
        hub.require("home")
        return [status(seen) for seen in (await hub.bus.ask(ListKasa())).devices]

    @router.post("", status_code=201)
    async def add_kasa(new: NewKasa) -> KasaStatus:
        """The device is tested first. One that is listed already moves to this address and room."""
        where = parse(new.address).model_copy(update={"room": new.room})
        hub.require("home")
        seen = await hub.bus.ask(ProbeKasa(device=where))
        if seen.problem:
            raise Trouble(f"{seen.problem} Nothing was added.", "invalid")
        return (await take_in([seen]))[0]

    @router.post("/discover")
    async def discover_kasa(search: Search) -> list[KasaStatus]:
        """Broadcasts on the hub's network, unless `target` names one machine."""
        request = DiscoverKasa()
        if search.target is not None:
            try:
                where = parse(search.target)
                request = DiscoverKasa(target=IPv4Address(where.host), port=where.port)
            except (ValueError, Trouble):
                raise Trouble("The target should be an address such as 192.168.1.255.", "invalid") from None
        hub.require("home")
        found = (await hub.bus.ask(request)).devices
        return await take_in(found) if search.add else [status(seen) for seen in found]

    @router.delete("/{name}")
    async def remove_kasa(name: str) -> list[KasaDevice]:
        """By address or MAC. Answers with those that remain."""
        devices, bare = hub.settings.current.kasa_devices, name.lower().replace(":", "").replace("-", "")
        named = [one for one in devices if name.lower() == address(one).lower()] or [
            one
            for one in devices
            if name.lower() == one.host.lower() or (one.mac and bare == plain_mac(one.mac))
        ]
        if not named:
            raise Trouble(f"There is no Kasa device {name}. See `lares kasa list`.", "unknown")
        if len({plain_mac(one.mac) or address(one) for one in named}) > 1:
            raise Trouble(f"Several devices are at {name}. Give the MAC from `lares kasa list`.", "invalid")
        store(rest := [one for one in devices if one not in named])
        return rest

    return router
