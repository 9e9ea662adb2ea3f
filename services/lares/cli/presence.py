"""`lares presence`."""

from datetime import UTC, datetime
from typing import Any, Literal
from urllib.parse import quote

from cyclopts import App

from lares.cli.client import Client
from lares.cli.options import Flag
from lares.cli.tables import print_json, table
from lares.runtime.printable import printable

presence = App(name="presence", help="Who is where, and who could overhear.")
sensors = App(name="sensors", help="What tells of people, and your rules for each.")
presence.command(sensors)

BASES = {
    "sole": "the only one at home",
    "voice": "their voice was recognised",
    "arrival": "they have just come home",
    "departure": "their tracker says so",
    "beacon": "their beacon is there",
    "elimination": "everyone else is elsewhere",
    "tracking": "followed from room to room",
    "habit": "where they usually go",
}


def _changes(**options: str | None) -> dict[str, Any]:
    return {
        name: None if value.strip().lower() in ("", "auto", "none") else value.strip().lower()
        for name, value in options.items()
        if value is not None
    }


def _for(since: str | None) -> str:
    seconds = (datetime.now(UTC) - datetime.fromisoformat(since)).total_seconds() if since else None
    return "" if seconds is None else f"for {max(0, seconds) // 60:.0f} min"


@presence.default
def show(*, json: Flag = False) -> None:
    """Show who is where, how sure that is and why, and which rooms are occupied."""
    known = Client.configured().call("GET", "/api/presence")
    if json:
        print_json(known)
        return
    people = [
        {
            "who": name,
            "where": place["room"] or {True: "home", False: "away", None: "unknown"}[place["home"]],
            "sure": f"{place['confidence']}%" if place["basis"] else "",
            "for": _for(place["since"]),
            "why": BASES.get(place["basis"]),
        }
        for name, place in (known["people"] | known["others"]).items()
    ]
    table(people, False, ["who", "where", "sure", "for", "why"], "Nobody lives here. See `lares people add`.")
    for state in ("occupied", "vacant"):
        if rooms := [room for room, one in known["rooms"].items() if one["state"] == state]:
            print(f"{state.capitalize()}: {', '.join(rooms)}")
    if not known["live"]:
        print("The sensors cannot be read. See `lares status`.")


@presence.command
def check(
    person: str, room: str, /, *, privacy: Literal["personal", "intimate"] = "personal", json: Flag = False
) -> None:
    """Tell whether a private item of this person's could be said in this room now, and why."""
    verdict = Client.configured().call(
        "GET", "/api/presence/check", person=person, room=room, privacy=privacy
    )
    if json:
        print_json(verdict)
    else:
        print(printable(f"{'Withheld' if verdict['doubt'] else 'Allowed'}. {verdict['why']}"))


@sensors.default
@sensors.command(name="list")
def list_sensors(*, json: Flag = False) -> None:
    """Show each sensor's kind, its room or who carries it, and its state."""
    rows = Client.configured().call("GET", "/api/presence")["sensors"]
    if not json:
        rows = [
            row
            | {
                "of": row["room"] or row["carrier"],
                "state": "ignored" if row["ignored"] else printable(row["state"]),
            }
            for row in rows
        ]
    table(rows, json, ["id", "kind", "of", "state"], "No sensors were found.")


@sensors.command(name="set")
def rule_sensor(
    entity: str,
    /,
    *,
    ignore: bool | None = None,
    room: str | None = None,
    kind: Literal["auto", "motion", "radar", "beacon"] | None = None,
    person: str | None = None,
) -> None:
    """Change the rules for one sensor. `auto` leaves a value to Home Assistant.

    Parameters
    ----------
    entity
        Its id.
    ignore
        Pay it no heed, as for one that is outdoors.
    room
        The room that it sees.
    kind
        A radar sees someone who keeps still. A beacon names the room that a phone or watch is in.
    person
        Who carries this beacon.
    """
    change = _changes(room=room, kind=kind, person=person) | ({} if ignore is None else {"ignore": ignore})
    made = Client.configured().call(
        "PATCH", f"/api/presence/sensors/{quote(entity.lower(), safe='')}", change
    )
    rules = ", ".join(f"{key} {made[key] or 'auto'}" for key in ("room", "kind", "person"))
    print(f"{made['id']}: {'ignored' if made['ignore'] else rules}")
