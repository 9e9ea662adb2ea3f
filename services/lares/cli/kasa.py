"""`lares kasa`."""

from typing import Any
from urllib.parse import quote

from cyclopts import App

from lares.cli.client import Client
from lares.cli.options import Flag
from lares.cli.tables import table

kasa = App(name="kasa", help="Add and remove Kasa plugs, power strips, dimmers and bulbs.")


def _names(device: dict[str, Any]) -> str:
    return ", ".join(entity["name"] for entity in device["entities"])


def _show(devices: list[dict[str, Any]], json: bool, well: str, empty: str) -> None:
    def row(one: dict[str, Any]) -> dict[str, Any]:
        detail = one["problem"] or (well if one["listed"] else "not added.")
        return {**one, **one["device"], "names": _names(one), "detail": detail}

    rows = devices if json else [row(device) for device in devices]
    table(rows, json, ["address", "mac", "model", "room", "names", "detail"], empty)


@kasa.command(name="add")
def add_device(address: str, /, *, room: str | None = None) -> None:
    """Test a device and add it, or move it to another room.

    Parameters
    ----------
    address
        HOST or HOST:PORT
    room
        The room that it is in, such as living_room.
    """
    added = Client.configured().call("POST", "/api/kasa", {"address": address, "room": room})
    place = f" in {room}" if (room := added["device"]["room"]) else ""
    print(f"Added the {added['model']} at {added['address']}{place}: {_names(added)}.")
    if added["note"]:
        print(added["note"])


@kasa.default
@kasa.command(name="list")
def list_devices(*, json: Flag = False) -> None:
    """Show the devices, and whether each answers."""
    _show(Client.configured().call("GET", "/api/kasa"), json, "connected.", "There are no Kasa devices.")


@kasa.command(name="remove")
def remove_device(address: str, /) -> None:
    """Forget a device, by its address or its MAC."""
    Client.configured().call("DELETE", f"/api/kasa/{quote(address, safe='')}")
    print(f"Removed {address}.")


@kasa.command(name="discover")
def discover_devices(*, add: Flag = False, target: str | None = None, json: Flag = False) -> None:
    """Look for devices, by a broadcast on the hub's network.

    Parameters
    ----------
    add
        Add those that are found, and follow those that have a new address.
    target
        Call out to this address instead, such as 192.168.20.255.
    """
    found = Client.configured().call("POST", "/api/kasa/discover", {"target": target, "add": add})
    _show(found, json, "added.", "No Kasa device answered. Try --target, or `lares kasa add HOST`.")
