"""`lares personas`."""

import sys
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

from cyclopts import App

from lares.cli.client import Client
from lares.cli.options import Flag
from lares.cli.tables import table
from lares.runtime.files import text_of
from lares.runtime.limits import LARGEST_PERSONA
from lares.runtime.trouble import Trouble

personas = App(name="personas", help="The cast: see, add and remove personas, and turn their dials.")


def _path(persona: str) -> str:
    if not persona.strip():
        raise Trouble("Name a persona. See `lares personas`.")
    return f"/api/personas/{quote(persona, safe='')}"


def _dials(persona: dict[str, Any]) -> str:
    return ", ".join(f"{name} {value}" for name, value in persona["dials"].items())


@personas.default
@personas.command(name="list")
def list_personas(*, json: Flag = False) -> None:
    """Show the cast, and any mistakes in your files."""
    listing = Client.configured().call("GET", "/api/personas")
    rows = listing["personas"]
    if not json:
        rows = [row | {"file": "yours" if row["file"] else "shipped"} for row in rows]
    table(rows, json, ["id", "name", "file", "about"])
    if not json:
        print(f"\nYour own go in {listing['folder']}", flush=True)
    for mistake in listing["mistakes"]:
        print(mistake, file=sys.stderr)


@personas.command(name="show")
def show_persona(persona: str, /) -> None:
    """Print a persona's file, to copy and change."""
    shown = Client.configured().call("GET", _path(persona))
    print(shown["text"].rstrip(), flush=True)
    print(f"Dials in force: {_dials(shown)}.", file=sys.stderr)


@personas.command(name="add")
def add_persona(file: Path, /, *, replace: Flag = False) -> None:
    """Check a persona's file, and store a copy on the hub.

    Parameters
    ----------
    file
        A YAML file. Its name gives the id.
    replace
        Overwrite a file of your own that has this id.
    """
    with file.open("rb") as opened:
        text = text_of(file, opened.read(LARGEST_PERSONA + 1), LARGEST_PERSONA)
    new = {"file": file.name, "text": text, "replace": replace}
    added = Client.configured().call("POST", "/api/personas", new)
    print(f"Added {added['id']} ({added['name']}), kept in {added['file']}")


@personas.command(name="remove")
def remove_persona(persona: str, /) -> None:
    """Take a persona of your own out of the cast, by its id."""
    removed = Client.configured().call("DELETE", _path(persona))
    back = " The shipped one is back." if removed["shipped"] else ""
    print(f"Removed {persona}.{back} Your file is kept as {removed['kept_as']}")


@personas.command(name="dial")
def turn_dial(
    persona: str, name: Literal["humour", "honesty", "directness"], value: int | None = None, /
) -> None:
    """Set a dial from 0 to 100. With no value, it goes back to the setting in the persona's file."""
    turned = Client.configured().call("PATCH", f"{_path(persona)}/dials", {name: value})
    print(f"{turned['id']}: {_dials(turned)}")
