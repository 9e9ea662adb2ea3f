"""`lares workers`, on the hub, and `lares join`, on the machine that is to work for it."""

import os
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import App, Parameter

from lares.cli.consent import unseen
from lares.cli.options import Flag
from lares.cli.tables import table
from lares.runtime.logs import start_logging
from lares.runtime.trouble import Trouble

workers = App(name="workers", help="Let other machines run stt, intents, agent or tts. Run it on the hub.")
ELSEWHERE = "The broker is not running here, so this takes effect when it next starts."


@workers.command(name="add")
def add_worker(name: str, /, *services: str, host: str | None = None) -> None:
    """Make the ticket with which a machine joins. It is shown once.

    Parameters
    ----------
    services
        Any of stt, intents, agent and tts.
    host
        The name or address at which the worker finds the hub.
    """
    from lares.cli import enlisting

    ticket = enlisting.add(name, services, host)
    if not enlisting.put_in_force():
        print(ELSEWHERE, file=sys.stderr)
    advice = f"On {name}, run `lares join` and give it this ticket. It will dial {ticket.host}:{ticket.port}."
    print(f"{advice} The ticket is a password, and cannot be shown again.", file=sys.stderr, flush=True)
    print(ticket.written())


@workers.default
@workers.command(name="list")
def list_workers(*, json: Flag = False) -> None:
    """Show each service of each worker, and how it stands."""
    import asyncio

    from lares.cli import enlisting, roll_call

    known, rows = enlisting.listed(), []
    beats = asyncio.run(roll_call.present()) if known else []
    for worker in known:
        for service in worker.services:
            own = [beat for beat in beats if worker.seats().get(beat.instance) == service]
            status, detail = [beat.status for beat in own], [beat.detail for beat in own if beat.detail]
            row = {"name": worker.name, "service": service, "added": worker.added}
            rows.append(row | {"status": ", ".join(status) or "away", "detail": " ".join(detail)})
    table(rows, json, ["name", "service", "status", "detail"], "There are no workers.")


@workers.command(name="revoke")
def revoke_worker(name: str, /) -> None:
    """Disconnect a worker, and stop its ticket from working."""
    import asyncio

    from lares.cli import enlisting, roll_call

    worker = enlisting.remove(name)
    if enlisting.put_in_force():
        asyncio.run(roll_call.dismiss(worker.seats()))
    else:
        print(ELSEWHERE, file=sys.stderr)
    print(f"Revoked {name}.")


def join(
    *services: str, file: Path | None = None, seat: Annotated[int, Parameter(env_var="LARES_SEAT")] = 1
) -> None:
    """Work for a hub. The ticket is in a file or in LARES_TICKET, or else is typed unseen or piped in.

    Parameters
    ----------
    services
        Only these of the ticket's.
    file
        A file that holds the ticket.
    seat
        Each copy of a service that runs with the same ticket needs its own number, up to 8.
    """
    from lares.cli import joining
    from lares.runtime.tickets import LONGEST, Ticket

    if file:
        with file.open(encoding="utf-8-sig", errors="replace") as held:
            text = held.read(LONGEST)
    else:
        try:
            text = os.environ.get("LARES_TICKET") or unseen("Ticket")
        except (Trouble, KeyboardInterrupt):
            raise Trouble("No ticket was given. Make one on the hub with `lares workers add`.") from None
    start_logging("join")
    joining.join(Ticket.read(text), services, seat)
