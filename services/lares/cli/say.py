"""`lares say`."""

import json as jsonlib
from typing import Literal

from lares.cli.client import Client
from lares.cli.options import Flag

WHY = {
    "overheard": "another resident could hear",
    "guest": "a guest could hear",
    "unsure": "there is no telling who could hear",
    "absent": "they are not there",
    "unwatched": "the presence service did not answer",
    "quiet_hours": "it is quiet hours",
    "do_not_disturb": "do_not_disturb is on",
}


def say(
    *text: str,
    room: str | None = None,
    person: str | None = None,
    persona: str | None = None,
    priority: Literal["emergency", "alert", "normal", "low", "ambient"] | None = None,
    privacy: Literal["ambient", "personal", "intimate"] | None = None,
    json: Flag = False,
) -> None:
    """Announce something.

    Parameters
    ----------
    room
        Where. Every room, if left out.
    person
        Whom it is for. It is said where they are, if that is known.
    privacy
        Above ambient, it is said only where nobody else can hear.
    """
    options = {"room": room, "person": person, "persona": persona, "priority": priority, "privacy": privacy}
    said = Client.configured().call("POST", "/api/say", {"text": " ".join(text), **options})
    if json:
        return print(jsonlib.dumps(said))
    for where, fate in said["rooms"].items():
        print(f"{where}: {fate}")
    if why := said.get("why"):
        print(f"Withheld, since {WHY[why]}.{' It went to their phone.' if said.get('phoned') else ''}")
    return None
