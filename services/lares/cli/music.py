"""`lares music`."""

from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

from cyclopts import App

from lares.cli.client import Client
from lares.cli.options import Flag
from lares.cli.tables import table
from lares.runtime.trouble import Trouble

music = App(name="music", help="The personas' themes, chimes and stingers.")
COLUMNS = ["id", "persona", "kind", "approved", "seconds", "by", "about"]


def _path(piece: str) -> str:
    if not (piece.isascii() and piece.isalnum()):
        raise Trouble(f"There is no piece {piece!r}. See `lares music`.", "unknown")
    return f"/api/music/{quote(piece)}"


def _show(piece: dict[str, Any], json: bool = False) -> None:
    table([piece], json, COLUMNS)


@music.default
@music.command(name="list")
def list_pieces(*, json: Flag = False) -> None:
    """Show every piece, newest first."""
    table(Client.configured().call("GET", "/api/music"), json, COLUMNS)


@music.command
def compose(
    persona: str,
    kind: Literal["theme", "chime", "stinger", "wake"] = "theme",
    /,
    *,
    free: Flag = False,
    json: Flag = False,
) -> None:
    """Compose a piece in a persona's style. It is not used until you approve it.

    Parameters
    ----------
    free
        By FluidSynth, even if ElevenLabs is set up.
    """
    order = {"persona": persona, "kind": kind, "paid": not free}
    _show(Client.configured().call("POST", "/api/music", order), json)


@music.command
def play(piece: str, /, *, room: str | None = None, out: Path | None = None) -> None:
    """Play a piece in a room, or in all of them.

    Parameters
    ----------
    out
        Write it to this WAV file instead.
    """
    client = Client.configured()
    if out:
        out.write_bytes(b"".join(client.download(f"{_path(piece)}/audio", 30)))
        return
    said = client.call("POST", f"{_path(piece)}/play", {"room": room})
    print(*(f"{room}: {fate}" for room, fate in said["rooms"].items()), sep="\n")
    if "played" not in said["rooms"].values():
        raise Trouble(f"It was not played to its end{': ' + said['why'] if said.get('why') else ''}.")


@music.command
def approve(piece: str, /) -> None:
    """Put a piece to use, in place of its persona's last of that kind."""
    _show(Client.configured().call("PATCH", _path(piece), {"approved": True}))


@music.command
def withdraw(piece: str, /) -> None:
    """Take a piece out of use, so that the stock sound is played."""
    _show(Client.configured().call("PATCH", _path(piece), {"approved": False}))


@music.command
def delete(piece: str, /) -> None:
    """Delete a piece."""
    gone = Client.configured().call("DELETE", _path(piece))
    print(f"Deleted the {gone['kind']} {gone['id']} of {gone['persona']}.")
