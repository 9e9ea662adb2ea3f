"""`lares satellites`."""

from urllib.parse import quote

from cyclopts import App

from lares.cli.client import Client
from lares.cli.tables import table
from lares.cli.talk import Flag

satellites = App(name="satellites", help="Add and remove the devices that listen and speak.")


@satellites.command(name="add")
def add_satellite(url: str, /, *, room: str, name: str | None = None) -> None:
    """Add a satellite, or move one to another room.

    Parameters
    ----------
    url
        Its address: wyoming://host:port
    room
        The room that it stands in: a Home Assistant area id.
    name
        An id for it. The room's, if left out.
    """
    added = Client.configured().call("POST", "/api/satellites", {"url": url, "room": room, "id": name})
    print(f"Added {added['id']} in {added['room']}: {added['detail']}")


@satellites.default
@satellites.command(name="list")
def list_satellites(*, json: Flag = False) -> None:
    """Show the satellites, and whether each is connected."""
    rows = Client.configured().call("GET", "/api/satellites")
    table(rows, json, ["id", "room", "url", "detail"], "There are no satellites.")


@satellites.command(name="remove")
def remove_satellite(name: str, /) -> None:
    """Forget a satellite, by its id."""
    Client.configured().call("DELETE", f"/api/satellites/{quote(name, safe='')}")
    print(f"Removed {name}.")
