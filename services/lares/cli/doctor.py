"""`lares doctor`."""

import sys

from lares.cli.client import Client
from lares.cli.tables import table
from lares.cli.talk import Flag
from lares.runtime.trouble import Trouble


def doctor(*, json: Flag = False) -> None:
    """Show what is wrong and how to mend it. Exits 1 for a fault, and 0 if there are only notes."""
    try:
        found = Client.configured().call("GET", "/api/doctor")
    except Trouble as trouble:
        found = [{"level": "fault", "subject": "hub", "text": str(trouble)}]
    table(found, json, ["level", "subject", "text"], "Nothing is wrong.")
    if any(symptom["level"] == "fault" for symptom in found):
        sys.exit(1)
