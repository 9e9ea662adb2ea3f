"""`lares dashboard`."""

import sys

from lares.cli.client import Client


def dashboard() -> None:
    """Print a Home Assistant dashboard of Lares's entities, for its raw configuration editor."""
    sys.stdout.buffer.write(Client.configured().call("GET", "/api/dashboard"))
