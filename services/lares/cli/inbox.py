"""`lares inbox`."""

import sys
from typing import Any

from cyclopts import App

from lares.cli.client import Client
from lares.cli.options import Flag
from lares.cli.tables import clock, print_json, table
from lares.runtime.printable import printable
from lares.runtime.trouble import Trouble

inbox = App(name="inbox", help="What the loops had to tell.")
MOST = 500


def _facts(row: dict[str, Any]) -> str:
    """While the dispatcher is not there to word it."""
    states = (f"{one['entity_id']} {one['state']}" for one in row["facts"]["readings"])
    grades = (
        f"{outcome['service']} {one['entity_id']} {one['grade']}"
        for outcome in row["facts"]["outcomes"]
        for one in outcome["results"]
    )
    return "; ".join(filter(None, (row["about"], row["facts"]["ailment"], *states, *grades)))


def _show(rows: list[dict[str, Any]], empty: str) -> None:
    shown = [
        {
            "id": row["id"],
            "at": clock(row["at"]),
            "read": "" if row["read"] else "unread",
            "loop": row["loop"] and f"loop {row['loop']}",
            "text": printable(row["text"] or _facts(row)),
        }
        for row in rows
    ]
    table(shown, False, ["id", "at", "read", "loop", "text"], empty)


def _chosen(client: Client, items: tuple[int, ...]) -> list[dict[str, Any]]:
    rows = {row["id"]: row for row in client.call("GET", "/api/inbox", most=MOST)}
    for item in items:
        if item not in rows:
            raise Trouble(f"There is no item {item} among the latest {MOST}. See `lares inbox`.")
    return [rows[item] for item in dict.fromkeys(items)]


@inbox.default
@inbox.command(name="list")
def list_items(*, unread: Flag = False, most: int = 100, json: Flag = False) -> None:
    """Show the latest items, the latest last. One that was spoken to its end counts as read."""
    rows = Client.configured().call("GET", "/api/inbox", unread=unread, most=most)
    if json:
        print_json(rows)
    else:
        _show(rows, "Nothing is unread." if unread else "The inbox is empty.")
        if len(rows) == most:
            print(f"These are the latest {most}. --most goes up to {MOST}.", file=sys.stderr)


@inbox.command
def read(*items: int) -> None:
    """Show these items, or the unread ones, and mark them as read."""
    client = Client.configured()
    rows = _chosen(client, items) if items else client.call("GET", "/api/inbox", unread=True, most=MOST)
    _show([row | {"read": True} for row in rows], "Nothing is unread.")
    # By id, so that one which has only just come stays unread.
    client.call("POST", "/api/inbox/read", {"items": [row["id"] for row in rows]})


@inbox.command
def clear(*items: int) -> None:
    """Remove these items, or all of them."""
    client = Client.configured()
    chosen = [row["id"] for row in _chosen(client, items)] if items else None
    client.call("POST", "/api/inbox/clear", {"items": chosen})
    print("Removed." if items else "The inbox is empty.")
