"""`lares approvals`, `lares entities`, `lares rooms`, `lares demo` and `lares log`."""

from typing import Any, Literal
from urllib.parse import quote

from cyclopts import App

from lares.cli.choices import Language, choices, describe
from lares.cli.client import Client, given
from lares.cli.options import Flag
from lares.cli.tables import clock, table, words
from lares.runtime.trouble import Trouble

approvals = App(name="approvals", help="Approve or deny guarded actions that are waiting.")
entities = App(name="entities", help="What Lares may reach, and your rules for each.")
demo = App(name="demo", help="Play the part of the world in the demo house.")
rooms = App(name="rooms", help="Each room's volume, microphone, language and persona.")


@approvals.default
@approvals.command(name="list")
def list_approvals(*, json: Flag = False) -> None:
    """Show what is waiting."""
    rows = Client.configured().call("GET", "/api/approvals")
    if not json:
        rows = [row | {"rule": row["rule"] and f"for a standing rule: {words(row)}"} for row in rows]
    table(rows, json, ["id", "service", "entities", "data", "surface", "room", "rule"], "Nothing is waiting.")


@approvals.command
def approve(challenge: str, /) -> None:
    """Carry out the action that waits under this id, or set the rule that does."""
    verdict = Client.configured().call("POST", f"/api/approvals/{quote(challenge, safe='')}")
    for number in verdict["warranted"]:
        print(f"Loop {number} is set. Nothing was done now: it will act whenever it fires.")
    if not (verdict["warranted"] or verdict["outcomes"]):
        print("Approved. The rule is not set until its other actions are too: see `lares approvals`.")
    for outcome in verdict["outcomes"]:
        table(
            [result | {"service": outcome["service"]} for result in outcome["results"]],
            False,
            ["grade", "entity_id", "service", "cause", "output"],
        )


@approvals.command
def deny(challenge: str, /) -> None:
    """Drop the action that waits under this id."""
    Client.configured().call("DELETE", f"/api/approvals/{quote(challenge, safe='')}")
    print("Denied.")


@entities.default
@entities.command(name="list")
def list_entities(*, json: Flag = False) -> None:
    """Show every entity that voice and models may reach."""
    rows = Client.configured().call("GET", "/api/entities")
    table(rows, json, ["id", "name", "room", "guard", "owner", "tier"], "Nothing is exposed to Assist.")


@entities.command(name="set")
def rule_entity(
    entity: str,
    /,
    *,
    guard: Literal["auto", "always", "never"] | None = None,
    owner: str | None = None,
    tier: Literal["ambient", "personal", "intimate"] | None = None,
) -> None:
    """Change the rules for one entity.

    Parameters
    ----------
    entity
        Its id.
    guard
        Whether acting on it needs confirming. `auto` goes by its effect.
    owner
        The only person who may read it or act on it. An empty name makes it everyone's.
    tier
        Above `ambient`, its state is told only to someone who is known.
    """
    change = given(guard=guard, tier=tier) | ({} if owner is None else {"owner": owner or None})
    rules = Client.configured().call("PATCH", f"/api/entities/{quote(entity, safe='')}", change)
    print(f"{rules['id']}: guard {rules['guard']}, owner {rules['owner'] or 'nobody'}, tier {rules['tier']}")


@rooms.default
@rooms.command(name="list")
def list_rooms(*, json: Flag = False) -> None:
    """Show each room's id, volume, whether it is muted, and its own language and persona."""
    rows = Client.configured().call("GET", "/api/rooms")
    table(
        rows,
        json,
        ["id", "volume", "muted", "language", "persona", "player", "open_to"],
        "There are no rooms.",
    )


@rooms.command(name="set")
def set_room(
    room: str,
    /,
    *,
    volume: int | None = None,
    muted: bool | None = None,
    language: Language | None = None,
    persona: str | None = None,
    player: str | None = None,
    open_to: str | None = None,
) -> None:
    """Change how Lares speaks and listens in a room.

    Parameters
    ----------
    room
        A Home Assistant area id.
    volume
        From 0 to 100.
    muted
        Whether its microphones are ignored.
    language
        The language spoken there. `auto` is the house's.
    persona
        Who answers there, unless another is asked for. `auto` fixes nobody.
    player
        A media player that speaks there in place of the satellite, or `none`.
    open_to
        The rooms within earshot of it, with commas between them, or `none`.
    """
    change = given(volume=volume, muted=muted) | choices(persona, language)
    if player is not None:
        change["player"] = None if player.lower() in ("none", "") else player.strip().lower()
    if open_to is not None:
        change["open_to"] = [each for each in open_to.split(",") if each.strip().lower() not in ("none", "")]
    made = Client.configured().call("PATCH", f"/api/rooms/{quote(room, safe='')}", change)
    print(
        f"{made['id']}: volume {made['volume']}, {'muted' if made['muted'] else 'listening'}{describe(made)}"
    )


@demo.command(name="set")
def poke(entity: str, state: str, /, *attributes: str) -> None:
    """Set a sensor or a person, to set a rule off.

    Parameters
    ----------
    entity
        Its id, from `lares entities`, or `person.alex`.
    state
        `on` or `off`, a number, `home` or `not_home`, or `unavailable`.
    attributes
        Each as NAME=VALUE, such as `media_title=Rain`. With one, a player or a light can be set too.
    """
    pairs = [each.partition("=") for each in attributes]
    if not all(name and equals for name, equals, _ in pairs):
        raise Trouble("An attribute is written NAME=VALUE, such as media_title=Rain.")
    given = {name: int(value) if value.isdecimal() else value for name, _, value in pairs}
    change = {"state": state, "attributes": given or None}
    Client.configured().call("PUT", f"/api/demo/{quote(entity.lower(), safe='')}", change)
    print(f"{entity} is {state}.")


def _by(action: dict[str, Any]) -> str | None:
    if action.get("routine"):
        return f"routine {action['routine']}"
    return action["surface"] if action["loop"] is None else f"loop {action['loop']}"


def log(entity: str | None = None, /, *, most: int = 20, json: Flag = False) -> None:
    """Show the latest actions and their grades, for one entity or for all."""
    rows = Client.configured().call("GET", "/api/log", entity_id=entity, most=most)
    if not json:
        rows = [row | {"at": clock(row["at"]), "surface": _by(row)} for row in rows]
    table(
        rows,
        json,
        ["at", "grade", "entity_id", "service", "cause", "surface", "turn"],
        "Nothing has been done yet.",
    )
