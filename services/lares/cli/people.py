"""`lares people`."""

from typing import Annotated, Any, Literal
from urllib.parse import quote

from cyclopts import App, Parameter

from lares.cli.choices import Language, choices, describe
from lares.cli.client import Client, Refused
from lares.cli.consent import confirm
from lares.cli.enrolling import enrol
from lares.cli.facts import counted, show
from lares.cli.options import Flag
from lares.cli.tables import print_json, table

people = App(name="people", help="Who lives here: roles, partners, favourite personas, voices and profiles.")
people.command(enrol)
Role = Literal["owner", "resident", "guest"]
Pairs = Annotated[list[tuple[str, str]] | None, Parameter(negative=(), allow_leading_hyphen=True)]


def _path(person: str) -> str:
    return f"/api/people/{quote(person, safe='')}"


def _standing(role: Role | None, **links: str | None) -> dict[str, str | None]:
    given: dict[str, str | None] = {"role": role} if role else {}
    for name, value in links.items():
        if value is not None:
            given[name] = None if value.lower() in ("none", "") else value
    return given


def _described(person: dict[str, Any]) -> str:
    links = "".join(f", {name} {person[name]}" for name in ("partner", "tracker", "phone") if person[name])
    return f", {person['role']}{links}{describe(person)}{', voice enrolled' if person['voice'] else ''}"


@people.default
@people.command(name="list")
def list_people(*, json: Flag = False) -> None:
    """Show each person."""
    rows = Client.configured().call("GET", "/api/people")
    if not json:
        rows = [row | {"partner": row["partner"] and f"with {row['partner']}"} for row in rows]
        rows = [row | {"voice": row["voice"] and "voice enrolled"} for row in rows]
    table(
        rows,
        json,
        ["id", "name", "role", "partner", "persona", "language", "voice"],
        "Nobody has been added.",
    )


@people.command(name="add")
def add_person(
    *name: str,
    id: str | None = None,
    role: Role | None = None,
    partner: str | None = None,
    persona: str | None = None,
    language: Language | None = None,
    tracker: str | None = None,
    phone: str | None = None,
) -> None:
    """Add a person.

    Parameters
    ----------
    name
        Their name.
    id
        Their id. Left out, it is the name in lower case: María José is maria_jose.
    role
        Left out, the first person is the owner, and the others are residents.
    partner
        The id of the person with whom they share a couple's facts.
    persona
        Their favourite persona.
    language
        The language that they speak to the house.
    tracker
        Their person or device tracker in Home Assistant, such as person.ana.
    phone
        The notify service that reaches their phone, such as notify.mobile_app_ana.
    """
    standing = _standing(role, partner=partner, tracker=tracker, phone=phone)
    new = {"name": " ".join(name), "id": id, **choices(persona, language), **standing}
    added = Client.configured().call("POST", "/api/people", new)
    print(f"Added {added['name']} as {added['id']}{_described(added)}.")
    if (count := added["inherited"]) != 0:
        which = counted(count) if count else "any facts"
        print(f"{added['name']} now owns {which} about “I” or “my”, told before anyone was added.")
        print(f"Nobody else can read those. See `lares memory list --person {added['id']}`.")


@people.command(name="show")
def show_person(person: str, /, *, json: Flag = False) -> None:
    """Show a person, with their profile and relations."""
    found = Client.configured().call("GET", _path(person))
    print_json(found) if json else _show(found)


def _show(person: dict[str, Any]) -> None:
    print(f"{person['id']}: {person['name']}{_described(person)}")
    if facts := [*person.get("profile", ()), *person.get("relations", ())]:
        show(facts, False)


@people.command(name="set")
def set_person(
    person: str,
    /,
    *,
    role: Role | None = None,
    partner: str | None = None,
    persona: str | None = None,
    language: Language | None = None,
    tracker: str | None = None,
    phone: str | None = None,
    profile: Pairs = None,
    relation: Pairs = None,
) -> None:
    """Change a person, or their profile.

    Parameters
    ----------
    partner
        Another person's id, or `none`. It holds for both.
    persona
        Their favourite persona. `auto` clears it.
    language
        The language that they speak to the house. `auto` clears it.
    tracker
        Their person or device tracker in Home Assistant, such as person.ana. `none` clears it.
    phone
        The notify service that reaches their phone, such as notify.mobile_app_ana. `none` clears it.
    profile
        An entry and its value: --profile schedule.bedtime 23:00. An empty value forgets it. May be repeated.
    relation
        Likewise: --relation sister Eva
    """
    client = Client.configured()
    change = choices(persona, language) | _standing(role, partner=partner, tracker=tracker, phone=phone)
    entries = dict(profile or ()) | {f"people.{kind}": name for kind, name in relation or ()}
    if change or not entries:
        made = client.call("PATCH", _path(person), change)
    if entries:
        made = client.call("PATCH", f"{_path(person)}/profile", {"entries": entries})
    _show(made)


@people.command(name="remove")
def remove_person(person: str, /, *, yes: Flag = False) -> None:
    """Remove a person, and erase their facts, whispers, messages, tokens and voice. Facts need a yes."""
    client = Client.configured()
    try:
        client.call("DELETE", _path(person), yes=yes)
    except Refused as refused:
        if "facts" not in refused.answer:
            raise
        confirm([str(refused)], "Remove them?", "Nobody was removed.")
        client.call("DELETE", _path(person), yes=True)
    print(f"Removed {person}.")
