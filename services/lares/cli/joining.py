"""Being a worker: some of a hub's services on this machine, under a warden."""

import logging
import os
import socket
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from lares.cli.launch import require_hub
from lares.cli.supervisor import as_child
from lares.cli.warden import Warden
from lares.runtime import places, tickets, trust
from lares.runtime.tickets import Ticket
from lares.runtime.trouble import Trouble
from lares_contracts.scaling import SEATS

log = logging.getLogger(__name__)


def _greet(ticket: Ticket) -> None:
    """Another certificate is an error. A hub that is away is not, since it may be starting too."""
    address = f"{ticket.host}:{ticket.port}"
    try:
        with socket.create_connection((ticket.host, ticket.port), 5) as plain:
            secure = trust.pinning(address, ticket.fingerprint).wrap_socket(plain)
            with secure, suppress(OSError):
                secure.unwrap()  # Or else the broker logs an error.
    except OSError as error:
        advice = "Check the hub's LARES_WORKER_HOST and LARES_WORKER_PORT, and its firewall. Trying on."
        log.warning("No hub at %s (%s). %s", address, error.strerror or error, advice)
    except UnicodeError:
        raise Trouble(f"The ticket's host, {ticket.host!r}, is not a name.", "invalid") from None


def join(ticket: Ticket, services: Sequence[str], seat: int) -> None:
    require_hub()
    if other := [each for each in services if each not in ticket.services]:
        raise Trouble(f"The ticket is for {', '.join(ticket.services)}, and not for {other[0]}.", "invalid")
    if not 1 <= seat <= SEATS:
        raise Trouble(f"--seat should be from 1 to {SEATS}.", "invalid")
    names = list(dict.fromkeys(services or ticket.services))
    _greet(ticket)
    # Apart from the folders of any hub on this machine.
    folder = places.data() / "workers" / f"{ticket.name}.{seat}"
    for name in names:
        (folder / name).mkdir(mode=0o700, parents=True, exist_ok=True)
    os.environ.update({"LARES_DATA": str(folder), tickets.TICKET: ticket.written(), tickets.SEAT: str(seat)})
    log.info("Working for %s as %s: %s.", ticket.host, ticket.name, ", ".join(names))
    with Warden(partial(log.warning, "%s"), as_child) as warden:
        warden.keep(names)
