"""`lares config` and `lares token`."""

import sys
from typing import Any
from urllib.parse import quote

from cyclopts import App

from lares.cli.client import Client
from lares.cli.consent import unseen
from lares.cli.options import Flag
from lares.cli.tables import cell, table

config = App(name="config", help="Read and change settings. A change applies at once.")
token = App(name="token", help="Make and revoke API tokens.")


@config.default
@config.command(name="list")
def list_settings(*, json: Flag = False) -> None:
    """Show every setting. Secrets are never shown."""
    rows = Client.configured().call("GET", "/api/settings")
    if not json:
        rows = [row | {"variable": row["variable"] and f"(set by {row['variable']})"} for row in rows]
    table(rows, json, ["key", "value", "variable"])


@config.command(name="get")
def get_setting(key: str, /) -> None:
    """Show one setting."""
    print(cell(Client.configured().call("GET", f"/api/settings/{quote(key, safe='')}")["value"]))


@config.command(name="set")
def set_setting(key: str, value: str | None = None, /) -> None:
    """Change a setting. Leave the value out to type it unseen, or to pipe it in."""
    if value is None:
        value = unseen(key)
    _show(Client.configured().call("PUT", f"/api/settings/{quote(key, safe='')}", {"value": value.strip()}))


@config.command(name="unset")
def unset_setting(key: str, /) -> None:
    """Put a setting back to its default."""
    _show(Client.configured().call("DELETE", f"/api/settings/{quote(key, safe='')}"))


def _show(setting: dict[str, Any]) -> None:
    print(f"{setting['key']} = {cell(setting['value']) or '(unset)'}", flush=True)
    if setting["note"]:
        print(setting["note"], file=sys.stderr)


@token.command(name="create")
def create_token(name: str, /, *, person: str | None = None, mcp: Flag = False) -> None:
    """Make a token: a person's, an MCP client's, or else one with the owner's rights. It is shown once."""
    made = Client.configured().call("POST", "/api/tokens", {"name": name, "person": person, "mcp": mcp})
    print(f"Token {made['name']}. Keep it now: it cannot be shown again.", file=sys.stderr, flush=True)
    print(made["token"])


@token.default
@token.command(name="list")
def list_tokens(*, json: Flag = False) -> None:
    """Show the tokens' names."""
    rows = Client.configured().call("GET", "/api/tokens")
    table(
        rows if json else [row | {"person": "(MCP)"} if row["mcp"] else row for row in rows],
        json,
        ["name", "created", "person"],
        "There are no tokens.",
    )


@token.command(name="revoke")
def revoke_token(name: str, /) -> None:
    """Stop a token from working."""
    Client.configured().call("DELETE", f"/api/tokens/{quote(name, safe='')}")
    print(f"Revoked {name}.")
