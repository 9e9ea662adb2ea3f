"""`lares people`."""

from urllib.parse import quote

from cyclopts import App

from lares.cli.choices import Language, choices, describe
from lares.cli.client import Client
from lares.cli.tables import table
from lares.cli.talk import Flag

people = App(name="people", help="Who lives here, with each one's favourite persona and language.")


@people.default
@people.command(name="list")
def list_people(*, json: Flag = False) -> None:
    """Show each person."""
    rows = Client.configured().call("GET", "/api/people")
    table(rows, json, ["id", "name", "persona", "language"], "Nobody has been added.")


@people.command(name="add")
def add_person(
    *name: str, id: str | None = None, persona: str | None = None, language: Language | None = None
) -> None:
    """Add a resident.

    Parameters
    ----------
    name
        Their name.
    id
        Their id. Left out, it is the name in lower case: María José is maria_jose.
    persona
        Their favourite persona.
    language
        The language that they speak to the house.
    """
    new = {"name": " ".join(name), "id": id, **choices(persona, language)}
    added = Client.configured().call("POST", "/api/people", new)
    print(f"Added {added['name']} as {added['id']}{describe(added)}.")


@people.command(name="set")
def set_person(person: str, /, *, persona: str | None = None, language: Language | None = None) -> None:
    """Change a person's favourite persona or language. `auto` clears either."""
    path = f"/api/people/{quote(person, safe='')}"
    made = Client.configured().call("PATCH", path, choices(persona, language))
    print(f"{made['id']}: {made['name']}{describe(made)}")


@people.command(name="remove")
def remove_person(person: str, /) -> None:
    """Remove a resident."""
    Client.configured().call("DELETE", f"/api/people/{quote(person, safe='')}")
    print(f"Removed {person}.")
