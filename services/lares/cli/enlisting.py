"""The hub's list of workers, and the broker's files for the listener that admits them."""

import fcntl
import json
import os
import re
import secrets
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from lares.cli.broker import hashed
from lares.runtime import machine, places
from lares.runtime.files import ensure_private
from lares.runtime.tickets import Ticket
from lares.runtime.trouble import Trouble
from lares_contracts.base import now
from lares_contracts.catalogue import worker_acl
from lares_contracts.scaling import SCALED, SEATS, Scaled, seat_name

MOST_WORKERS = 16
NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


@dataclass(frozen=True)
class Worker:
    name: str
    services: list[Scaled]
    added: str
    hashed_password: str

    def seats(self) -> dict[str, Scaled]:
        numbers = range(1, SEATS + 1)
        return {seat_name(self.name, each, seat): each for each in self.services for seat in numbers}


def _folder() -> Path:
    if not (folder := places.data() / "broker").joinpath("passwords").exists():
        raise Trouble(
            f"{folder} has no logins. Run this on the hub: under Docker, in the broker's container."
        )
    return folder


def listed() -> list[Worker]:
    file = _folder() / "workers.json"
    try:
        return [Worker(**each) for each in json.loads(file.read_bytes())] if file.exists() else []
    except (ValueError, TypeError):
        raise Trouble(f"{file} is damaged. Delete it, and add the workers again.") from None


@contextmanager
def amending() -> Iterator[list[Worker]]:
    """Change the list, one process at a time, and write the broker's files from it."""
    folder = _folder()
    with (folder / "workers.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        workers = listed()
        yield workers
        ensure_private(folder / "workers.json", json.dumps([asdict(each) for each in workers], indent=2))
        seats = {seat: service for each in workers for seat, service in each.seats().items()}
        ensure_private(folder / "worker-acl", worker_acl(seats))
        logins = (f"{seat}:{each.hashed_password}\n" for each in workers for seat in each.seats())
        ensure_private(folder / "worker-passwords", "".join(logins))
        if not (folder / "worker-certificate").exists():
            from lares.web.certificates import self_signed

            # Workers know it by its fingerprint alone, so it is never renewed.
            ensure_private(folder / "worker-certificate", self_signed(["localhost"], now()))


def add(name: str, services: Sequence[str], host: str | None) -> Ticket:
    from lares.web.certificates import load

    if not (address := places.worker_address()):
        raise Trouble(
            "The broker is closed to workers. Start Lares, and run this, with LARES_WORKER_PORT set."
        )
    if not NAME.fullmatch(name):
        raise Trouble("A worker's name is up to 40 lower-case letters, digits, _ and -.", "invalid")
    if not services or set(services) - set(SCALED):
        raise Trouble(f"Name one or more of these services: {', '.join(SCALED)}.", "invalid")
    host, password = _reached_at(host, address[0]), secrets.token_hex(24)
    chosen = [each for each in SCALED if each in services]
    with amending() as workers:
        if any(each.name == name for each in workers):
            raise Trouble(
                f"There is a worker named {name} already. Revoke it, or pick another name.", "invalid"
            )
        if len(workers) >= MOST_WORKERS:
            raise Trouble(f"There are {MOST_WORKERS} workers already. Revoke one first.", "invalid")
        workers.append(Worker(name, chosen, now().isoformat(timespec="seconds"), hashed(password)))
    fingerprint = load(_folder() / "worker-certificate").fingerprint
    return Ticket(name, list(chosen), host, address[1], fingerprint, password)


def _reached_at(given: str | None, listening: str) -> str:
    if given and not (machine.ip(given) or machine.NAME.fullmatch(given.lower())):
        raise Trouble(f"--host should be a name or an address, with no port, and not {given!r}.", "invalid")
    if given or listening not in machine.EVERYWHERE:
        return given or listening
    named = [name for name in machine.given_names() if name not in machine.EVERYWHERE]
    if not (known := named or machine.found_names()):
        raise Trouble("Say with --host at which name or address the worker finds this machine.", "invalid")
    return known[0]


def remove(name: str) -> Worker:
    with amending() as workers:
        if not (worker := next((each for each in workers if each.name == name), None)):
            raise Trouble(f"There is no worker named {name}.", "unknown")
        workers.remove(worker)
    return worker


def put_in_force() -> bool:
    """Have the broker read its files again, and drop whoever is no longer in them. False: it is not here."""
    with suppress(OSError, ValueError):
        process = int((_folder() / "pid").read_bytes())
        running = Path(f"/proc/{process}")
        if (running / "comm").read_bytes() == b"mosquitto\n" and (running / "cwd").samefile(_folder()):
            os.kill(process, signal.SIGHUP)
            return True
    return False
