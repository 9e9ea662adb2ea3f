"""A worker's ticket: one line that says where the hub is, how to know it, and with what to log in."""

import base64
import json
import os
from dataclasses import asdict, dataclass, field

from lares.runtime.trouble import Trouble

PREFIX = "lares-worker-"
TICKET, SEAT = "LARES_JOINED_TICKET", "LARES_JOINED_SEAT"
"""How `lares join` tells its children."""
LONGEST = 2000


@dataclass(frozen=True)
class Ticket:
    name: str
    services: list[str]
    host: str
    port: int
    fingerprint: str
    password: str = field(repr=False)

    def written(self) -> str:
        return PREFIX + base64.urlsafe_b64encode(json.dumps(asdict(self)).encode()).decode().rstrip("=")

    @classmethod
    def read(cls, text: str) -> "Ticket":
        try:
            fields = json.loads(base64.urlsafe_b64decode(text.strip()[:LONGEST].removeprefix(PREFIX) + "=="))
            ticket = cls(**fields)
            texts = (ticket.name, ticket.host, ticket.fingerprint, ticket.password, *ticket.services)
            if all(each and isinstance(each, str) for each in texts) and ticket.port in range(1, 65536):
                return ticket
        except (ValueError, TypeError, RecursionError):
            pass
        raise Trouble("That is not a whole ticket. Copy the last line of `lares workers add`.", "invalid")


def joined() -> tuple[Ticket, int] | None:
    """The ticket and the seat, in a process that is a worker."""
    text = os.environ.get(TICKET)
    return (Ticket.read(text), int(os.environ[SEAT])) if text else None
