"""`lares satellites`."""

import sys
from typing import Any
from urllib.parse import quote

from cyclopts import App

from lares.cli.client import Client
from lares.cli.consent import unseen
from lares.cli.options import Flag
from lares.cli.tables import table
from lares.runtime.trouble import Trouble

satellites = App(name="satellites", help="Add, test and remove the devices that listen and speak.")


def _path(name: str) -> str:
    return f"/api/satellites/{quote(name, safe='')}"


def _key() -> str:
    if key := unseen("Encryption key"):
        return key
    raise Trouble("No key was given. Type it when asked, or pipe it in.", "invalid")


def _show(verb: str, status: dict[str, Any]) -> None:
    print(f"{verb} {status['id']} in {status['room']}: {status['detail']}")
    for number, step in enumerate(status["steps"], 1):
        print(f"  {number}. {step}")


@satellites.command(name="add")
def add_satellite(url: str, /, *, room: str, name: str | None = None, key: Flag = False) -> None:
    """Add a satellite, or move one to another room.

    Parameters
    ----------
    url
        Its address: esphome://host or wyoming://host:port
    room
        The room that it stands in: a Home Assistant area id.
    name
        An id for it. The room's, if left out.
    key
        Ask for an ESPHome device's encryption key, or read it from standard input.
    """
    body = {"url": url, "room": room, "id": name, "key": _key() if key else None}
    _show("Added", Client.configured().call("POST", "/api/satellites", body))


@satellites.command(name="set")
def set_satellite(
    name: str,
    /,
    *,
    room: str | None = None,
    url: str | None = None,
    chime: bool | None = None,
    key: bool | None = None,
) -> None:
    """Change a satellite, by its id.

    Parameters
    ----------
    room
        The room that it stands in.
    url
        Its new address. On another host, it needs its key again.
    chime
        Play a short sound when the hub hears the wake word.
    key
        Ask for an ESPHome device's encryption key, or read it from standard input.
    """
    given: dict[str, object] = {"room": room, "url": url, "chime": chime}
    if key is not None:
        given["key"] = _key() if key else None
    elif all(value is None for value in given.values()):
        raise Trouble("Say what to change: --room, --url, --chime or --key.", "invalid")
    _show("Changed", Client.configured().call("PATCH", _path(name), given))


@satellites.command(name="test")
def test_satellite(name: str, /) -> None:
    """Have a satellite speak, or say what is wrong with it and how to mend that."""
    status = Client.configured().call("POST", f"{_path(name)}/test")
    _show("Tested", status)
    if status["steps"]:
        sys.exit(1)
    print("It should have said the name of its room.")


@satellites.default
@satellites.command(name="list")
def list_satellites(*, json: Flag = False) -> None:
    """Show the satellites, and whether each is connected."""
    rows = Client.configured().call("GET", "/api/satellites")
    table(rows, json, ["id", "room", "url", "detail"], "There are no satellites.")


@satellites.command(name="remove")
def remove_satellite(name: str, /) -> None:
    """Forget a satellite, by its id."""
    Client.configured().call("DELETE", _path(name))
    print(f"Removed {name}.")
