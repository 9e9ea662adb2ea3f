"""`lares features`."""

from typing import Literal
from urllib.parse import quote

from cyclopts import App

from lares.cli.client import Client
from lares.cli.options import Flag
from lares.cli.tables import table

features = App(name="features", help="How urgent, private and dear each kind of announcement is.")
COLUMNS = ["id", "priority", "privacy", "tier", "instead", "night", "about"]


@features.default
@features.command(name="list")
def list_features(*, json: Flag = False) -> None:
    """Show each feature's priority, privacy, budget tier, and what is done when it is withheld."""
    table(Client.configured().call("GET", "/api/features"), json, COLUMNS)


@features.command(name="set")
def set_feature(
    name: str,
    /,
    *,
    priority: Literal["emergency", "alert", "normal", "low", "ambient", "auto"] | None = None,
    privacy: Literal["ambient", "personal", "intimate", "auto"] | None = None,
    tier: Literal["essential", "standard", "luxury", "auto"] | None = None,
    instead: Literal["hint", "phone", "nothing", "auto"] | None = None,
    night: Literal["yes", "no", "auto"] | None = None,
) -> None:
    """Override a feature's policy. `auto` brings back the default. With `night`, it speaks in quiet hours."""
    given = {"priority": priority, "privacy": privacy, "tier": tier, "instead": instead, "night": night}
    change = {key: None if value == "auto" else value for key, value in given.items() if value}
    table(
        [Client.configured().call("PATCH", f"/api/features/{quote(name, safe='')}", change)], False, COLUMNS
    )
