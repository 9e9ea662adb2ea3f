"""`lares doctor`."""

import os
import sys
from urllib.parse import quote

from lares.cli.client import Client, Refused
from lares.cli.options import Flag
from lares.cli.tables import table
from lares.runtime.trouble import Trouble


def doctor(*, json: Flag = False, repair: str | None = None, reset: str | None = None) -> None:
    """Show what is wrong and how to mend it. Exits 1 for a fault, and 0 if there are only notes.

    Parameters
    ----------
    json
        Print it as JSON.
    repair
        Have this service mend what fails its checks, or else restart.
    reset
        Close this service's breakers. If it rests after a crash loop, it starts at once.
    """
    if reset:
        Client.configured().call("DELETE", f"/api/health/{quote(reset, safe='')}/breakers")
        print(f"Told {reset} to close its breakers.")
    if repair:
        done = Client.configured().call("POST", f"/api/health/{quote(repair, safe='')}/repair", {})
        print(f"Told {repair} to {done['remedy']}.")
    if reset or repair:
        return
    found = sorted(_findings(), key=lambda symptom: symptom["level"])
    table(found, json, ["level", "subject", "text"], "Nothing is wrong.")
    if any(symptom["level"] == "fault" for symptom in found):
        sys.exit(1)


def _findings() -> list[dict[str, str]]:
    from lares.cli.examining import crashes, examine, finding

    here = not os.environ.get("LARES_URL")
    try:
        found: list[dict[str, str]] = Client.configured().call("GET", "/api/doctor")
    except (Trouble, OSError) as error:
        text = f"{error.filename}: {error.strerror}." if isinstance(error, OSError) else str(error)
        return [
            finding("fault", "hub", text),
            *(examine() if here and not isinstance(error, Refused) else ()),
        ]
    # Without the broker, no service can say why it ended.
    cut_off = here and any((each["level"], each["subject"]) == ("fault", "broker") for each in found)
    return [*found, *(each for each in crashes() if each["subject"] == "broker")] if cut_off else found
